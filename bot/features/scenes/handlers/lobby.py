"""Each system's fight command, and joining a scene."""

from functools import partial

from bot.campaign.names import shown
from bot.features.scenes.actions.seating import held_seats
from bot.features.scenes.views.card import show_card_button
from bot.features.scenes.views.card_keys import side_buttons
from bot.features.scenes.views.joining import already_in, other_sides, take_side
from bot.features.scenes.views.pressed import scene_of
from bot.features.scenes.views.sights import face_of, seen
from bot.features.scenes.views.starting import begin_scene, ready_to_play
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import AskToJoin, TakeSide
from bot.render.face import faces
from bot.render.screen import Screen, paragraphs
from engine.catalog import systems
from engine.referee.lobby import LobbySetup
from engine.refusal import Refusal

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
    player, name = (visit.pending and visit.pending.replied_to) or (None, "")
    return (None, "") if player == visit.player.id else (player, shown(name))


@routes.press(AskToJoin)
async def ask_side(visit: Visit, target: AskToJoin) -> None:
    live = await scene_of(visit, target)
    scene, sight = live.scene, seen(live, visit.t)
    sides = scene.kind.open_sides(scene.state)
    held = held_seats(live, visit.player.id)
    changes = other_sides(live, held[0]) if held else None
    if changes == []:
        raise already_in(live, visit.player.id)
    if not sides:
        raise Refusal("refused-cannot-join")
    stakes = face_of(live).stakes(sight)
    keyboard = [*side_buttons(sight, scene, live.id, visit.player.id, changes), [show_card_button(visit.t, live.id)]]
    await visit.go_personal("join")
    await visit.show(Screen(paragraphs(stakes, visit.t("join-ask")), keyboard))


@routes.press(TakeSide)
async def join_side(visit: Visit, target: TakeSide) -> None:
    await take_side(visit, await scene_of(visit, target), target.side, target.terms, target.ready)
