"""A fighter as a row of a roster, and what the GM can do to one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import (
    ATTRIBUTES,
    CLICHES,
    HIGHEST_BONUS,
    HIGHEST_SCORE,
    MOST_DOSES,
    MOST_ITEMS,
    Bonus,
    Fighter,
    Item,
    Medicine,
    Track,
)
from engine.dice import Dice
from engine.rules import NAME_LIMIT
from engine.stats import Act, BadStat, Count, Number, Pick, Several, Stat, Stats, Text, Value, flag, yes_no

TRACKS = (*CLICHES, "luck")
BONUS_NAMES = "cliche-bonus"
MEDICINE_NAMES = "cliche-medicine"


def _doses(fighter: Fighter) -> dict[str, int]:
    return {medicine.id: medicine.doses for medicine in fighter.medicines if medicine.id}


def _with_doses(fighter: Fighter, medicine_id: str, doses: int, rules: ClicheRules) -> Fighter:
    held = list(fighter.medicines)
    if medicine_id not in _doses(fighter):
        held.append(rules.content.medicines[medicine_id].but(id=medicine_id))
    changed = (one.but(doses=min(doses, MOST_DOSES)) if one.id == medicine_id else one for one in held)
    medicines: tuple[Medicine, ...] = tuple(one for one in changed if one.doses)
    if len(medicines) > MOST_ITEMS:
        raise BadStat(f"medicine.{medicine_id}", "stat-refused-many", most=MOST_ITEMS)
    return fighter.but(medicines=medicines)


def _by_key(items: Iterable[Item]) -> dict[str, Item]:
    """What the GM made up has no id, so it goes by its place."""
    return {item.id or f"_{place}": item for place, item in enumerate(items)}


def _cliches(names: Iterable[str]) -> Pick:
    return Pick("cliche", "stat-cliche", dict.fromkeys(names))


def _restored(fighter: Fighter) -> Fighter:
    tracks = {name: Track(full=getattr(fighter, name).full) for name in TRACKS}
    return fighter.but(dead=False, luckless_nights=0, **tracks)


def _care(fighter: Fighter) -> Iterator[Act[Fighter]]:
    tracks = {cliche: fighter.track(cliche) for cliche in CLICHES}
    if left := {cliche: track.current for cliche, track in tracks.items() if track.current}:
        asks = (_cliches(left), Number("points", 1, max(left.values())))
        yield Act("wound", lambda given, _: fighter.changed(given["cliche"], -given["points"]), asks)
    if lost := {cliche: track.lost for cliche, track in tracks.items() if track.lost}:
        asks = (_cliches(lost), Number("points", 1, max(lost.values())))
        yield Act("heal", lambda given, _: fighter.changed(given["cliche"], given["points"]), asks)
    if fighter.hurt:
        yield Act("restore", lambda _, __: _restored(fighter))


def _gifts(fighter: Fighter, rules: ClicheRules) -> Iterator[Act[Fighter]]:
    content, doses = rules.content, _doses(fighter)

    def give(given: dict[str, Any], _: Dice) -> Fighter:
        return fighter.but(bonuses=(*fighter.bonuses, content.bonuses[given["item"]].but(id=given["item"])))

    def invent(given: dict[str, Any], _: Dice) -> Fighter:
        cliche = None if given["cliche"] == "all" else given["cliche"]
        return fighter.but(bonuses=(*fighter.bonuses, Bonus(name=given["title"], dice=given["dice"], cliche=cliche)))

    def supply(given: dict[str, Any], _: Dice) -> Fighter:
        return _with_doses(fighter, given["item"], doses.get(given["item"], 0) + given["doses"], rules)

    if len(fighter.bonuses) < MOST_ITEMS:
        held = _by_key(fighter.bonuses)
        for name, status in (("equip", False), ("status", True)):
            if new := {key: one for key, one in content.bonuses.items() if one.status == status and key not in held}:
                yield Act(name, give, (Pick("item", BONUS_NAMES, new),))
        dice = Number("dice", -HIGHEST_BONUS, HIGHEST_BONUS)
        yield Act("invent", invent, (Text("title", NAME_LIMIT), dice, _cliches(("all", *CLICHES))))
    if short := {key: one for key, one in content.medicines.items() if doses.get(key, 0) < MOST_DOSES}:
        yield Act("medicine", supply, (Pick("item", MEDICINE_NAMES, short), Number("doses", 1, 9)))


def _takings(fighter: Fighter) -> Iterator[Act[Fighter]]:
    def taking(name: str, field: str, family: str) -> Act[Fighter]:
        held = _by_key(getattr(fighter, field))

        def take(given: dict[str, Any], _: Dice) -> Fighter:
            return fighter.but(**{field: tuple(item for key, item in held.items() if key != given["item"])})

        return Act(name, take, (Pick("item", family, held),))

    if fighter.bonuses:
        yield taking("take", "bonuses", BONUS_NAMES)
    if fighter.medicines:
        yield taking("take_medicine", "medicines", MEDICINE_NAMES)


class FighterStats(Stats[Fighter, ClicheRules]):
    def listed(self, rules: ClicheRules) -> tuple[Stat, ...]:
        content = rules.content
        return (
            *(Number(name, 0, HIGHEST_SCORE, default=0) for name in (*CLICHES, *ATTRIBUTES)),
            Number("luck", 0, HIGHEST_SCORE, default=1),
            Several("bonuses", BONUS_NAMES, content.bonuses, MOST_ITEMS, default=()),
            *(
                Count(f"medicine.{key}", 0, MOST_DOSES, MEDICINE_NAMES, medicine, default=0)
                for key, medicine in content.medicines.items()
            ),
            *(Number(f"{name}_lost", 0, HIGHEST_SCORE, default=0) for name in TRACKS),
            flag("dead"),
        )

    def values(self, sheet: Fighter) -> dict[str, Value]:
        values: dict[str, Value] = {name: getattr(sheet, name) for name in ATTRIBUTES}
        for name in TRACKS:
            values |= {name: getattr(sheet, name).full, f"{name}_lost": getattr(sheet, name).lost}
        values |= {f"medicine.{key}": doses for key, doses in _doses(sheet).items()}
        values |= {"bonuses": tuple(bonus.id for bonus in sheet.bonuses if bonus.id), "dead": yes_no(sheet.dead)}
        return defaultdict(int, values)

    def assembled(self, values: dict[str, Any], rules: ClicheRules, base: Fighter | None) -> Fighter:
        fields = {} if base is None else dict(base)
        for name in TRACKS:
            full, lost = values[name], values[f"{name}_lost"]
            if lost > full:
                raise BadStat(name, "stat-cliche-refused-lost", lost=lost, full=full)
            fields[name] = Track(full=full, lost=lost)
        if not any(values[cliche] for cliche in CLICHES):
            raise BadStat("light", "stat-cliche-refused-untrained")
        kept = [bonus for bonus in fields.get("bonuses", ()) if bonus.id is None or bonus.id in values["bonuses"]]
        added = [rules.content.bonuses[key].but(id=key) for key in values["bonuses"] if key not in _by_key(kept)]
        if len(kept + added) > MOST_ITEMS:
            raise BadStat("bonuses", "stat-refused-many", most=MOST_ITEMS)
        fields |= {name: values[name] for name in ATTRIBUTES}
        fighter = Fighter.model_validate(fields | {"bonuses": kept + added, "dead": values["dead"] == "yes"})
        for key in rules.content.medicines:
            fighter = _with_doses(fighter, key, values[f"medicine.{key}"], rules)
        return fighter

    def acts(self, sheet: Fighter, rules: ClicheRules) -> tuple[Act[Fighter], ...]:
        if sheet.dead:
            return (Act("revive", lambda _, __: _restored(sheet)),)
        return (*_care(sheet), *_gifts(sheet, rules), *_takings(sheet), Act("kill", lambda _, __: sheet.but(dead=True)))

    def portable(self, sheet: Fighter) -> Fighter:
        return sheet.but(watching=None)

    def dangling(self, rules: ClicheRules) -> list[tuple[str, str]]:
        return [("kit", key) for key in rules.content.kit if key not in rules.content.medicines]


STATS = FighterStats()
