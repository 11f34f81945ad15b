"""An apprentice's mentor, chosen by its player, its clan's leader or a GM."""

from bot.campaign.character import Character, list_characters
from bot.campaign.names import shown
from bot.campaign.permissions import has_a_say
from bot.campaign.table import Table
from bot.features.characters.views.sheet import tell_table
from bot.features.mentors.actions import set_mentor
from bot.handlers.acting import owned
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import OpenCharacter, PickMentor, ViewCharacter
from bot.render.paging import paged
from bot.render.screen import Screen
from engine.refusal import Refusal

routes = Routes()


@routes.press(PickMentor)
async def _pick(visit: Visit, target: PickMentor) -> None:
    t, (table, pupil) = visit.t, await _pupil(visit, target.character)
    rules = table.rules(pupil.system)
    if not rules.takes_mentor(pupil.sheet):
        raise Refusal("refused-old-button")
    back = visit.back((OpenCharacter if pupil.owner == visit.player.id else ViewCharacter)(pupil.id))
    if target.mentor < 0:
        mates = [each for each in await list_characters(table) if each.clan_id == pupil.clan_id and each.id != pupil.id]
        buttons = [visit.offer(shown(each.name), PickMentor(pupil.id, 0, each.id)) for each in mates]
        keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, PickMentor(pupil.id, page)))
        none = [visit.offer(t.plain("me-no-mentor"), PickMentor(pupil.id, 0, 0))] if pupil.mentor_id else []
        return await visit.show(Screen(t("me-mentor-which", **pupil.who), [*keyboard, [*none, back]]))
    mentor = await Character.at(table, target.mentor % 2**31)
    await set_mentor(visit, pupil, mentor)
    told = Screen(
        t("me-mentor-set", pupil=pupil.name, **mentor.who) if mentor else t("me-mentor-gone", **pupil.who), [[back]]
    )
    if table is not visit.table:
        await tell_table(visit, table, pupil, Screen(told.text))
    return await visit.announce(told)


async def _pupil(visit: Visit, character_id: int) -> tuple[Table, Character]:
    character = await Character.at(visit.table, character_id)
    if character and character.owner != visit.player.id and await has_a_say(visit, character):
        return visit.table, character
    return await owned(visit, character_id)
