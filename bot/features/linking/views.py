"""The previews of linking and unlinking a chat."""

from typing import Any

from markupsafe import Markup

from bot.campaign.events import ChatLost
from bot.campaign.names import shown
from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.features.linking.actions.linking import LinkPlan
from bot.features.linking.actions.unlinking import UnlinkPlan
from bot.features.settings.views.labels import setting_label
from bot.handlers.outbox import Outbox
from bot.render.content import piece_names
from bot.render.screen import Screen, lines, paragraphs
from bot.render.texts import Texts
from engine.house import only

_RENAMED_LISTED = 15
_NAMES_LISTED = 10


def link_preview(t: Texts, plan: LinkPlan) -> Markup:
    clans = [shown(name) for _, name in plan.clans]
    renamed = [f"▫️ {shown(old)} → {shown(new)}" for old, new in plan.renamed]
    more = t("night-more", count=len(renamed) - _RENAMED_LISTED) if renamed[_RENAMED_LISTED:] else None
    differences = [_difference(t, *each) for each in plan.differences]
    doubles = [*(clan.name for clan in plan.double_clans), *(each.name for each in plan.doubles)]
    added, clashing = list[str](), list[str]()
    for system, brought in plan.houses.items():
        added += piece_names(t, system, only(brought.house, brought.added)).values()
        clashing += piece_names(t, system, only(brought.house, brought.clashing)).values()
    stock = plan.common_stock
    return paragraphs(
        t("link-preview", guest=plan.guest.title[:40], home=plan.table.title[:40]),
        lines(
            t("link-arriving", count=len(plan.arriving), clans=", ".join(clans), many=len(clans)) if clans else None,
            t("link-stock", count=stock, clan=clans[-1]) if stock and clans else None,
            t("link-stock-common", count=stock) if stock and not clans else None,
            t("link-house", names=_some(t, added)) if added else None,
        ),
        t("link-doubles", names=_some(t, doubles)) if doubles else None,
        t("link-house-clash", names=_some(t, clashing)) if clashing else None,
        lines(t("link-renamed"), *renamed[:_RENAMED_LISTED], more) if renamed else None,
        lines(t("link-differences"), *differences) if differences else None,
        t("link-effects"),
    )


def unlink_preview(t: Texts, plan: UnlinkPlan) -> Markup:
    clans = ", ".join(clan.name for clan in plan.clans)
    clanless, staying = ([each.name for each in some] for some in (plan.clanless, plan.left_behind))
    return paragraphs(
        t("unlink-preview", chat=plan.table.titles[plan.chat_id][:40]),
        t("unlink-leaving", clans=clans, count=len(plan.leaving) - len(clanless)) if clans else None,
        t("unlink-clanless", names=_some(t, clanless)) if clanless else None,
        t("unlink-staying", names=_some(t, staying)) if staying else None,
        None if clans or clanless else t("unlink-nobody"),
    )


def _some(t: Texts, names: list[str]) -> str:
    listed, others = ", ".join(names[:_NAMES_LISTED]), len(names) - _NAMES_LISTED
    return t.plain("import-and-more", names=listed, count=others) if others > 0 else listed


def _difference(t: Texts, page: str, name: str, theirs: Any, ours: Any) -> Markup:
    pages = ("night", "pace") if page == "table" else (page,)
    if found := next((each for each in pages if t.has(f"{each}-setting-{name}")), None):
        old, new = (setting_label(t, found, name, value) for value in (theirs, ours))
        return t("link-difference", setting=t.plain(f"{found}-setting-{name}"), old=old, new=new)
    if isinstance(ours, str):
        return t("link-difference", setting=t.plain("link-other", what=name), old=theirs, new=ours)
    system = t.plain(f"{page}-name") if page != "table" else ""
    return t("link-replaced", setting=t.plain("link-other", what=name), system=system, known=int(bool(system)))


async def tell_chat_lost(outbox: Outbox, table: Table, lost: ChatLost) -> None:
    """The GMs hear in private, and in the home chat or, if that is the one, in all the others."""
    at_home = lost.chat_id == table.home_chat
    key, title = "link-lost-home" if at_home else "link-lost", table.titles[lost.chat_id][:40]
    gms = (gm for gm in (await Player.known(lost.gms)).values() if gm.reachable)
    await outbox.send_to_each({gm.id: Screen(Texts(gm.language)(key, chat=title)) for gm in gms})
    for place in map(Place, table.titles) if at_home else [table.digest_place]:
        if table.reaches(place.chat_id):
            await outbox.send(place, Screen(Texts(table.settings.language)(key, chat=title)))
