"""The morning's digest."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from markupsafe import Markup

from bot.play.names import shown
from bot.play.story import Recovery
from bot.render.buttons import MAIN_MENU, MuteDigest
from bot.render.face import faces
from bot.render.figures import phrasing
from bot.render.screen import Screen, lines, paragraphs, visible, width
from bot.render.texts import Texts

_ROOM = 3500


def recovery_lines(t: Texts, recoveries: Iterable[Recovery]) -> list[Markup]:
    """Of those worth telling."""
    told = ((each.name, faces()[each.system].recovery(t, each.before, each.after)) for each in recoveries)
    return [t("night-character", name=shown(name), recovery=recovery) for name, recovery in told if recovery]


def digest(t: Texts, news: Sequence[Markup]) -> Screen:
    fitting = sum(used <= _ROOM for used in accumulate(width(visible(line)) + 1 for line in news))
    more = t("night-more", count=len(news) - fitting) if fitting < len(news) else None
    buttons = [MAIN_MENU.button(t.plain("go-start")), MuteDigest().button(t.plain("night-mute"))]
    return Screen(paragraphs(t("night-title", variant=phrasing(*news)), lines(*news[:fitting], more)), [buttons])
