"""Which of a table's other chats may be invited to a scene."""

from bot.campaign.clans import Clan
from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene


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
