"""Dice go skirmish by skirmish: its members in the order they joined, then the enemy."""

import pytest

from bot.features.scenes.views.panel import sight_of
from bot.games.cliche.views.monsters import MonstersFace
from bot.render.texts import Texts
from engine.cliche.lineup import Merged
from engine.cliche.monsters import RETREAT, split_by
from engine.cliche.orders import COVER, HOLD_BACK
from engine.cliche.rules import ClicheRules
from engine.cliche.skirmish import Clash, EnemyHit
from engine.cliche.system import SYSTEM
from engine.referee.inputs import Arrival, Handover, Timeout
from engine.referee.intervention import Aside, EditSheet, Halt
from engine.referee.scene import Controller
from engine.refusal import Refusal
from tests.engine.cliche.fighters import battle, dice_left, fight, fighter, only, play_round, seats
from tests.engine.playing import Playing

LIGHT = fighter(light=3)
ARCHER = fighter(ranged=2, agility=2)
PAIR = [(3, 3, 3), (3, 3, 3)]


def started(setup, groups=1, orders=None):
    game = Playing(setup, orders=orders)
    if not game.state.round:
        game.answer(1, {"act": "split", "groups": groups})
    return game


def places(game):
    return [member.group for member in game.state.seats]


def test_in_some_encounters_a_split_beats_one_big_group():
    builds = SYSTEM.builds(ClicheRules())
    state = Playing(battle("bandits", builds["soldier"], builds["duelist"], builds["giant"])).state
    whole, parts = (split_by(state, {"groups": count}) for count in (1, 3))
    assert min(map(parts.chance, parts.groups)) > 0.7 > 0.5 > whole.chance(whole.groups[0])


def test_a_tie_is_rolled_again():
    game = started(battle((2, 2, 2), fighter(light=2)))
    assert only(Clash, play_round(game, [3, 4, 4, 3, 4, 4, 3, 3])).ties == 1
    assert game.state.groups[0].numbers == (1, 1, 1)


def test_the_enemy_rolls_its_number_for_the_style_which_may_change_between_rounds():
    game = started(battle((2, 5, 4), fighter(light=3, heavy=3)))
    play_round(game, [3] * 3 + [3] * 4, {1: fight(group=1, cliche="heavy")})
    assert (game.state.seat(1).sheet.light.current, game.state.seat(1).sheet.heavy.current) == (3, 2)


def test_a_lethal_blow_slays_a_whole_group():
    game = started(battle((3, 3, 3), LIGHT))
    assert only(EnemyHit, play_round(game, [2, 2, 2, 1, 1, 1])).lethal
    assert game.outcome.winners == (1,)


def test_luck_answers_a_lethal_blow_once_and_the_next_one_kills():
    game = started(battle((2, 2, 2), fighter(light=3, luck=1)))
    play_round(game, [1] * 4 + [4, 4])
    assert (dice_left(game), game.state.seat(1).sheet.luck.current) == ([2], 0)
    play_round(game, [1, 1, 2, 2])
    assert game.outcome.sheets[1].dead


def test_with_death_off_nobody_dies_and_luck_returns():
    game = started(battle((2, 2, 2), fighter(light=1, luck=1), death=False))
    play_round(game, [1, 1, 6, 6])
    assert game.outcome.sheets[1] == fighter(light=(0, 1), luck=1)


def test_practice_leaves_no_trace():
    game = started(battle((2, 2, 2), LIGHT, practice=True))
    play_round(game, [1, 1, 1, 6, 6])
    assert game.outcome.sheets[1] == LIGHT


def test_one_cliche_at_zero_is_out_and_monsters_kill_the_fallen():
    game = started(battle((2, 9, 9), fighter(light=1, heavy=1)))
    play_round(game, [3, 2, 2])
    assert (game.state.ending, game.outcome.sheets[1].dead) == ("lost", True)


def test_the_fallen_live_if_their_side_wins():
    game = started(battle((2, 2, 2), fighter(light=1), fighter(light=1)))
    play_round(game, [2, 3, 3, 3])
    play_round(game, [6, 1, 1])
    assert game.outcome.sheets[1] == fighter(light=(0, 1))
    with pytest.raises(Refusal, match="cliche-refused-out"):
        game.outcome.sheets[1].ensure_fit()


def test_the_fallen_live_if_the_scene_is_halted():
    game = started(battle((2, 2, 2), fighter(light=1), fighter(light=1)))
    play_round(game, [2, 3, 3, 3])
    game.give(Halt(reason="gm"))
    assert not game.outcome.sheets[1].dead


def test_nobody_dies_at_a_missed_deadline():
    game = started(battle((2, 2, 2), LIGHT))
    game.give(Timeout(), [1, 1, 1, 6, 6])
    assert (game.state.seat(1).fate, game.outcome.sheets[1].dead) == ("reprieved", False)


def test_the_lowest_average_die_takes_the_hit():
    game = started(battle((3, 3, 3), fighter(light=1), LIGHT))
    play_round(game, [4, 2, 3, 4, 5, 5, 5])
    assert dice_left(game) == [1, 2]


def test_equal_averages_are_settled_by_lot():
    game = started(battle((3, 3, 3), fighter(light=2), LIGHT))
    play_round(game, [3, 3, 2, 3, 4, 6, 6, 6, 1])
    assert dice_left(game) == [1, 3]


def test_the_gm_may_have_everyone_bleed():
    game = started(battle((3, 3, 3), LIGHT, LIGHT))
    game.give(Aside(seat=None, choice={"act": "bleed", "on": 1}))
    play_round(game, [1] * 3 + [2] * 3 + [4] * 3)
    assert dice_left(game) == [2, 2]


def test_the_gm_may_give_the_split():
    game = Playing(battle([(2, 2, 2), (6, 6, 6)], LIGHT, LIGHT))
    game.give(Aside(seat=None, choice={"act": "split", "groups": 2, "evenly": 1}))
    assert [group.numbers for group in game.state.groups] == [(4, 4, 4), (4, 4, 4)]


def test_cover_doubles_the_damage_and_the_covered_cliche_for_one_round():
    covered = fighter(light=2, agility=2, luck=1)
    game = started(battle((3, 3, 3), covered, LIGHT), orders={2: {"cover": "ask"}})
    play_round(game, [1] * 5 + [2] * 3 + [4] * 3)
    assert game.scene.awaited == (2,)
    game.answer(2, COVER)
    assert dice_left(game) == [2, 1]
    assert game.state.pool(game.state.seat(1)).size == 7
    play_round(game, [2] * 7 + [2] + [4] * 3)
    assert game.state.pool(game.state.seat(1)).size == 5


def test_a_lethal_blow_passes_to_the_coverer_whose_own_luck_answers():
    game = started(battle((3, 3, 3), LIGHT, fighter(light=3, luck=1)), orders={2: {"cover": "saving"}})
    play_round(game, [1] * 3 + [1, 1, 1, 2] + [6, 5, 5])
    assert (dice_left(game), game.state.seat(2).sheet.luck.current) == ([3, 1], 0)


def test_of_several_volunteers_the_one_with_most_dice_covers():
    always = {"cover": "always"}
    game = started(battle((4, 4, 4), LIGHT, LIGHT, fighter(light=4)), orders={2: always, 3: always})
    play_round(game, [1] * 3 + [2] * 7 + [5] * 4)
    assert dice_left(game) == [3, 3, 2]


def test_an_order_to_save_lets_a_scratch_through():
    game = started(battle((3, 3, 3), LIGHT, LIGHT), orders={2: {"cover": "saving"}})
    play_round(game, [1] * 3 + [2] * 3 + [4] * 3)
    assert dice_left(game) == [2, 3]


def test_an_order_to_cover_asks_before_giving_up_its_own_fighter():
    game = started(battle((3, 3, 3), LIGHT, fighter(light=2)), orders={2: {"cover": "always"}})
    play_round(game, [1] * 3 + [2] * 2 + [4] * 3)
    game.answer(2, HOLD_BACK)
    assert dice_left(game) == [2, 2]


def test_a_light_fighter_in_a_heavy_group_rolls_a_third_and_takes_triple():
    game = started(battle((20, 20, 3), fighter(heavy=3), fighter(light=4, agility=3, luck=1)))
    play_round(game, [3] * 3 + [1] * 2 + [4] * 3)
    assert dice_left(game) == [3, 1]


def test_covering_off_style_doubles_the_damage_again():
    game = started(battle((20, 3, 20), fighter(medium=3), fighter(light=5)), orders={2: {"cover": "always"}})
    play_round(game, [1] * 3 + [3] * 2 + [4] * 3)
    assert dice_left(game) == [3, 1]


def test_a_group_keeps_its_style_while_anyone_in_it_does():
    both = fighter(light=2, heavy=2)
    game = started(battle((2, 3, 3), both, both))
    play_round(game, [6, 2, 2, 6, 3], {1: fight(cliche="heavy")})
    assert game.state.groups[0].style == "light"
    play_round(game, [2] * 4 + [3] * 2, {2: fight(cliche="heavy")})
    assert game.state.groups[0].style == "heavy"


def three_against_two_groups():
    """After a round that the party lost by a little: seats 1 and 3 hold the first group, seat 2 the second."""
    game = started(battle(PAIR, LIGHT, LIGHT, LIGHT), groups=2)
    assert places(game) == [1, 2, 1]
    play_round(game, [1] * 3 + [2] * 3 + [4] * 3 + [3] * 3 + [4] * 3)
    assert dice_left(game) == [2, 2, 3]
    return game


@pytest.mark.parametrize(("price", "rolled"), [("die", [2, 2]), ("sit", [2])])
def test_changing_group_costs_a_die_or_the_round(price, rolled):
    game = three_against_two_groups()
    second = [2] * sum(rolled) + [1] * 3
    events = play_round(game, [2, 2, 1, 1, 1, *second], {3: fight(group=2, price=price)})
    clash = [event for event in events if isinstance(event, Clash)][1]
    assert [len(roll.dice) for roll in clash.rolls] == rolled


def test_the_first_choice_of_group_is_free():
    game = started(battle(PAIR, LIGHT, LIGHT, LIGHT), groups=2)
    play_round(game, [6] * 3 + [1] * 3 + [6] * 6 + [1] * 3, {3: fight(group=2)})
    assert game.state.ending == "won"


def test_one_left_alone_by_anothers_move_pays_a_die_instead_of_sitting_out():
    game = three_against_two_groups()
    play_round(game, [6] * 3 + [1] * 3 + [6] * 2 + [1] * 3, {2: fight(group=1), 3: fight(group=2, price="sit")})
    assert game.state.ending == "won"


def test_a_group_that_nobody_holds_joins_the_weakest_one_engaged():
    game = started(battle([(5, 5, 5), (1, 2, 3), (2, 2, 2)], LIGHT, LIGHT, LIGHT), groups=3)
    assert places(game) == [2, 3, 1]
    events = play_round(game, [6] * 6 + [1] * 5 + [6] * 3 + [1] * 3, {2: fight(group=1)})
    assert only(Merged, events) == Merged(group=3, into=2, numbers=(3, 4, 5))


def test_one_whose_enemy_is_beaten_moves_on_for_nothing():
    game = started(battle(PAIR, LIGHT, LIGHT), groups=2)
    play_round(game, [6] * 3 + [1] * 3 + [4] * 3 + [3] * 3)
    assert places(game) == [2, 2]
    assert game.state.dice_against(game.state.groups[0]) == 6


def test_a_supporting_shooter_adds_its_roll_and_is_never_hit():
    game = started(battle((3, 3, 3), LIGHT, ARCHER))
    assert only(Clash, play_round(game, [3] * 3 + [1] * 4 + [5] * 3)).total == 13
    assert dice_left(game) == [2, 2]


def test_a_shooter_changes_target_for_nothing():
    game = started(battle(PAIR, LIGHT, LIGHT, fighter(ranged=1)), groups=2)
    play_round(game, [2] * 4 + [3] * 3 + [2] * 3 + [3] * 3)
    play_round(game, [6] * 2 + [1] * 3 + [6] * 3 + [1] * 3, {3: fight(group=2, price="sit")})
    assert game.state.ending == "won"


def test_a_shooter_cannot_support_against_a_hidden_enemy():
    game = started(battle(PAIR, LIGHT, LIGHT, fighter(ranged=1)), groups=2)
    game.give(Aside(seat=None, choice={"act": "hide", "group": 1, "on": 1}))
    assert places(game) == [1, 2, 2]
    with pytest.raises(Refusal, match="cliche-refused-hidden"):
        game.answer(3, fight(group=1))


def test_free_rounds_cost_nothing_and_then_the_enemy_is_at_point_blank():
    game = started(battle((1, 3, 1), ARCHER, shooting={"distance": 25, "speed": 20}))
    play_round(game, [1] * 4 + [6] * 3)
    play_round(game, [3] * 4 + [3] * 3)
    assert (dice_left(game), game.state.groups[0].numbers) == ([2], (1, 2, 1))
    play_round(game, [2] * 2 + [3] * 2)
    assert dice_left(game) == [1]


def test_when_the_last_melee_fighter_falls_the_enemy_is_upon_the_shooters():
    game = started(battle((2, 2, 2), fighter(light=1), ARCHER))
    play_round(game, [2] * 5 + [6, 6])
    assert game.state.pool(game.state.seat(2)).size == 2


def test_a_retreat_needs_everyone_and_wakes_those_under_orders():
    game = started(battle((3, 3, 3), LIGHT, LIGHT), orders={2: {"pace": "always"}})
    play_round(game, [2] * 6 + [3] * 3, {1: RETREAT})
    assert game.scene.awaited == (1, 2)


def test_a_retreat_is_one_last_round_with_no_lethal_blow_and_shooters_leave_free():
    game = started(battle((3, 3, 3), LIGHT, ARCHER))
    play_round(game, [1] * 3 + [4] * 3, {1: RETREAT, 2: RETREAT})
    assert (game.state.ending, dice_left(game), game.outcome.winners) == ("retreated", [2, 2], ())


def test_a_retreat_does_the_enemy_no_harm_and_an_absent_player_goes_along():
    game = started(battle((3, 3, 3), LIGHT, LIGHT))
    game.give(Handover(2, {"away": True}))
    game.answer(1, RETREAT, [6] * 6 + [1] * 3)
    assert (game.state.ending, game.state.groups[0].numbers) == ("retreated", (3, 3, 3))


def test_a_hundred_rounds_are_a_draw():
    game = started(battle((3, 3, 3), LIGHT))
    game.scene = game.scene.but(state=game.state.but(round=100))
    play_round(game, [4] * 3 + [3] * 3)
    assert game.state.ending == "drawn"


def test_the_order_to_fight_on_while_ahead_asks_once_the_odds_turn():
    game = Playing(battle((3, 3, 3), LIGHT, death=False), [3] * 3 + [4] * 3, orders={1: {"pace": "winning"}})
    assert (game.state.round, game.scene.awaited) == (2, (1,))


def test_an_untrained_cliche_is_refused_by_name():
    game = started(battle((3, 3, 3), LIGHT, ARCHER))
    with pytest.raises(Refusal, match="cliche-refused-untrained"):
        game.answer(1, fight(cliche="ranged"))


def test_a_latecomer_joins_the_round_without_undoing_anyones_answer():
    game = started(battle((3, 3, 3), LIGHT, LIGHT))
    game.answer(1, fight())
    game.give(Arrival(seats([ARCHER])[0], Controller(player=9)))
    assert game.scene.awaited == (2, 3)


def test_a_fallen_fighter_whom_the_gm_mends_is_not_killed():
    game = started(battle((2, 2, 2), fighter(light=1), fighter(light=1)))
    play_round(game, [2, 3, 3, 3])
    game.give(EditSheet(seat=1, sheet=LIGHT))
    play_round(game, [3, 2, 2])
    assert [sheet.dead for sheet in game.outcome.sheets.values()] == [False, True]


def test_the_gm_cannot_split_afresh_after_a_round_that_left_everyone_a_new_place():
    game = started(battle(PAIR, LIGHT, fighter(ranged=3), hidden=[2]), groups=2)
    assert places(game) == [1, 2]
    play_round(game, [6] * 3 + [1] * 3 + [4] + [1] * 3)
    assert {aside["act"] for aside in game.scene.kind.asides(game.state, None)} == {"bleed", "hide"}


def test_a_shooter_takes_up_a_style_when_a_later_joiner_closes_with_its_hidden_enemy():
    game = started(battle(PAIR, fighter(light=1, ranged=4), LIGHT), groups=2)
    game.give(Aside(seat=None, choice={"act": "hide", "group": 1, "on": 1}))
    assert places(game) == [1, 2]
    play_round(game, [2] * 2 + [1] * 3 + [6] * 3 + [1] * 3)
    assert (game.state.seat(1).cliche, game.state.dice_against(game.state.group(1))) == ("light", 4)


def test_a_coverer_is_warned_of_its_own_share_where_everyone_bleeds():
    game = started(battle((3, 3, 3), LIGHT, LIGHT), orders={2: {"cover": "always"}})
    game.give(Aside(seat=None, choice={"act": "bleed", "on": 1}))
    play_round(game, [1] * 3 + [2] * 3 + [4] * 3)
    told = MonstersFace().echo(sight_of(Texts("en"), "cliche", game.scene), game.scene.prompts[2], COVER)
    assert told == "Damage 3 to you. ⚠️ You will fall!"
    game.answer(2, COVER)
    assert dice_left(game) == [3, 0]
