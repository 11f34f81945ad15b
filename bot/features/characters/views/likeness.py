"""A character in a picture."""

from dataclasses import replace

from bot.campaign.character import Character
from bot.campaign.lives.looks import look_of
from bot.campaign.table import Table
from bot.pictures.raster import sketch_file
from bot.pictures.recipe import Recipe, Sketch
from bot.render.face import faces
from bot.render.screen import Picture, Screen


def likeness_of(table: Table, character: Character) -> Sketch:
    art, rules = faces()[character.system].art, table.rules(character.system)
    drawn = art.likeness(character.uid, look_of(character.row), character.sheet, character.age(table), rules)
    return replace(drawn, photo=character.portrait)


def with_sketch(screen: Screen, sketch: Sketch, player: int, caption: str | None = None) -> Screen:
    """By default its text is the caption."""
    recipe = Recipe.of(sketch_file, sketch, [sketch.photo])
    return replace(screen, picture=Picture(recipe, str(caption or screen.text), player))
