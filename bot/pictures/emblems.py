"""Coats of arms, for a character that has no portrait."""

from random import Random
from typing import Literal

from bot.pictures.svg import Drawing, box, line, mirrored, mix, oval, placed, shape, sliver, symmetric

Charge = Literal["dragon", "swords"]
_FIELDS = ("#9e3b36", "#2f5d8a", "#35705a", "#5d4686", "#3d4350", "#a35426", "#28707c", "#84365c")
_METALS = ("#f2cd72", "#eceff2")
_SHIELD = symmetric("M0 -78Q30 -64 64 -68L64 0C64 44 34 68 0 84")
_DIVISIONS = ("M0 -78Q30 -64 64 -68V0C64 44 34 68 0 84Z", "M-64 0H64C64 44 34 68 0 84C-34 68 -64 44 -64 0Z", "")
_DRAGON = (
    "M-50 -13Q-51 -22 -44 -24L-40 -20Q-28 -22 -20 -32Q-14 -38 -6 -38Q4 -52 24 -56Q12 -46 10 -36Q24 -44 42 -42"
    "Q28 -36 23 -27Q36 -27 47 -18L34 -15Q45 -8 50 4L38 1Q45 12 44 26L35 19Q36 34 29 45L24 36Q18 56 0 66"
    "Q-14 58 -24 46C-2 36 12 16 4 3Q-2 9 -12 8L-20 16L-20 10Q-32 14 -40 9L-42 3L-37 5L-34 0L-31 4Q-20 0 -13 -10"
    "Q-24 -8 -33 -9L-37 -4L-39 -9L-45 -6Z"
)


def emblem(charge: Charge, seed: str, colour: str | None = None) -> Drawing:
    dice = Random(seed)
    field, metal = colour or dice.choice(_FIELDS), dice.choice(_METALS)
    dark = mix(field, "#14101a", 0.55)
    shield = shape(_SHIELD, field) + shape(dice.choice(_DIVISIONS), dark, 0.35) + line(_SHIELD, metal, 5)
    shield += _dragon(metal, dark) if charge == "dragon" else _swords(metal, dark)
    backdrop = box(0, 0, 200, 200, dark) + shape(oval(100, 100, 92), field, 0.35)
    return Drawing(200, 200, backdrop + placed(shield, 100, 98, 0.95))


def _dragon(metal: str, dark: str) -> str:
    scales = line("M12 12L21 14M8 25L17 29M0 36L9 42M-10 45L-3 52M4 3Q10 -6 6 -14", dark, 1.6)
    return line(_DRAGON, dark, 2, fill=metal) + scales + shape(sliver(-21, -22, -5, -28, 6) + oval(-44, -18, 1.6), dark)


def _swords(metal: str, dark: str) -> str:
    blade = line(symmetric("M0 -64L7 -52L6 24L0 24"), dark, 2, fill="#eceff2") + line("M0 -50V20", dark, 1, opacity=0.4)
    hilt = line("M-3.5 28H3.5V48H-3.5Z", dark, 2, fill=mix(metal, dark, 0.5))
    hilt += line("M-18 22Q0 26 18 22V29Q0 33 -18 29Z" + oval(0, 52, 6), dark, 2, fill=metal)
    return mirrored(placed(blade + hilt, turn=38))
