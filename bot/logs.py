"""Log output, which never holds a bot token or the password in an address."""

import logging
import re
import sys
from datetime import UTC, datetime

import orjson

_TOKEN = re.compile(r"\d{5,}(:|%3A)[\w-]{20,}")
_PASSWORD = re.compile(r"(://[^\s:/@]*:)[^\s\"]+@")
_FIELDS = ("update_id", "chat_id", "row_id")
"""What a call may add through `extra`."""


def redacted(text: str) -> str:
    return _PASSWORD.sub(r"\1<password>@", _TOKEN.sub("<token>", text))


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record))


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _printable(record.getMessage()),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.exc_info:
            line["exception"] = _printable(self.formatException(record.exc_info))
        return orjson.dumps(line, default=str).decode()


def _printable(text: str) -> str:
    return redacted(text).encode(errors="backslashreplace").decode()


def start_logging(style: str | None = None) -> None:
    """With no `style`: text on a terminal, and else JSON."""
    handler = logging.StreamHandler()
    as_text = style == "text" if style else sys.stderr.isatty()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s") if as_text else JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # A tick that is skipped because the last one still runs is no news.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
