"""Odds by formula, and the line-up weighed once, are what counting and trying everything give."""

from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cliche import lineup
from engine.cliche.battle import Battle, Member
from engine.cliche.content import Encounter, Shooting
from engine.cliche.enemy import most_groups, split
from engine.cliche.odds import PanelView, chance_to_win, chances, ways
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import ATTRIBUTES, CLICHES, Fighter, Track
from engine.dragons.odds import mean_damage
from engine.dragons.sheet import Roll
from engine.state import Seat

repeatably = settings(max_examples=60, derandomize=True, deadline=None)


def counted(*dice):
    """Each die is a list of its faces."""
    totals = Counter({0: 1})
    for faces in dice:
        before, totals = totals, Counter()
        for face in faces:
            totals.update({total + face: count for total, count in before.items()})
    return totals


@repeatably
@given(st.integers(0, 30), st.integers(0, 30))
def test_the_ways_to_each_total_of_a_hand(dice, helping):
    totals = counted(*[range(1, 7)] * dice, *[[0, 0, 0, 0, 0, 6]] * helping)
    assert ways(PanelView(dice, helping)) == tuple(totals[total] for total in range(max(totals) + 1))


@repeatably
@given(st.integers(0, 150), st.integers(1, 150))
def test_the_chance_of_one_pool_against_another(dice, against):
    assert chance_to_win(dice, against) == chances(PanelView(dice), PanelView(against))[0]


@repeatably
@given(st.integers(1, 20), st.integers(2, 30), st.integers(0, 400))
def test_the_mean_damage_through_armour(count, sides, armour):
    dealt = sum(rolls * max(0, total - armour) for total, rolls in counted(*[range(1, sides + 1)] * count).items())
    assert mean_damage(Roll(count=count, sides=sides), armour) == Fraction(dealt, sides**count)


@st.composite
def split_battles(draw):
    small = st.integers(1, 4)
    packs = draw(st.lists(st.tuples(small, small, small), min_size=1, max_size=5))
    hidden = draw(st.sets(st.integers(1, len(packs))))
    encounter = Encounter(packs=packs, hidden=hidden, shooting=Shooting(distance=draw(st.integers(0, 1))))
    seats = []
    for seat in range(1, draw(st.integers(2, 7))):
        tracks = {name: Track(full=draw(small)) for name in draw(st.sets(st.sampled_from(CLICHES), min_size=1))}
        sheet = Fighter(**tracks, **{name: draw(small) for name in ATTRIBUTES})
        seats.append(Member.seated(Seat(id=seat, name="", gender="f", sheet=sheet)))
    groups = split(encounter, len(seats), draw(st.integers(1, most_groups(encounter, len(seats)))))
    return Battle(seats=seats, rules=ClicheRules(), encounter_id="", encounter=encounter, groups=groups, round=1)


@repeatably
@given(split_battles())
def test_the_first_line_up(state):
    def sent(state, member, group):
        tries = (member.but(group=group.id, cliche=cliche) for cliche in member.sheet.trained)
        return max((lineup.styled(state.with_seat(each)) for each in tries), key=lambda s: lineup._edge(s, group.id))

    tried, free, unheld = state, list(state.standing), list(state.groups)
    while unheld:
        pairs = [(member, group, sent(tried, member, group)) for member in free for group in unheld]
        member, group, tried = max(pairs, key=lambda pair: lineup._edge(pair[2], pair[1].id))
        free.remove(member)
        unheld.remove(group)
    assert all(lineup._sent(tried, each, group) == sent(tried, each, group) for each in free for group in tried.groups)
    tried = lineup.regrouped(tried)
    for group in tried.groups:
        tried = max(lineup._restylings(tried, group), key=lambda each: lineup._edge(each, group.id))
    assert lineup.deployed(state) == tried
