"""The table that the doctor prints, a row at a time."""

import textwrap
from collections.abc import Callable

from bot.logs import redacted

_VERDICT_WIDTH, _CHECK_WIDTH, _TEXT_WIDTH = 9, 19, 92


class Report:
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self.failures = 0

    def say(self, text: str) -> None:
        self._show(redacted(text))

    def ok(self, check: str, text: str) -> None:
        self._row("ok", check, text)

    def note(self, check: str, text: str) -> None:
        """Worth knowing, but the bot works."""
        self._row("note", check, text)

    def fail(self, check: str, text: str) -> None:
        self.failures += 1
        self._row("FAILED", check, text)

    def skip(self, check: str, text: str) -> None:
        self._row("skipped", check, text)

    def _row(self, verdict: str, check: str, text: str) -> None:
        head = f"{verdict:<{_VERDICT_WIDTH}}{check:<{_CHECK_WIDTH}}"
        lines = textwrap.wrap(redacted(text), _TEXT_WIDTH, break_long_words=False, break_on_hyphens=False)
        self._show(head + f"\n{' ' * len(head)}".join(lines))
