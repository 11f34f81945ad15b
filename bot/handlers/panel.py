"""A player's own panel: opening it, and every press on it. Each press ends by drawing that panel afresh."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.handlers.card import is_live_press, own_scene
from bot.handlers.casting import owned
from bot.handlers.routes import Routes
from bot.handlers.visit import REPEATED_WITHIN, Visit
from bot.play import seating
from bot.play.live_scene import LiveScene
from bot.play.place import Place
from bot.play.player import Whispered
from bot.play.scenes import attended, scene_at
from bot.presenting.cards import MOVE_IN_PRIVATE
from bot.presenting.panels import PanelRequest
from bot.render.address import code
from bot.render.buttons import AnswerCall, CloseForm, Confirm, OfSeat, OpenForm, OpenPanel, Pick
from bot.render.face import Key
from bot.render.panel import Panel, key_code, toggled
from engine.advance import Arrival
from engine.intervention import Aside
from engine.refusal import Refusal

routes = Routes()

_SeatT = TypeVar("_SeatT", bound=OfSeat)


def show_in_private(visit: Visit, live: LiveScene) -> None:
    """A group's scene, in place of the menu that was pressed."""
    visit.work.want_panel(PanelRequest(live, visit.player, Place(visit.player.id), visit.close_menu()))


async def show_linked_panel(visit: Visit, words: str) -> bool:
    """Whether those words after /start name a scene of the player's."""
    scenes = await attended(visit.work, visit.player.id) if words.startswith(MOVE_IN_PRIVATE) else []
    live = next((each for each in scenes if words == f"{MOVE_IN_PRIVATE}{each.id}" and not each.place.private), None)
    if live:
        show_in_private(visit, await own_scene(visit, OpenPanel(live.id)))
    return live is not None


@routes.press(OpenPanel, table=False)
async def _open(visit: Visit, target: OpenPanel) -> None:
    live = await own_scene(visit, target)
    if live.place.private:
        await _open_in_own_card(live)
    elif visit.place.private or visit.pressed_ephemeral:
        await _follow(visit, live, target.seat, target.changing)
        await live.save()
    elif live.scene.over:
        raise Refusal("refused-scene-over")
    else:
        await _open_from_card(visit, live)


async def _open_in_own_card(live: LiveScene) -> None:
    if live.scene.over:
        raise Refusal("refused-scene-over")
    await live.post_anew()


async def _open_from_card(visit: Visit, live: LiveScene) -> None:
    """Nothing tells a lost ephemeral message from a delivered one, except that its player asks again."""
    player, t, what = visit.player, visit.reader, f"panel {live.id} {live.scene.step}"
    seating.own_seats(live, player.id)
    way, last = player.notes.panels, player.notes.whispered
    proven = way in ("ephemeral", "private")
    repeated = last is not None and last.what == what
    if last and repeated and (not proven or visit.work.now - last.at <= REPEATED_WITHIN):
        way = "keypad"
    await player.note(panels=way, whispered=Whispered(what=what, at=visit.work.now))
    # Even after a failure: it costs the chat nothing, and one press on it takes the keypad away again.
    visit.work.want_panel(PanelRequest(live, player, visit.place, cause=visit.cause))
    if way in ("keypad", "private") and player.reachable:
        visit.work.want_panel(PanelRequest(live, player, Place(player.id)))
    if way == "keypad":
        await live.fall_back_to_keypad()
    if way != "ephemeral":
        visit.toast(t.plain(f"panel-opened-{way}"))
    elif repeated:
        visit.toast(t.plain("panel-opened-unknown"))


async def _follow(visit: Visit, live: LiveScene, seat: int = 0, changing: bool = False) -> None:
    """Draws the pressed panel afresh, and keeps it in step with play for a while."""
    player, message_id = visit.player, visit.pressed_ephemeral or (visit.pressed if visit.place.private else None)
    if visit.place.private:
        await player.note(panels="private" if player.notes.panels == "keypad" else player.notes.panels, whispered=None)
    if message_id:
        live.note_panel(player.id, visit.place.chat_id, message_id)
    visit.work.want_panel(PanelRequest(live, player, visit.place, message_id, visit.cause, seat, changing))


def _on_a_panel(
    handler: Callable[[Visit, _SeatT, LiveScene, Panel], Awaitable[bool]],
) -> Callable[[Visit, _SeatT], Awaitable[None]]:
    """The handler says whether it has acted. A press that no longer fits changes nothing but the panel."""

    async def checked(visit: Visit, target: _SeatT) -> None:
        live = await own_scene(visit, target)
        scene, seat = live.scene, target.seat
        if live.place.private:
            if scene.over:
                raise Refusal("refused-scene-over")
            if not await is_live_press(visit, live, target.step):
                return
        else:
            await _follow(visit, live, seat)
        mine = seat in scene.seats_of(visit.player.id) and scene.kind.keeps(scene.state, seat)
        fits = mine and target.step == scene.step and not scene.over and not live.card.paused
        panel = Panel(visit.reader, live.system, scene, live.id, seat, visit.work.identity.secret)
        if not (fits and await handler(visit, target, live, panel)):
            visit.toast(visit.reader.plain("panel-stale"))
            await live.save()
        elif live.place.private and live.scene.step == scene.step:
            await live.redraw()

    return checked


@routes.press(Pick, table=False)
@_on_a_panel
async def _pick(visit: Visit, target: Pick, live: LiveScene, panel: Panel) -> bool:
    player, seat = visit.player.id, target.seat

    def among(rows: list[list[Key]]) -> Key | None:
        return next((key for row in rows for key in row if key_code(key) == target.key), None)

    if panel.in_form and panel.hand and (part := among(panel.parts)):
        await seating.keep_draft(live, player, seat, toggled(live.scene.draft(seat), part.choice, panel.hand.prompt))
    elif answer := among(panel.answers) or among(panel.further):
        await seating.answer(live, player, seat, answer.choice, answer.then)
    elif aside := among(panel.asides):
        await live.play(Aside(seat=seat, choice=aside.choice), player)
    else:
        return False
    return True


@routes.press(OpenForm, table=False)
@_on_a_panel
async def _open_form(visit: Visit, target: OpenForm, live: LiveScene, panel: Panel) -> bool:
    if panel.hand is None or not panel.has_form:
        return False
    prompt, draft = panel.hand.prompt, live.scene.draft(target.seat)
    await seating.keep_draft(live, visit.player.id, target.seat, prompt.default if draft in prompt.options else draft)
    return True


@routes.press(CloseForm, table=False)
@_on_a_panel
async def _close_form(visit: Visit, target: CloseForm, live: LiveScene, panel: Panel) -> bool:
    await seating.drop_draft(live, target.seat)
    return True


@routes.press(Confirm, table=False)
@_on_a_panel
async def _confirm(visit: Visit, target: Confirm, live: LiveScene, panel: Panel) -> bool:
    if not panel.in_form or code(draft := live.scene.draft(target.seat)) != target.draft:
        return False
    await seating.answer(live, visit.player.id, target.seat, draft)
    return True


@routes.press(AnswerCall)
async def _answer_call(visit: Visit, target: AnswerCall) -> None:
    table, character = await owned(visit, target.character)
    live = await scene_at(visit.work, table, target.scene)
    state = live.scene.state if live and not live.scene.over else None
    if live is None or state is None or live.place.private or live.scene.kind.wanted(state) is None:
        raise Refusal("refused-call-closed")
    if live.card.paused:
        raise Refusal("refused-paused")
    if live.scene.seats_of(visit.player.id):
        raise Refusal("refused-already-in")
    character.ensure_can_play()
    character.sheet.ensure_fit()
    side = next(iter(live.scene.kind.open_sides(state)), 0)
    await _follow(visit, live)
    await live.play(Arrival(character.seat(side), character.holder()), visit.player.id)
