"""What a GM does to the whole table."""

from bot.campaign.actor import Actor
from bot.campaign.gm_actions import GmAction, Recorded, record
from bot.campaign.permissions import admin, allowed_to, gm
from bot.campaign.story import Recovery
from bot.features.night.actions.nights import call_a_night
from engine.refusal import Refusal


@allowed_to(admin)
async def set_appointed(actor: Actor, player: int, appointed: bool) -> Recorded:
    if (player in actor.table.settings.gms) == appointed:
        raise Refusal("refused-gm-same", then="gm")
    await actor.table.set_appointed(actor.work.now, player, appointed)
    return await record(actor, GmAction(what="appoint" if appointed else "dismiss"), player)


@allowed_to(gm)
async def call_night(actor: Actor) -> tuple[Recorded, list[Recovery]]:
    return await record(actor, GmAction(what="night")), await call_a_night(actor.work, actor.table)
