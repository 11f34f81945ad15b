"""Plays seeded scenes between self-running seats, and counts who wins."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import sqrt
from statistics import NormalDist, fmean, quantiles
from typing import Any

from engine.dice import LiveDice
from engine.prompt import Choice
from engine.referee.advance import begin
from engine.rules import Rules
from engine.sheet import Sheet
from engine.state import Seat, Setup, Today
from engine.system import System

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Game:
    winner: int | None
    """The side, counted from 1 in the order given; None for a draw, or for a lone side that failed."""
    steps: int


@dataclass(frozen=True)
class Rate:
    count: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, games: int) -> "Rate":
        """With Wilson's interval, which stays honest near 0% and 100%."""
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        centre = (count + z * z / 2) / (games + z * z)
        margin = z * sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
        return cls(count, count / games, centre - margin if count else 0.0, centre + margin if count < games else 1.0)


@dataclass(frozen=True)
class Lengths:
    mean: float
    median: float
    p90: float
    longest: int


@dataclass(frozen=True)
class Summary:
    games: int
    wins: tuple[Rate, ...]
    """By side."""
    no_winner: Rate
    steps: Lengths


def contenders(system: System[Any, Any], rules: Rules[Any]) -> dict[str, Sheet]:
    """The ready builds and the opponents, by id."""
    builds = system.builds(rules)
    return builds | {each.id: each.sheet for each in system.opponents(rules) if each.id not in builds}


def match_setup(
    system: System[Any, Any], rules: Rules[Any], kind: str, terms: Choice, sides: Sequence[Sequence[str]]
) -> Setup:
    """`sides` holds ids of `contenders`."""
    sheets, opponents = contenders(system, rules), {each.id for each in system.opponents(rules)}
    entrants = [(side, name) for side, names in enumerate(sides, 1) for name in names]
    seats = tuple(
        Seat(id=seat, name=name, gender="m", sheet=sheets[name], side=side, npc=name if name in opponents else "")
        for seat, (side, name) in enumerate(entrants, 1)
    )
    return Setup(kind=kind, seats=seats, rules=rules, terms=terms)


def play(setup: Setup, games: int, seed: int) -> Iterator[Game]:
    """Each game has dice and a day of its own, so a longer run begins with the games of a shorter one."""
    side_of = {seat.id: seat.side for seat in setup.seats}
    for game in range(games):
        today = Today(day=setup.today.day + timedelta(days=game % 100_000), seed=seed)
        progress = begin(setup.but(today=today), {}, LiveDice(f"{seed}:{game}"))
        winners = progress.scene.kind.outcome(progress.scene.state).winners
        winner = next((side_of[seat] for seat in winners if seat in side_of), None)
        yield Game(winner, steps=sum(bool(entry.choices) for entry in progress.entries))


def summarise(played: Iterable[Game], sides: int) -> Summary:
    games = list(played)
    wins, steps = Counter(game.winner for game in games), [game.steps for game in games]
    deciles = quantiles(steps * 2 if len(steps) == 1 else steps, n=10, method="inclusive")
    return Summary(
        games=len(games),
        wins=tuple(Rate.of(wins[side], len(games)) for side in range(1, sides + 1)),
        no_winner=Rate.of(wins[None], len(games)),
        steps=Lengths(mean=fmean(steps), median=deciles[4], p90=deciles[8], longest=max(steps)),
    )
