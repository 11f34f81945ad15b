"""Whatever happens in a scene reaches its card, those who are called to it, and open panels."""

from bot.campaign.events import Moved, Rewound, SceneEvent
from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.views.card_messages import CardUpdater
from bot.features.scenes.views.notices import Notifier
from bot.features.scenes.views.panel_messages import PanelRequest, want_panel
from bot.handlers.presenter import Presenter
from bot.handlers.routes import Routes

routes = Routes()


@routes.event(SceneEvent)
async def _show(work: Presenter, event: SceneEvent) -> None:
    live = await LiveScene.load(work, event.scene_id)
    assert live
    await CardUpdater(work.outbox, live, work.bot_info).show(event)
    if live.place.private:
        return
    await Notifier(work.outbox, live, work.bot_info.secret).call(event)
    for player_id, panel in live.watched_panels.items():
        stale = isinstance(event, Rewound) or (isinstance(event, Moved) and event.concerns(player_id))
        if stale and (player := await work.player(player_id)):
            want_panel(work, PanelRequest(live, player, Place(panel.chat_id), panel.message_id))
