"""A cat's look, changed by buttons under its portrait."""

from dataclasses import replace
from typing import get_args

from bot.campaign.lives.looks import look_of
from bot.features.characters.actions import set_look
from bot.features.characters.views.likeness import likeness_of, with_sketch
from bot.games.cats.views.art import EditLook
from bot.handlers.acting import owned
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import OpenCharacter
from bot.render.screen import Button, Screen, flowed, in_rows, lines, per_row
from bot.render.texts import Texts
from engine.cats.lifetime.look import FACES, Coat, Eyes, Fur, Look, Pattern, Scar, White
from engine.refusal import Refusal

routes = Routes()

_TRAITS: dict[str, tuple[str, ...]] = {
    "coat": get_args(Coat),
    "pattern": get_args(Pattern),
    "white": get_args(White),
    "fur": get_args(Fur),
    "eyes": get_args(Eyes),
    "scars": get_args(Scar),
}
_MARKS = ("white", "scars")
"""A cat may have any number of these."""


@routes.press(EditLook)
async def _edit(visit: Visit, target: EditLook) -> None:
    t, (table, character) = visit.t, await owned(visit, target.character)
    if not isinstance(look := look_of(character.row), Look) or target.trait not in ("", "face", *_TRAITS):
        raise Refusal("refused-old-button")
    if target.value:
        await set_look(visit, character, look := _changed(look, target))
    if target.trait in _TRAITS:
        choices = [_choice(visit, look, target, value) for value in _TRAITS[target.trait]]
        keyboard = [*in_rows(choices, per_row(each.label for each in choices)), [visit.back(EditLook(character.id))]]
    else:
        faces = (("cats-look-earlier-face", -1), ("cats-look-another-face", 1))
        keyboard = [
            *in_rows(
                (visit.offer(t.plain(f"cats-look-{trait}"), EditLook(character.id, trait)) for trait in _TRAITS), 3
            ),
            *flowed(
                visit.offer(t.plain(key), EditLook(character.id, "face", str((look.face + step) % FACES)))
                for key, step in faces
            ),
            [visit.offer(t.plain("cats-look-done"), OpenCharacter(character.id))],
        ]
    head = lines(t("cats-look-title", name=character.name), t("cats-look-own") if character.portrait else None)
    told = {trait: _told(t, look, trait) for trait in _TRAITS}
    screen = Screen(lines(head, *told.values()), keyboard)
    if visit.wants_pictures:
        drawn = replace(likeness_of(table, character), photo=None)
        screen = with_sketch(screen, drawn, visit.player.id, lines(head, told.get(target.trait)))
    await visit.show_picture(screen)


def _changed(look: Look, target: EditLook) -> Look:
    value: object = target.value
    if target.trait in _MARKS:
        others = [each for each in _held(look, target.trait) if each != value]
        value = [*others, value] if target.on else others
    try:
        return Look.model_validate(look.model_dump() | {target.trait: value})
    except ValueError:
        raise Refusal("refused-old-button") from None


def _held(look: Look, trait: str) -> tuple[str, ...]:
    return tuple(getattr(look, trait)) if trait in _MARKS else (getattr(look, trait),)


def _choice(visit: Visit, look: Look, at: EditLook, value: str) -> Button:
    held = value in _held(look, at.trait)
    label = "✓ " * held + visit.t.plain(f"cats-look-{at.trait}-{value}")
    return visit.offer(label, replace(at, value=value, on=not (held and at.trait in _MARKS)))


def _told(t: Texts, look: Look, trait: str) -> str:
    values = ", ".join(t.plain(f"cats-look-{trait}-{each}") for each in _held(look, trait))
    return f"{t.plain(f'cats-look-{trait}')}: {values or t.plain('cats-look-none')}"
