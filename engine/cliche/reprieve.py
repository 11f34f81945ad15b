"""A fighter whose fate is the GM's to decide."""

from engine.cliche.round import Fated
from engine.reprieve import Reprieve

REPRIEVE = Reprieve(Fated, lambda event: event.seat if event.fate == "reprieved" else None)
