"""Which scene a button is about, and whether it still counts."""

from markupsafe import Markup

from bot.campaign.character import Character
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.views.card_messages import is_card
from bot.handlers.acting import ensure_still_member
from bot.handlers.visit import Visit
from bot.render.buttons import OfScene
from bot.render.screen import Screen
from engine.refusal import Refusal


async def scene_of(visit: Visit, target: OfScene) -> LiveScene:
    """The running scene that a button names, if it is this chat's."""
    live = await own_scene(visit, target)
    if not live.is_shown_in(visit.place.chat_id):
        raise Refusal("refused-old-button")
    live.ensure_running()
    return live


async def own_scene(visit: Visit, target: OfScene) -> LiveScene:
    """The scene that a button names, over or not, if it is this chat's or the player follows it from private."""
    live = await LiveScene.load(visit.work, target.scene)
    if live:
        visit.follow_upgrade(live.table)
    if live and live.is_shown_in(visit.place.chat_id):
        return live
    seats = live.scene.seats_of(visit.player.id) if live and visit.place.private else []
    if live is None or not seats:
        raise Refusal("refused-old-button")
    if character := await Character.at(live.table, live.scene.controller(seats[0]).character or 0):
        ensure_still_member(visit, live.table, character)
    return live


async def is_live_press(visit: Visit, live: LiveScene, step: int) -> bool:
    """Whether a press on a card is for the open prompts. An old or doubled card loses its buttons."""
    if visit.pressed and not await is_card(live, visit.pressed, visit.place.chat_id):
        await visit.work.outbox.replace(visit.place, visit.pressed, Screen(Markup()))
    scene = live.scene
    asked = [seat for seat in scene.seats_of(visit.player.id) if seat in scene.prompts]
    fits = all(scene.fits(step, seat) for seat in asked) if asked else step == scene.step
    if not fits:
        # A Refusal would take the edit back.
        visit.toast(visit.reader.plain("refused-old-button"))
    elif live.card.paused:
        raise Refusal("refused-paused")
    return fits
