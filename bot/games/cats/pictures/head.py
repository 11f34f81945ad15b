"""The head's outline, ears and markings. Its middle is at 0, 0, between the eyes."""

from bot.games.cats.pictures.face import face
from bot.games.cats.pictures.features import WHITE, Features
from bot.pictures.svg import clipped, line, mirrored, mix, oval, placed, shape, sliver, stretched, symmetric

_BROW = "M0 -45C22 -45 44 -38 50 -14"
_CHEEKS = {
    "short": (
        "C53 -4 58 8 55 19C49 38 22 45 0 45",
        "Q52 -2 58 9C50 27 22 47 0 47",
        "Q53 0 60 13L55 15C47 35 20 45 0 45",
    ),
    "medium": (
        "Q53 -2 64 6Q61 10 56 10Q59 17 64 20Q58 25 51 24C42 39 20 46 0 46",
        "Q53 0 67 9Q62 16 55 17Q56 23 58 28Q50 31 43 30Q22 47 0 47",
        "Q56 0 60 16L55 15Q57 23 55 31L50 28C40 41 20 45 0 45",
    ),
    "long": (
        "Q55 -4 68 0Q65 6 59 7Q65 14 73 16Q67 23 59 22Q61 30 66 34Q57 38 49 34Q48 40 49 45Q39 45 32 41Q16 49 0 48",
        "Q57 -4 65 9L58 9Q64 17 64 27L56 24Q56 33 51 40L46 34Q41 42 32 45L31 41Q16 49 0 49",
        "Q56 -4 68 -1Q65 6 59 8Q64 12 70 13Q64 22 55 23Q56 28 59 31Q50 37 39 35Q22 48 0 48",
    ),
}
_EARS = (
    "M-22 12C-17 -8 -8 -28 0 -36Q3 -39 6 -35",
    "M-22 12C-20 -8 -11 -27 -1 -34Q4 -37 7 -31",
    "M-22 12C-15 -8 -5 -27 3 -40Q4 -41 5 -39",
)
_EAR_EDGE = "C14 -22 21 -2 18 22Z"
_TORN_EDGE = "L11 -25L4 -18L14 -18L10 -13L17 -11Q20 6 18 22Z"
_FORELOCKS = ("M-12 -42Q-12 -51 -6 -56Q-5 -50 -1 -48Q2 -55 10 -57Q7 -51 8 -48Q12 -51 16 -50L12 -42", "", "")
_MUZZLE = symmetric("M0 9C6 9 8 15 14 17C26 21 26 33 17 37C14 44 8 52 0 52")
_BLAZES = (
    symmetric("M0 -30C4 -20 4 0 11 16Q8 22 0 22"),
    symmetric("M0 -26C5 -12 8 8 22 14Q40 20 70 18L70 60L0 60"),
    symmetric("M0 -62L12 -62C4 -20 5 2 14 18Q8 24 0 24"),
)
_PATCHES = (
    "M-1 -70C6 -40 -6 -20 1 0C4 14 -2 30 4 60L90 60L90 -70Z",
    "M4 -70C-2 -40 12 -30 7 -14C4 4 18 20 36 17C50 15 60 24 90 20L90 -70ZM-80 10C-50 4 -30 18 -32 32L-24 60L-80 60Z",
    "M-6 -70C-12 -40 0 -26 14 -22C30 -16 44 -26 70 -10L70 -70ZM-80 -14C-50 -24 -14 -20 -9 0C-8 20 -40 30 -80 24Z",
)


def head(cat: Features) -> str:
    dice = cat.dice("head")
    path = symmetric(_BROW + _CHEEKS[cat.look.fur][dice.randrange(3)])
    side, forelock, width = dice.choice((-1, 1)), dice.choice(_FORELOCKS), dice.uniform(0.92, 1.03)
    marks = placed(stretched(_markings(cat), side), cat.turn * 0.8)
    shade = shape("M-90 10Q-40 44 0 41Q40 44 90 10V70H-90Z", cat.outline, 0.1)
    skull = line(path, cat.outline, 4.6) + _ears(cat, side)
    if forelock and cat.look.fur != "short":
        skull += line(forelock, cat.outline, 4.4)
        path += forelock
    skull += shape(path, cat.base) + clipped(f"{cat.name}h", path, marks + shade)
    return stretched(skull, width) + placed(face(cat), cat.turn)


def _ears(cat: Features, side: int) -> str:
    dice = cat.dice("ears")
    rise, size, lean = dice.choice(_EARS), dice.uniform(0.9, 1.08), dice.uniform(14, 32)
    size *= {"kit": 0.88, "young": 1.06}.get(cat.age, 1)
    lean += 7 * (cat.age in ("old", "kit"))
    cocked, tufted = dice.choice((0, 0, 0, 16)), dice.random() < 0.3 and rise != _EARS[1]
    ears = ""
    for x in (side, -side):
        fur = cat.patch if cat.look.pattern == "tortie" and x == side else cat.tips
        fur = WHITE if cat.white("ear") and x != side else fur
        torn = "ear" in cat.look.scars and x == 1
        path = rise + (_TORN_EDGE if torn else _EAR_EDGE)
        inner = "M-11 6Q-7 -10 -1 -19L-2 -13Q8 -6 12 14Z" if torn else "M-12 6Q-7 -14 2 -25Q12 -10 12 14Z"
        ear = shape(sliver(3, -30, 5, -47, 4, -1), cat.outline) if tufted else ""
        ear += line(path, cat.outline, 4.4) + shape(path, fur) + shape(inner, mix("#f0a5a0", fur, 0.3))
        ear += shape("M-13 6Q-10 -8 -2 -17L-3 -10L5 -13L1 -6L9 -6L3 8Z", mix(fur, WHITE, 0.45))
        ears += stretched(placed(ear, 31 - x * cat.turn * 0.2, -33, size, lean + cocked * (x == side)), x)
    return ears


def _markings(cat: Features) -> str:
    dice, pattern = cat.dice("markings"), cat.look.pattern
    blaze, patches, bold = dice.choice(_BLAZES), dice.choice(_PATCHES), dice.uniform(0.8, 1.25)
    marks = ""
    if cat.striped:
        marks += shape(oval(-23, 0, 17, 15) + oval(23, 0, 17, 15), cat.pale, 0.5) + shape(_MUZZLE, cat.pale)
        marks += _stripes(cat, bold)
    elif pattern == "tortie":
        flecks = "".join(sliver(x, y, x + 7, y + 12, 5) for x, y in ((-24, -40), (-35, -33), (-50, 2)))
        marks += shape(patches, cat.patch) + shape(flecks, cat.patch)
        marks += shape(sliver(24, -42, 18, -26, 5) + sliver(36, -36, 29, -24, 4) + sliver(64, 8, 40, 14, 5), cat.base)
    elif pattern == "point":
        mask = symmetric("M0 -27C8 -27 14 -16 26 -13C42 -8 40 10 30 20C24 32 14 42 0 42")
        marks += "".join(line(mask, cat.tips, width, opacity=0.25) for width in (24, 15, 7)) + shape(mask, cat.tips)
    else:
        marks += shape(_MUZZLE, cat.pale, 0.6)
        marks += shape(
            sliver(-9, -39, -6, -29, 2) + sliver(0, -41, 0, -27, 2) + sliver(9, -39, 6, -29, 2), cat.dark, 0.5
        )
    if cat.age == "old":
        marks += shape(symmetric("M0 6Q12 10 20 16L28 18L24 23L31 27L24 31L27 38L14 52L0 52"), "#eeebe6", 0.6)
    if cat.white("patches"):
        marks += shape("M-7 -60C0 -30 14 -24 8 -6C8 16 36 22 80 8V70H-80V-22C-50 -10 -20 -18 -14 -34Z", WHITE)
    return marks + shape(_MUZZLE * cat.white("muzzle"), WHITE) + shape(blaze * cat.white("blaze"), WHITE)


def _stripes(cat: Features, bold: float) -> str:
    if cat.look.pattern == "spotted":
        spots = ((8, -24, 3), (9, -37, 3.6), (21, -30, 3.4), (34, -25, 3), (46, -6, 3), (43, 13, 3.6), (54, 7, 2.8))
        half = "".join(oval(x, y, size * bold, size * bold * 0.85) for x, y, size in (*spots, (36, 26, 2.6)))
        middle = oval(0, -31, 2.4, 3.6) + oval(0, -16, 1.8, 2.8)
    elif cat.look.pattern == "marbled":
        half = sliver(14, -58, 7, -13, 8 * bold, 9) + sliver(36, -44, 24, -19, 8 * bold, -6)
        half += sliver(35, -2, 66, 22, 8 * bold, 14) + sliver(26, 19, 58, 14, 6 * bold, -16)
        middle = sliver(0, -62, 0, -20, 7 * bold)
    else:
        half = sliver(15, -62, 9, -22, 5.5 * bold) + sliver(30, -54, 21, -26, 5 * bold)
        half += sliver(38, 2, 80, 0, 6 * bold, 3) + sliver(34, 15, 78, 22, 6 * bold, 4) + sliver(40, -14, 66, -24, 4)
        middle = sliver(0, -66, 0, -13, 6 * bold)
    return mirrored(shape(half, cat.dark)) + shape(middle, cat.dark)
