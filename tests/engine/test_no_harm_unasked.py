"""In every kind that can kill: no stance, order or plan answers a step in which its character's life is at stake."""

from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from engine.catalog import kinds, systems
from engine.dice import LiveDice
from engine.kind import Kind
from engine.referee.intervention import Presence
from engine.referee.planned_turn import REAL_CHANCE, in_peril
from engine.referee.replay import replay
from engine.referee.scene import Scene, Sealed
from tests.engine.playing import Playing, random_orders, with_random_plan
from tests.engine.test_contract import CONTRACTS, waiting_players

LETHAL = {
    contract.kind: [each for each in CONTRACTS if each.kind == contract.kind]
    for contract in CONTRACTS
    if contract.doomed
}
GAMES = 20
MOST_ANSWERS = 40
ROLLOUTS = 50
MOST_DOOMED = 4
"""Of one step's rollouts. At the threshold itself, more would come once in 7,000 steps."""


@dataclass(frozen=True)
class Step:
    """One that was answered for that seat, with all its answers sealed."""

    scene: Scene
    seat: int


def test_every_kind_that_can_kill_is_checked():
    """A lobby only leads to one, and the fox is fought with death turned off."""
    able = {name for name, kind in kinds().items() if type(kind).lethal is not Kind.lethal}
    assert set(LETHAL) == able - {"lobby", "cats.fox"}


@pytest.mark.parametrize("kind", LETHAL)
@pytest.mark.soak
def test_nobody_dies_of_a_step_that_was_answered_for_them(kind):
    contract, dice, doomed = LETHAL[kind][0], LiveDice(1), []
    # The largest fights have few examples because they are slow.
    usual = [each for each in LETHAL[kind] if each.examples == contract.examples]

    @settings(
        max_examples=GAMES,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(each.setups for each in usual[:4]))
    def check(setup):
        terms = setup.terms | contract.lethal_terms | {"until": "end"}
        steps = answered_for_players(setup.but(rules=setup.rules.but(death=True), terms=terms), dice)
        steps = [step for step in steps if step.scene.prompts[step.seat].name not in contract.settled]
        for step in steps:
            assert not in_peril(step.scene, step.seat, step.scene.sealed[step.seat].choice)
        # A seat's last step of each sort is its most dangerous one.
        last = {(step.seat, step.scene.prompts[step.seat].name): step for step in steps}
        for step in list(last.values())[-3:]:
            doomed.append(sum(ends_in_doom(contract, step, dice) for _ in range(ROLLOUTS)))
            assert doomed[-1] <= MOST_DOOMED
            assert not dies_absent(contract, step, dice)

    check()
    assert len(doomed) >= GAMES // 3, "hardly any step was answered for a player"
    assert sum(doomed) <= REAL_CHANCE * ROLLOUTS * len(doomed)


def answered_for_players(setup, dice):
    """Plays at random. What no hand has answered is read from the journal, and not from the referee's marks."""
    system = systems()[setup.rules.tag.partition(".")[0]]
    if dice.roll(2) == 1:
        # Ready characters begin safe, and so are answered for right up to the threshold.
        ready = list(system.builds(setup.rules).values())
        setup = setup.but(seats=tuple(seat.but(sheet=dice.pick(ready)) for seat in setup.seats))
    suggested = next(iter(system.stances.values()))
    game = Playing(setup, dice, {seat.id: dice.pick([suggested, random_orders(system, dice)]) for seat in setup.seats})
    if not game.scene.kind.lethal(game.state):
        return []
    by_hand = set()
    for _ in range(MOST_ANSWERS):
        if game.scene.over:
            break
        if waiting := waiting_players(game.scene):
            game.scene = with_random_plan(game.scene, dice.pick(waiting), dice)
        seat = dice.pick(game.scene.awaited)
        by_hand.add((len(game.entries), seat))
        game.answer(seat, fighting_choice(game.scene.prompts[seat], dice), dice)
    steps, states = [], (state for _, state in replay(game.entries))
    for place, (entry, before) in enumerate(zip(game.entries[1:], states, strict=False), 1):
        sealed = {seat: Sealed(choice=choice, by_hand=False) for seat, choice in entry.choices.items()}
        scene = Scene(kind_name=setup.kind, state=before, sealed=sealed)
        asked = (seat for seat, prompt in scene.prompts.items() if not (prompt.answers_itself or before.seat(seat).npc))
        steps += [Step(scene, seat) for seat in asked if (place, seat) not in by_hand]
    return steps


def fighting_choice(prompt, dice):
    """Random players who gave up as often as they could would end every fight before it became dangerous."""
    choice = prompt.random_choice(dice)
    return prompt.default if choice.get("act") in ("yield", "retreat") else choice


def rivals_choice(kind, state, prompt, dice):
    return kind.by_tactics(state, prompt, dice) if state.seat(prompt.seat).npc else prompt.random_choice(dice)


def ends_in_doom(contract, step, dice):
    return contract.doomed(rolled_out(contract, step, dice), step.seat)


def dies_absent(contract, step, dice):
    """Whatever the rivals do from there to the end, if its player goes away."""
    kind = step.scene.kind
    state, _ = kind.intervene(step.scene.state, Presence(seat=step.seat, absent=True), dice)
    for _ in range(MOST_ANSWERS):
        if prompts := kind.prompts(state):
            choices = {
                each.seat: each.default if each.seat == step.seat else fighting_choice(each, dice) for each in prompts
            }
            state, _ = kind.resolve(state, choices, dice)
    return state.seat(step.seat).sheet.dead


def rolled_out(contract, step, dice):
    """The state in which the seat is next asked, after its own answer and random ones by those it cannot see."""
    kind, state, seat = step.scene.kind, step.scene.state, step.seat
    known = {other: each.choice for other, each in step.scene.sealed.items() if other == seat or contract.open_moves}
    prompts = step.scene.prompts.values()
    while True:
        choices = {
            prompt.seat: known.get(prompt.seat) or rivals_choice(kind, state, prompt, dice) for prompt in prompts
        }
        state, _ = kind.resolve(state, choices, dice)
        known, prompts = {}, kind.prompts(state)
        own = next((prompt for prompt in prompts if prompt.seat == seat), None)
        asked = own and not own.answers_itself and own.name not in contract.settled
        if asked or not prompts or not state.seat(seat).standing:
            return state
