import pytest

from bot.pictures.svg import Drawing
from bot.pictures.text import drawable, text, wrapped
from tests.bot.pictures.seeing import HOSTILE, ink, words


def test_markup_stays_text():
    assert words(Drawing(900, 50, text(HOSTILE, 0, 30, 20, 900))) == ['</text><script>&"']


@pytest.mark.parametrize(
    ("given", "drawn"),
    [
        ("🌙 Луна 👩‍👩‍👧 猫\n2", "Луна 2"),
        ("𝓕𝓮𝓻𝓷", "Fern"),
        ("Z" + "\u0334\u0301" * 30 + "o", "Źo"),
        ("Ёжии\u0306 Їжак Әлия שלום قطة", "Ёжий Їжак Әлия שלום قطة"),
        ("Tiến", "Tien"),
    ],
)
def test_only_what_the_font_has_is_drawn(given, drawn):
    assert drawable(given) == drawn


@pytest.mark.parametrize(
    "name", ["Можжевельник", "Ш" * 5000, "שלום עולם " * 9, "سشصض" * 20, "Fern قطة " * 9, "ГТ" * 40]
)
@pytest.mark.parametrize(("anchor", "x"), [("start", 0), ("middle", 100), ("end", 200)])
def test_a_line_keeps_to_its_room(name, anchor, x):
    left, _, right, _ = ink(text(name, x, 40, 30, 200, anchor=anchor), 200, 60)
    assert -2 <= left < right <= 202


def test_a_line_shrinks_before_it_is_cut():
    assert words(Drawing(1, 1, text("Можжевельник", 0, 0, 30, 180))) == ["Можжевельник"]
    assert words(Drawing(1, 1, text("Можжевельник", 0, 0, 30, 100)))[0].endswith("…")


def test_a_long_name_breaks_evenly():
    assert wrapped("Свет Над Тихой Рекой", 30, 200) == ["Свет Над", "Тихой Рекой"]
    assert wrapped("Свет Луны", 30, 200) == ["Свет Луны"]
