"""Anyone's sheet, to read; and what a table hears of its characters."""

from bot.campaign.clans import has_clans
from bot.campaign.permissions import has_a_say
from bot.features.characters.views.sheet import (
    OpenPortrait,
    SheetInFull,
    gm_notes_button,
    has_kin,
    portrait_button,
    sheet_screen,
)
from bot.handlers.acting import in_sight
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import (
    Archive,
    MoveCharacter,
    OpenCeremony,
    OpenCharacter,
    OpenClan,
    OpenFamily,
    PickMentor,
    ViewCharacter,
)
from bot.render.screen import Screen, bold, flowed, lines
from engine.refusal import Refusal

routes = Routes()

_IN_A_CAPTION = 450
"""Of a description's characters, each of which may count as two."""


async def view(visit: Visit, target: ViewCharacter) -> None:
    t, (table, character) = visit.t, await in_sight(visit, target.character)
    tools, is_gm, here = portrait_button(visit, character), visit.is_gm(table), table is visit.table
    tools += gm_notes_button(visit, table, character)
    if has_kin(character):
        tools.append(visit.offer(t.plain("go-family"), OpenFamily(character.id)))
    if has_kin(character) and character.counted and await has_a_say(visit, character):
        tools.append(visit.offer(t.plain("go-ceremony"), OpenCeremony(character.id)))
        if table.rules(character.system).takes_mentor(character.sheet):
            tools.append(visit.offer(t.plain("me-pick-mentor"), PickMentor(character.id)))
    if (in_clans := here and await has_clans(table)) and is_gm:
        tools.append(visit.offer(t.plain("clan-move"), MoveCharacter(character.id)))
    if is_gm and not (character.dead or character.scene_id or table.private):
        archived = character.row.archived
        tools.append(
            visit.offer(t.plain("report-restore" if archived else "me-archive"), Archive(character.id, not archived))
        )
    back = visit.back(OpenClan(character.clan_id or 0, "members")) if in_clans else visit.back()
    await visit.show_shareable(await sheet_screen(visit, table, character, [*flowed(tools), [back]]), target)


routes.press(ViewCharacter)(view)


@routes.press(SheetInFull)
async def _in_full(visit: Visit, target: SheetInFull) -> None:
    table, character = await in_sight(visit, target.character)
    back = visit.back((OpenCharacter if character.owner == visit.player.id else ViewCharacter)(character.id))
    await visit.show(await sheet_screen(visit, table, character, [[back]], as_text=True))


@routes.press(OpenPortrait)
async def _portrait(visit: Visit, target: OpenPortrait) -> None:
    _, character = await in_sight(visit, target.character)
    if not character.portrait:
        raise Refusal("refused-old-button")
    await visit.say(Screen(lines(bold(character.name), character.about[:_IN_A_CAPTION]), photo=character.portrait))
