"""A duel in progress."""

from fractions import Fraction
from typing import Literal

from engine.dragons.events import Ending, Fate
from engine.dragons.odds import chance_to_flee
from engine.dragons.rules import DragonRules
from engine.dragons.sheet import Attack, Dragon, Weapon
from engine.length import Length
from engine.prompt import Choice
from engine.state import Seat, State

MOST_DRAGONS = 8
MOST_TURNS = 300

Stakes = Literal["friendly", "serious", "death"]

FIGHT: Choice = {"act": "fight"}
FLEE: Choice = {"act": "flee"}
LAND: Choice = {"act": "land"}
YIELD: Choice = {"act": "yield"}
SPARE: Choice = {"act": "spare"}
KILL: Choice = {"act": "kill"}


def strike(weapon: Weapon, target: int) -> Choice:
    return {"act": weapon, "target": target}


class Duellist(Seat):
    sheet: Dragon
    began_with: int
    airborne: bool
    breath_in: int = 0
    """Turns of its own until it can breathe again."""
    fate: Fate | None = None

    @property
    def ready_attacks(self) -> dict[Weapon, Attack]:
        return {"bite": self.sheet.bite} if self.breath_in else self.sheet.attacks


class DuelState(State[Duellist]):
    tag: str = "dragons.duel"
    rules: DragonRules
    stakes: Stakes
    length: Length = "end"
    ambusher: int | None = None
    order: tuple[int, ...] = ()
    """Seats by initiative; empty while the attacked may still slip away."""
    turn: int = 0
    """The seat that holds it."""
    turns_taken: int = 0
    round: int = 0
    tried_to_flee: bool = False
    victim: int | None = None
    """A defeated dragon whose life is decided by the one whose turn it is."""
    ending: Ending | None = None

    @property
    def wounds_last(self) -> bool:
        return self.rules.lasting_wounds and self.stakes != "friendly"

    @property
    def deadly(self) -> bool:
        return self.rules.death and self.stakes == "death"

    def enemies(self, seat: int) -> list[Duellist]:
        side = self.seat(seat).side
        return [other for other in self.standing if other.side != side]

    def chance_to_flee(self, seat: int) -> Fraction:
        return chance_to_flee(self.seat(seat).sheet.speed, tuple(enemy.sheet.speed for enemy in self.enemies(seat)))

    def sheet_after(self, seat: Duellist) -> Dragon:
        """What that dragon takes away from the duel."""
        return seat.sheet if self.wounds_last or seat.sheet.dead else seat.sheet.with_health(seat.began_with)
