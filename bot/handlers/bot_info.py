"""What presenting needs to know of the bot itself."""

from dataclasses import dataclass, field
from secrets import token_hex

from bot.telegram.newest import NewestMessages


@dataclass(frozen=True)
class BotInfo:
    username: str = ""
    secret: str = field(default_factory=token_hex, repr=False)
    """Seeds suggestions. It must outlast a restart, or a panel's suggestion would change within a step."""
    backup_days: int = 0
    """How many daily copies of the database it keeps."""
    newest: NewestMessages = field(default_factory=NewestMessages, repr=False)
