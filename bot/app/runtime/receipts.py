"""Notes that posts have been delivered."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from bot.render.screen import in_rows
from bot.storage.models import OutboxRow
from bot.storage.outage import patiently
from bot.storage.statements import delete, update
from bot.storage.transaction import atomically

_BATCH_SECONDS = 1
_EDITS_A_STATEMENT = 25
_UNCHANGED = "id = ? AND version = ?"


class Receipts:
    """A card's edits are noted a batch at a time, as each note costs a sync. To lose one only repeats an edit."""

    def __init__(self, look_again: Callable[[Iterable[int]], None]) -> None:
        self._look_again = look_again
        self._edits: dict[int, tuple[OutboxRow, int]] = {}
        self._writing = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None

    async def note(self, outgoing: OutboxRow, message_id: int | None, now: int) -> bool:
        """Whether the post is known to have changed meanwhile."""
        self._edits.pop(outgoing.id, None)
        if not (outgoing.kept and message_id and message_id == outgoing.message_id):
            # Only the note is tried again. Otherwise a full disk would send the same message over and over.
            return await patiently(partial(_note_delivery, outgoing, message_id, now))
        self._edits[outgoing.id] = outgoing, now
        if self._timer is None or self._timer.done():
            self._timer = asyncio.create_task(self._write_soon())
        return False

    def holds(self, outgoing: OutboxRow) -> bool:
        """Whether it only seems to be pending."""
        return outgoing.id in self._edits and self._edits[outgoing.id][0].version == outgoing.version

    async def write(self) -> None:
        async with self._writing:
            if not (batch := dict(self._edits)):
                return

            async def note_all() -> list[int]:
                edits = [edit for outgoing_id, edit in batch.items() if self._edits.get(outgoing_id) is edit]
                return [chat for some in in_rows(edits, _EDITS_A_STATEMENT) for chat in await _note_edits(some)]

            changed = await patiently(partial(atomically, note_all))
            self._edits = {
                outgoing_id: edit for outgoing_id, edit in self._edits.items() if batch.get(outgoing_id) is not edit
            }
        self._look_again(changed)

    async def drop(self) -> None:
        self._edits = {}
        if self._timer:
            self._timer.cancel()
            await asyncio.gather(self._timer, return_exceptions=True)

    async def _write_soon(self) -> None:
        while self._edits:
            await asyncio.sleep(_BATCH_SECONDS)
            await self.write()


async def _note_edits(edits: list[tuple[OutboxRow, int]]) -> list[int]:
    """Returns the chats of those that have changed meanwhile. As a rule none has, and one statement does it."""
    versions = [number for outgoing, _ in edits for number in (outgoing.id, outgoing.version)]
    unchanged = " OR ".join([_UNCHANGED] * len(edits))
    if await update(OutboxRow, "pending = FALSE, since = NULL", unchanged, *versions) == len(edits):
        return []
    return [outgoing.chat_id for outgoing, at in edits if await _note_delivery(outgoing, outgoing.message_id, at)]


async def _note_delivery(outgoing: OutboxRow, message_id: int | None, now: int) -> bool:
    if outgoing.kept:
        done = "pending = FALSE, since = NULL, message_id = ?"
        noted = await update(OutboxRow, done, _UNCHANGED, message_id, outgoing.id, outgoing.version)
    else:
        noted = await delete(OutboxRow, _UNCHANGED, outgoing.id, outgoing.version)
    if noted:
        return False
    # Pending again, in case a worker that has taken over sent the newer text before this older one arrived.
    await update(OutboxRow, "pending = TRUE, message_id = ?, since = ?", "id = ?", message_id, now, outgoing.id)
    return True
