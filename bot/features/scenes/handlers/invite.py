"""A scene's host invites another of the table's chats, which then gets a mirror of the card."""

from bot.campaign.place import Place
from bot.features.scenes.actions.invitations import host_or_gm, invitable, invite
from bot.features.scenes.views.pressed import scene_of
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import Invite
from bot.render.paging import clipped
from bot.render.screen import Screen
from engine.refusal import Refusal

routes = Routes()


@routes.press(Invite)
async def _invite(visit: Visit, target: Invite) -> None:
    live, t = await scene_of(visit, target), visit.t
    await host_or_gm(visit, live)
    places = await invitable(live)
    wanted = Place(target.chat, target.topic or None) if target.chat or len(places) != 1 else next(iter(places))
    if wanted in places:
        await invite(visit, live, wanted)
        visit.toast(visit.reader.plain("invite-done", name=places[wanted]))
        if visit.replacing or visit.replacing_ephemeral:
            await visit.show(Screen(t("invite-done", name=places[wanted])))
    elif target.chat or not places:
        raise Refusal("refused-invite-nobody")
    else:
        await visit.go_personal("invite")
        keyboard = [
            [visit.offer(clipped(name), Invite(live.id, place.chat_id, place.topic_id or 0))]
            for place, name in places.items()
        ]
        await visit.show(Screen(t("invite-which"), keyboard))
