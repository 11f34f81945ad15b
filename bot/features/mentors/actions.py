"""An apprentice's mentor is chosen by its player, its clan's leader or a GM."""

from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.lives.members import Members
from bot.campaign.permissions import allowed_to, owner_or_leader
from engine.refusal import Refusal


@allowed_to(owner_or_leader)
async def set_mentor(actor: Actor, pupil: Character, mentor: Character | None) -> None:
    members = await Members.around(await actor.work.table(pupil.table_id), pupil)
    if mentor and mentor.id not in {each.id for each in members.teachers(pupil)}:
        raise Refusal("refused-no-mentor", **mentor.who)
    await pupil.write(mentor_id=mentor and mentor.id)
