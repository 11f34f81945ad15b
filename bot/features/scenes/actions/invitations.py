"""Which of a table's other chats may be invited to a scene."""

from bot.campaign.actor import Actor
from bot.campaign.clans import Clan
from bot.campaign.names import shown
from bot.campaign.permissions import allowed_to
from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene
from engine.referee.lobby import HOST
from engine.refusal import Refusal


def may_invite(live: LiveScene) -> bool:
    scene, uninvited = live.scene, any(not live.is_shown_in(chat) for chat in live.table.titles)
    return uninvited and not live.place.private and not scene.over and bool(scene.kind.open_sides(scene.state))


async def invitable(live: LiveScene) -> dict[Place, str]:
    """The camps in those chats, or the chats themselves where they hold none. Each comes with its name."""
    found: dict[Place, str] = {}
    clans = await Clan.of_table(live.table)
    for chat_id, title in live.table.titles.items() if may_invite(live) else ():
        camps = {clan.camp_place: clan.name for clan in clans if clan.camp_place and clan.camp_place.chat_id == chat_id}
        if not live.is_shown_in(chat_id):
            found |= camps or {Place(chat_id): title}
    return found


async def host_or_gm(actor: Actor, live: LiveScene, *_: object) -> None:
    if live.scene.controller(HOST).player != actor.player.id and not actor.is_gm(live.table):
        raise Refusal("refused-invite-not-host", name=shown(live.scene.state.seat(HOST).name))


@allowed_to(host_or_gm)
async def invite(actor: Actor, live: LiveScene, place: Place) -> None:
    await live.set_mirrors([*live.card.mirrors, place])
