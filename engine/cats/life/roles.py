"""Who a cat is in its clan, as encounters ask it."""

from dataclasses import dataclass

from engine.cats.life.encounter import Role
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.model import expect
from engine.stores import Resident

_BY_RANK: dict[str, frozenset[Role]] = {
    "deputy": frozenset({"warrior", "leader"}),
    "medicine_cat": frozenset({"healer"}),
    "medicine_apprentice": frozenset({"healer", "healer_apprentice"}),
    "queen": frozenset({"queen"}),
}


@dataclass(frozen=True)
class Member:
    uid: str
    cat: Cat
    mentor: str = ""
    """Its mentor's uid."""
    busy: bool = False
    """In a scene, which holds its sheet."""

    @classmethod
    def of(cls, resident: Resident) -> "Member":
        return cls(resident.uid, expect(Cat, resident.sheet), resident.mentor, resident.busy)


def roles_of(cat: Cat, rules: CatRules) -> frozenset[Role]:
    """Any other rank, a house's too, is known by what it may do."""
    if cat.rank in _BY_RANK:
        return _BY_RANK[cat.rank]
    standing = rules.content.standing(cat.rank)
    if standing.leads:
        return frozenset({"warrior", "leader"})
    if rules.content.budget(cat.rank) != "apprentice":
        return frozenset({"warrior" if standing.fights else "elder"})
    if not standing.hunts:
        return frozenset({"kit"})
    return frozenset({"apprentice"}) if standing.fights else _BY_RANK["medicine_apprentice"]


def goes_out(roles: frozenset[Role]) -> bool:
    """Whether it hunts and patrols for the clan."""
    return not roles.isdisjoint({"apprentice", "warrior"})


def duties_a_day(roles: frozenset[Role]) -> int:
    return 2 if goes_out(roles) or "healer" in roles else 1
