"""Which ceremony a cat may have, which is due, and what it changes."""

from collections.abc import Sequence

from engine.cats.growth import ceremony_gifts, path_is_walked
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.sheet import Gender

DUE_AT = {
    "kit": (6, "apprentice"),
    "apprentice": (12, "warrior"),
    "medicine_apprentice": (12, "medicine_cat"),
    "warrior": (96, "elder"),
    "queen": (96, "elder"),
}
"""By rank, the age in moons at which another is due."""
_AFTER_TRAINING = {"apprentice": "warrior", "medicine_apprentice": "medicine_cat"}


def is_grown(rank: str, rules: CatRules) -> bool:
    return rules.content.budget(rank) == "warrior"


def next_ranks(cat: Cat, gender: Gender, clan: Sequence[Cat], rules: CatRules) -> list[str]:
    """Nobody grows younger, and a clan has one leader and one deputy."""
    content = rules.content
    if is_grown(cat.rank, rules):
        found = [rank for rank in content.ranks if is_grown(rank, rules)]
    else:
        found = [rank for rank in content.ranks if not is_grown(rank, rules) and content.standing(rank).hunts]
        if content.standing(cat.rank).hunts:
            found.insert(0, _AFTER_TRAINING.get(cat.rank, "warrior"))
    closed = {cat.rank, "loner", *({"leader", "deputy"} & {each.rank for each in clan})}
    return [rank for rank in found if rank not in closed and (gender == "f" or content.standing(rank).gender != "f")]


def due_rank(cat: Cat, age: int | None, clan: Sequence[Cat], rules: CatRules) -> str | None:
    if cat.rank == "deputy" and not any(map(rules.leads, clan)):
        return "leader"
    if path_is_walked(cat, rules):
        return "warrior"
    if cat.rank in DUE_AT and age is not None and age >= DUE_AT[cat.rank][0]:
        return DUE_AT[cat.rank][1]
    return None


def promoted(cat: Cat, rank: str, rules: CatRules) -> Cat:
    """Coming of age gives what a new warrior has over a new apprentice."""
    comes_of_age = is_grown(rank, rules) and not is_grown(cat.rank, rules)
    return cat.but(rank=rank, gifts=ceremony_gifts(rules) if comes_of_age else cat.gifts)


def teaches_best(mentor: Cat, rank: str) -> bool:
    """Whether that mentor is one to suggest for an apprentice of that rank."""
    return mentor.rank in (("medicine_cat",) if rank == "medicine_apprentice" else ("warrior", "deputy", "leader"))
