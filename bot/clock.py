"""The time, which the playground and the tests may move on."""

import time
from datetime import timedelta


class Clock:
    def __init__(self) -> None:
        self._ahead = 0.0

    def now(self) -> int:
        """Unix seconds, which is how every time is stored."""
        return int(time.time() + self._ahead)

    def skip(self, span: timedelta) -> None:
        self._ahead += span.total_seconds()
