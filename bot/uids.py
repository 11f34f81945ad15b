"""The ids of characters and clans that stay the same through renames, links and exports."""

import re
import secrets
from hashlib import sha256

# With no digits or vowels, a spreadsheet leaves one as it is, and none is a word.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_LENGTH = 10
UID = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")


def new_uid() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def fingerprint(player: int) -> str:
    """Stands for a player in a file. It knows them when they come, and cannot be written to or looked up."""
    return sha256(f"turnkeeper player {player}".encode()).hexdigest()[:24]
