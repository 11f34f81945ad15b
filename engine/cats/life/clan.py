"""What clan life keeps with a clan's pile. It knows cats by their uids."""

from collections.abc import Set

from pydantic import Field, NonNegativeInt

from engine.cats.life.memory import Duty
from engine.model import Frozen
from engine.rules import ContentId

MOST_DEEDS = 100
MOST_HERBS = 60
MOST_FADED = 8
FIRST_HERBS = 3
_TREATMENTS_KEPT = 20
_MOST_CALLS = 100


class Deed(Frozen):
    """A duty that has been done."""

    cat: str
    duty: Duty
    encounter: ContentId
    choice: str
    passed: bool | None
    """None where there was no check."""

    @property
    def part(self) -> str:
        """Of the encounter's words, the one that tells how it went."""
        return f"{self.choice}_{'lose' if self.passed is False else 'win'}"


class Chain(Frozen):
    step: ContentId
    dawns: NonNegativeInt = 0
    """That the step has seen. It opens with the first."""
    cats: tuple[str, ...] = ()
    """Who have carried it so far."""


class Clan(Frozen):
    days: NonNegativeInt = 0
    """That have begun, apart from quiet ones."""
    quiet: bool = False
    """Nobody played between the last two dawns."""
    appetite: NonNegativeInt = 0
    """Portions that it eats at the next dawn."""
    fed: bool | None = None
    """At the last dawn; None if it had no need to eat."""
    herbs: NonNegativeInt = 0
    patients: NonNegativeInt = 0
    """Active cats that were hurt or ill at the last dawn."""
    calls: dict[str, NonNegativeInt] = Field(default_factory=dict, max_length=_MOST_CALLS)
    """The wounded who have called a healer, with the dawns that each call has left."""
    faded: dict[ContentId, NonNegativeInt] = Field(default_factory=dict)
    """How far each trail's border has faded."""
    patrol: ContentId | None = None
    """The border to which the leader has sent today's patrols."""
    chains: dict[ContentId, Chain] = Field(default_factory=dict)
    """By the first encounter."""
    resting: dict[ContentId, NonNegativeInt] = Field(default_factory=dict)
    """Days until a chain that has ended may begin again."""
    deeds: tuple[Deed, ...] = ()
    """Today's, the latest last."""
    treatments: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """The herbs that each of the latest took, for an undo to give back."""

    def founded(self) -> "Clan":
        """A clan's first day begins with some herbs, so that switching life on stops no healing."""
        return self if self.days else self.with_herbs(FIRST_HERBS).but(days=1)

    def with_treatment(self, key: str) -> "Clan":
        """A herb is used whether or not it helped. Two calls at once may share the last."""
        clan = self.founded()
        earlier = dict(list(clan.treatments.items())[1 - _TREATMENTS_KEPT :])
        return clan.with_herbs(-1).but(treatments=earlier | {key: min(1, clan.herbs)})

    def without_treatment(self, key: str) -> "Clan":
        others = {each: herbs for each, herbs in self.treatments.items() if each != key}
        return self.with_herbs(self.treatments[key]).but(treatments=others)

    def with_herbs(self, more: int) -> "Clan":
        """Only stores that have been put together are ever more than full."""
        return self.but(herbs=max(0, min(self.herbs + more, max(self.herbs, MOST_HERBS))))

    def called(self, cat: str, dawns: int) -> "Clan":
        return self.but(calls=dict(list(self.calls.items())[1 - _MOST_CALLS :]) | {cat: dawns})

    def answered(self, cats: Set[str]) -> "Clan":
        return self.but(calls={uid: dawns for uid, dawns in self.calls.items() if uid not in cats})

    def marked(self, trail: str, marks: int) -> "Clan":
        return self.but(faded=self.faded | {trail: max(0, min(MOST_FADED, self.faded.get(trail, 0) - marks))})

    def without(self, cats: Set[str]) -> "Clan":
        chains = {
            first: chain.but(cats=tuple(uid for uid in chain.cats if uid not in cats))
            for first, chain in self.chains.items()
        }
        deeds = tuple(deed for deed in self.deeds if deed.cat not in cats)
        return self.answered(cats).but(chains=chains, deeds=deeds)

    def share_of(self, cats: Set[str]) -> "Clan":
        """Herbs, borders and chains are nobody's own."""
        return Clan(deeds=tuple(deed for deed in self.deeds if deed.cat in cats))

    def merged(self, other: "Clan") -> "Clan":
        """The needs and borders are those of the one that has lived longer."""
        return max(self, other, key=lambda clan: clan.days).but(
            herbs=self.herbs + other.herbs,
            chains=other.chains | self.chains,
            resting=other.resting | self.resting,
            deeds=tuple(dict.fromkeys((*self.deeds, *other.deeds)))[-MOST_DEEDS:],
        )

    def less(self, other: "Clan") -> "Clan":
        return self.but(
            herbs=max(0, self.herbs - other.herbs),
            chains={first: chain for first, chain in self.chains.items() if other.chains.get(first) != chain},
            deeds=tuple(deed for deed in self.deeds if deed not in other.deeds),
        )
