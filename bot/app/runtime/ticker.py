"""Does whatever has fallen due. Due times are rows, so a restart loses none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from tortoise.models import Model

from bot.app.runtime.sender import Sender
from bot.app.runtime.undelivered import meet_due_if_asked
from bot.app.runtime.watchdog import MOST_FAILURES, Hung
from bot.app.runtime.writer import Writer
from bot.campaign.place import Place
from bot.features.night.actions.nights import pass_due_nights, skip_due_nights
from bot.features.scenes.actions.deadlines import beat, stop_clock
from bot.handlers.presenter import Presenter
from bot.render.screen import Screen
from bot.render.texts import Texts
from bot.storage.models import SceneRow, TableRow
from bot.storage.outage import is_outage

log = logging.getLogger(__name__)

_BATCH = 100
_REST_AFTER_FAILURE = 600

_Job = Callable[[Presenter, int], Awaitable[None]]


@dataclass(frozen=True)
class _Chore:
    model: type[Model]
    column: str
    do: _Job
    set_aside: _Job


class Ticker:
    def __init__(self, write: Writer, hears_players: Callable[[], bool], sender: Sender | None = None) -> None:
        self._write, self._hears_players, self._sender = write, hears_players, sender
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
        deadlines = _Chore(SceneRow, "due_at", meet_due_if_asked, _set_deadline_aside)
        nights = _Chore(TableRow, "night_at", pass_due_nights, _set_night_aside)
        async with self._busy:
            more = True
            # In turns, or a long night would keep deadlines waiting, and its silence would look like an outage.
            while more and not self._stopping:
                more = False
                # While players cannot be heard, their deadlines must not pass.
                if awake or self._hears_players():
                    await self._write(partial(beat, awake=awake))
                    if self._sender:
                        # Or, after a jump of the clock, a card that has just gone out would seem long overdue.
                        await self._sender.note_deliveries()
                    more = await self._do_some(deadlines)
                # But a night waits for the deadlines that came before it.
                more = more or await self._do_some(nights)

    async def _do_some(self, chore: _Chore) -> bool:
        """Whether any row was due."""
        now, model, column = self._write.clock.now(), chore.model, chore.column
        self._resting = {key: at for key, at in self._resting.items() if at <= now < at + _REST_AFTER_FAILURE}
        resting = [row_id for failed, row_id in self._resting if failed is model]
        due = model.filter(**{f"{column}__lte": now}).exclude(id__in=resting).order_by(column).limit(_BATCH)
        for row_id, due_at in (rows := await due.values_list("id", column)):
            if self._stopping:
                break
            try:
                await self._do(chore, row_id, f"{model.__name__} {row_id} due at {due_at}")
            except Hung:
                log.warning("%s %s hung when due", model.__name__, row_id, exc_info=True, extra={"row_id": row_id})
            except Exception as error:
                if is_outage(error):
                    raise
                # One broken row must not hold up the rest.
                log.exception("%s %s failed when due", model.__name__, row_id, extra={"row_id": row_id})
                self._resting[model, row_id] = now
        return bool(rows)

    async def _do(self, chore: _Chore, row_id: int, name: str) -> None:
        watchdog = self._write.watchdog
        if await watchdog.failures(name) < MOST_FAILURES:
            await self._write(lambda work: chore.do(work, row_id), due=True, name=name)
        else:
            log.error("%s hung or killed the process twice, and is set aside", name, extra={"row_id": row_id})
            await self._write(lambda work: chore.set_aside(work, row_id), due=True)
        watchdog.clear(name)


async def _set_deadline_aside(work: Presenter, scene_id: int) -> None:
    if row := await SceneRow.filter(id=scene_id).only("table_id", "chat_id", "topic_id", "thread_id").first():
        t = Texts((await work.table(row.table_id)).settings.language)
        await stop_clock(scene_id)
        await work.outbox.send(Place(row.chat_id, row.topic_id, row.thread_id), Screen(t("set-aside-deadline")))


async def _set_night_aside(work: Presenter, table_id: int) -> None:
    if table := await work.table_if_any(table_id):
        await skip_due_nights(work, table_id)
        await work.outbox.send(table.digest_place, Screen(Texts(table.settings.language)("set-aside-night")))
