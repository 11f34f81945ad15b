import pytest

from engine.cats.heal import CALL_BOT, STEP_BACK, TREAT_SELF, points_healed
from engine.cats.sheet import Day
from engine.referee.inputs import Arrival, Timeout
from engine.referee.scene import Controller
from engine.refusal import Refusal
from engine.state import Seat
from tests.engine.cats.cats import cat, heal_setup
from tests.engine.cats.fighting import bid
from tests.engine.playing import Playing

PATIENT = cat((3, 0, 2), 4, (4, 0, 3))


def healer(sheet):
    return Arrival(Seat(id=0, name="Moth", gender="f", sheet=sheet), Controller(player=2))


@pytest.mark.parametrize(("total", "points"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_healing_3_wounds(total, points):
    assert points_healed(total, 3) == points


def test_a_healer_is_offered_the_cheapest_bids_for_one_point_and_for_two():
    game = Playing(heal_setup(PATIENT))
    game.give(healer(cat(knacks=("herb_lore", "disease_lore"), ponder=1)))
    assert game.options(2) == (bid(0), bid(1, "herb_lore", "disease_lore"), STEP_BACK)
    assert "[One wound · free]\n[Two wounds · −3 Int]" in game.shown("en")


def test_healed_points_are_drawn_at_random_and_the_healer_pays_and_learns():
    game = Playing(heal_setup(PATIENT, growth=True))
    game.give(healer(cat(knacks=("herb_lore",), ponder=4)))
    game.answer(2, bid(0, "herb_lore"), dice=[2, 2])
    patient, medic = game.outcome.sheets.values()
    assert (patient.strength.in_hand, patient.spirit.in_hand, patient.today.treated) == (2, 2, True)
    assert (medic.intelligence.spent, medic.experience) == (1, 1)
    assert game.outcome.winners == (1,)


def test_a_failed_treatment_heals_nothing_and_is_the_one_for_the_day():
    game = Playing(heal_setup(PATIENT, growth=True))
    game.give(healer(cat(intelligence=1, knacks=("herb_lore",))))
    game.answer(2, bid(0))
    assert game.outcome.sheets[1] == PATIENT.but(today=Day(treated=True))
    assert (game.outcome.sheets[2].experience, game.outcome.winners) == (0, ())


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (heal_setup(cat((3, 2))), "not-hurt"),
        (heal_setup(PATIENT, herbs=False), "no-herbs"),
        (heal_setup(PATIENT.but(today=Day(treated=True))), "treated"),
        (heal_setup(PATIENT, alone=True), "no-healer"),
    ],
)
def test_a_call_that_cannot_help_says_why(setup, reason):
    with pytest.raises(Refusal, match=f"cats-refused-{reason}"):
        Playing(setup)


@pytest.mark.parametrize(
    ("sheet", "reason"), [(cat(ponder=3), "no-lore"), (cat((1, 0, 1), (1, 1), (1, 1), ("herb_lore",)), "fainted")]
)
def test_only_a_conscious_cat_with_a_lore_may_heal(sheet, reason):
    with pytest.raises(Refusal, match=f"cats-refused-{reason}"):
        Playing(heal_setup(PATIENT)).give(healer(sheet))


def test_a_healer_may_treat_itself():
    game = Playing(heal_setup(cat((3, 0, 1), knacks=("disease_lore",))))
    game.answer(1, TREAT_SELF)
    assert not game.outcome.sheets[1].hurt


def test_the_bot_healer_wakes_a_cat_near_death():
    game = Playing(heal_setup(cat((3, 0, 3), (4, 0, 4), (4, 2, 2)).but(near_death=True), npc_healer=True))
    game.answer(1, CALL_BOT, dice=[1])
    assert (game.outcome.sheets[1].in_hand, game.outcome.sheets[1].near_death) == (1, False)


def test_a_healer_who_steps_back_is_free_and_the_call_stays_open_until_it_expires():
    game = Playing(heal_setup(PATIENT))
    game.give(healer(cat(knacks=("herb_lore",))))
    game.answer(2, STEP_BACK)
    assert (game.scene.kind.keeps(game.state, 2), game.scene.kind.open_sides(game.state)) == (False, (1,))
    game.give(Timeout())
    assert (game.state.ending, game.outcome.sheets[1]) == ("expired", PATIENT)
