"""Finds out that writes fail before a player does."""

import asyncio
import logging
from functools import partial

from bot.storage.models import HeartbeatRow
from bot.storage.outage import patiently
from bot.storage.statements import delete, insert
from bot.storage.transaction import atomically

log = logging.getLogger(__name__)

_PROBE_EVERY = 10
_SPARE_ROW = 0


async def probe_writes() -> None:
    """Until it is cancelled. `patiently` raises the alarm, and lifts it."""
    while True:
        await asyncio.sleep(_PROBE_EVERY)
        try:
            await patiently(partial(atomically, _write_and_take_back))
        except Exception:
            # It would fail each time, and is no reason to stop the game.
            log.exception("A trial write to the database failed, and no more will be made")
            return


async def _write_and_take_back() -> None:
    # SQLite would not touch the disk for an update that changes nothing.
    await insert(HeartbeatRow, id=_SPARE_ROW, at=0)
    await delete(HeartbeatRow, "id = ?", _SPARE_ROW)
