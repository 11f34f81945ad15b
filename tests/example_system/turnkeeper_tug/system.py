"""What the entry point names."""

from collections.abc import Mapping

from engine.dice import Dice
from engine.rules import Setting
from engine.system import Opening, Opponent, Sleeper, System
from turnkeeper_tug.bout import Bout
from turnkeeper_tug.sheet import Puller, TugRules
from turnkeeper_tug.stats import STATS


class Tug(System[Puller, TugRules]):
    name = "tug"
    kinds = (Bout(),)
    rules_type = TugRules
    settings = (Setting("death"),)
    stats = STATS
    face = "turnkeeper_tug.face:FACE"
    locales = "turnkeeper_tug.locales"
    handlers = "turnkeeper_tug.handlers"

    def builds(self, rules: TugRules) -> dict[str, Puller]:
        return {build_id: Puller(might=build.might) for build_id, build in rules.content.builds.items()}

    def openings(self, rules: TugRules) -> tuple[Opening, ...]:
        return (Opening(kind=Bout.name, harmless=True, ambush=False, most_seats=2),)

    def opponents(self, rules: TugRules) -> tuple[Opponent, ...]:
        return (Opponent(id="ox", sheet=Puller(might=4)),)

    def night(self, sleepers: Mapping[int, Sleeper[Puller]], rules: TugRules, dice: Dice) -> dict[int, Puller]:
        return {who: sleeper.sheet for who, sleeper in sleepers.items()}


SYSTEM = Tug()
