"""A unit of work, together with the messages that tell of it."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Any

from bot.campaign.unit_of_work import UnitOfWork
from bot.handlers.bot_info import BotInfo
from bot.handlers.outbox import Outbox
from engine.dice import Dice

Listener = Callable[["Presenter", Any], Awaitable[None]]


class Presenter(UnitOfWork):
    def __init__(self, now: int, dice: Dice, bot_info: BotInfo, listeners: Mapping[type, Listener]) -> None:
        super().__init__(now, dice)
        self.outbox, self.bot_info, self._listeners = Outbox(now), bot_info, listeners
        self._deferred: dict[Hashable, Callable[[], Awaitable[None]]] = {}

    def defer(self, key: Hashable, show: Callable[[], Awaitable[None]]) -> None:
        """It is shown once, when all that has happened is known. The first request with a key stands."""
        self._deferred.setdefault(key, show)

    async def present(self) -> None:
        """Turns what has happened so far into messages, in order."""
        while self.events:
            event = self.events.pop(0)
            listener = next(self._listeners[sort] for sort in type(event).__mro__ if sort in self._listeners)
            await listener(self, event)
        while self._deferred:
            await self._deferred.popitem()[1]()
