"""Each system's fight command, and joining a scene."""

from functools import partial

from bot.handlers.card import scene_of
from bot.handlers.casting import acting, begin_scene, called_to, offer_character, ready_character, ready_to_play
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.cast import tied
from bot.play.character import Character, has_unowned
from bot.play.joining import join
from bot.play.live_scene import LiveScene
from bot.play.names import shown
from bot.presenting.panels import PanelRequest, needs_stance
from bot.presenting.views import face_of, seen
from bot.render.buttons import AskToJoin, TakeSide
from bot.render.card import show_card_button
from bot.render.card_keys import side_buttons, terms_code
from bot.render.face import faces
from bot.render.screen import Screen, paragraphs
from bot.render.texts import Argument
from engine.catalog import systems
from engine.inputs import Answer
from engine.intervention import Aside
from engine.lobby import CANCEL, STEP_OUT, Lobby, LobbySetup
from engine.refusal import Refusal
from engine.state import NATURAL_SIDE, OWN_SIDE

routes = Routes()


async def open_lobby(name: str, visit: Visit, words: str) -> None:
    system = systems()[name]
    if not (found := await ready_to_play(visit, name, faces()[name].fight_command)):
        return
    table, character = found
    rules = table.rules(name)
    typed = system.typed_opening(words, rules) if words else None
    openings = (typed,) if typed else system.openings(rules)
    if visit.place.private and not table.private and not table.settings.private_stakes:
        openings = tuple(opening for opening in openings if opening.harmless)
    if not openings:
        raise Refusal("refused-training-only", then="me")
    invited, invited_name = _challenged(visit)
    setup = LobbySetup(
        seats=(character.seat(),),
        rules=rules,
        today=table.today,
        openings=openings,
        opponents=system.opponents(rules),
        alone=visit.place.private,
        invited=invited_name,
    )
    await begin_scene(visit, table, character, setup, invited)


for _name, _face in faces().items():
    routes.command(_face.fight_command)(partial(open_lobby, _name))


def _challenged(visit: Visit) -> tuple[int | None, str]:
    player, name = (visit.errand and visit.errand.replied_to) or (None, "")
    return (None, "") if player == visit.player.id else (player, shown(name))


@routes.press(AskToJoin)
async def ask_side(visit: Visit, target: AskToJoin) -> None:
    live = await scene_of(visit, target)
    scene, sight = live.scene, seen(live, visit.t)
    sides = scene.kind.open_sides(scene.state)
    if not all(_may_step_out(live, seat) for seat in _held_seats(live, visit.player.id)):
        raise Refusal("refused-already-in")
    if not sides:
        raise Refusal("refused-cannot-join")
    stakes = face_of(live).stakes(sight)
    keyboard = [*side_buttons(sight, scene, live.id, visit.player.id), [show_card_button(visit.t, live.id)]]
    await visit.go_personal("join")
    await visit.show(Screen(paragraphs(stakes, visit.t("join-ask")), keyboard))


@routes.press(TakeSide)
async def join_side(visit: Visit, target: TakeSide) -> None:
    await take_side(visit, await scene_of(visit, target), target.side, target.terms, target.ready)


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
    await join(live, await _out_of_own_lobby(visit, character), side, visit.player.id)
    if live.card.invited == visit.player.id and (sequel := live.scene.kind.accepted(live.scene.state)):
        await live.play(sequel, visit.player.id)
    return await _welcome(visit, live, character)


def _is_a_fight(visit: Visit, live: LiveScene) -> bool:
    openings = systems()[live.system].openings(visit.table.rules(live.system))
    return live.scene.kind_name in (Lobby.name, *(opening.kind for opening in openings))


async def _welcome(visit: Visit, live: LiveScene, character: Character) -> None:
    """A fighter with no orders is asked for a stance at once."""
    scene, seat = live.scene, tied(live.scene).get(character.id)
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
        visit.work.want_panel(PanelRequest(live, visit.player, visit.place, cause=visit.cause))


async def _out_of_own_lobby(visit: Visit, character: Character) -> Character:
    """Two who challenged at once can still meet: to join is to call off a challenge that nobody has accepted."""
    own, seat = await LiveScene.holding(visit.work, character) or (None, 0)
    if (
        own is None
        or len(tied(own.scene)) > 1
        or own.card.paused
        or not own.scene.kind.declined(own.scene.state, CANCEL)
    ):
        return character
    await own.play(Answer(seat, own.scene.step, CANCEL), visit.player.id)
    return (await Character.where(id=character.id))[0]


def _held_seats(live: LiveScene, player: int) -> list[int]:
    """Whoever has stepped out of a gathering may come back. Whoever is out of a fight may not."""
    kind, state = live.scene.kind, live.scene.state
    return [seat for seat in live.scene.seats_of(player) if kind.keeps(state, seat) or not kind.gathering(state)]


def _may_step_out(live: LiveScene, seat: int) -> bool:
    return STEP_OUT in live.scene.kind.asides(live.scene.state, seat)


async def _step_out_to_change_side(visit: Visit, live: LiveScene, side: int) -> None:
    scene = live.scene
    for seat in _held_seats(live, visit.player.id):
        present = scene.state.seat(seat).side
        alone = sum(each.side == present for each in scene.state.standing) == 1
        if side in (NATURAL_SIDE, present) or (side == OWN_SIDE and alone) or not _may_step_out(live, seat):
            raise Refusal("refused-in-and-ready") if scene.kind.accepted(scene.state) else Refusal("refused-already-in")
        await live.play(Aside(seat=seat, choice=STEP_OUT), visit.player.id)
