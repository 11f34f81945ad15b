"""One seat of a running scene: who plays it, and whether it stays."""

from typing import Any

from bot.handlers.gm.desk import GmRoutes, announce, player_mention, running_scene, stale, table_players
from bot.handlers.visit import Visit
from bot.play.handover import hand_over
from bot.play.live_scene import LiveScene
from bot.render.address import Address
from bot.render.face import faces
from bot.render.paging import paged
from bot.render.screen import Screen, bold, flowed, lines, visible
from engine.intervention import Leave
from engine.refusal import Refusal

routes = GmRoutes()

TACTICS = 0
"""In place of a player's id."""


async def _seat(visit: Visit, target: Address) -> tuple[LiveScene, int, dict[str, Any]]:
    """The scene, the seat, and its `$name` and `$gender`."""
    live, seat = await running_scene(visit, target), target.number(1)
    if seat not in (sight := live.sight(visit.t)).names:
        raise stale()
    return live, seat, sight.who(seat)


@routes.button("gm-seats")
async def seats(visit: Visit, target: Address) -> None:
    live = await running_scene(visit, target)
    scene, scene_id, names = live.scene, live.row.id, live.sight(visit.t).names
    buttons = [
        visit.button(("" if seat.standing else "✖️ ") + names[seat.id], "gm-seat", scene_id, seat.id)
        for seat in scene.state.seats
        if scene.kind.keeps(scene.state, seat.id)
    ]
    keyboard = paged(buttons, target.number(1), lambda label, page: visit.button(label, "gm-seats", scene_id, page))
    await visit.show(Screen(visit.t("gm-seats-about"), [*keyboard, [visit.back("gm-scene", scene_id)]]))


@routes.button("gm-seat")
async def open_seat(visit: Visit, target: Address) -> None:
    live, seat, who = await _seat(visit, target)
    t, scene_id, holder, seated = visit.t, live.row.id, live.scene.holder(seat), live.scene.state.seat(seat)
    tools = [visit.button(t.plain("gm-seat-sheet"), "gm-sheet", f"{scene_id}.{seat}")]
    if seated.standing and live.place.chat_id == visit.place.chat_id:
        if holder.character is None and holder.player != visit.player.id:
            tools.append(visit.button(t.plain("gm-by-hand"), "gm-hand", scene_id, seat, visit.player.id))
        if holder.character is None and holder.player is not None:
            tools.append(visit.button(t.plain("gm-to-tactics"), "gm-hand", scene_id, seat, TACTICS))
        if not visit.place.private:
            tools.append(visit.button(t.plain("gm-substitute"), "gm-substitutes", scene_id, seat, 0))
    if seated.standing:
        tools.append(visit.button(t.plain("gm-remove"), "gm-remove", scene_id, seat))
    player = visible(await player_mention(holder.player)) if holder.player else None
    text = lines(
        bold(who["name"]),
        faces()[live.row.system].condition(t, seated.sheet),
        t("gm-seat-player", player=player) if player else t("gm-seat-tactics"),
    )
    await visit.show(Screen(text, [*flowed(tools), [visit.back("gm-seats", scene_id, 0)]]))


@routes.button("gm-substitutes")
async def substitutes(visit: Visit, target: Address) -> None:
    live, seat, who = await _seat(visit, target)
    buttons = [
        visit.button(name, "gm-hand", live.row.id, seat, player)
        for player, name in (await table_players(visit)).items()
        if player != live.scene.holder(seat).player
    ]
    keyboard = paged(
        buttons, target.number(2), lambda label, page: visit.button(label, "gm-substitutes", live.row.id, seat, page)
    )
    text = visit.t("gm-substitute-about", **who)
    await visit.show(Screen(text, [*keyboard, [visit.back("gm-seat", live.row.id, seat)]]))


@routes.button("gm-hand")
async def hand(visit: Visit, target: Address) -> None:
    live, seat, who = await _seat(visit, target)
    holder, player = live.scene.holder(seat), target.number(2) or None
    offered = player in await table_players(visit) if player else holder.character is None
    if not offered or live.place.chat_id != visit.place.chat_id or not live.scene.state.seat(seat).standing:
        raise stale()
    if player == holder.player:
        raise Refusal("refused-gm-same", then="gm")
    t = visit.t
    told = t("gm-did-hand", player=await player_mention(player), **who) if player else t("gm-did-tactics", **who)
    await announce(visit, told, live)
    await hand_over(live, seat, player)


@routes.button("gm-remove")
async def remove(visit: Visit, target: Address) -> None:
    live, seat, who = await _seat(visit, target)
    await announce(visit, visit.t("gm-did-remove", **who), live)
    await live.play(Leave(seat=seat, reason="removed"))
