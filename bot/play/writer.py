"""Runs work in a transaction, and tells the courier only once it is committed."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from bot.clock import Clock
from bot.play.work import Work
from bot.storage.transaction import atomically
from bot.storage.workers import tell_leader
from engine.dice import Dice

T = TypeVar("T")


class Writer:
    def __init__(self, clock: Clock, dice: Dice) -> None:
        self.clock, self.dice = clock, dice
        self.on_posts: Callable[[Mapping[int, bool]], None] = lambda chats: None
        self.on_due_posts: Callable[[Mapping[int, bool]], None] = lambda chats: None
        self.sent_elsewhere: Callable[[], bool] = lambda: False
        """Whether another worker has the courier."""

    async def __call__(self, job: Callable[[Work], Awaitable[T]], due: bool = False) -> T:
        """`due` work was caused by the clock, so nobody is watching for its messages."""
        work = Work(self.clock.now(), self.dice)

        async def body() -> T:
            result = await job(work)
            if work.outbox.chats and not due and self.sent_elsewhere():
                await tell_leader(work.outbox.chats)
            return result

        return await atomically(body, lambda: (self.on_due_posts if due else self.on_posts)(work.outbox.chats))
