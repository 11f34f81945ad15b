"""A hunter's personal records. An apprentice's path is read from them, so growth keeps them too."""

from engine.cats.rules import CatRules
from engine.cats.sheet import Cat


def with_catch(cat: Cat, prey_id: str, rules: CatRules) -> Cat:
    if not (rules.records or rules.growth):
        return cat
    old, today = cat.records, cat.today.catches + 1
    records = old.but(
        prey=old.prey | {prey_id: old.prey.get(prey_id, 0) + 1},
        days=old.days + (today == 1),
        full_days=old.full_days + (today == 1 and cat.today.trained),
        best_day=max(old.best_day, today),
        streak=old.streak + 1,
        best_streak=max(old.best_streak, old.streak + 1),
    )
    return cat.but(records=records, today=cat.today.but(catches=today))


def with_miss(cat: Cat) -> Cat:
    return cat.but(records=cat.records.but(streak=0))


def with_fox_driven_off(cat: Cat, rules: CatRules) -> Cat:
    return cat.but(records=cat.records.but(foxes=cat.records.foxes + 1)) if rules.records else cat
