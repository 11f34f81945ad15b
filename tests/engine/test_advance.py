"""What every scene gets from `advance`: deadlines, absence, sealed choices, orders and the journal."""

import pytest

from engine.dice import LiveDice
from engine.dragons.events import Chase
from engine.dragons.state import FIGHT, FLEE, YIELD, strike
from engine.referee.advance import ORDERS_PAUSE_AFTER
from engine.referee.inputs import Answer, Arrival, Handover, Timeout
from engine.referee.intervention import Halt, Leave
from engine.referee.journal import Missed
from engine.referee.replay import Disagreement, replay
from engine.referee.scene import Controller
from engine.refusal import Refusal
from engine.state import OWN_SIDE, Seat
from tests.engine.dragons.dragons import BITE_MISSES, BREATH_MISSES, RED, breath_for, duel_setup, fighting
from tests.engine.playing import Playing

BREATHE = {"orders": {"attack": "breath"}}


def two_sealed_prompts():
    return Playing(duel_setup(RED, RED, RED))


def test_a_deadline_gives_the_default_and_says_so():
    game = fighting()
    default = game.scene.prompts[1].default
    assert game.give(Timeout(), BREATH_MISSES)[-2] == Missed(seat=1)
    assert game.entries[-1].choices == {1: default}
    assert game.state.seat(1).absent


def test_a_deadline_keeps_the_choices_that_were_sealed_in_time():
    game = two_sealed_prompts()
    game.answer(2, FLEE)
    game.give(Timeout(), LiveDice(1))
    assert (game.entries[-1].choices, game.entries[-1].missed) == (
        {2: FLEE, 3: FIGHT},
        (Missed(seat=3, now_away=True),),
    )


def test_two_missed_deadlines_in_a_row_withdraw_the_seat():
    game = fighting()
    game.give(Timeout(), BREATH_MISSES)
    game.answer(2, strike("bite", 1), BITE_MISSES)
    assert Leave(seat=1, reason="missed") in game.give(Timeout())
    assert game.outcome.winners == (2,)


def test_an_answer_in_between_forgives_a_missed_deadline():
    game = fighting()
    game.give(Timeout(), BREATH_MISSES)
    for seat in (2, 1, 2):
        game.answer(seat, strike("bite", 3 - seat), BITE_MISSES)
    assert not game.state.seat(1).absent
    game.give(Timeout(), BREATH_MISSES)
    assert game.state.seat(1).standing


def test_the_gms_skips_are_not_held_against_a_player():
    game = fighting()
    for _ in range(4):
        game.give(Timeout(skipped=True), BREATH_MISSES)
    assert [(seat.standing, seat.absent) for seat in game.state.seats] == [(True, False)] * 2


def test_nobody_waits_for_a_player_who_is_away():
    game = fighting()
    game.give(Handover(1, {"away": True}), BREATH_MISSES)
    assert game.scene.awaited == (2,)
    assert game.scene.controller(1).misses == 0


def test_a_scene_waits_when_everyone_is_away():
    game = fighting()
    game.give(Handover(1, {"away": True}), BREATH_MISSES)
    game.give(Handover(2, {"away": True}))
    assert game.scene.awaited == (2,)


def test_a_sealed_choice_may_be_changed_until_the_last_is_in_and_is_journalled_only_then():
    game = two_sealed_prompts()
    assert game.answer(2, FLEE) == game.answer(2, FIGHT) == []
    assert len(game.entries) == 1
    step = game.scene.step
    game.answer(3, FIGHT, [3, 2, 1])
    assert game.entries[-1].choices == {2: FIGHT, 3: FIGHT}
    with pytest.raises(Refusal, match="refused-old-button"):
        game.give(Answer(2, step, FLEE))


def test_a_join_keeps_sealed_choices_and_the_others_buttons():
    game = two_sealed_prompts()
    game.answer(2, FLEE)
    step = game.scene.step
    game.give(Arrival(Seat(id=0, name="Late", gender="m", sheet=RED, side=OWN_SIDE), Controller(player=9)))
    assert (game.scene.step, game.scene.awaited) == (step, (3, 4))
    game.answer(3, FIGHT)
    assert isinstance(game.answer(4, FIGHT, LiveDice(1))[0], Chase)


def test_a_join_drops_a_sealed_choice_that_it_makes_illegal():
    game = Playing(duel_setup(RED, RED, RED.but(speed=250)))
    game.answer(2, FLEE)
    game.give(Arrival(Seat(id=0, name="Swift", gender="m", sheet=RED.but(speed=300), side=1), Controller(player=9)))
    assert game.scene.sealed[2].choice == FIGHT


def test_a_seats_new_player_inherits_no_secret():
    game = two_sealed_prompts()
    game.answer(2, FLEE)
    game.give(Handover(2, BREATHE))
    game.give(Handover(2, {"player": 9}))
    assert (game.scene.sealed, game.scene.controller(2)) == ({}, Controller(player=9))


def test_only_an_asked_seat_moves_a_scene_and_only_while_it_runs():
    game = fighting()
    with pytest.raises(Refusal, match="refused-not-offered"):
        game.answer(2, YIELD)
    game.give(Halt(reason="gm"))
    with pytest.raises(Refusal, match="refused-scene-over"):
        game.answer(1, YIELD)


def test_orders_pause_and_ask_after_100_turns_and_one_press_resumes_them():
    game = fighting()
    game.give(Handover(2, BREATHE))
    game.give(Handover(1, BREATHE), BREATH_MISSES * ORDERS_PAUSE_AFTER)
    assert (game.state.turns_taken, game.scene.awaited) == (100, (1,))
    game.answer(1, strike("breath", 2), BREATH_MISSES * (1 + ORDERS_PAUSE_AFTER))
    assert game.state.turns_taken == 201


def journal():
    game = fighting()
    game.answer(1, strike("breath", 2), breath_for(12))
    return game


def test_a_journal_replays_to_the_same_state():
    game = journal()
    assert list(replay(game.entries))[-1][1] == game.state


@pytest.mark.parametrize(
    ("tampered", "reason"),
    [
        (lambda entry: entry.but(dice=(100, *entry.dice[1:])), "the rules give"),
        (lambda entry: entry.but(dice=(101, *entry.dice[1:])), "not within 1-100"),
        (lambda entry: entry.but(dice=entry.dice[:-1]), "no draw is left"),
        (lambda entry: entry.but(dice=(*entry.dice, 7)), "never rolled"),
        (lambda entry: entry.but(events=(entry.events[0].but(armour=0),)), "the rules give"),
        (lambda entry: entry.but(choices={2: strike("breath", 1)}), "not the ones asked"),
        (lambda entry: entry.but(choices={1: strike("breath", 1)}), "do not allow"),
    ],
)
def test_a_replay_names_the_entry_that_was_tampered_with(tampered, reason):
    *honest, last = journal().entries
    with pytest.raises(Disagreement, match=reason) as raised:
        list(replay([*honest, tampered(last)]))
    assert raised.value.position == 3
