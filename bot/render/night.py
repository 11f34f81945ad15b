"""The morning's digest, and a player's own part of it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from markupsafe import Markup

from bot.play.names import shown
from bot.play.story import Recovery
from bot.render.buttons import MAIN_MENU, Go, MuteDigest
from bot.render.face import faces
from bot.render.figures import phrasing
from bot.render.screen import Screen, lines, paragraphs, visible, width
from bot.render.texts import Texts

_ROOM = 3500


def recovery_lines(t: Texts, recoveries: Iterable[Recovery]) -> list[Markup]:
    """Of those worth telling."""
    told = ((each.name, _recovery(t, each)) for each in recoveries)
    return [t("night-character", name=shown(name), recovery=recovery) for name, recovery in told if recovery]


def _recovery(t: Texts, recovery: Recovery) -> Markup | None:
    told = faces()[recovery.system].recovery(t, recovery.before, recovery.after)
    return t("night-fate-open") if told and recovery.fate_open else told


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
            told.append(lines(line, None if each.fate_open else left if each.after.hurt else t("notice-healed")))
    if not told:
        return None
    buttons = [Go("me").button(t.plain("go-me")), Go("notify").button(t.plain("go-notify"))]
    return Screen(paragraphs(t("notice-morning", chat=chat[:40]), _as_fits(t, told)), [buttons])


def _as_fits(t: Texts, news: Sequence[Markup]) -> Markup:
    fitting = sum(used <= _ROOM for used in accumulate(width(visible(line)) + 1 for line in news))
    return lines(*news[:fitting], t("night-more", count=len(news) - fitting) if fitting < len(news) else None)
