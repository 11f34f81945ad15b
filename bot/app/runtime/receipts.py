"""Notes that posts have been delivered."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from bot.render.screen import in_rows
from bot.storage.models import PostRow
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
        self._edits: dict[int, tuple[PostRow, int]] = {}
        self._writing = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None

    async def note(self, post: PostRow, message_id: int | None, now: int) -> bool:
        """Whether the post is known to have changed meanwhile."""
        self._edits.pop(post.id, None)
        if not (post.kept and message_id and message_id == post.message_id):
            # Only the note is tried again. Otherwise a full disk would send the same message over and over.
            return await patiently(partial(_note_delivery, post, message_id, now))
        self._edits[post.id] = post, now
        if self._timer is None or self._timer.done():
            self._timer = asyncio.create_task(self._write_soon())
        return False

    def holds(self, post: PostRow) -> bool:
        """Whether it only seems to be pending."""
        return post.id in self._edits and self._edits[post.id][0].version == post.version

    async def write(self) -> None:
        async with self._writing:
            if not (batch := dict(self._edits)):
                return

            async def note_all() -> list[int]:
                edits = [edit for post_id, edit in batch.items() if self._edits.get(post_id) is edit]
                return [chat for some in in_rows(edits, _EDITS_A_STATEMENT) for chat in await _note_edits(some)]

            changed = await patiently(partial(atomically, note_all))
            self._edits = {post_id: edit for post_id, edit in self._edits.items() if batch.get(post_id) is not edit}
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


async def _note_edits(edits: list[tuple[PostRow, int]]) -> list[int]:
    """Returns the chats of those that have changed meanwhile. As a rule none has, and one statement does it."""
    versions = [number for post, _ in edits for number in (post.id, post.version)]
    unchanged = " OR ".join([_UNCHANGED] * len(edits))
    if await update(PostRow, "pending = FALSE, since = NULL", unchanged, *versions) == len(edits):
        return []
    return [post.chat_id for post, at in edits if await _note_delivery(post, post.message_id, at)]


async def _note_delivery(post: PostRow, message_id: int | None, now: int) -> bool:
    if post.kept:
        done = "pending = FALSE, since = NULL, message_id = ?"
        noted = await update(PostRow, done, _UNCHANGED, message_id, post.id, post.version)
    else:
        noted = await delete(PostRow, _UNCHANGED, post.id, post.version)
    if noted:
        return False
    # Pending again, in case a worker that has taken over sent the newer text before this older one arrived.
    await update(PostRow, "pending = TRUE, message_id = ?, since = ?", "id = ?", message_id, now, post.id)
    return True
