"""Stances, and where no order answers."""

import pytest

from engine.cats.fight.events import Contested
from engine.cats.fight.orders import QUICK_ORDERS, STANCES
from engine.cats.fight.tangle import LET_GO
from engine.cats.hunt.fox import FOX_SEAT, HUNTER_SEAT
from engine.cats.rules import CatRules
from engine.dice import LiveDice
from engine.referee.inputs import Answer
from engine.referee.intervention import Aside
from tests.engine.cats.cats import cat, fight_setup
from tests.engine.cats.fighting import Fighting, bid, effort, tangled
from tests.engine.cats.hunting import BUILDS
from tests.engine.playing import Playing

FIGHTERS = [BUILDS[name] for name in ("fighter", "wrestler", "swift")]


@pytest.mark.parametrize("stance", ["bold", "careful"])
def test_a_stance_leaves_a_cat_its_own_turns_and_never_bites(stance):
    contests = 0
    for dice in map(LiveDice, range(4)):
        setup = fight_setup(*FIGHTERS, *FIGHTERS, sides=[1, 1, 1, 2, 2, 2], stakes="training", until="half")
        game = Playing(setup, dice, dict.fromkeys(range(1, 7), STANCES[stance]))
        while not (scene := game.scene).over:
            by_stance = {seat: each.choice for seat, each in scene.sealed.items() if not each.by_hand}
            if game.state.step == "tangle":
                contests += 1
                assert game.state.mover not in by_stance or game.state.seat(game.state.mover).letting_go
                assert all(choice["mode"] != "bite" for choice in by_stance.values())
            seat = scene.awaited[0]
            choice, then = scene.kind.suggested(scene.state, scene.prompts[seat], dice)
            assert choice == LET_GO or seat == game.state.mover
            game.give(
                Aside(seat=seat, choice=choice) if choice == LET_GO else Answer(seat, scene.step, choice, then), dice
            )
    assert contests


@pytest.mark.parametrize(("stance", "mode"), [("bold", "claws"), ("careful", "flee")])
def test_in_an_even_tangle_the_bold_fight_and_the_careful_break_out(stance, mode):
    game = Fighting(cat(4, spirit=5), cat(4, spirit=3), ambusher=1, stakes="training", orders={1: STANCES[stance]})
    game.answer(1, {"act": "pounce", "target": 2})
    game.answer(1, bid())
    game.answer(2, bid(), LiveDice(1))
    assert game.scene.sealed[1].choice["mode"] == mode


def test_the_stance_of_asking_answers_nothing():
    game = Fighting(cat(4), cat(), orders=dict.fromkeys((1, 2), STANCES["ask"]))
    game.answer(1, {"act": "swat", "target": 2})
    assert game.scene.awaited == (1, 2)
    game.sealed({})
    assert game.scene.prompts[1].name == "damage"
    game.answer(1, bid())
    assert game.scene.prompts[2].name == "loss"


@pytest.mark.parametrize(
    "orders", [QUICK_ORDERS | {"tangle": "fight"}, {"defence": 0, "tangle": "flee"}, STANCES["bold"]]
)
def test_orders_stop_and_ask_before_a_bite_can_kill(orders):
    game, dice = Fighting(cat(4, pounce=9, wrestle=9), cat(), orders={2: orders}), LiveDice(1)
    game.give(Answer(1, game.scene.step, {"act": "pounce", "target": 2}, bid()), dice)
    while not game.scene.kind.peril(game.state, game.scene.prompts[2]):
        for seat in reversed(game.scene.awaited):
            game.answer(seat, effort("bite"), dice)
    assert 2 in game.scene.awaited
    assert (game.cat(2).wounds, game.cat(2).dead) == (9, False)


@pytest.mark.parametrize("terms", [{"stakes": "training"}, {"death": False}])
def test_where_nobody_can_die_orders_fight_on(terms):
    game = tangled(cat(4), cat(1, 1, 2), orders={2: {"tangle": "fight"}}, **terms)
    game.answer(1, effort("bite"))
    assert (len(game.told(Contested)), game.outcome.winners) == (1, (1,))


def fox_swatted(orders):
    """Three points of Strength make it 2 damage, which drives the fox off."""
    fox, hunter = CatRules().content.opponents["fox"].sheet(), BUILDS["hunter"].but(skills={"swat": 7})
    setup = fight_setup(hunter, fox.but(knacks=()), npcs=[FOX_SEAT], ambusher=1, death=False)
    game = Playing(setup.but(kind="cats.fox", terms={"stakes": "real", "prey": "mouse"}), orders={HUNTER_SEAT: orders})
    game.give(Answer(HUNTER_SEAT, game.scene.step, {"act": "swat", "target": FOX_SEAT}, bid()), LiveDice(1))
    return game


def test_default_orders_ask_a_lone_player_rather_than_throw_the_fight_with_the_fox():
    game = fox_swatted({})
    choice, _ = game.scene.kind.suggested(game.state, game.scene.prompts[HUNTER_SEAT], LiveDice(1))
    assert choice == bid(3)
    game.answer(HUNTER_SEAT, choice)
    assert game.outcome.winners == (HUNTER_SEAT,)


def test_the_bold_stance_pays_for_the_blow_that_drives_the_fox_off():
    assert fox_swatted(STANCES["bold"]).outcome.winners == (HUNTER_SEAT,)
