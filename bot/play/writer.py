"""Runs work in a transaction, and tells the courier only once it is committed."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from bot.clock import Clock
from bot.play.work import Work
from bot.storage.transaction import atomically
from engine.dice import Dice

T = TypeVar("T")


class Writer:
    def __init__(self, clock: Clock, dice: Dice) -> None:
        self.clock, self.dice = clock, dice
        self.on_posts: Callable[[Mapping[int, bool]], None] = lambda chats: None

    async def __call__(self, job: Callable[[Work], Awaitable[T]]) -> T:
        work = Work(self.clock.now(), self.dice)
        result = await atomically(lambda: job(work))
        self.on_posts(work.outbox.chats)
        return result
