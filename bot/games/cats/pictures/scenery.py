"""What stands on the map, in each season's colours. Each thing stands at 0, 0."""

from dataclasses import dataclass

from bot.pictures.svg import line, mirrored, mix, oval, placed, shape, sliver, symmetric

_WOOD = "#6b4a34"


@dataclass(frozen=True)
class Colours:
    grass: str
    crowns: tuple[str, str]
    pine: str
    heather: str
    field: str
    water: str
    snow: bool = False


SEASONS = {
    "newleaf": Colours("#c5dd98", ("#8cc269", "#f2c3cd"), "#4f9168", "#e9cf55", "#cdb98a", "#7fc0df"),
    "greenleaf": Colours("#aed184", ("#5ea457", "#7db75a"), "#37795a", "#a978bb", "#e8d078", "#68b3d8"),
    "leaffall": Colours("#dccf8e", ("#e09a38", "#c95f38"), "#4c7a5a", "#a5657e", "#e6bd6e", "#7aa9c2"),
    "leafbare": Colours("#f4f8fb", ("#dbe6ef", "#dbe6ef"), "#527d77", "#a79fb3", "#e9e8e2", "#b4d8ea", snow=True),
}
PAW = symmetric("M0 -2Q5 -2 7 4Q8 9 0 7") + oval(-8, -4, 2.6, 3.4) + oval(8, -4, 2.6, 3.4)
PAW += oval(-3, -9, 2.6, 3.6) + oval(3, -9, 2.6, 3.6)


def ground(trail: str, colours: Colours) -> str:
    tints = {
        "forest": (colours.pine, 0.26),
        "moor": (mix(colours.heather, "#ffffff", 0.5), 0.85),
        "barn": (colours.field, 0.8),
    }
    return mix(colours.grass, *tints.get(trail, (colours.water, 0.14) if trail == "river" else ("#ffffff", 0.3)))


def thing(trail: str, colours: Colours, kind: int) -> str:
    """One of the few that grow or lie along this trail. A house's own trail has a little of everything."""
    if trail == "forest":
        return _pine(colours) if kind % 3 == 0 else _oak(colours, colours.crowns[kind % 2])
    if trail == "moor":
        return _rock(colours) if kind % 5 == 0 else _heather(colours)
    if trail == "river":
        return _reeds(colours)
    if trail == "barn":
        return _hay(colours) if kind % 3 == 0 else _tuft(mix(colours.field, _WOOD, 0.4))
    return (_rock(colours), _bush(colours), _tuft(colours.pine))[kind % 3]


def barn(colours: Colours) -> str:
    walls = shape(symmetric("M0 -56L24 -46L34 -26L34 0L0 0"), "#b9503f")
    doors = line("M-13 0V-23H13V0ZM-13 0L13 -23M13 0L-13 -23", "#f7eedd", 2.4, fill="#8e3a30")
    roof = line("M-38 -23L-25 -47L0 -58L25 -47L38 -23", "#cfdde8" if colours.snow else "#5a4038", 7)
    return walls + doors + shape(oval(0, -38, 5), "#f7eedd") + roof


def camp(colours: Colours) -> str:
    hedge = "".join(oval(x, y, 17) for x, y in ((0, -48), (26, -42), (48, -26), (58, -2), (52, 22), (32, 38), (10, 44)))
    clearing = shape(oval(0, 0, 54, 42), "#ffffff" if colours.snow else "#ecd9ac")
    rock = shape("M-30 12L-24 -14L-8 -24L20 -26L26 -18L14 -10L24 12Z", "#8f8c8c") + shape(
        "M-30 12L-24 -14L-8 -24L-10 12Z", "#aaa7a4"
    )
    cat = "M-8 0Q-11 -12 -4 -19Q-8 -23 -6 -27L-6 -34L-1 -30H3L8 -34L8 -27Q10 -22 6 -19Q9 -10 8 0Z"
    leader = shape(cat, "#3a3038") + line("M-6 -2Q-19 -1 -16 -14", "#3a3038", 3.4)
    return mirrored(shape(hedge, colours.pine)) + clearing + placed(rock + placed(leader, 8, -24), 0, 12)


def _oak(colours: Colours, crown: str) -> str:
    leaves = shape(oval(0, -34, 15) + oval(-11, -23, 12) + oval(11, -23, 12), crown)
    if colours.snow:
        return leaves + line("M0 0V-40M0 -14L-13 -28M0 -20L12 -33", _WOOD, 3)
    return shape("M-3 0V-16H3V0Z", _WOOD) + leaves + shape(oval(-4, -37, 7, 5), "#ffffff", 0.22)


def _pine(colours: Colours) -> str:
    cap = shape("M0 -55L9 -37L3 -40L0 -35L-3 -40L-9 -37Z", "#ffffff") if colours.snow else ""
    return shape("M-2 0V-8H2V0Z", _WOOD) + shape(symmetric("M0 -54L12 -31L7 -31L18 -6L0 -6"), colours.pine) + cap


def _bush(colours: Colours) -> str:
    return shape(oval(0, -13, 11) + oval(-11, -7, 8) + oval(11, -7, 8), colours.crowns[0])


def _rock(colours: Colours) -> str:
    lit = "#ffffff" if colours.snow else "#b9b6b1"
    return shape("M-19 0L-13 -17L1 -24L14 -15L20 0Z", "#918e8d") + shape("M-15 -11L-13 -17L1 -24L9 -18L-2 -9Z", lit)


def _heather(colours: Colours) -> str:
    return _tuft(colours.pine) + shape(oval(-9, -15, 4, 6) + oval(0, -21, 4, 7) + oval(9, -15, 4, 6), colours.heather)


def _reeds(colours: Colours) -> str:
    return line("M0 0L-1 -24M5 0L9 -17M-4 0L-11 -16", colours.pine, 2) + shape(
        oval(-1, -26, 3, 7) + oval(10, -20, 2.6, 6), _WOOD
    )


def _hay(colours: Colours) -> str:
    stack = shape("M-16 0C-16 -34 16 -34 16 0Z", "#d9c9a0" if colours.snow else "#d6a23e")
    return stack + line("M-7 -4L-6 -12M1 -9V-18M8 -3L7 -11", _WOOD, 1.4, opacity=0.5)


def _tuft(colour: str) -> str:
    return shape(sliver(-2, 0, -10, -14, 3) + sliver(0, 0, 0, -19, 3) + sliver(2, 0, 10, -14, 3), colour)
