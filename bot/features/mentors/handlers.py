"""An apprentice's mentor, chosen by its player, its clan's leader or a GM."""

from bot.campaign.character import Character
from bot.campaign.lives.members import Members
from bot.campaign.names import name_key
from bot.campaign.permissions import owner_or_leader
from bot.features.characters.views.sheet import tell_table
from bot.features.mentors.actions import set_mentor
from bot.handlers.acting import in_sight
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import OpenCharacter, OpenReport, PickMentor, ViewCharacter
from bot.render.paging import paged
from bot.render.screen import Screen
from engine.refusal import Refusal

routes = Routes()


@routes.press(PickMentor)
async def _pick(visit: Visit, target: PickMentor) -> None:
    t, (table, pupil) = visit.t, await in_sight(visit, target.character)
    await owner_or_leader(visit, pupil)
    rules = table.rules(pupil.system)
    if not rules.takes_mentor(pupil.sheet):
        raise Refusal("refused-old-button")
    back = visit.back((OpenCharacter if pupil.owner == visit.player.id else ViewCharacter)(pupil.id))
    report = [visit.offer(t.plain("go-report"), OpenReport(table.id))] if visit.is_gm(table) else []
    if target.mentor < 0:
        mates = sorted((await Members.around(table, pupil)).teachers(pupil), key=lambda each: name_key(each.name))
        buttons = [visit.offer(each.name, PickMentor(pupil.id, 0, each.id)) for each in mates]
        keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, PickMentor(pupil.id, page)))
        none = [visit.offer(t.plain("me-no-mentor"), PickMentor(pupil.id, 0, 0))] if pupil.mentor_id else []
        return await visit.show(
            Screen(t("me-mentor-which" if mates else "me-mentor-nobody", **pupil.who), [*keyboard, [*none, back]])
        )
    mentor = await Character.at(table, target.mentor % 2**31)
    await set_mentor(visit, pupil, mentor)
    told = Screen(
        t("me-mentor-set", pupil=pupil.name, **mentor.who) if mentor else t("me-mentor-gone", **pupil.who),
        [[*report, back]],
    )
    if table is not visit.table:
        await tell_table(visit, table, pupil, Screen(told.text))
    return await visit.announce(told)
