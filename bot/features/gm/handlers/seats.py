"""One seat of a running scene: who plays it, and whether it stays."""

from bot.campaign.scenes.live_scene import LiveScene
from bot.features.gm.actions import scenes as actions
from bot.features.gm.views.buttons import GiveSeat, OpenScene, OpenSeat, OpenSheet, Remove, Seats, Substitutes
from bot.features.gm.views.tools import GmRoutes, announce, player_name, scene_in_play, stale, table_players
from bot.features.scenes.views.sights import seen
from bot.handlers.visit import Visit
from bot.render.face import faces
from bot.render.paging import paged
from bot.render.screen import Screen, bold, flowed, lines

routes = GmRoutes()

TACTICS = 0
"""In place of a player's id."""


async def _seated(visit: Visit, target: OpenSeat) -> tuple[LiveScene, int]:
    live = await scene_in_play(visit, target.scene)
    if target.seat not in seen(live, visit.t).names:
        raise stale()
    return live, target.seat


@routes.press(Seats)
async def seats(visit: Visit, target: Seats) -> None:
    live = await scene_in_play(visit, target.scene)
    scene, names = live.scene, seen(live, visit.t).names
    buttons = [
        visit.offer(("" if seat.standing else "✖️ ") + names[seat.id], OpenSeat(live.id, seat.id))
        for seat in scene.state.seats
        if scene.kind.keeps(scene.state, seat.id)
    ]
    keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, Seats(live.id, page)))
    await visit.show(Screen(visit.t("gm-seats-about"), [*keyboard, [visit.back(OpenScene(live.id))]]))


@routes.press(OpenSeat)
async def open_seat(visit: Visit, target: OpenSeat) -> None:
    live, seat = await _seated(visit, target)
    t, controller, seated = visit.t, live.scene.controller(seat), live.scene.state.seat(seat)
    tools = [visit.offer(t.plain("gm-seat-sheet"), OpenSheet(f"{live.id}.{seat}"))]
    if seated.standing and live.is_shown_in(visit.place.chat_id):
        if controller.character is None and controller.player != visit.player.id:
            tools.append(visit.offer(t.plain("gm-by-hand"), GiveSeat(live.id, seat, visit.player.id)))
        if controller.character is None and controller.player is not None:
            tools.append(visit.offer(t.plain("gm-to-tactics"), GiveSeat(live.id, seat, TACTICS)))
        if not visit.place.private:
            tools.append(visit.offer(t.plain("gm-substitute"), Substitutes(live.id, seat, 0)))
    if seated.standing:
        tools.append(visit.offer(t.plain("gm-remove"), Remove(live.id, seat)))
    text = lines(
        bold(seen(live, t).names[seat]),
        faces()[live.system].condition(t, seated.sheet),
        t("gm-seat-player", player=await player_name(controller.player)) if controller.player else t("gm-seat-tactics"),
    )
    await visit.show(Screen(text, [*flowed(tools), [visit.back(Seats(live.id, 0))]]))


@routes.press(Substitutes)
async def substitutes(visit: Visit, target: Substitutes) -> None:
    live, seat = await _seated(visit, target)
    buttons = [
        visit.offer(name, GiveSeat(live.id, seat, player))
        for player, name in (await table_players(visit)).items()
        if player != live.scene.controller(seat).player
    ]
    keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, Substitutes(live.id, seat, page)))
    text = visit.t("gm-substitute-about", **seen(live, visit.t).who(seat))
    await visit.show(Screen(text, [*keyboard, [visit.back(OpenSeat(live.id, seat))]]))


@routes.press(GiveSeat)
async def give_seat(visit: Visit, target: GiveSeat) -> None:
    live, seat = await _seated(visit, target)
    controller, player = live.scene.controller(seat), target.player or None
    offered = player in await table_players(visit) if player else controller.character is None
    if not offered or not live.is_shown_in(visit.place.chat_id) or not live.scene.state.seat(seat).standing:
        raise stale()
    await announce(visit, await actions.give_seat(visit, live, seat, player))


@routes.press(Remove)
async def remove(visit: Visit, target: Remove) -> None:
    live, seat = await _seated(visit, target)
    await announce(visit, await actions.remove(visit, live, seat))
