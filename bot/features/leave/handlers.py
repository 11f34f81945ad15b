"""/leave: a player is away until a date, and is not counted as quiet."""

import re
from datetime import date, timedelta

from bot.features.leave.actions import LONGEST, take_leave
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.payload import Payload, RowId
from bot.render.screen import Screen, flowed, paragraphs
from engine.refusal import Refusal

routes = Routes()

_WEEKS = (1, 2, 4)
_DATE = re.compile(r"\b([0-9]{1,2})[./]([0-9]{1,2})(?:[./]([0-9]{4}|[0-9]{2}))?\b")


class _Weeks(Payload, route="leave"):
    weeks: RowId
    """0 ends it."""


class _Typed(Payload, route="leave-date"):
    pass


@routes.command("leave")
async def _leave(visit: Visit, words: str) -> None:
    if words:
        await take_leave(visit, _typed_date(words, visit.table.today.day))
    t, until = visit.t, visit.player.leave_at(visit.table)
    keyboard = [
        *flowed(visit.offer(t.plain("leave-weeks", weeks=weeks), _Weeks(weeks)) for weeks in _WEEKS),
        [visit.offer(t.plain("leave-type"), _Typed())],
        [*([visit.offer(t.plain("leave-end"), _Weeks(0))] if until else []), visit.back()],
    ]
    status = t("leave-taken", until=f"{until:%d.%m}") if until else t("leave-none")
    await visit.show(Screen(paragraphs(t("leave-about"), status), keyboard))


@routes.press(_Weeks)
async def _for_weeks(visit: Visit, target: _Weeks) -> None:
    if target.weeks not in (0, *_WEEKS):
        raise Refusal("refused-old-button")
    await take_leave(visit, visit.table.today.day + timedelta(weeks=target.weeks) if target.weeks else None)
    await _leave(visit, "")


@routes.press(_Typed)
async def _ask(visit: Visit, target: _Typed) -> None:
    await visit.ask_for(visit.t("leave-ask"), target)


@routes.reply(_Typed)
async def _until(visit: Visit, target: _Typed, text: str) -> None:
    await _leave(visit, text or "?")


def _typed_date(text: str, today: date) -> date:
    """The day comes first. With no year, it is the next such date."""
    if found := _DATE.search(text):
        day, month = int(found[1]), int(found[2])
        year = 2000 + int(found[3][-2:]) if found[3] else today.year + ((month, day) < (today.month, today.day))
        try:
            return date(year, month, day)
        except ValueError:
            pass
    raise Refusal("leave-refused-date", most=LONGEST)
