"""How fast one player may press, send commands or have pictures drawn."""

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
    def __init__(
        self, now: Callable[[], float] = time.monotonic, burst: int = BURST, per_second: float = PER_SECOND
    ) -> None:
        self._now, self._burst, self._per_second = now, burst, per_second
        self._allowances: OrderedDict[int, Allowance] = OrderedDict()

    def allowance(self, player: int) -> Allowance:
        now, known = self._now(), self._allowances
        # The most recent come last. One that has filled up again is as good as none.
        while known and next(iter(known.values())).at < now - self._burst / self._per_second:
            known.popitem(last=False)
        found = known.setdefault(player, Allowance(self._burst, now))
        known.move_to_end(player)
        found.left, found.at = min(self._burst, found.left + (now - found.at) * self._per_second), now
        if found.left > self._burst / 2:
            found.told = None
        return found
