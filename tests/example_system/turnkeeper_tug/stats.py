"""A puller as a row of a roster."""

from typing import Any

from engine.stats import Act, Number, Stat, Stats, Value
from turnkeeper_tug.sheet import MOST_MIGHT, Puller, TugRules


class PullerStats(Stats[Puller, TugRules]):
    def listed(self, rules: TugRules) -> tuple[Stat, ...]:
        return (Number("might", 1, MOST_MIGHT),)

    def values(self, sheet: Puller) -> dict[str, Value]:
        return {"might": sheet.might}

    def assembled(self, values: dict[str, Any], rules: TugRules, base: Puller | None) -> Puller:
        return Puller(might=values["might"])

    def acts(self, sheet: Puller, rules: TugRules) -> tuple[Act[Puller], ...]:
        return ()


STATS = PullerStats()
