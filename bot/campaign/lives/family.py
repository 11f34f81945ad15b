"""Who is whose kin, and which kin cannot be. It works on plain values, so a file is checked as buttons are."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.campaign.names import shown
from engine.refusal import Refusal


class Kin(NamedTuple):
    """Relatives are named by uid."""

    name: str
    mother: str | None = None
    father: str | None = None
    mate: str | None = None
    born_on: int | None = None

    @property
    def parents(self) -> set[str]:
        return {parent for parent in (self.mother, self.father) if parent}


Family = Mapping[str, Kin]
"""By uid. A relative who is not in it is at another table, and is passed over."""


def ancestors(family: Family, uid: str) -> set[str]:
    found, waiting = set[str](), [uid]
    while waiting:
        parents = family[waiting.pop()].parents & family.keys()
        waiting += parents - found
        found |= parents
    return found


def ensure_possible(family: Family, uid: str) -> None:
    """Raises a Refusal that says what is wrong with that one's parents or mate."""
    one, above = family[uid], ancestors(family, uid)
    name = shown(one.name)
    if uid in above:
        raise Refusal("refused-kin-own-ancestor", name=name)
    if one.mother and one.mother == one.father:
        raise Refusal("refused-kin-same-parents", name=name)
    for parent in (family[each] for each in sorted(one.parents) if each in family):
        if parent.born_on is not None and one.born_on is not None and parent.born_on >= one.born_on:
            raise Refusal("refused-kin-younger-parent", name=name, other=shown(parent.name))
    if one.mate == uid:
        raise Refusal("refused-kin-own-mate", name=name)
    if one.mate and (mate := family.get(one.mate)):
        if one.mate in above or uid in ancestors(family, one.mate) or one.parents & mate.parents:
            raise Refusal("refused-kin-close-mate", name=name, other=shown(mate.name))
        if mate.mate not in (None, uid):
            raise Refusal("refused-kin-mate-taken", other=shown(mate.name))
