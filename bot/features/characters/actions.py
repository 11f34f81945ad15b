"""What a player does to their own character."""

from bot.campaign.actor import Actor
from bot.campaign.character import LONGEST_ABOUT, Character, free_name
from bot.campaign.lives.looks import look_column, stored_look
from bot.campaign.permissions import allowed_to, owner
from engine.refusal import Refusal
from engine.sheet import Appearance, Gender


@allowed_to(owner)
async def rename(actor: Actor, character: Character, typed: str) -> None:
    name = await free_name(await actor.work.table(character.table_id), typed, character.id)
    await character.write(**character.named(name))


@allowed_to(owner)
async def set_gender(actor: Actor, character: Character, gender: Gender) -> None:
    await character.write(gender=gender, gender_guessed=False)


@allowed_to(owner)
async def describe(actor: Actor, character: Character, typed: str) -> None:
    """A dash clears it."""
    about = "\n".join(filter(None, map(str.strip, typed.splitlines())))
    if len(about) > LONGEST_ABOUT:
        raise Refusal("refused-about-long", most=LONGEST_ABOUT, length=len(about))
    about, look = "" if about in ("-", "—") else about, stored_look(character.row)
    await character.write(
        about=about or None, look=look_column(look.redescribed(character.about, about) if look else None)
    )


@allowed_to(owner)
async def set_look(actor: Actor, character: Character, look: Appearance) -> None:
    await character.write(look=look_column(look))


@allowed_to(owner)
async def set_portrait(actor: Actor, character: Character, file_id: str | None) -> None:
    await character.write(portrait=file_id)


@allowed_to(owner)
async def delete(actor: Actor, character: Character) -> None:
    await character.delete(await actor.work.table(character.table_id))
