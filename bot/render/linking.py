"""The previews of linking and unlinking a chat."""

from typing import Any

from markupsafe import Markup

from bot.play.linking import Merger, Parting
from bot.play.names import shown
from bot.render.screen import lines, paragraphs
from bot.render.settings import setting_label
from bot.render.texts import Texts

_RENAMED_LISTED = 15


def merger_preview(t: Texts, merger: Merger) -> Markup:
    clans = ", ".join(shown(name) for _, name in merger.clans)
    renamed = [f"▫️ {shown(old)} → {shown(new)}" for old, new in merger.renamed.values()]
    more = t("night-more", count=len(renamed) - _RENAMED_LISTED) if renamed[_RENAMED_LISTED:] else None
    differences = [_difference(t, *each) for each in merger.differences]
    return paragraphs(
        t("link-preview", guest=merger.guest.title[:40], home=merger.table.title[:40]),
        t("link-arriving", count=merger.characters, clans=clans, many=len(merger.clans)) if merger.clans else None,
        lines(t("link-renamed"), *renamed[:_RENAMED_LISTED], more) if renamed else None,
        lines(t("link-differences"), *differences) if differences else None,
        t("link-effects"),
    )


def parting_preview(t: Texts, parting: Parting) -> Markup:
    clans = ", ".join(clan.name for clan in parting.clans)
    return paragraphs(
        t("unlink-preview", chat=parting.table.titles[parting.chat_id][:40]),
        t("unlink-leaving", clans=clans, count=len(parting.characters)) if clans else t("unlink-nobody"),
    )


def _difference(t: Texts, page: str, name: str, theirs: Any, ours: Any) -> Markup:
    pages = ("night", "pace") if page == "table" else (page,)
    if found := next((each for each in pages if t.has(f"{each}-setting-{name}")), None):
        old, new = (setting_label(t, found, name, value) for value in (theirs, ours))
        return t("link-difference", setting=t.plain(f"{found}-setting-{name}"), old=old, new=new)
    if isinstance(ours, str):
        return t("link-difference", setting=t.plain("link-other", what=name), old=theirs, new=ours)
    system = t.plain(f"{page}-name") if page != "table" else ""
    return t("link-replaced", setting=t.plain("link-other", what=name), system=system, known=int(bool(system)))
