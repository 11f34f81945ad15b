"""A cat as a row of a roster, and what the GM can do to one."""

from typing import Any

from engine.cats.life.library import dangling_in_encounters
from engine.cats.pile import Pile
from engine.cats.recovery import heal_one
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, HIGHEST_SCORE, MOST_EXPERIENCE, MOST_KNACKS, SKILLS, Cat, Pool
from engine.cats.territory import dangling_in_territory
from engine.dice import Dice
from engine.model import expect
from engine.stats import Act, BadStat, Number, Pick, Several, Stat, Stats, Value, flag, yes_no
from engine.stores import Stores


def wounded(cat: Cat, points: int, dice: Dice) -> Cat:
    """As in a fight, spent points go first. The pool is drawn at random."""
    for _ in range(points):
        if cat.spent:
            cat = cat.shifted(dice.weighted({name: cat.pool(name).spent for name in ABILITIES}), spent=-1, lost=1)
        elif cat.in_hand:
            cat = cat.shifted(dice.weighted({name: cat.pool(name).in_hand for name in ABILITIES}), lost=1)
    return cat


def healed(cat: Cat, points: int, dice: Dice) -> Cat:
    for _ in range(min(points, cat.wounds)):
        cat = heal_one(cat, dice)
    return cat


def restored(cat: Cat) -> Cat:
    return cat.but(dead=False, near_death=False, **{name: Pool(score=cat.pool(name).score) for name in ABILITIES})


_SCORES = (
    *(Number(ability, 1, HIGHEST_SCORE) for ability in ABILITIES),
    *(Number(skill, 0, HIGHEST_SCORE, default=0) for skill in SKILLS),
)
_CONDITION = (
    Number("experience", 0, MOST_EXPERIENCE, default=0),
    *(Number(f"{name}_{use}", 0, HIGHEST_SCORE, default=0) for use in ("spent", "lost") for name in ABILITIES),
    flag("near_death"),
    flag("dead"),
)


class CatStats(Stats[Cat, CatRules]):
    def listed(self, rules: CatRules) -> tuple[Stat, ...]:
        return (
            Pick("rank", "stat-cats-rank", rules.content.ranks, default="warrior"),
            *_SCORES,
            Several("knacks", "cats-knack", rules.content.knacks, MOST_KNACKS, default=()),
            *_CONDITION,
        )

    def values(self, sheet: Cat) -> dict[str, Value]:
        values: dict[str, Value] = {skill: sheet.skill(skill) for skill in SKILLS}
        for name in ABILITIES:
            pool = sheet.pool(name)
            values |= {name: pool.score, f"{name}_spent": pool.spent, f"{name}_lost": pool.lost}
        return values | {
            "rank": sheet.rank,
            "knacks": sheet.knacks,
            "experience": min(sheet.experience, MOST_EXPERIENCE),
            "near_death": yes_no(sheet.near_death),
            "dead": yes_no(sheet.dead),
        }

    def assembled(self, values: dict[str, Any], rules: CatRules, base: Cat | None) -> Cat:
        fields = {} if base is None else dict(base)
        for name in ABILITIES:
            score, spent, lost = values[name], values[f"{name}_spent"], values[f"{name}_lost"]
            if spent + lost > score:
                raise BadStat(name, "stat-cats-refused-overdrawn", score=score, spent=spent, lost=lost)
            fields[name] = Pool(score=score, spent=spent, lost=lost)
        fields |= {key: values[key] for key in ("rank", "knacks", "experience")}
        fields["skills"] = {skill: values[skill] for skill in SKILLS if values[skill]}
        cat = Cat.model_validate(fields | {"dead": values["dead"] == "yes"})
        return cat.but(near_death=values["near_death"] == "yes" and cat.hurt)

    def acts(self, sheet: Cat, rules: CatRules) -> tuple[Act[Cat], ...]:
        if sheet.dead:
            return (Act("revive", lambda _, __: restored(sheet)),)
        acts: list[Act[Cat]] = []
        if left := sheet.in_hand + sheet.spent:
            ask = Number("points", 1, left)
            acts.append(Act("wound", lambda given, dice: wounded(sheet, given["points"], dice), (ask,)))
        if sheet.hurt:
            ask = Number("points", 1, sheet.wounds)
            acts.append(Act("heal", lambda given, dice: healed(sheet, given["points"], dice), (ask,)))
        if sheet.hurt or sheet.spent:
            acts.append(Act("restore", lambda _, __: restored(sheet)))
        return (*acts, Act("kill", lambda _, __: sheet.but(dead=True)))

    def dangling(self, rules: CatRules) -> list[tuple[str, str]]:
        content = rules.content
        found = dangling_in_territory(content) + dangling_in_encounters(content.clan_encounters, content)
        return found + [
            (f"{family}.{build_id}.{field}", piece)
            for family, builds in (("builds", content.builds), ("opponents", content.opponents))
            for build_id, build in builds.items()
            for field, used, known in (("knacks", build.knacks, content.knacks), ("rank", [build.rank], content.ranks))
            for piece in used
            if piece not in known
        ]

    def stocked(self, stores: Stores) -> list[str]:
        return [f"prey.{piece.prey}" for piece in expect(Pile, stores).pieces]


STATS = CatStats()
