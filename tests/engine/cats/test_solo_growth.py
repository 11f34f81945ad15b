"""Growth, the apprentice's path, records and the weekly goal."""

from datetime import date, timedelta

import pytest

from engine.cats.growth import can_grow, learned, lessons, path, path_is_walked, with_lesson
from engine.cats.hunt.events import Noted
from engine.cats.hunt.prompts import LEAVE
from engine.cats.lifetime.ranks import due_rank, promoted
from engine.cats.pile import Piece, Pile
from engine.cats.records import with_catch, with_miss
from engine.cats.rules import CatRules
from engine.cats.sheet import Day, Records
from engine.cats.system import SYSTEM
from engine.cats.week import WeekEnded
from engine.refusal import Refusal
from engine.state import Today
from tests.engine.cats.cats import cat
from tests.engine.cats.hunting import HUNTER, VOLE, hunt, unpaid

RULES = SYSTEM.rules({"weekly_goal": 20}, private=True)
MONDAY = date(2030, 1, 14)
WALKED = Records(prey={"mouse": 12, "vole": 1, "frog": 1, "rat": 1}, days=5)


def taught(sheet, gain, item):
    return learned(sheet, next(each for each in lessons(sheet, gain, RULES) if each.item == item), RULES)


def test_10_experience_buy_a_skill_level_20_a_knack_and_30_an_ability_point_in_hand():
    grown = taught(HUNTER.but(experience=61).shifted("spirit", spent=4), "skills", "listen")
    assert (grown.skill("listen"), grown.experience) == (3, 51)
    grown = taught(grown, "knacks", "knack.feint")
    assert (grown.knacks[-1], grown.experience) == ("feint", 31)
    grown = taught(grown, "abilities", "spirit")
    assert (grown.spirit.score, grown.spirit.in_hand, grown.experience) == (5, 1, 1)


def test_9_experience_buy_nothing():
    assert [can_grow(HUNTER.but(experience=points), RULES) for points in (9, 10)] == [False, True]
    with pytest.raises(Refusal, match="little-experience"):
        taught(HUNTER.but(experience=9), "skills", "listen")


def test_skills_grow_to_5_abilities_to_8_and_a_knack_is_learned_once():
    master = cat(8, 7, 9, ("feint",), listen=5, see=4)
    offered = {each.item for gain in ("skills", "knacks", "abilities") for each in lessons(master, gain, RULES)}
    assert {"see", "intelligence", "knack.flurry"} <= offered
    assert not {"listen", "strength", "spirit", "knack.feint"} & offered


@pytest.mark.parametrize("short", [{"days": 4}, {"prey": WALKED.prey | {"mouse": 11}}, {"prey": {"mouse": 20}}])
def test_an_apprentice_needs_15_catches_of_4_kinds_on_5_days(short):
    assert path_is_walked(cat(rank="apprentice").but(records=WALKED), RULES)
    assert due_rank(cat(rank="apprentice").but(records=WALKED.but(**short)), None, [], RULES) is None


def test_the_ceremony_gives_what_a_new_warrior_has_over_an_apprentice_once():
    warrior = promoted(cat(rank="apprentice").but(records=WALKED, experience=12), "warrior", RULES)
    assert (warrior.rank, warrior.gifts) == ("warrior", {"abilities": 4, "skills": 3, "knacks": 2})
    grown = taught(taught(warrior, "knacks", "knack.feint"), "knacks", "knack.flurry")
    assert (grown.experience, grown.gifts) == (12, {"abilities": 4, "skills": 3})
    assert promoted(grown, "deputy", RULES).gifts == grown.gifts


def test_records_count_kinds_days_the_best_day_and_the_longest_streak():
    sheet = with_miss(with_catch(with_catch(HUNTER, "vole", RULES), "vole", RULES))
    sheet = with_catch(sheet.new_day(), "duck", RULES)
    assert sheet.records == Records(prey={"vole": 2, "duck": 1}, days=2, best_day=2, streak=1, best_streak=2)


def test_a_catch_tells_what_it_added_and_a_hunt_given_up_breaks_the_streak():
    sheet = cat(9, 9, 9).but(records=Records(prey={"mouse": 2}, days=2, best_day=1), today=Day(catches=1))
    game = unpaid(hunt(VOLE, sheet, records=True, growth=True), 5, 2, 2, 1)
    assert Noted(experience=1, first_of_kind=True, best_day=2) in game.events
    game = hunt(VOLE, game.state.cat, records=True)
    game.answer(1, LEAVE)
    assert (game.state.cat.records.streak, game.state.cat.records.best_streak) == (0, 1)


def test_a_bare_hunt_keeps_no_records():
    assert unpaid(hunt(VOLE, cat(9, 9, 9)), 5, 2, 2, 1).state.cat.records == Records()


def brought(pile, day, **portions):
    for hunter, size in portions.items():
        pile = pile.with_piece(Piece(prey="hare", hunter=hunter, size=size, day=on(day).day))
    return pile


def on(day):
    return Today(day=MONDAY + timedelta(day))


def verdicts(pile, day, rules=RULES):
    night = SYSTEM.stores_night(pile, on(day), rules)
    return night.stores, [(each.week.total, each.streak) for each in night.events if isinstance(each, WeekEnded)]


def test_the_table_ranks_hunters_by_portions_and_equals_share_a_place():
    pile = brought(brought(Pile(), 0, Ash=1, Fern=4, Reed=2), 6, Ash=3)
    assert pile.week.standings == [(1, "Ash", 4), (1, "Fern", 4), (3, "Reed", 2)]


def test_this_weeks_prey_eaten_from_the_pile_leaves_the_total_but_not_its_hunters_line():
    pile = brought(brought(Pile(), -1, Ash=5), 0, Fern=4, Reed=2)
    totals = []
    for _ in range(2):
        pile, _ = pile.feed(cat(spirit=(4, 1)), "hare", RULES)
        totals.append(pile.week.total)
    assert (totals, pile.week.brought) == ([6, 2], {"Fern": 4, "Reed": 2})


def test_the_week_is_judged_once_in_the_night_before_monday_and_spoiled_prey_counts():
    pile, told = verdicts(brought(Pile(), 0, Ash=20), 6)
    assert (pile.pieces, told) == ((), [])
    pile, told = verdicts(pile, 7)
    assert (told, pile.week.total) == ([(20, 1)], 0)
    assert verdicts(pile, 8) == (pile, [])


def test_a_streak_grows_with_each_goal_met_and_ends_with_a_short_or_empty_week():
    pile, _ = verdicts(brought(Pile(), 0, Ash=20), 7)
    assert verdicts(brought(pile, 7, Ash=20), 14)[1] == [(20, 2)]
    assert verdicts(brought(pile, 7, Ash=19), 14)[1] == [(19, 0)]
    assert verdicts(pile, 14)[0].streak == 0
    assert verdicts(brought(pile, 7, Ash=20), 21)[0].streak == 0


def test_with_no_goal_the_week_ends_in_silence():
    assert verdicts(brought(Pile(), 0, Ash=20), 7, CatRules())[1] == []


@pytest.mark.parametrize("day", ["catch lesson", "lesson catch", "catch lesson catch lesson"])
def test_a_day_with_a_catch_and_a_lesson_is_one_day_of_the_path(day):
    pupil = cat()
    for action in day.split():
        pupil = with_lesson(pupil) if action == "lesson" else with_catch(pupil, "mouse", RULES)
    assert path(pupil, RULES)["days"] == (1, 5)
    assert path(with_lesson(pupil.new_day()), RULES)["days"] == (2, 5)
