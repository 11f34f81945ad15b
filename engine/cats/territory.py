"""Trails, seasons and weather, and what they do to a hunt."""

from collections.abc import Container, Iterable, Mapping
from datetime import date, timedelta
from hashlib import blake2s
from typing import Any

from engine.cats.content import CatContent
from engine.model import Frozen
from engine.state import Today

WEEK = timedelta(weeks=1)


class Sky(Frozen):
    season: str
    weather: str


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def sky_of(content: CatContent, today: Today, season: str = "") -> Sky:
    """A season lasts from Monday to Sunday. The weather is no roll, so that every hunt of a table's day shares it."""
    seasons = list(content.seasons)
    season = season or seasons[(today.day - date.min) // WEEK % len(seasons)]
    likely = [weather for weather, weight in content.seasons[season].weather.items() for _ in range(weight)]
    drawn = int.from_bytes(blake2s(f"{today.seed}:{today.day}".encode(), digest_size=8).digest())
    return Sky(season=season, weather=likely[drawn % len(likely)])


def shift_sources(content: CatContent, sky: Sky, trail_id: str) -> tuple[Mapping[Any, int], ...]:
    """What each thing adds to the difficulties on that trail today, by sense or stage. A roof keeps the weather out."""
    trail, season, weather = content.trails[trail_id], content.seasons[sky.season], content.weather[sky.weather]
    sources = (trail.shift, season.shift, {} if trail.roofed else weather.shift)
    return (*sources, season.trails.get(trail_id, {}), weather.trails.get(trail_id, {}))


def shifts(content: CatContent, sky: Sky, trail_id: str) -> dict[str, int]:
    """Their sums."""
    total: dict[str, int] = {}
    for shift in shift_sources(content, sky, trail_id):
        for shifted_by, more in shift.items():
            total[shifted_by] = total.get(shifted_by, 0) + more
    return {what: by for what, by in total.items() if by}


def shifted(bounds: tuple[int, int], by: int) -> tuple[int, int]:
    """No difficulty falls below zero."""
    return max(0, bounds[0] + by), max(0, bounds[1] + by)


def prey_on(content: CatContent, sky: Sky, trail_id: str) -> dict[str, int]:
    """With the weight of each. Prey that no trail names, such as a table's own, is met on all of them."""
    named = {prey_id for trail in content.trails.values() for prey_id in trail.prey}
    roaming = {prey_id: prey.weight for prey_id, prey in content.prey.items() if prey_id not in named}
    met, asleep = content.trails[trail_id].prey | roaming, content.seasons[sky.season].without
    return {prey_id: weight for prey_id, weight in met.items() if weight and prey_id not in asleep}


def open_trails(content: CatContent, sky: Sky) -> list[str]:
    return [trail_id for trail_id in content.trails if prey_on(content, sky, trail_id)]


def prey_to_be_met(content: CatContent, with_trails: bool) -> list[str]:
    """In any season."""
    on_trails = {prey_id for trail in content.trails.values() for prey_id, weight in trail.prey.items() if weight}
    return [prey_id for prey_id, prey in content.prey.items() if prey.weight or (with_trails and prey_id in on_trails)]


def dangling_in_territory(content: CatContent) -> list[tuple[str, str]]:
    """Each place that names prey, weather or a trail that does not exist, with that name."""
    references: list[tuple[str, Iterable[str], Container[str]]] = [
        *((f"trails.{key}.prey", trail.prey, content.prey) for key, trail in content.trails.items()),
        *((f"weather.{key}.trails", weather.trails, content.trails) for key, weather in content.weather.items()),
    ]
    for key, season in content.seasons.items():
        references += [
            (f"seasons.{key}.weather", season.weather, content.weather),
            (f"seasons.{key}.without", season.without, content.prey),
            (f"seasons.{key}.trails", season.trails, content.trails),
        ]
    return [(place, name) for place, names, known in references for name in names if name not in known]
