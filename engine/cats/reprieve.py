"""A cat whose fate is the GM's to decide."""

from engine.cats.fight.events import Exited
from engine.reprieve import Reprieve

REPRIEVE = Reprieve(Exited, lambda event: event.seat if event.fate == "spared" else None)
