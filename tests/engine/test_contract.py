"""One suite for every kind of scene: random play, with latecomers, leavers, deadlines, orders, plans and edits."""

import pkgutil
from contextlib import suppress
from importlib import import_module

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tests.engine
from bot.features.scenes.views.card import Card
from bot.features.scenes.views.card_keys import MOST_ON_A_CARD
from bot.features.scenes.views.panel import Panel, sight_of
from bot.features.scenes.views.panel_ahead import PanelAhead
from bot.features.scenes.views.story import scene_face
from bot.render.address import code
from bot.render.screen import BUTTON_LIMIT, BUTTONS_A_ROW, TEXT_LIMIT, visible, width
from bot.render.texts import LANGUAGES, Texts
from engine.catalog import kinds, systems
from engine.dice import LiveDice
from engine.referee.advance import advance
from engine.referee.inputs import Answer, Arrival, Handover, Timeout
from engine.referee.intervention import Aside, Dawn, EditSheet, Halt, Leave
from engine.referee.journal import Entry
from engine.referee.planned_turn import PlannedTurn
from engine.referee.replay import replay
from engine.referee.scene import Controller, Scene, Sealed
from engine.refusal import Refusal
from engine.state import Seat
from tests.engine.contract import LONGEST_NAME
from tests.engine.playing import Playing, random_orders, with_random_plan

MODULES = [
    m.name for m in pkgutil.walk_packages(tests.engine.__path__, "tests.engine.") if m.name.endswith("_contract")
]
CONTRACTS = [each for name in MODULES if name != __name__ for each in import_module(name).CONTRACTS]
CHECKED_CLOSELY = 20
"""Moves at the start of each scene; after them, every tenth."""


def test_every_kind_has_a_contract():
    assert {contract.kind for contract in CONTRACTS} == set(kinds())


@pytest.mark.parametrize("contract", CONTRACTS, ids=lambda contract: contract.kind)
@pytest.mark.soak
def test_contract(contract):
    @settings(max_examples=contract.examples, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(contract.setups, st.integers(0, 2**32), st.lists(contract.sheets, max_size=3))
    def check(setup, seed, sheets):
        play_out(contract, setup, seed, sheets)

    check()


def play_out(contract, setup, seed, sheets):
    chooser, dice = LiveDice(seed), LiveDice(seed + 1)
    system = systems()[setup.rules.tag.partition(".")[0]]
    game = Playing(setup, dice, {seat.id: random_orders(system, chooser) for seat in setup.seats})
    for move in range(contract.most_moves):
        if move < CHECKED_CLOSELY or move % 10 == 0 or game.scene.over:
            check_reloading_changes_nothing(game.scene, chooser)
            check_offers_are_accepted(game.scene, chooser)
            check_card(game, LANGUAGES[move % 2])
            check_secrets_do_not_show(game, system, chooser, contract.open_moves)
            check_panel(game, system, chooser, LANGUAGES[move % 2], contract.open_moves)
        if game.scene.over:
            break
        if chooser.roll(4) == 1 and (waiting := waiting_players(game.scene)):
            game.scene = with_random_plan(game.scene, planner := chooser.pick(waiting), chooser)
            if move < CHECKED_CLOSELY:
                check_plan_is_secret(game, planner, chooser, LANGUAGES[move % 2])
        step = game.scene.step
        given_input = random_input(game.scene, system, sheets, chooser)
        with suppress(*([Refusal] if isinstance(given_input, Arrival | Aside) else [])):
            game.give(given_input, dice)
        assert game.scene.step >= step
    assert game.scene.over, "the scene did not end"
    assert game.outcome.sheets.keys() == {seat.id for seat in game.state.seats}
    check_journal(contract, game)


def waiting_players(scene):
    return [
        each.id for each in scene.state.standing if scene.controller(each.id).player and each.id not in scene.awaited
    ]


def random_input(scene, system, sheets, chooser):
    state, kind = scene.state, scene.kind
    someone = chooser.pick(state.standing).id if state.standing else scene.awaited[0]
    actor = chooser.pick([someone, None])
    match chooser.roll(60):
        case 1 | 2:
            return Timeout(skipped=chooser.roll(4) == 1)
        case 3 if state.standing and chooser.roll(2) == 1:
            return Leave(seat=someone, reason="gone")
        case 4 | 5 if sheets and kind.open_sides(state):
            side = chooser.pick(kind.open_sides(state))
            seat = Seat(id=0, name=LONGEST_NAME, gender="f", sheet=chooser.pick(sheets), side=side)
            return Arrival(seat, Controller(player=100 + state.next_seat_id))
        case 6 | 7 if kind.asides(state, actor):
            return Aside(seat=actor, choice=chooser.pick(kind.asides(state, actor)))
        case 8:
            return Handover(someone, {"orders": random_orders(system, chooser), "away": chooser.roll(4) == 1})
        case 9:
            return chooser.pick([Dawn(), Dawn(), Dawn(), Halt(reason="gm")])
        case 10 if sheets:
            return EditSheet(seat=someone, sheet=chooser.pick(sheets))
    seat = chooser.pick(scene.awaited)
    return Answer(seat, scene.step, scene.prompts[seat].random_choice(chooser))


def check_reloading_changes_nothing(scene, chooser):
    twin = Scene.model_validate_json(scene.model_dump_json())
    assert twin == scene
    if not scene.over:
        seat = chooser.pick(scene.awaited)
        answer = Answer(seat, scene.step, scene.prompts[seat].random_choice(chooser))
        assert advance(twin, answer, LiveDice(1)) == advance(scene, answer, LiveDice(1))


def check_offers_are_accepted(scene, chooser):
    if scene.over:
        return
    prompt = scene.prompts[chooser.pick(list(scene.prompts))]
    drafts = [prompt.default | part for part in prompt.parts if prompt.allows(prompt.default | part)]
    others = {seat: other.random_choice(chooser) for seat, other in scene.prompts.items()}
    for choice in (prompt.default, *prompt.options, *drafts):
        prompt.ensure_legal(choice)
        scene.kind.resolve(scene.state, others | {prompt.seat: choice}, chooser)
    with pytest.raises(Refusal):
        advance(scene, Answer(prompt.seat, scene.step, {"forged": 1}), chooser)
    with pytest.raises(Refusal):
        advance(scene, Answer(prompt.seat, scene.asked_at(prompt.seat) - 1, prompt.default), chooser)


def check_card(game, language):
    screen, scene = game.card(language), game.scene
    buttons = [button for row in screen.keyboard for button in row]
    assert width(visible(screen.text)) <= TEXT_LIMIT
    assert len(buttons) <= BUTTON_LIMIT
    assert all(len(row) <= BUTTONS_A_ROW for row in screen.keyboard)
    sight, face = sight_of(Texts(language), game.system, scene), scene_face(game.system, scene.kind_name)
    codes = {button.data.rpartition(":")[2] for button in buttons}
    for prompt in sight.prompts:
        needed = [choice for choice in (*prompt.options, *prompt.parts) if choice != {"act": "expire"}]
        assert {code(choice) for choice in needed} <= codes, "a choice has no button"
        face.echo(sight, prompt, prompt.default)
    for aside in () if scene.over else scene.kind.asides(scene.state, None):
        assert face.aside_label(sight, aside)
    for event in game.events:
        face.record(sight, event)


def check_secrets_do_not_show(game, system, chooser, open_moves):
    scene = game.scene
    prompts = scene.prompts
    resealed = {seat: Sealed(choice=prompts[seat].random_choice(chooser), by_hand=True) for seat in scene.sealed}
    other = scene.but(
        sealed=scene.sealed if open_moves else resealed,
        drafts={seat: prompt.random_choice(chooser) for seat, prompt in prompts.items()},
        controllers={
            seat: controller.but(orders=random_orders(system, chooser), plan=None)
            for seat, controller in scene.controllers.items()
        },
    )
    assert Card(Texts("en"), game.system, other, 1).screen() == Card(Texts("en"), game.system, scene, 1).screen()
    assert other.view(None) == scene.view(None)


def check_plan_is_secret(game, planner, chooser, language):
    """Until it is played, nobody else can tell a scene with that seat's plan from one without."""
    scene, t = game.scene, Texts(language)
    without = scene.with_controller(planner, plan=None)

    def panel(shown, seat):
        ahead = PlannedTurn.of(shown, seat)
        own = (
            PanelAhead(t, game.system, ahead, 1, "secret") if ahead else Panel(t, game.system, shown, 1, seat, "secret")
        )
        return own.text(), own.keyboard()

    assert sum(map(len, panel(scene, planner)[1])) <= BUTTON_LIMIT - 20
    if not scene.controller(planner).plan:
        return
    other = chooser.pick([each.id for each in scene.state.standing if each.id != planner])
    assert panel(scene, other) == panel(without, other)
    assert Card(t, game.system, scene, 1).screen() == Card(t, game.system, without, 1).screen()
    seat = chooser.pick(scene.awaited)
    answer = Answer(seat, scene.step, scene.prompts[seat].random_choice(chooser))
    progress = advance(scene, answer, LiveDice(1), budget=1)
    if planner not in progress.planned:
        assert progress.entries == advance(without, answer, LiveDice(1), budget=1).entries


def check_panel(game, system, chooser, language, open_moves):
    """A notice is a panel under the card's own title, board and story, so this and the card's check cover both."""
    scene, t = game.scene, Texts(language)
    if scene.over:
        return
    card = Card(t, game.system, scene, 1, in_group=True, keys="panels", private_link="https://t.me/bot").screen()
    picking_terms = scene.kind.gathering(scene.state) and not scene.kind.open_sides(scene.state)
    assert sum(map(len, card.keyboard)) <= MOST_ON_A_CARD or picking_terms
    seat = chooser.pick(list(scene.prompts))
    rivals = {other: prompt for other, prompt in scene.prompts.items() if other != seat}
    resealed = {each: Sealed(choice=p.random_choice(chooser), by_hand=True) for each, p in rivals.items()}
    twin = scene.but(
        sealed=scene.sealed if open_moves else scene.sealed | resealed,
        drafts=scene.drafts | {each: prompt.random_choice(chooser) for each, prompt in rivals.items()},
        controllers={
            each: controller
            if each == seat
            else controller.but(orders=random_orders(system, chooser), last_answers={}, plan=None)
            for each, controller in scene.controllers.items()
        },
    )
    for drafts in ({}, {seat: scene.prompts[seat].random_choice(chooser)}):
        panel, other = (
            Panel(t, game.system, each.but(drafts=each.drafts | drafts), 1, seat, "secret") for each in (scene, twin)
        )
        keyboard = panel.keyboard()
        assert (panel.text(), keyboard) == (other.text(), other.keyboard())
        assert sum(map(len, keyboard)) <= BUTTON_LIMIT - 20
        assert all(len(row) <= BUTTONS_A_ROW for row in keyboard)
    answers = [key for row in panel.answers for key in row]
    reached = [key.choice for key in answers] + [key.choice for row in panel.further for key in row]
    if panel.view and not panel.view.prompt.parts:
        assert all(option in reached for option in panel.view.prompt.options if option != {"act": "expire"})
    if answers and not scene.kind.gathering(scene.state):
        (suggested,) = [key for key in answers if key.style == "primary"]
        assert suggested.choice.get("act") != "kill"
        for key in (suggested, chooser.pick(answers)):
            out_of_turn = not scene.prompts[seat].allows(key.choice)
            move = (
                Aside(seat=seat, choice=key.choice) if out_of_turn else Answer(seat, scene.step, key.choice, key.then)
            )
            advance(scene, move, LiveDice(1), budget=1)


def check_journal(contract, game):
    entries = [Entry.model_validate_json(entry.model_dump_json()) for entry in game.entries]
    steps = list(replay(entries))
    assert steps[-1][1] == game.state
    for (_, before), (kind, after), entry in zip(steps, steps[1:], entries[1:], strict=False):
        if kind.name == contract.kind and not entry.setup and not isinstance(entry.intervention, EditSheet):
            contract.conserved(before, after, entry)
