"""Eyes, nose, mouth, whiskers and the scars among them."""

from bot.games.cats.pictures.features import SCAR, WHITE, Features
from bot.pictures.svg import clipped, line, mirrored, mix, oval, placed, shape, sliver, stretched, symmetric

_DARK = "#21171d"
_IRISES = {
    "amber": "#f2a62c",
    "yellow": "#f1d446",
    "green": "#84c75c",
    "blue": "#6dbbee",
    "copper": "#e2762e",
    "brown": "#a9713c",
    "grey": "#93b1b8",
    "blind": "#d3e4ec",
}
_ROUND = ("M-12 4C-13 -14 11 -16 13 -1", "C14 14 -8 16 -12 4Z")
_CALM = ("M-12 0C-7 -8 7 -8 13 -2", "C13 14 -11 15 -12 0Z")
_GENTLE = ("M-12 3C-11 -14 8 -13 14 2", "C10 14 -8 14 -12 3Z")
_ALMOND = ("M-12 6C-10 -9 4 -13 14 -5", "C14 10 0 14 -12 6Z")
_KEEN = ("M-12 4C-6 -4 4 -8 14 -7", "C14 10 -4 15 -12 4Z")
"""The upper lid of the eye on the right, and its lower one."""
_EYES = (_ROUND, _ALMOND, _ALMOND, _KEEN, _CALM, _GENTLE)
_SMILE = "M-12 25Q-6 32 0 25Q6 32 12 25"
_MOUTHS = (_SMILE, _SMILE, "M-9 29Q-3 29 0 25Q3 29 9 29", "M-9 28Q-4 30 0 25Q7 31 13 23", "M-8 27Q-4 30 0 25Q4 30 8 27")


def face(cat: Features) -> str:
    low = 3 if cat.age == "kit" else 0
    return placed(_eyes(cat), 0, low) + placed(_muzzle(cat), cat.turn * 0.3) + _scars(cat)


def _eyes(cat: Features) -> str:
    dice = cat.dice("eyes")
    kind, size, apart = dice.randrange(len(_EYES)), dice.uniform(0.95, 1.1), dice.uniform(22, 24.5)
    pupil, brow = dice.uniform(3.2, 6.5), dice.choice((-3, 0, 0, 2))
    (lid, lower), lash = _EYES[kind], dice.choice(("", "", "l2 -1.5"))
    if cat.age == "kit":
        (lid, lower), size, pupil = (_GENTLE if kind % 2 else _ROUND), size * 1.1, 7.5
    elif cat.age == "old":
        (lid, lower), size = (_KEEN if _EYES[kind] in (_ALMOND, _KEEN) else _CALM), size * 0.92
    eyes = ""
    for x in (-1, 1):
        iris = _IRISES[("amber" if x > 0 else "blue") if cat.look.eyes == "odd" else cat.look.eyes]
        gaze = -0.3 - x * cat.turn * 0.25
        inside = shape(oval(0, 11, 10, 7), mix(iris, "#ffffe0", 0.45))
        inside += shape(oval(gaze, 0, pupil, 9), "#a9c0cd" if cat.look.eyes == "blind" else _DARK)
        eye = shape(lid + lower, iris) + clipped(f"{cat.name}e{x + 1}", lid + lower, inside)
        eye += line(lid + lower, _DARK, 1.3) + line(lid + lash, _DARK, 2.8)
        eye += shape(oval(gaze - x * 3, -2.4, 2.7) + oval(gaze + x * 3.4, 4.6, 1.2), "#ffffff")
        if cat.age == "old":
            eye += line("M-6 15Q4 17 12 11", cat.outline, 1.1, opacity=0.5)
            eye += shape(sliver(-9, -15, 15, -11, 4, 6), "#f3f0ea", 0.85)
        elif brow:
            eye += shape(
                sliver(-10, -16 + brow, 3, -18 - brow * 0.3, 2.4, 2),
                cat.pale if cat.look.coat == "black" else cat.outline,
                0.7,
            )
        eyes += stretched(placed(eye, apart, 0, size * (1 - x * cat.turn * 0.007)), x)
    return eyes


def _muzzle(cat: Features) -> str:
    dice = cat.dice("muzzle")
    mouth, nose, mood = dice.choice(_MOUTHS), dice.choice(("#e58f8f", "#d3776c", "#4a343b")), dice.random()
    droop = dice.uniform(-3, 4) + 6 * (cat.age == "old")
    pale = cat.white("muzzle")
    nose = "#ea9a9a" if pale or cat.look.coat == "white" else "#33252c" if cat.look.pattern == "point" else nose
    drawn = ""
    if mouth == _SMILE and mood < 0.4 and cat.age != "old":
        drawn += line("M-6 28Q-6 38 0 38Q6 38 6 28L0 25Z", _DARK, 1.4, fill="#8c3a45")
        drawn += shape(oval(0, 34.6, 3.8, 2.7), "#f09a9f")
    elif mood > 0.85 and cat.age != "kit":
        drawn += line("M4 29L6.5 34.5L8.5 29", _DARK, 0.9, fill="#ffffff")
    drawn += line(f"M0 20V25{mouth}", _DARK, 1.7)
    drawn += line(symmetric("M0 13.5Q7 13 6 16Q4 20 0 21.5"), mix(nose, _DARK, 0.6), 1.2, fill=nose)
    drawn += shape(oval(-1.5, 15.4, 2, 0.9), "#ffffff", 0.5)
    reach = 52 if cat.age == "kit" else 68
    whiskers = "".join(sliver(19, 21 + n * 3, reach - n * 3, 16 + n * 10 + droop, 1, 5) for n in range(3))
    return drawn + mirrored(shape(whiskers, WHITE if cat.dusky or cat.age == "old" else cat.outline, 0.75))


def _scars(cat: Features) -> str:
    paths = {
        "eye": sliver(-31, -30, -24, -8, 3.6) + sliver(-22, 10, -19, 25, 3.2),
        "muzzle": sliver(-9, 4, 11, 13, 3.4),
        "cheek": "".join(sliver(36 + n * 6, 12 - n * 2, 29 + n * 6, 29 - n * 3, 2.6) for n in range(3)),
    }
    path = "".join(paths.get(scar, "") for scar in cat.look.scars)
    return line(path, mix(SCAR, _DARK, 0.45), 0.7, fill=SCAR)
