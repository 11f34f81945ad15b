"""A player joins a scene, with a character of their own or a ready one."""

from bot.campaign.character import Character, has_unowned
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.scenes.participants import held_characters
from bot.features.scenes.actions.joining import join
from bot.features.scenes.actions.seating import held_seats
from bot.features.scenes.views.card_keys import terms_code
from bot.features.scenes.views.panel_messages import PanelRequest, needs_stance, want_panel
from bot.features.scenes.views.sights import face_of, seen
from bot.features.scenes.views.starting import called_to, offer_character
from bot.handlers.acting import acting
from bot.handlers.new_character import ready_character
from bot.handlers.visit import Visit
from bot.render.buttons import TakeSide
from bot.render.screen import Screen
from bot.render.texts import Argument
from engine.catalog import systems
from engine.referee.inputs import Answer
from engine.referee.intervention import Aside
from engine.referee.lobby import CANCEL, STEP_OUT, Lobby
from engine.refusal import Refusal
from engine.state import OWN_SIDE


async def take_side(visit: Visit, live: LiveScene, side: int, terms: str = "", ready: bool = False) -> None:
    """With `ready`, a player who has no character takes a ready one whatever the stakes."""
    if visit.place.private:
        raise Refusal("refused-cannot-join")
    if terms_code(live.scene) not in ("", terms):
        raise Refusal("refused-terms-changed")
    await _step_out_to_change_side(visit, live, side)
    found = await called_to(visit, live) or await acting(visit, live.system)
    lethal = live.scene.kind.lethal(live.scene.state)
    if not (found or ready) and (lethal or await has_unowned(visit.table, live.system)):
        await visit.go_personal("join")
        warning = visit.t("join-lethal") if lethal else None
        return await offer_character(visit, live.system, TakeSide(live.id, side, terms, ready=True), warning)
    character = found[1] if found else await ready_character(visit, live.system, _is_a_fight(visit, live))
    if not found and not character.approved:
        return visit.toast(visit.reader.plain("refused-unapproved", **character.who), alert=True)
    await join(visit, await _out_of_own_lobby(visit, character), live, side)
    if live.card.invited == visit.player.id and (sequel := live.scene.kind.accepted(live.scene.state)):
        await live.play(sequel, visit.player.id)
    return await _welcome(visit, live, character)


def _is_a_fight(visit: Visit, live: LiveScene) -> bool:
    openings = systems()[live.system].openings(visit.table.rules(live.system))
    return live.scene.kind_name in (Lobby.name, *(opening.kind for opening in openings))


async def _welcome(visit: Visit, live: LiveScene, character: Character) -> None:
    """A fighter with no orders is asked for a stance at once."""
    scene, seat = live.scene, held_characters(live.scene).get(character.id)
    side = scene.state.seat(seat).side if seat else 0
    allies = [
        seen(live, visit.reader).names[each.id]
        for each in scene.state.standing
        if each.side == side and each.id != seat
    ]
    told: dict[str, Argument] = {"allies": ", ".join(allies[:3]), "count": len(allies), **character.who}
    visit.toast(visit.reader.plain("join-done", **told))
    if visit.replacing or visit.replacing_ephemeral:
        await visit.show(Screen(visit.t("join-done", **told)))
    if seat and not live.table.settings.shared_buttons and (face_of(live).joined_at_once or needs_stance(live, seat)):
        want_panel(visit.work, PanelRequest(live, visit.player, visit.place, cause=visit.cause))


async def _out_of_own_lobby(visit: Visit, character: Character) -> Character:
    """Two who challenged at once can still meet: to join is to call off a challenge that nobody has accepted."""
    own, seat = await LiveScene.holding(visit.work, character) or (None, 0)
    if (
        own is None
        or len(held_characters(own.scene)) > 1
        or own.card.paused
        or not own.scene.kind.declined(own.scene.state, CANCEL)
    ):
        return character
    await own.play(Answer(seat, own.scene.step, CANCEL), visit.player.id)
    return (await Character.where(id=character.id))[0]


def already_in(live: LiveScene, player: int) -> Refusal:
    scene = live.scene
    if not any(map(scene.in_play, scene.seats_of(player))):
        return Refusal("refused-you-are-out")
    return Refusal("refused-in-and-ready") if scene.kind.accepted(scene.state) else Refusal("refused-already-in")


def other_sides(live: LiveScene, seat: int) -> list[int]:
    """Those that a seated player could change to."""
    state, present = live.scene.state, live.scene.state.seat(seat).side
    alone = sum(each.side == present for each in state.standing) == 1
    sides = live.scene.kind.open_sides(state) if STEP_OUT in live.scene.kind.asides(state, seat) else ()
    return [side for side in sides if side != present and not (side == OWN_SIDE and alone)]


async def _step_out_to_change_side(visit: Visit, live: LiveScene, side: int) -> None:
    for seat in held_seats(live, visit.player.id):
        if side not in other_sides(live, seat):
            raise already_in(live, visit.player.id)
        await live.play(Aside(seat=seat, choice=STEP_OUT), visit.player.id)
