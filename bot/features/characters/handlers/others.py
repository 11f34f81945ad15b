"""Anyone's sheet, to read; and what a table hears of its characters."""

from bot.campaign.character import Character, characters_of
from bot.campaign.clans import has_clans
from bot.campaign.permissions import has_a_say
from bot.features.characters.views.sheet import (
    OpenPortrait,
    gm_notes_button,
    portrait_button,
    sheet_text,
)
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import MoveCharacter, OpenClan, PickMentor, ViewCharacter
from bot.render.screen import Screen, bold, flowed, lines
from engine.refusal import Refusal

routes = Routes()

_IN_A_CAPTION = 450
"""Of a description's characters, each of which may count as two."""


async def view(visit: Visit, target: ViewCharacter) -> None:
    t, table = visit.t, visit.table
    if (character := await Character.at(table, target.character)) is None:
        raise Refusal("refused-old-button")
    tools = [*portrait_button(visit, character), *gm_notes_button(visit, table, character)]
    if table.rules(character.system).takes_mentor(character.sheet) and await has_a_say(visit, character):
        tools.append(visit.offer(t.plain("me-pick-mentor"), PickMentor(character.id)))
    if (in_clans := await has_clans(table)) and visit.is_gm():
        tools.append(visit.offer(t.plain("clan-move"), MoveCharacter(character.id)))
    back = visit.back(OpenClan(character.clan_id or 0, "members")) if in_clans else visit.back()
    await visit.show_shareable(Screen(await sheet_text(visit, table, character), [*flowed(tools), [back]]), target)


routes.press(ViewCharacter)(view)


@routes.press(OpenPortrait)
async def _portrait(visit: Visit, target: OpenPortrait) -> None:
    own = (each for each in await characters_of(visit.player, visit.table) if each.id == target.character)
    character = next(own, None) or await Character.at(visit.table, target.character)
    if character is None or not character.portrait:
        raise Refusal("refused-old-button")
    await visit.say(Screen(lines(bold(character.name), character.about[:_IN_A_CAPTION]), photo=character.portrait))
