"""Cliché battles, as shared code sees them."""

from collections.abc import Mapping
from typing import ClassVar, get_args

from engine.cliche.content import MOST_FIGHTERS, Build
from engine.cliche.enemy import typed_encounter, written
from engine.cliche.monsters import Monsters
from engine.cliche.orders import COVERING, PACE, STANCES
from engine.cliche.reprieve import REPRIEVE
from engine.cliche.rest import after_night, dice_tonight
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import ATTRIBUTES, CLICHES, Fighter
from engine.cliche.stats import STATS
from engine.cliche.teams import Stakes
from engine.cliche.versus import Versus
from engine.dice import Dice
from engine.length import TO_HALF
from engine.prompt import Choice
from engine.rules import Setting
from engine.system import Budget, Opening, Opponent, Sleeper, System


class Cliches(System[Fighter, ClicheRules]):
    name = "cliche"
    kinds = (Monsters(), Versus())
    rules_type = ClicheRules
    stats = STATS
    reprieve = REPRIEVE
    face = "bot.games.cliche.views.face:FACE"
    locales = "locales"
    handlers = "bot.games.cliche.handlers"
    settings = (Setting("death"), Setting("luck_nights", (1, 2, 3, 7)))
    orders = (PACE, COVERING)
    quick_orders: ClassVar[Choice] = {PACE.name: "winning"}
    stances = STANCES

    def builds(self, rules: ClicheRules) -> dict[str, Fighter]:
        content = rules.content
        return {build_id: build.sheet(content.starting_medicines()) for build_id, build in content.builds.items()}

    def fighters(self, rules: ClicheRules) -> list[Fighter]:
        """Every build: an enemy's packs are weak to different styles, so a party of one build loses."""
        return list(self.builds(rules).values())

    def plans(self, rules: ClicheRules) -> dict[str, tuple[Budget, ...]]:
        return {
            plan: (
                Budget("cliches", allowance.cliches, CLICHES, 0, allowance.highest_cliche),
                Budget("attributes", allowance.attributes, ATTRIBUTES, 0, allowance.highest_attribute),
            )
            for plan, allowance in rules.content.plans.items()
        }

    def bought(self, plan: str, points: Mapping[str, int], rules: ClicheRules) -> Fighter:
        content = rules.content
        return Build.model_validate({**points, "luck": content.plans[plan].luck}).sheet(content.starting_medicines())

    def openings(self, rules: ClicheRules) -> tuple[Opening, ...]:
        against_players = (
            Opening(
                kind=Versus.name,
                terms={"stakes": stakes} | ({} if stakes == "death" else TO_HALF),
                harmless=stakes == "sparring",
                ambush=False,
                most_seats=MOST_FIGHTERS,
            )
            for stakes in get_args(Stakes)
            if rules.death or stakes != "death"
        )
        encounters = rules.content.encounters.items()
        return (*(_against({"encounter": name}, each.practice) for name, each in encounters), *against_players)

    def typed_opening(self, text: str, rules: ClicheRules) -> Opening | None:
        return _against({"enemy": written(typed_encounter(text).packs)}) if text.strip() else None

    def opponents(self, rules: ClicheRules) -> tuple[Opponent, ...]:
        return tuple(
            Opponent(id=opponent_id, name=build.name, gender=build.gender, sheet=build.sheet())
            for opponent_id, build in rules.content.opponents.items()
        )

    def night(self, sleepers: Mapping[int, Sleeper[Fighter]], rules: ClicheRules, dice: Dice) -> dict[int, Fighter]:
        party = {character: sleeper.sheet for character, sleeper in sleepers.items()}
        return {who: after_night(party[who], due, rules.luck_nights) for who, due in dice_tonight(party).items()}


def _against(terms: Choice, harmless: bool = False) -> Opening:
    return Opening(
        kind=Monsters.name, terms=terms, harmless=harmless, party=True, ambush=False, most_seats=MOST_FIGHTERS
    )


SYSTEM = Cliches()
