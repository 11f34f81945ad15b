from fractions import Fraction

import icepool
import pytest

from engine.cliche.content import Shooting
from engine.cliche.odds import PanelView, chance_to_win, chances, ways
from engine.cliche.pool import off_style, pool_of
from engine.cliche.round import damage_for, is_lethal
from engine.cliche.sheet import Bonus
from tests.engine.cliche.fighters import fighter


@pytest.mark.parametrize(("winner", "loser", "damage"), [(30, 19, 2), (49, 27, 3), (29, 20, 1), (30, 20, 2)])
def test_each_full_ten_of_margin_adds_one_damage(winner, loser, damage):
    assert damage_for(winner, loser) == damage
    assert not is_lethal(winner, loser)


def test_exactly_twice_is_lethal():
    assert is_lethal(20, 10)
    assert not is_lethal(19, 10)


def test_being_covered_doubles_only_the_cliche_dice():
    assert pool_of(fighter(light=2, agility=2, luck=1), "light", doubled=True).size == 7


@pytest.mark.parametrize(("cliche", "size"), [("light", 3), ("medium", 4), ("heavy", 5), ("ranged", 3)])
def test_each_cliche_adds_its_own_attribute_and_luck(cliche, size):
    sheet = fighter(light=1, medium=1, heavy=1, ranged=1, agility=1, endurance=2, strength=3, luck=1)
    assert pool_of(sheet, cliche).size == size


def test_a_bonus_counts_for_its_own_cliche_or_for_all():
    sheet = fighter(light=3, heavy=3, bonuses=[Bonus(dice=2, cliche="light"), Bonus(dice=-1, status=True)])
    assert [pool_of(sheet, cliche).size for cliche in ("light", "heavy")] == [4, 2]


def test_a_pool_is_never_under_one_die():
    assert pool_of(fighter(light=1, bonuses=[Bonus(dice=-6)]), "light").size == 1


def test_the_price_of_moving_comes_off_before_the_division():
    assert pool_of(fighter(light=4), "light").but(changed_group=True, off_style=2).size == 1


def test_a_shooters_attributes_take_the_enemys_multipliers_rounded_down():
    sheet = fighter(ranged=4, agility=3, endurance=2, luck=1)
    assert pool_of(sheet, "ranged", shooting=Shooting(agility=0.5, endurance=1)).size == 4 + 3 + 1


def test_neighbouring_styles_halve_and_far_ones_third():
    styles = ("light", "medium", "heavy")
    assert [[off_style(own, group) for group in styles] for own in styles] == [[1, 2, 3], [2, 1, 2], [3, 2, 1]]


def test_four_dice_against_three_in_one_roll():
    rolls = [(a, b, x * y) for a, x in enumerate(ways(PanelView(4))) for b, y in enumerate(ways(PanelView(3)))]
    assert Fraction(sum(count for a, b, count in rolls if a > b), 6**7) == Fraction(23105, 31104)
    assert Fraction(sum(count for a, b, count in rolls if is_lethal(a, b)), 6**7) == Fraction(2743, 15552)


@pytest.mark.parametrize(("dice", "against"), [(1, 1), (4, 3), (1, 7), (8, 9), (32, 28), (60, 57), (60, 60)])
def test_the_chance_of_a_round_agrees_with_icepool(dice, against):
    margin = (dice @ icepool.d6 - against @ icepool.d6).reroll([0], depth="inf")
    assert chance_to_win(dice, against) == margin.probability(">", 0)


@pytest.mark.parametrize("hands", [[(8, 14), (9, 0)], [(7, 25), (8, 27)], [(3, 0), (2, 2), (2, 1)]])
def test_the_chances_of_teams_agree_with_icepool(hands):
    six = icepool.Die([0, 0, 0, 0, 0, 6])
    totals = [dice @ icepool.d6 + helping @ six for dice, helping in hands]
    top = icepool.map(lambda *each: each.index(max(each)) if each.count(max(each)) == 1 else icepool.Reroll, *totals)
    assert list(chances(*(PanelView(*view) for view in hands))) == [top.probability(side) for side in range(len(hands))]
