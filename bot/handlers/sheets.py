"""Anyone's sheet, to read; and what a table hears of its characters."""

from markupsafe import Markup

from bot.handlers.clan.buttons import MoveCharacter
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.character import Character, characters_of, leads_clan_of
from bot.play.clans import Clan, has_clans, keeper_of
from bot.play.live_scene import LiveScene
from bot.play.table import Table
from bot.presenting.views import seen
from bot.render.buttons import OpenClan, PickMentor, ViewCharacter
from bot.render.face import faces
from bot.render.payload import Payload, RowId
from bot.render.screen import Button, Screen, bold, flowed, folded, italic, lines
from engine.refusal import Refusal
from engine.sheet import Sheet

routes = Routes()

_UNFOLDED = 300
_IN_A_CAPTION = 450
"""Of a description's characters, each of which may count as two."""


class _Portrait(Payload, route="portrait"):
    character: RowId


async def sheet_text(visit: Visit, table: Table, character: Character) -> Markup:
    t, clan = visit.t, await Clan.at(table, character.clan_id)
    rules = table.rules(character.system)
    mentor = await Character.at(table, character.mentor_id) if character.mentor_id else None
    return lines(
        Markup(" · ").join([bold(character.name), *([clan.name] if clan else [])]),
        (folded if len(about) > _UNFOLDED else italic)(about) if (about := character.about) else None,
        t("me-from", chat=table.title[:40]) if table is not visit.table else None,
        t("me-dead", **character.who) if character.sheet.dead else None,
        t("me-busy") if character.scene_id else None,
        t("me-unapproved") if not character.approved else None,
        t("me-mentor", **mentor.who) if mentor and rules.takes_mentor(character.sheet) else None,
        faces()[character.system].sheet_of(t, await _present_sheet(visit, character), rules, character.gender),
    )


def portrait_button(visit: Visit, character: Character) -> list[Button]:
    return [_Portrait(character.id).button(visit.t.plain("me-portrait"))] if character.portrait else []


async def tell_table(visit: Visit, table: Table, character: Character, screen: Screen) -> None:
    """A group hears what its characters do, wherever their players do it."""
    if table is not visit.table:
        await visit.work.outbox.send((await keeper_of(table, character.clan_id)).digest_place, screen)
    elif not table.private:
        await visit.say(screen)


async def has_a_say(visit: Visit, table: Table, character: Character) -> bool:
    """Whether the player is a GM, or leads that character's clan."""
    return await leads_clan_of(visit.player, table, character) or visit.is_gm(table)


async def view(visit: Visit, target: ViewCharacter) -> None:
    t, table = visit.t, visit.table
    if (character := await Character.at(table, target.character)) is None:
        raise Refusal("refused-old-button")
    tools = portrait_button(visit, character)
    if table.rules(character.system).takes_mentor(character.sheet) and await has_a_say(visit, table, character):
        tools.append(visit.offer(t.plain("me-pick-mentor"), PickMentor(character.id)))
    if (in_clans := await has_clans(table)) and visit.is_gm():
        tools.append(visit.offer(t.plain("clan-move"), MoveCharacter(character.id)))
    back = visit.back_to(OpenClan(character.clan_id or 0, "members")) if in_clans else visit.back_to()
    await visit.show_shareable(Screen(await sheet_text(visit, table, character), [*flowed(tools), [back]]), target)


routes.press(ViewCharacter)(view)


@routes.press(_Portrait)
async def _portrait(visit: Visit, target: _Portrait) -> None:
    own = (each for each in await characters_of(visit.player, visit.table) if each.id == target.character)
    character = next(own, None) or await Character.at(visit.table, target.character)
    if character is None or not character.portrait:
        raise Refusal("refused-old-button")
    await visit.say(Screen(lines(bold(character.name), character.about[:_IN_A_CAPTION]), photo=character.portrait))


async def _present_sheet(visit: Visit, character: Character) -> Sheet:
    """A scene works on its own copy, which only its own chats and its player see."""
    live, seat = await LiveScene.holding(visit.work, character) or (None, 0)
    if live is None or not (live.is_shown_in(visit.place.chat_id) or character.owner == visit.player.id):
        return character.sheet
    sheet: Sheet = seen(live, visit.t).state.seat(seat).sheet
    return sheet
