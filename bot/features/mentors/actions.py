"""An apprentice's mentor is chosen by its player, its clan's leader or a GM."""

from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.permissions import allowed_to, owner_or_leader
from engine.refusal import Refusal


@allowed_to(owner_or_leader)
async def set_mentor(actor: Actor, pupil: Character, mentor: Character | None) -> None:
    rules = (await actor.work.table(pupil.table_id)).rules(pupil.system)
    if mentor and (mentor.system != pupil.system or not rules.may_teach(mentor.sheet)):
        raise Refusal("refused-no-mentor", **mentor.who)
    await pupil.write(mentor_id=mentor and mentor.id)
