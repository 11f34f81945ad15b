"""The map: the camp in the middle, and round it a share of the land for each trail, with its border."""

from dataclasses import dataclass
from math import cos, dist, pi, sin
from random import Random
from typing import Literal

from bot.games.cats.pictures import scenery
from bot.pictures.svg import (
    FAINT_INK,
    INK,
    PAPER,
    RED,
    Drawing,
    Point,
    box,
    line,
    mix,
    oval,
    placed,
    shape,
    through,
)
from bot.pictures.text import drawable, text, width_of

Border = Literal["fresh", "fading", "faint"]
MOST_TRAILS, MOST_STORIES = 6, 6
_WIDTH, _TOP, _LAND = 680, 64, 580
_MIDDLE = (_WIDTH / 2, _TOP + _LAND / 2)
_BORDERS: dict[Border, tuple[str, str]] = {
    "fresh": ("#2f7745", "none"),
    "fading": ("#b06f0c", "20 15"),
    "faint": (RED, "0.1 17"),
}
_STORY = "#6d4a9c"
_SIGN = 176


@dataclass(frozen=True)
class Trail:
    id: str
    """Forest, moor, river and barn have scenery of their own."""
    name: str
    border: Border
    state: str
    """The border's state, in a word or two."""
    patrolled: bool = False


@dataclass(frozen=True)
class Story:
    title: str
    trail: str | None = None
    """It is marked at the camp if it has none."""


@dataclass(frozen=True)
class Territory:
    title: str
    season: str
    """Its id. A house's own is drawn as greenleaf."""
    season_name: str
    camp: str
    trails: tuple[Trail, ...]
    stories: tuple[Story, ...] = ()
    seed: str = ""
    """Keeps one clan's land the same, and unlike another's."""


class _Land:
    """Places by their bearing, in turns, and by their share of the way from the camp to the border."""

    def __init__(self, seed: str) -> None:
        dice = Random(seed)
        self.waves = dice.uniform(0, 2 * pi), dice.uniform(0, 2 * pi)

    def at(self, bearing: float, share: float) -> Point:
        angle = 2 * pi * bearing
        reach = 1 + 0.03 * sin(5 * angle + self.waves[0]) + 0.014 * sin(9 * angle + self.waves[1])
        reach *= share * (1 + 0.14 * sin(2 * angle) ** 2)
        return _MIDDLE[0] + 302 * reach * sin(angle), _MIDDLE[1] - 256 * reach * cos(angle)

    def edge(self, start: float, end: float) -> list[Point]:
        steps = round((end - start) * 120)
        return [self.at(start + (end - start) * step / steps, 1) for step in range(steps + 1)]

    def way(self, bearing: float, start: float, end: float) -> list[Point]:
        shares = (start + (end - start) * step / 12 for step in range(13))
        return [self.at(bearing + 0.014 * sin(share * 3 * pi), share) for share in shares]


def territory(data: Territory) -> Drawing:
    land, colours = _Land(data.seed), scenery.SEASONS.get(data.season, scenery.SEASONS["greenleaf"])
    trails, stories = data.trails[:MOST_TRAILS], data.stories[:MOST_STORIES]
    span = 1 / max(len(trails), 1)
    bearings = {trail.id: span * (place - 0.5) for place, trail in enumerate(trails)}
    signs = {trail.id: land.at(bearings[trail.id], 0.86) for trail in trails}
    taken = [(x + dx, y + dy) for x, y in signs.values() for dx in (-64, -22, 22, 64) for dy in (-14, 14)]
    taken += [(_MIDDLE[0] + dx, _MIDDLE[1] + 54) for dx in (-36, 0, 36)]
    pins = _pins(land, stories, bearings, span, taken)
    taken += pins
    ground = ways = borders = ""
    things: list[tuple[Point, str]] = []
    for trail in trails:
        bearing = bearings[trail.id]
        start, end = bearing - span / 2, bearing + span / 2
        outline = [*land.way(start, 0, 1), *land.edge(start, end), *land.way(end, 1, 0)]
        ground += shape(through(outline) + "Z", scenery.ground(trail.id, colours))
        if trail.id == "river":
            ways += _river(land, bearing, span, colours, taken)
        if trail.id == "barn":
            x, y = land.at(bearing + min(span, 0.25) * 0.26, 0.66)
            things.append(((x, y), scenery.barn(colours)))
            taken += [(x + dx, y + dy) for dx in (-20, 20) for dy in (-40, -8)]
        ways += _path(land.way(bearing, 0.2, 0.84), trail.patrolled, taken)
        colour, dashes = _BORDERS[trail.border]
        borders += line(through(land.edge(start + 0.005, end - 0.005)), colour, 8, dashes=dashes)
    for trail in trails:
        things += _scatter(land, trail.id, bearings[trail.id], span, Random(data.seed + trail.id), colours, taken)
    body = (
        ground
        + ways
        + borders
        + "".join(placed(thing, x, y) for (x, y), thing in sorted(things, key=lambda t: t[0][1]))
    )
    body += placed(scenery.camp(colours), *_MIDDLE) + _sign((_MIDDLE[0], _MIDDLE[1] + 54), data.camp)
    body += "".join(_sign(signs[trail.id], trail.name, trail.state, _BORDERS[trail.border][0]) for trail in trails)
    y = _TOP + _LAND
    for number, (story, pin) in enumerate(zip(stories, pins, strict=True), 1):
        body += placed(_pin(number), *pin) + placed(_pin(number), 42, y + 18, 0.85)
        body += text(story.title, 70, y + 27, 25, _WIDTH - 94)
        y += 42
    season = min(width_of(drawable(data.season_name), 24), 220)
    body += text(data.title, 24, 50, 34, _WIDTH - 68 - season)
    body += text(data.season_name, _WIDTH - 24, 50, 24, season, FAINT_INK, "end")
    return Drawing(_WIDTH, y + 14, box(0, 0, _WIDTH, y + 14, PAPER) + body)


def _pins(
    land: _Land, stories: tuple[Story, ...], bearings: dict[str, float], span: float, signs: list[Point]
) -> list[Point]:
    """Each takes the first free place in its trail's land, or round the camp."""
    pins: list[Point] = []
    for story in stories:
        if story.trail in bearings:
            turns = [(turn, share) for share in (0.52, 0.36, 0.68, 0.84) for turn in (-0.2, 0.04, 0.34, -0.38)]
            spots = [land.at(bearings[story.trail] + turn * min(span, 0.25), share) for turn, share in turns]
        else:
            spots = [land.at(turn, 0.2) for turn in (0.14, -0.14, 0.28, -0.28, 0, 0.5)]
        pins.append(max(spots, key=lambda spot: min(38, *(dist(spot, other) for other in pins + signs))))
    return pins


def _river(land: _Land, bearing: float, span: float, colours: scenery.Colours, taken: list[Point]) -> str:
    """It comes in over the border, winds towards the camp, and leaves again."""

    def course(step: float, aside: float) -> Point:
        share = 0.53 + 0.47 * step**2 + 0.04 * sin(step * 3 * pi)
        outward = aside * (1.05 + 0.25 * sin(step * 7))
        turn = step * (min(span, 0.3) * 0.38 - outward * 0.008)
        return land.at(bearing + turn, share + outward * 0.055 * (1 - step**6))

    steps = [step / 20 - 1 for step in range(41)]
    middle = [course(step, 0) for step in steps]
    taken += middle[::2]
    banks = through([*(course(step, 1) for step in steps), *(course(step, -1) for step in reversed(steps))])
    ripples = "".join(f"M{x - 7:.0f} {y:.0f}q3.5 -4 7 0t7 0" for x, y in middle[4:-2:4])
    foam = mix(colours.water, "#ffffff", 0.65)
    return line(banks + "Z", colours.water, 7, fill=colours.water) + line(ripples, foam, 2)


def _path(way: list[Point], patrolled: bool, taken: list[Point]) -> str:
    taken += way[::2]
    body = line(through(way), "#8a6c48", 4, dashes="7 10", opacity=0.75)
    return "".join(placed(shape(scenery.PAW, "#4a382a"), x, y) for x, y in way[2:11:2]) if patrolled else body


def _scatter(
    land: _Land, trail: str, bearing: float, span: float, dice: Random, colours: scenery.Colours, taken: list[Point]
) -> list[tuple[Point, str]]:
    things: list[tuple[Point, str]] = []
    apart = 32 if trail == "forest" else 46
    for kind in range(round(360 * span)):
        middle = land.at(bearing + span * dice.uniform(-0.46, 0.46), dice.uniform(0.12, 0.8) ** 0.5)
        spot = middle[0], middle[1] + (22 if trail == "forest" else 10)
        if all(dist(middle, other) > 27 for other in taken) and all(dist(spot, other) > apart for other, _ in things):
            things.append((spot, scenery.thing(trail, colours, kind)))
    return things


def _sign(middle: Point, name: str, state: str = "", colour: str = INK) -> str:
    width = min(_SIGN, max(width_of(drawable(name), 26), width_of(drawable(state), 20))) + 24
    height = 62 if state else 38
    x, top = min(max(middle[0], width / 2 + 6), _WIDTH - width / 2 - 6), middle[1] - height / 2
    body = box(x - width / 2, top + 3, width, height, "#a99c80", 12) + box(
        x - width / 2, top, width, height, "#fffdf7", 12
    )
    return (
        body + text(name, x, top + 28, 26, _SIGN, INK, "middle") + text(state, x, top + 52, 20, _SIGN, colour, "middle")
    )


def _pin(number: int) -> str:
    return line(oval(0, 0, 19), "#ffffff", 3, fill=_STORY) + text(str(number), 0, 9, 25, 30, "#ffffff", "middle")
