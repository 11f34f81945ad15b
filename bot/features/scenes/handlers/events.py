"""Whatever happens in a scene reaches its card, those who are called to it, and open panels."""

from bot.campaign.events import Moved, Rewound, SceneHappening
from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.views.card_messages import CardKeeper
from bot.features.scenes.views.notices import Caller
from bot.features.scenes.views.panel_messages import PanelRequest, want_panel
from bot.handlers.presenter import ShownWork
from bot.handlers.routes import Routes

routes = Routes()


@routes.event(SceneHappening)
async def _show(work: ShownWork, happening: SceneHappening) -> None:
    live = await LiveScene.load(work, happening.scene_id)
    assert live
    await CardKeeper(work.outbox, live, work.identity).show(happening)
    if live.place.private:
        return
    await Caller(work.outbox, live, work.identity.secret).call(happening)
    for player_id, panel in live.watched_panels.items():
        stale = isinstance(happening, Rewound) or (isinstance(happening, Moved) and happening.concerns(player_id))
        if stale and (player := await work.player(player_id)):
            want_panel(work, PanelRequest(live, player, Place(panel.chat_id), panel.message_id))
