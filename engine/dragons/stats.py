"""A dragon as a row of a roster, and what the GM can do to one."""

from typing import Any

from engine.dragons.rules import DragonRules
from engine.dragons.sheet import HIGHEST_VALUE, MOST_DICE, MOST_SIDES, Attack, Dragon, Roll
from engine.rules import NAME_LIMIT
from engine.stats import Act, BadStat, Number, Pick, Stat, Stats, Text, Value, flag, yes_no

LONGEST_DICE = 12


def _roll(values: dict[str, Any], key: str) -> Roll:
    try:
        return Roll.model_validate(values[key].replace(" ", ""))
    except ValueError:
        raise BadStat(key, "stat-dragons-refused-dice", count=MOST_DICE, sides=MOST_SIDES) from None


def _attack(values: dict[str, Any], weapon: str) -> Attack:
    return Attack(hit=_roll(values, f"{weapon}_hit"), damage=_roll(values, f"{weapon}_damage"))


class DragonStats(Stats[Dragon, DragonRules]):
    def listed(self, rules: DragonRules) -> tuple[Stat, ...]:
        return (
            Pick("breed", "dragons-opponent", rules.content.breeds, default="", own_words=NAME_LIMIT),
            Number("full_health", 1, HIGHEST_VALUE),
            Number("armour", 0, HIGHEST_VALUE),
            Number("speed", 0, HIGHEST_VALUE),
            flag("flies", default=True),
            *(Text(key, LONGEST_DICE) for key in ("dodge", "bite_hit", "bite_damage")),
            *(Text(key, LONGEST_DICE, default="") for key in ("breath_hit", "breath_damage")),
            Number("wounds", 0, HIGHEST_VALUE, default=0),
            flag("dead"),
        )

    def values(self, sheet: Dragon) -> dict[str, Value]:
        values: dict[str, Value] = {"breath_hit": "", "breath_damage": ""}
        for weapon, attack in sheet.attacks.items():
            values |= {f"{weapon}_hit": str(attack.hit), f"{weapon}_damage": str(attack.damage)}
        return values | {
            "breed": sheet.breed,
            "full_health": sheet.full_health,
            "armour": sheet.armour,
            "speed": sheet.speed,
            "flies": yes_no(sheet.flies),
            "dodge": str(sheet.dodge),
            "wounds": sheet.full_health - sheet.health,
            "dead": yes_no(sheet.dead),
        }

    def assembled(self, values: dict[str, Any], rules: DragonRules, base: Dragon | None) -> Dragon:
        full, wounds = values["full_health"], values["wounds"]
        if wounds > full:
            raise BadStat("wounds", "stat-dragons-refused-wounds", wounds=wounds, full=full)
        if base is not None:
            values = _with_whole_breath(values, base)
        return Dragon(
            breed=values["breed"],
            full_health=full,
            health=full - wounds,
            armour=values["armour"],
            speed=values["speed"],
            flies=values["flies"] == "yes",
            dodge=_roll(values, "dodge"),
            bite=_attack(values, "bite"),
            breath=_attack(values, "breath") if values["breath_hit"] or values["breath_damage"] else None,
            dead=values["dead"] == "yes",
        )

    def acts(self, sheet: Dragon, rules: DragonRules) -> tuple[Act[Dragon], ...]:
        whole = sheet.but(dead=False, health=sheet.full_health)
        if sheet.dead:
            return (Act("revive", lambda _, __: whole),)
        acts: list[Act[Dragon]] = []
        if sheet.health:
            ask = Number("points", 1, sheet.health)
            acts.append(Act("wound", lambda given, _: sheet.with_health(sheet.health - given["points"]), (ask,)))
        if sheet.hurt:
            ask = Number("points", 1, sheet.full_health - sheet.health)
            acts.append(Act("heal", lambda given, _: sheet.with_health(sheet.health + given["points"]), (ask,)))
            acts.append(Act("restore", lambda _, __: whole))
        return (*acts, Act("kill", lambda _, __: sheet.but(dead=True, health=0)))


def _with_whole_breath(values: dict[str, Any], base: Dragon) -> dict[str, Any]:
    """An edit changes one value at a time: clearing half of a breath removes it, and giving half borrows the bite's."""
    if bool(values["breath_hit"]) == bool(values["breath_damage"]):
        return values
    if base.breath:
        return values | {"breath_hit": "", "breath_damage": ""}
    return values | {f"breath_{part}": values[f"breath_{part}"] or values[f"bite_{part}"] for part in ("hit", "damage")}


STATS = DragonStats()
