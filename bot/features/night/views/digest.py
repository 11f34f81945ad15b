"""The morning's digest, and a player's own part of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

from markupsafe import Markup

from bot.campaign.character import owners_of
from bot.campaign.player import Player
from bot.campaign.story import Recovery
from bot.campaign.table import Table
from bot.handlers.outbox import Outbox
from bot.render.buttons import MAIN_MENU, Go, MuteDigest
from bot.render.face import faces
from bot.render.figures import phrasing
from bot.render.recovery import recovery_lines
from bot.render.screen import Screen, lines, paragraphs, visible, width
from bot.render.texts import Texts

_ROOM = 3500


def digest(t: Texts, news: Sequence[Markup], clan: str = "") -> Screen:
    onward = Go("clan").button(t.plain("go-clan")) if clan else MAIN_MENU.button(t.plain("go-start"))
    head = lines(t("night-title", variant=phrasing(*news)), t("clan-title", clan=clan) if clan else None)
    return Screen(paragraphs(head, _as_fits(t, news)), [[onward, MuteDigest().button(t.plain("night-mute"))]])


def own_morning(t: Texts, chat: str, recoveries: Iterable[Recovery]) -> Screen | None:
    """One player's characters, each with what is left to heal."""
    told = []
    for each in recoveries:
        for line in recovery_lines(t, [each]):
            left = t("notice-left", condition=faces()[each.system].condition(t, each.after))
            told.append(lines(line, left if each.after.hurt and not each.fate_open else None))
    if not told:
        return None
    buttons = [Go("me").button(t.plain("go-me")), Go("notify").button(t.plain("go-notify"))]
    return Screen(paragraphs(t("notice-morning", chat=chat), _as_fits(t, told)), [buttons])


def _as_fits(t: Texts, news: Sequence[Markup]) -> Markup:
    fitting = sum(used <= _ROOM for used in accumulate(width(visible(line)) + 1 for line in news))
    return lines(*news[:fitting], t("night-more", count=len(news) - fitting) if fitting < len(news) else None)


async def tell_mornings(outbox: Outbox, table: Table, recoveries: Sequence[Recovery]) -> None:
    """One message a player, for all their characters at a group's table."""
    if table.private or not recoveries:
        return
    owners, by_owner = await owners_of(table), defaultdict[int | None, list[Recovery]](list)
    for recovery in recoveries:
        by_owner[owners.get(recovery.character)].append(recovery)
    hearing = (player for player in (await Player.known(by_owner)).values() if player.hears("morning"))
    screens = {each.id: own_morning(Texts(each.language), each.name_for(table), by_owner[each.id]) for each in hearing}
    await outbox.send_to_each({player: screen for player, screen in screens.items() if screen})
