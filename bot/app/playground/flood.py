"""Telegram's flood limits, which sends and edits share."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable

from bot.app.playground.chats import Chat
from bot.app.playground.errors import ApiError

# (messages, seconds). A chat takes one a second, but a short burst passes.
_OVERALL = (30, 1)
_ANY_CHAT = (5, 3)
_GROUP = (20, 60)


class FloodLimits:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.refused = 0
        self._now = now
        self._sent: defaultdict[Chat | None, deque[float]] = defaultdict(lambda: deque(maxlen=_OVERALL[0]))

    def admit(self, chat: Chat) -> None:
        now = self._now()
        limits = [(self._sent[None], _OVERALL), (self._sent[chat], _ANY_CHAT)]
        if chat.type != "private":
            limits.append((self._sent[chat], _GROUP))
        wait = max((sent[-most] + span - now for sent, (most, span) in limits if len(sent) >= most), default=0)
        if wait > 0:
            self.refused += 1
            raise ApiError(429, f"Too Many Requests: retry after {math.ceil(wait)}", retry_after=math.ceil(wait))
        self._sent[None].append(now)
        self._sent[chat].append(now)
