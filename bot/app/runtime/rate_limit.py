"""How fast one player may press and send commands."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from bot.handlers.visit import Toast

BURST = 30
PER_SECOND = 2


@dataclass
class Allowance:
    left: float
    at: float
    told: Toast | None = None
    """The refusal, once given. It is repeated without touching the database."""

    def take(self) -> bool:
        if self.left < 1:
            return False
        self.left -= 1
        return True


class RateLimit:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._allowances: OrderedDict[int, Allowance] = OrderedDict()

    def allowance(self, player: int) -> Allowance:
        now, known = self._now(), self._allowances
        # The most recent come last. One that has filled up again is as good as none.
        while known and next(iter(known.values())).at < now - BURST / PER_SECOND:
            known.popitem(last=False)
        found = known.setdefault(player, Allowance(BURST, now))
        known.move_to_end(player)
        found.left, found.at = min(BURST, found.left + (now - found.at) * PER_SECOND), now
        if found.left > BURST / 2:
            found.told = None
        return found
