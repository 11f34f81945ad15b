"""What a cat is offered, what it meets, and what comes of its choice."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given

from engine.cats.life.clan import Chain, Clan
from engine.cats.life.duties import called_to, offered, picked
from engine.cats.life.outcome import Invitation, choose
from engine.cats.life.roles import roles_of
from engine.cats.life.situation import begin, situation_of
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.dice import LiveDice, ScriptedDice
from engine.refusal import Refusal
from tests.engine.cats.cats import cat, fit_cats
from tests.engine.cats.life.living import Fixed, context, done, encounter, rules, with_cat

pytestmark = pytest.mark.usefixtures("house_only")
EACH = rules(**{duty: encounter(duty) for duty in ("border", "herbs", "lesson", "camp")})


def duties(given):
    return [offer.duty for offer in offered(given).offers if not offer.plain]


@pytest.mark.parametrize(
    ("rank", "expected"),
    [
        ("apprentice", ["border", "herbs", "lesson", "camp"]),
        ("leader", ["border", "herbs", "camp"]),
        ("medicine_cat", ["herbs", "camp"]),
        ("kit", []),
    ],
)
def test_duties_follow_rank(rank, expected):
    assert duties(context(EACH, cat(rank=rank))) == expected


@pytest.mark.parametrize(
    ("standing", "roles"),
    [
        ({}, {"warrior"}),
        ({"leads": True}, {"warrior", "leader"}),
        ({"fights": False}, {"elder"}),
        ({"budget": "apprentice"}, {"apprentice"}),
        ({"budget": "apprentice", "hunts": False}, {"kit"}),
    ],
)
def test_a_house_rank_is_known_by_what_it_may_do(standing, roles):
    assert roles_of(cat(rank="seer"), CatRules(house={"ranks": {"seer": standing}})) == roles


def hook(given):
    return called_to(given, offered(given))


def test_a_cat_that_can_do_nothing_is_told_why():
    able = context(EACH)
    unable = {
        "cats-refused-no-life": context(EACH.but(life=False)),
        "cats-refused-duty-dead": with_cat(able, cat().but(dead=True)),
        "cats-refused-duty-busy": replace(able, member=replace(able.member, busy=True)),
        "cats-refused-fainted": with_cat(able, cat((1, 0, 1), (1, 1), (1, 1))),
    }
    for key, each in unable.items():
        assert (offered(each).offers, offered(each).why_not.key) == ((), key)
        with pytest.raises(Refusal, match=key):
            begin(each, "camp")


@pytest.mark.parametrize(("rank", "most"), [("warrior", 2), ("elder", 1)])
def test_a_day_has_one_duty_or_two_besides_hunts(rank, most):
    given = context(EACH, cat(rank=rank))
    for _ in range(most):
        given = with_cat(given, done(given, duties(given)[0]).cat)
    assert offered(given).why_not.key == "cats-refused-duties-done"
    assert [(offer.duty, offer.plain) for offer in offered(given).offers] == [("hunt", True)]
    assert duties(with_cat(given, given.cat.new_day()))


def test_an_encounter_waits_for_its_season_weather_and_need():
    sky = context(EACH).sky
    table = rules(
        stores=encounter(seasons=[sky.season], weather=[sky.weather]),
        border=encounter("border", need="borders"),
        herbs=encounter("herbs", seasons=[season for season in EACH.content.seasons if season != sky.season]),
    )
    assert duties(context(table)) == ["camp"]
    faint = context(table, pile=Pile(life=Clan(days=2, faded={"moor": 8}, herbs=9)))
    assert (hook(faint).duty, hook(faint).reason) == ("border", "need")
    assert done(faint, "border").pile.life.faded == {"moor": 3}


def test_reopening_draws_nothing_new_whatever_the_clan_does():
    table = rules(**{f"e{n}": encounter() for n in range(20)}, **{f"n{n}": encounter(need="health") for n in range(20)})
    sheet, first = begin(context(table), "camp")
    assert begin(context(table), "camp")[1] == first
    assert begin(context(table, sheet, pile=Pile(life=Clan(days=1, patients=1))), "camp")[1].id == first.id


@pytest.mark.parametrize("count", [3, 15])
def test_nothing_comes_again_while_there_is_something_new(count):
    table, sheet, met = rules(**{f"e{n}": encounter() for n in range(count)}), cat(), []
    for _ in range(2 * count):
        result = done(context(table, sheet), choice="b")
        sheet, met = result.cat.new_day(), [*met, result.deed.encounter]
    assert len(set(met[:count])) == count
    assert met[count:] == met[:count]


def test_the_check_is_the_texts_own_and_its_chance_is_true():
    given = context(EACH, cat(see=1))
    sheet, situation = begin(given, "camp")
    way = situation.ways["a"]
    assert [(each.check.total, each.chance) for each in way.tries] == [(5, 0.5), (7, Fraction(5, 6)), (8, 1)]
    bid = way.tries[1].check.choice
    results = [choose(with_cat(given, sheet), "camp", "camp", "a", bid, ScriptedDice([n])) for n in range(3, 9)]
    assert [result.deed.passed for result in results] == [True] * 5 + [False]
    assert {result.cat.intelligence.spent for result in results} == {2}
    assert [result.experience for result in results[-2:]] == [1, 0]


def test_a_fed_clan_eases_a_check_and_illness_hampers_it():
    table, sheet = EACH.but(illness=True), cat()
    fed = begin(context(table, pile=Pile(life=Clan(fed=True))), "camp")[1]
    hungry = begin(context(table, pile=Pile(life=Clan(fed=False))), "camp")[1]
    ill = begin(context(table, sheet.but(life=sheet.life.but(ill=2))), "camp")[1]
    assert [each.ways["a"].difficulty for each in (fed, hungry, ill)] == [(2, 7), (3, 8), (4, 9)]


def test_only_what_was_shown_can_be_chosen_and_only_once():
    given = context(EACH)
    opened = with_cat(given, begin(given, "camp")[0])
    answered = with_cat(given, done(given).cat)
    for where, choice, bid in ((given, "b", {}), (answered, "b", {}), (opened, "c", {}), (opened, "a", {"bid": 9})):
        with pytest.raises(Refusal):
            choose(where, "camp", "camp", choice, bid, LiveDice(1))


RISKY = rules(cliff=encounter(a={"skill": "jump", "level": "hard", "lose": {"wound": 2}}))


@given(fit_cats())
def test_a_wound_is_the_risk_shown_and_leaves_the_cat_on_its_paws(sheet):
    sheet, situation = begin(context(RISKY, sheet), "camp")
    way = situation.ways["a"]
    for each in way.tries:
        result = choose(context(RISKY, sheet), "camp", "cliff", "a", each.check.choice, Fixed(lucky=False))
        assert result.wounds == (0 if result.deed.passed else way.risk)
        assert not result.cat.fainted


def test_prey_goes_to_the_pile_and_the_records():
    table = rules(
        first=encounter(b={"win": {"next": "hawk"}}),
        hawk=encounter("hunt", chain="first", b={"win": {"prey": "rabbit"}}),
    )
    result = done(context(table, pile=Pile(life=Clan(chains={"first": Chain(step="hawk", dawns=1)}))), "hunt", "b")
    assert [(piece.prey, piece.hunter, piece.size) for piece in result.pile.pieces] == [("rabbit", "fern", 3)]
    assert (result.cat.records.prey, result.pile.week.total) == ({"rabbit": 1}, 3)


def test_herbs_come_by_how_the_gathering_went():
    ways = (("a", True), ("b", True), ("a", False))
    gathered = [done(context(EACH), "herbs", choice, lucky).herbs for choice, lucky in ways]
    assert gathered[0] >= gathered[1] > gathered[2] == 0


def test_a_leader_sends_the_days_patrols():
    table = rules(send=encounter(who=["leader"], trail="barn", b={"win": {"patrol": True}}), walk=encounter("border"))
    sent = context(table, uid="ash", pile=done(context(table, cat(rank="deputy")), choice="b").pile)
    situation = begin(sent, "border")[1]
    assert (hook(sent).reason, situation.trail) == ("patrol", "barn")
    assert (situation.shifts, situation.other) == ({"patrol": -1}, "fern")


@pytest.mark.parametrize(("rank", "invitation"), [("warrior", Invitation("fight", "fox")), ("queen", None)])
def test_a_fight_is_offered_only_to_a_cat_that_fights(rank, invitation):
    table = rules(fox=encounter(b={"win": {"offer": "fox"}}))
    assert done(context(table, cat(rank=rank)), choice="b").invitation == invitation


def test_the_bot_plays_a_leader_only_for_a_lone_cat_and_it_remembers():
    table = rules(talk=encounter(mate="leader", a={"skill": "see", "win": {"regard": 2}}))
    assert duties(context(table)) == duties(context(table, cat(rank="leader"), alone=True)) == []
    later = context(table, done(context(table, alone=True)).cat.new_day(), alone=True)
    situation = begin(later, "camp")[1]
    assert (situation.memory.encounter, situation.memory.mood, situation.shifts) == ("talk", "warm", {"friend": -1})


@pytest.mark.parametrize(("rank", "shifts"), [("kit", {"young": -1}), ("apprentice", {"young": -1}), ("warrior", {})])
def test_less_is_asked_of_the_young(rank, shifts):
    table = rules(play=encounter(who=[rank]))
    assert situation_of(context(table, cat(rank=rank)), "play").shifts == shifts


def test_a_hungry_clan_calls_a_cat_to_a_story_first_and_then_to_one_plain_hunt():
    hungry = Pile(life=Clan(days=1, fed=False, appetite=2, herbs=9))
    morning = context(rules({"pile": True}, talk=encounter(), walk=encounter("border")), pile=hungry)
    assert not hook(morning).plain
    after = done(morning).cat
    assert hook(with_cat(morning, after)).duty == "hunt"
    hunted = after.but(today=after.today.but(hunts=1))
    assert hook(with_cat(morning, hunted)).duty == "border"


def test_a_needy_clan_still_calls_its_apprentice_to_lessons_and_the_camp():
    table = rules(talk=encounter(), walk=encounter("border"), learn=encounter("lesson"))
    piles = (Pile(life=Clan(days=day, faded={"barn": 8})) for day in (1, 2, 3))
    hooks = [hook(context(table, cat(rank="apprentice"), pile=each)) for each in piles]
    assert [each.duty for each in hooks] == [
        "lesson",
        "border",
        "camp",
    ]


def test_a_leader_meets_its_own_encounters_before_a_warriors():
    table = rules(verdict=encounter(who=["leader"]), **{f"talk{number}": encounter() for number in range(14)})
    days = [context(table, cat(rank="leader"), pile=Pile(life=Clan(days=day))) for day in range(1, 41)]
    assert sum(picked(each, "camp") == "verdict" for each in days) > 20
