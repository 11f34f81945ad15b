"""Shoulders, paws and tail. The cat sits at 0, 0, behind the ledge that its paws rest on."""

from bot.games.cats.pictures.features import SCAR, WHITE, Features
from bot.pictures.svg import clipped, line, mirrored, mix, oval, placed, shape, sliver, stretched, symmetric

_BODIES = {
    "short": symmetric("M0 -80L27 -80C29 -54 46 -40 46 4L0 4"),
    "medium": symmetric("M0 -80L30 -80Q33 -58 45 -43L40 -42Q50 -24 49 4L0 4"),
    "long": symmetric("M0 -80L36 -80Q42 -58 54 -45L47 -44Q53 -34 58 -25L52 -26Q56 -12 55 4L0 4"),
}
_TAILS = {
    "short": "M40 -12C62 -10 68 -22 65 -38C62 -54 66 -68 78 -70C87 -71 89 -60 82 -57C76 -54 78 -46 79 -36"
    "C81 -12 70 4 40 4Z",
    "medium": "M40 -14C58 -12 64 -22 62 -36C60 -56 70 -72 88 -74Q84 -66 85 -56L88 -58C88 -46 86 -44 85 -32"
    "C83 -8 68 4 40 4Z",
    "long": "M40 -14Q60 -14 60 -30L56 -29Q58 -60 72 -70Q80 -77 91 -77Q87 -70 89 -60L93 -62Q95 -48 91 -38L95 -38"
    "Q92 -22 85 -15L89 -13Q74 4 40 4Z",
}
_BIB = symmetric("M0 -70L24 -70Q29 -50 23 -36L19 -40Q18 -28 11 -21L9 -26Q6 -17 0 -12")
_RUFF = symmetric("M0 -70L34 -70Q40 -48 34 -33L29 -39Q28 -26 20 -18L17 -25Q12 -13 0 -7")


def body(cat: Features) -> str:
    dice = cat.dice("body")
    side, build = dice.choice((-1, 1)), dice.uniform(0.9, 1.06) * (0.88 if cat.age == "young" else 1)
    path = _BODIES[cat.look.fur]
    marks = _markings(cat) + shape(oval(0, -66, 50, 19), cat.outline, 0.16)
    trunk = line(path, cat.outline, 4.6) + shape(path, cat.base) + clipped(f"{cat.name}b", path, marks)
    trunk += line("M-29 0Q-29 -14 -33 -26M29 0Q29 -14 33 -26M-5 0L-4 -9M5 0L4 -9", cat.outline, 1.5, opacity=0.55)
    if "shoulder" in cat.look.scars:
        claws = "".join(sliver(-33 + n * 6, -42 - n, -25 + n * 6, -20 - n, 3) for n in range(3))
        trunk += line(claws, mix(SCAR, cat.outline, 0.45), 0.7, fill=SCAR)
    return stretched(placed(_tail(cat), -5) + stretched(trunk, build), side)


def paws(cat: Features) -> str:
    paw = line("M4 0C3 -13 31 -13 30 0C30 9 4 9 4 0Z", cat.outline, 2.2, fill=WHITE if cat.white("paws") else cat.tips)
    return mirrored(paw + line("M13 1V6M21 1V6", cat.outline, 1.4))


def _tail(cat: Features) -> str:
    path, marks = _TAILS[cat.look.fur], ""
    if cat.striped:
        rings = sliver(54, -62, 100, -52, 8, -4) + sliver(50, -44, 100, -38, 8, -4) + sliver(50, -30, 96, -18, 8, -4)
        marks = shape(rings + sliver(54, -22, 74, 8, 7), cat.dark)
    elif cat.look.pattern == "tortie":
        marks = shape(oval(80, -34, 26, 13) + oval(84, -70, 14, 9), cat.patch)
    if cat.white("tail"):
        marks += shape("M50 -90H100V-46L86 -51L82 -44L76 -52L70 -46L66 -54L50 -50Z", WHITE)
    return line(path, cat.outline, 4.4) + shape(path, cat.tips) + clipped(f"{cat.name}t", path, marks)


def _markings(cat: Features) -> str:
    pattern, marks = cat.look.pattern, ""
    if pattern == "tabby":
        marks = mirrored(shape("".join(sliver(17, y + 7, 72, y - 4, 6, -5) for y in (-46, -32, -18)), cat.dark))
    elif pattern == "marbled":
        marks = mirrored(line("M54 -46C20 -52 14 -12 36 -12C50 -12 48 -32 37 -29", cat.dark, 6.5))
    elif pattern == "spotted":
        spots = ((30, -42), (41, -30), (27, -27), (42, -14), (20, -15))
        marks = mirrored(shape("".join(oval(x, y, 4.2, 3.5) for x, y in spots), cat.dark))
    elif pattern == "tortie":
        marks = shape("M-70 -56C-30 -60 -6 -44 -16 -28C-24 -16 -50 -22 -70 -12Z" + oval(38, -10, 20, 17), cat.patch)
    if cat.white("patches"):
        marks += shape("M-70 -80H24C14 -50 22 -26 70 -22V10H-22C-16 -14 -34 -30 -70 -30Z", WHITE)
    long = cat.look.fur == "long"
    if cat.white("chest"):
        marks += shape(_RUFF if long else _BIB, WHITE)
    elif long or pattern != "tortie":
        marks += shape(_RUFF if long else _BIB, mix(cat.base, cat.pale, 0.9 if cat.striped else 0.5))
    return marks + (line(_RUFF, cat.outline, 1.3, opacity=0.45) if long else "")
