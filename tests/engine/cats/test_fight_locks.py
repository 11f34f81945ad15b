"""Tangles that can only tie, and the ways out of them."""

from bot.campaign.story import StoryEntry
from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.story import scene_face, tell_entry, without_repeats
from bot.render.texts import Texts
from engine.cats.fight.events import Contested, Untangled
from engine.cats.fight.prompts import YIELD
from engine.cats.fight.tangle import LET_GO
from engine.dice import LiveDice
from engine.referee.inputs import Answer
from engine.referee.intervention import Aside
from tests.engine.cats.cats import cat
from tests.engine.cats.fighting import Fighting, effort

WEARY = cat((3, 3), spirit=2)


def brawl(*sheets, sides=None, **terms):
    """The first has pounced on the last, and the others have joined. It is the last one's turn."""
    game = Fighting(*sheets, sides=sides, dice=LiveDice(0), **terms)
    order = tuple(range(1, len(sheets) + 1))
    game.scene = game.scene.but(state=game.state.but(order=order, queue=order))
    game.attack("pounce", len(sheets))
    for seat in order[1:-1]:
        game.answer(seat, {"act": "squeeze", "target": 1})
    return game


def offered(game):
    return [seat.id for seat in game.state.standing if LET_GO in game.scene.kind.asides(game.state, seat.id)]


def suggested(game, seat):
    return game.scene.kind.suggested(game.state, game.scene.prompts[seat], LiveDice(1))[0]


def let_go(game, *seats):
    for seat in seats:
        game.give(Aside(seat=seat, choice=LET_GO))


def test_equal_cats_with_no_strength_are_offered_the_way_out_before_any_tie():
    game = brawl(WEARY, WEARY, orders={1: {"tangle": "fight"}})
    assert (offered(game), suggested(game, 2), game.scene.awaited) == ([1, 2], LET_GO, (1, 2))
    assert "can only tie" in game.shown("en")


def test_a_tangle_is_not_locked_while_a_point_can_break_the_tie():
    assert offered(brawl(cat((3, 2), spirit=2), WEARY)) == []


def test_it_parts_unharmed_once_all_agree():
    game = brawl(WEARY, WEARY)
    let_go(game, 1, 2)
    assert (game.state.tangles, game.state.step, game.state.mover) == ((), "turn", 1)
    assert (len(game.told(Untangled)), game.told(Contested)) == (1, [])


def test_nobody_is_forced_and_one_who_has_offered_is_not_asked_again():
    game = brawl(WEARY, WEARY)
    let_go(game, 1)
    game.answer(2, effort())
    assert (game.state.tangles, game.scene.awaited) == (((1, 2),), (2,))


def test_three_against_one_part_only_when_all_four_agree():
    game = brawl(WEARY, WEARY, WEARY, WEARY, sides=[1, 1, 1, 2])
    assert offered(game) == [1, 2, 3, 4]
    let_go(game, 1, 2, 4)
    assert game.state.tangles
    let_go(game, 3)
    assert not game.state.tangles


def test_it_parts_when_the_only_cat_that_had_not_agreed_yields():
    game = brawl(WEARY, WEARY, WEARY)
    let_go(game, 1, 2)
    game.give(Aside(seat=3, choice=YIELD))
    assert (game.state.tangles, game.state.ending, game.told(Contested)) == ((), None, [])


def test_equal_friends_are_advised_to_give_way_so_that_one_can_strike():
    game = brawl(WEARY, WEARY, WEARY, cat((2, 2), spirit=(2, 2)), sides=[1, 1, 1, 2])
    assert offered(game) == [1, 2, 3, 4]
    game.sealed({seat: suggested(game, seat) for seat in game.scene.awaited})
    assert (game.told(Contested)[0].best.seat, game.cat(4).wounds) == (1, 3)


def test_a_cat_that_ties_by_fleeing_goes_on_fleeing_while_its_offer_stands():
    game = brawl(WEARY, cat((2, 2), spirit=(3, 3)))
    let_go(game, 2)
    game.answer(1, effort("bite"))
    assert (game.told(Contested)[0].best, game.cat(2).wounds) == (None, 0)


def test_an_opponent_of_the_bots_agrees_at_once():
    game, dice = Fighting(WEARY.but(skills={"pounce": 5}), WEARY, npcs=[2], ambusher=1), LiveDice(1)
    game.give(Answer(1, game.scene.step, {"act": "pounce", "target": 2}, {"bid": 0}), dice)
    game.give(Aside(seat=1, choice=LET_GO), dice)
    assert (len(game.told(Untangled)), game.state.tangles) == (1, ())


def test_a_tie_that_comes_again_is_told_in_full_once():
    game, story = brawl(WEARY, WEARY), []
    for _ in range(3):
        game.sealed({})
        story.append(without_repeats(scene_face("cats", "cats.fight"), story, StoryEntry(events=tuple(game.events))))
    told = "\n".join(tell_entry(sight_of(Texts("en"), "cats", game.scene), game.scene, each) for each in story)
    assert (told.count("In the tangle"), told.count("The same again")) == (1, 2)
