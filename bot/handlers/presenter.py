"""A unit of work, together with the messages that tell of it."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Any

from bot.campaign.unit_of_work import Work
from bot.handlers.bot_info import Identity
from bot.handlers.outbox import Outbox
from engine.dice import Dice

Listener = Callable[["ShownWork", Any], Awaitable[None]]


class ShownWork(Work):
    def __init__(self, now: int, dice: Dice, identity: Identity, listeners: Mapping[type, Listener]) -> None:
        super().__init__(now, dice)
        self.outbox, self.identity, self._listeners = Outbox(now), identity, listeners
        self._deferred: dict[Hashable, Callable[[], Awaitable[None]]] = {}

    def defer(self, key: Hashable, show: Callable[[], Awaitable[None]]) -> None:
        """It is shown once, when all that has happened is known. The first request with a key stands."""
        self._deferred.setdefault(key, show)

    async def present(self) -> None:
        """Turns what has happened so far into messages, in order."""
        while self.happenings:
            happening = self.happenings.pop(0)
            listener = next(self._listeners[sort] for sort in type(happening).__mro__ if sort in self._listeners)
            await listener(self, happening)
        while self._deferred:
            await self._deferred.popitem()[1]()
