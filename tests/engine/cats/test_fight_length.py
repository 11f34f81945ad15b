"""How far a fight goes, and that without the house rules it is the released one."""

from pathlib import Path

import pytest

from bot.features.log.views.journal import JournalFile
from engine.cats.fight.orders import STANCES
from engine.cats.fight.prompts import KILL
from engine.referee.scene import Scene
from tests.engine.cats.cats import cat
from tests.engine.cats.fighting import Fighting, effort, tangled
from tests.engine.playing import Playing

RELEASED = Path(__file__).parents[2] / "formats" / "released" / "journals" / "cats.fight.json"


def swatted_until_it_ends(game):
    """The first cat deals 2 a round, and the second only waits."""
    while not game.scene.over:
        game.attack("swat", 2)
        if not game.scene.over:
            game.wait()
    return game.cat(2).wounds, game.state.seat(2).fate


@pytest.mark.parametrize(
    ("until", "wounds", "fate"),
    [("blood", 2, "backed_off"), ("half", 6, "backed_off"), ("end", 11, "near_death"), (None, 11, "near_death")],
)
def test_a_fight_goes_as_far_as_was_agreed_and_with_no_such_term_to_the_end(until, wounds, fate):
    game = Fighting(cat(4), cat(), until=until)
    assert swatted_until_it_ends(game) == (wounds, fate)
    assert game.outcome.winners == (1,)


def test_a_scene_that_was_stored_without_a_length_goes_to_the_end():
    game = Fighting(cat(4), cat(), until="blood")
    game.scene = Scene.model_validate_json(game.scene.model_dump_json().replace('"length":"blood",', ""))
    assert swatted_until_it_ends(game) == (11, "near_death")


def test_older_wounds_count_but_only_a_new_one_makes_a_cat_back_off():
    game = Fighting(cat(4), cat(3, (4, 0, 3), (4, 0, 3)), until="half")
    game.wait(2)
    assert game.state.seat(2).standing
    assert swatted_until_it_ends(game) == (8, "backed_off")


def test_a_killing_bite_comes_before_backing_off():
    game = tangled(cat(4), cat(1, 1, 2), until="blood")
    game.sealed({1: effort("bite")})
    game.answer(1, KILL)
    assert game.state.seat(2).fate == "killed"


def test_one_who_backs_off_leaves_the_tangle_and_wins_with_its_side():
    game = tangled(cat(5), cat(), cat(2, swat=1), sides=[1, 2, 2], until="blood")
    game.sealed({})
    assert (game.state.seat(2).fate, game.state.tangles) == ("backed_off", ())
    game.attack("swat", 1)
    assert game.outcome.winners == (2, 3)


@pytest.mark.parametrize("terms", [{}, {"until": "end"}])
def test_to_the_end_and_asked_everything_it_gives_the_released_events(terms):
    entries = JournalFile.model_validate_json(RELEASED.read_bytes()).entries
    released = entries[max(place for place, entry in enumerate(entries) if entry.setup) :]
    setup = released[0].setup
    game = Playing(setup.but(terms=setup.terms | terms), released[0].dice, dict.fromkeys((1, 2), STANCES["ask"]))
    while not game.scene.over:
        seat = game.scene.awaited[0]
        game.answer(seat, released[len(game.entries)].choices[seat])
    assert [(entry.choices, entry.events) for entry in game.entries] == [(e.choices, e.events) for e in released]
