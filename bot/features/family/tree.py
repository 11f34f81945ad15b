"""Who stands in a family's tree."""

from collections import defaultdict
from collections.abc import Container

from bot.campaign.lives.family import Family
from bot.campaign.names import shown
from bot.pictures.tree import FamilyTree
from bot.pictures.tree_layout import Kin
from bot.render.texts import Texts


def nearest_kin(family: Family, uid: str) -> list[str]:
    """That one and all who are tied to it by blood or as mates, the nearest first."""
    ties = defaultdict[str, list[str]](list)
    for one, kin in family.items():
        for other in (each for each in (kin.mother, kin.father, kin.mate) if each and each in family):
            ties[one].insert(0, other)
            ties[other].append(one)
    found, seen = [uid], {uid}
    for one in found:
        found += (new := [each for each in dict.fromkeys(ties[one]) if each not in seen])
        seen.update(new)
    return found


def family_tree(
    t: Texts, family: Family, drawn: list[str], dead: Container[str], title: str, chosen: str = ""
) -> FamilyTree:
    def member(uid: str) -> Kin:
        kin = family[uid]
        litter = "" if kin.born_on is None else str(kin.born_on)
        parents = tuple(filter(None, (kin.mother, kin.father)))
        return Kin(uid, shown(kin.name), parents, (kin.mate,) if kin.mate else (), litter, uid in dead)

    key = (t.plain(f"tree-{mark}") for mark in ("mates", "dead", "repeated"))
    return FamilyTree(title, tuple(map(member, drawn)), chosen, *key)
