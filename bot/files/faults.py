"""What is wrong with a file, all at once."""

from markupsafe import Markup

from bot.render.screen import lines, paragraphs, width
from bot.render.texts import Texts

MOST_SHOWN = 10
_ROOM = 3000


class Faults(Exception):
    """Each of `found` is a plain sentence that says where, what and how to mend it."""

    def __init__(self, found: list[str]) -> None:
        super().__init__(*found)
        self.found = found

    def text(self, t: Texts) -> Markup:
        shown = [f"• {fault[: _ROOM // 2]}" for fault in self.found[:MOST_SHOWN]]
        while width("".join(shown)) > _ROOM and shown[1:]:
            shown.pop()
        more = len(self.found) - len(shown)
        return paragraphs(t("import-faults"), lines(*shown, t("import-faults-more", count=more) if more else None))
