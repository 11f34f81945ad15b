"""Does whatever has fallen due. Due times are rows, so a restart loses none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from tortoise.models import Model

from bot.play.deadlines import beat, meet_due
from bot.play.night import pass_due_nights
from bot.play.work import Work
from bot.play.writer import Writer
from bot.storage.models import SceneRow, TableRow
from bot.storage.outage import is_outage

log = logging.getLogger(__name__)

_BATCH = 100
_REST_AFTER_FAILURE = 600


class Ticker:
    def __init__(self, write: Writer, hears_players: Callable[[], bool]) -> None:
        self._write, self._hears_players = write, hears_players
        self._resting: dict[tuple[type[Model], int], int] = {}
        self._busy = asyncio.Lock()
        self._stopping = False

    async def start(self) -> None:
        """Gives back the time that the bot was down, before any move is heard."""
        self._stopping = False
        await self._write(beat)

    async def stop(self) -> None:
        """Lets the row in hand finish, as the scheduler's shutdown would cancel it."""
        self._stopping = True
        async with self._busy:
            pass

    async def tick(self, awake: bool = False) -> None:
        """`awake` says that the time since the last tick was no outage."""
        async with self._busy:
            more = True
            # In turns, or a long night would keep deadlines waiting, and its silence would look like an outage.
            while more and not self._stopping:
                more = False
                # While players cannot be heard, their deadlines must not pass.
                if awake or self._hears_players():
                    await self._write(partial(beat, awake=awake))
                    more = await self._do_some(SceneRow, "due_at", meet_due)
                # But a night waits for the deadlines that came before it.
                more = more or await self._do_some(TableRow, "night_at", pass_due_nights)

    async def _do_some(self, model: type[Model], column: str, job: Callable[[Work, int], Awaitable[None]]) -> bool:
        """Whether any row was due."""
        now = self._write.clock.now()
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        resting = [row_id for failed, row_id in self._resting if failed is model]
        due = model.filter(**{f"{column}__lte": now}).exclude(id__in=resting).order_by(column).limit(_BATCH)
        for (row_id,) in (rows := await due.values_list("id")):
            if self._stopping:
                break
            try:
                await self._write(lambda work: job(work, row_id), due=True)  # noqa: B023 (awaited at once)
            except Exception as error:
                if is_outage(error):
                    raise
                # One broken row must not hold up the rest.
                log.exception("%s %s failed when due", model.__name__, row_id, extra={"row_id": row_id})
                self._resting[model, row_id] = now + _REST_AFTER_FAILURE
        return bool(rows)
