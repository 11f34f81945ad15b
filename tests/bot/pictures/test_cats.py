from typing import get_args

import pytest

from bot.games.cats.pictures.portrait import portrait
from bot.games.cats.pictures.scenery import SEASONS
from bot.games.cats.pictures.territory import Border, Story, Territory, Trail, territory
from bot.pictures.raster import png
from bot.pictures.recipe import Sketch
from bot.pictures.sheet import SheetCard, sheet_file
from engine.cats.content import CatContent
from engine.cats.lifetime.look import Age, Coat, Eyes, Fur, Look, Pattern, Scar, White, random_look
from engine.rules import bundled
from tests.bot.pictures.seeing import HOSTILE, stays_inside, words

CHOICES = {
    "coat": get_args(Coat),
    "pattern": get_args(Pattern),
    "fur": get_args(Fur),
    "eyes": get_args(Eyes),
    "white": [(), *zip(get_args(White))],
    "scars": [(), *zip(get_args(Scar))],
    "face": range(10),
}


@pytest.mark.parametrize("trait", CHOICES)
def test_every_choice_shows(trait):
    drawn = {png(portrait(Look().but(**{trait: value})), 96) for value in CHOICES[trait]}
    assert len(drawn) == len(CHOICES[trait])


def test_age_shows():
    assert len({png(portrait(Look(), age), 96) for age in get_args(Age)}) == len(get_args(Age))


@pytest.mark.parametrize("age", get_args(Age))
def test_no_ear_or_tail_leaves_the_square(age):
    assert [seed for seed in range(40) if not stays_inside(portrait(random_look(str(seed)), age))] == []


def test_a_cats_sheet_is_small():
    look = Look(pattern="spotted", fur="long", scars=get_args(Scar))
    assert len(sheet_file(SheetCard("Fern", "Warrior", Sketch.of(portrait, look)), {})) < 150_000


def land(season="newleaf", border="fresh", patrolled=False, story="river"):
    trails = (Trail("forest", "Лес", "fresh", "свежие"), Trail("river", "Река", border, "метки", patrolled))
    return territory(Territory("Племя", season, "Сезон", "Лагерь", trails, (Story("Следы", story),)))


def test_the_map_names_all_that_is_on_it():
    assert set(words(land())) == {"Племя", "Сезон", "Лагерь", "Лес", "свежие", "Река", "метки", "1", "Следы"}


def test_seasons_borders_patrols_and_the_places_of_stories_show():
    assert set(SEASONS) == set(bundled(CatContent).seasons)
    maps = [*map(land, SEASONS), *(land(border=border) for border in get_args(Border)[1:])]
    maps += [land(patrolled=True), land(story="forest"), land(story=None)]
    assert len(set(maps)) == len(maps)


@pytest.mark.parametrize("count", [0, 1, 3, 6, 9])
def test_a_houses_own_land_fits(count):
    long = HOSTILE * 9
    trails = tuple(Trail(name, long, "faint", long) for name in ["river", "barn", *"abcdefg"][:count])
    drawing = territory(Territory(long, "drought", long, long, trails, (Story(long, "river"),) * 9))
    assert all(line.startswith("</text>") or line.isdigit() for line in words(drawing))
    assert stays_inside(drawing)
