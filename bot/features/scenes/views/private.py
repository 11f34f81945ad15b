"""A group's scene, followed from the private chat."""

from bot.campaign.place import Place
from bot.campaign.scenes.finding import attended
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.views.card_messages import MOVE_IN_PRIVATE
from bot.features.scenes.views.panel_messages import PanelRequest, want_panel
from bot.features.scenes.views.pressed import own_scene
from bot.handlers.visit import Visit
from bot.render.buttons import OpenPanel


async def show_in_private(visit: Visit, live: LiveScene) -> None:
    """A group's scene, in place of the menu that was pressed."""
    await open_in_private(visit, live, visit.close_menu())


async def open_in_private(visit: Visit, live: LiveScene, menu: int | None = None) -> None:
    """A panel sent there does not follow play, so its player counts as gone and is next asked by a notice."""
    live.note_unseen(visit.player.id)
    await live.save()
    want_panel(visit.work, PanelRequest(live, visit.player, Place(visit.player.id), menu))


async def show_linked_panel(visit: Visit, words: str) -> bool:
    """Whether those words after /start name a scene of the player's."""
    scenes = await attended(visit.work, visit.player.id) if words.startswith(MOVE_IN_PRIVATE) else []
    live = next((each for each in scenes if words == f"{MOVE_IN_PRIVATE}{each.id}" and not each.place.private), None)
    if live:
        await show_in_private(visit, await own_scene(visit, OpenPanel(live.id)))
    return live is not None
