"""The morning's digest."""

from collections.abc import Sequence
from itertools import accumulate

from markupsafe import Markup

from bot.render.address import address
from bot.render.figures import phrasing
from bot.render.screen import Button, Screen, lines, paragraphs, visible, width
from bot.render.texts import Texts

_ROOM = 3500


def digest(t: Texts, news: Sequence[Markup]) -> Screen:
    fitting = sum(used <= _ROOM for used in accumulate(width(visible(line)) + 1 for line in news))
    more = t("night-more", count=len(news) - fitting) if fitting < len(news) else None
    buttons = [Button(t.plain("go-start"), address("go", "start")), Button(t.plain("night-mute"), address("mute"))]
    return Screen(paragraphs(t("night-title", variant=phrasing(*news)), lines(*news[:fitting], more)), [buttons])
