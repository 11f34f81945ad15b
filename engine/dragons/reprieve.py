"""A dragon whose fate is the GM's to decide."""

from engine.dragons.events import Spared
from engine.reprieve import Reprieve

REPRIEVE = Reprieve(Spared, lambda event: event.seat if event.absent else None)
