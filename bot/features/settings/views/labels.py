"""A setting's value, in words."""

from bot.render.texts import Texts


def setting_label(t: Texts, page: str, name: str, value: int | str) -> str:
    if t.has(key := f"{page}-setting-{name}-value"):
        return t.plain(key, value=value)
    return t.plain("setting-on" if value else "setting-off") if isinstance(value, bool) else str(value)
