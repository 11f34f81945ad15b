"""The dragons, as shared code sees them."""

from collections.abc import Mapping
from math import ceil
from typing import ClassVar

from engine.dice import Dice
from engine.dragons.duel import Duel
from engine.dragons.reprieve import REPRIEVE
from engine.dragons.rules import DragonRules
from engine.dragons.sheet import Dragon
from engine.dragons.state import MOST_DRAGONS
from engine.dragons.stats import STATS
from engine.dragons.tactics import ORDERS, STANCES
from engine.length import TO_HALF
from engine.prompt import Choice
from engine.rules import Setting
from engine.system import Opening, Opponent, Sleeper, System


class Dragons(System[Dragon, DragonRules]):
    name = "dragons"
    kinds = (Duel(),)
    rules_type = DragonRules
    stats = STATS
    reprieve = REPRIEVE
    face = "bot.games.dragons.views.face:FACE"
    locales = "locales"
    settings = (
        Setting("death"),
        Setting("lasting_wounds"),
        Setting("fleeing_takes_turn"),
        Setting("recharge", (0, 1, 2, 3)),
    )
    orders = ORDERS
    quick_orders: ClassVar[Choice] = {"attack": "best"}
    stances = STANCES

    def builds(self, rules: DragonRules) -> dict[str, Dragon]:
        return {breed_id: breed.sheet(breed_id) for breed_id, breed in rules.content.breeds.items()}

    def openings(self, rules: DragonRules) -> tuple[Opening, ...]:
        allowed = {"friendly": True, "serious": rules.lasting_wounds, "death": rules.death}
        return tuple(
            Opening(
                kind=Duel.name,
                terms={"stakes": stakes} | ({} if stakes == "death" else TO_HALF),
                harmless=stakes == "friendly",
                mortal=stakes == "death",
                most_seats=MOST_DRAGONS,
            )
            for stakes, offered in allowed.items()
            if offered
        )

    def opponents(self, rules: DragonRules) -> tuple[Opponent, ...]:
        return tuple(
            Opponent(id=breed_id, name=breed.name, gender=breed.gender, sheet=breed.sheet(breed_id))
            for breed_id, breed in rules.content.breeds.items()
        )

    def night(self, sleepers: Mapping[int, Sleeper[Dragon]], rules: DragonRules, dice: Dice) -> dict[int, Dragon]:
        return {dragon_id: after_night(sleeper.sheet, rules) for dragon_id, sleeper in sleepers.items()}


def after_night(dragon: Dragon, rules: DragonRules) -> Dragon:
    regained = ceil(dragon.full_health / 3) if rules.lasting_wounds else dragon.full_health
    return dragon.with_health(dragon.health + regained)


SYSTEM = Dragons()
