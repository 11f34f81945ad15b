"""An encounter as one cat meets it: its choices, with their checks, chances and risks."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.cats.bids import Bids
from engine.cats.check import Check
from engine.cats.life.duties import Context, picked
from engine.cats.life.encounter import DIFFICULTIES, Encounter, Option
from engine.cats.life.library import encounters
from engine.cats.life.memory import Clanmate, Duty, Memory
from engine.cats.life.needs import border_to_walk
from engine.cats.sheet import Cat
from engine.cats.territory import shifted
from engine.dice import chance_to_meet

MOST_PRICE = 6
"""Of a bid that is offered. It also bounds the search for a cat with twenty knacks."""
_WATCHERS: dict[Duty, tuple[Clanmate, ...]] = {
    "hunt": ("mentor", "rival"),
    "border": ("leader",),
    "herbs": ("healer",),
    "lesson": ("pupil", "mentor"),
    "camp": (),
}

Shift = Literal["young", "fed", "ill", "lesson", "patrol", "friend"]


@dataclass(frozen=True)
class Try:
    check: Check
    chance: Fraction


@dataclass(frozen=True)
class Way:
    """One choice. With no check it has no difficulty and no tries."""

    difficulty: tuple[int, int] | None = None
    tries: tuple[Try, ...] = ()
    """Up to three, the cheapest first."""
    risk: int = 0
    """Wounds for failing."""


@dataclass(frozen=True)
class Situation:
    id: str
    encounter: Encounter
    ways: dict[str, Way]
    shifts: dict[Shift, int]
    """What has been added to each difficulty, and why."""
    trail: str
    other: str
    """The uid of a clanmate who has played today, for `$other`; or nothing."""
    mate: Clanmate | None
    """Alone, the bot-played cat who sees how it goes."""
    memory: Memory | None


def begin(context: Context, duty: Duty) -> tuple[Cat, Situation]:
    """The cat keeps what it has opened, so that nothing its clanmates do today draws another."""
    key, life = picked(context, duty), context.cat.life
    return context.cat.but(life=life.but(opened=life.opened | {duty: key})), situation_of(context, key)


def situation_of(context: Context, key: str) -> Situation:
    encounter, clan = encounters(context.rules.content)[key], context.pile.life
    trail, mate = encounter.trail or border_to_walk(clan, context.rules), _mate(context, encounter)
    memory = context.cat.life.memories.get(mate) if mate else None
    possible: dict[Shift, int] = {
        "young": -(not context.roles.isdisjoint({"kit", "apprentice", "healer_apprentice"})),
        "fed": -bool(clan.fed),
        "ill": int(context.rules.illness and context.cat.life.ill > 0),
        "lesson": -(encounter.duty == "lesson" and context.waiting_partner is not None),
        "patrol": -(encounter.duty == "border" and clan.patrol is not None),
        "friend": -(encounter.mate is not None and memory is not None and memory.mood == "warm"),
    }
    shifts = {why: by for why, by in possible.items() if by}
    ways = {choice: _way(context, option, sum(shifts.values())) for choice, option in encounter.options.items()}
    other = next((deed.cat for deed in clan.deeds if deed.cat != context.member.uid), "")
    return Situation(key, encounter, ways, shifts, trail, other, mate, memory)


def tries(bids: Bids, cat: Cat, difficulty: tuple[int, int]) -> tuple[Try, ...]:
    """The cheapest with a chance, the likeliest, and one between. None takes the cat's last point."""
    low, high = difficulty
    checks = bids.cheapest(lambda total: max(low - 1, min(total, high)), max(0, min(MOST_PRICE, cat.in_hand - 1)))
    by_total = {min(check.total, high): check for check in reversed(checks) if check.total >= low}
    hopeful = [by_total[total] for total in sorted(by_total)] or [bids.free]
    kept = sorted({0, len(hopeful) // 2, len(hopeful) - 1})
    return tuple(Try(hopeful[at], chance_to_meet(hopeful[at].total, low, high)) for at in kept)


def _way(context: Context, option: Option, shift: int) -> Way:
    if not option.skill:
        return Way()
    cat, difficulty = context.cat, shifted(DIFFICULTIES[option.level], shift)
    # Wounds take spent points first, so a cat that keeps a point in hand stays on its paws.
    bearable = cat.spent + cat.in_hand - 1 if cat.in_hand else 0
    bids = Bids(cat, context.rules.content, option.skill)
    found = tries(bids, cat, difficulty)
    if not found[-1].chance:
        # No choice is dead: the range reaches down to what the cat can do.
        difficulty = (bids.free.total, difficulty[1])
        found = tries(bids, cat, difficulty)
    return Way(difficulty, found, min(option.lose.wound, bearable))


def _mate(context: Context, encounter: Encounter) -> Clanmate | None:
    mates = (encounter.mate,) if encounter.mate else _WATCHERS[encounter.duty]
    return next((mate for mate in mates if context.bot_plays(mate)), None) if context.alone else None
