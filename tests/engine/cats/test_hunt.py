"""The hunt under the bare rules."""

from datetime import date, timedelta
from fractions import Fraction

import pytest
from pydantic import ValidationError

from bot.render.texts import LANGUAGES
from engine.cats.check import make_check
from engine.cats.hunt.events import STAGES
from engine.cats.hunt.kind import Hunt
from engine.cats.hunt.prompts import CARRY, EAT, LEAVE
from engine.cats.hunt.state import SKILLS_BY_STAGE
from engine.cats.meal import eat
from engine.cats.pile import Piece, Pile
from engine.cats.recovery import after_night
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, SKILLS, Day, Pool
from engine.cats.system import SYSTEM
from engine.dice import ScriptedDice
from engine.refusal import Refusal
from engine.state import Today
from tests.engine.cats.cats import cat, hunt_setup
from tests.engine.cats.hunting import BUILDS, HARE, HUNTER, MOUSE, SPARROW, VOLE, by, hunt, unpaid
from tests.engine.playing import Playing, assert_golden

RULES = CatRules()
CONTENT = RULES.content
PEERLESS = cat(9, 10, 10)
DAY = date(2030, 1, 14)


def test_a_point_is_in_hand_spent_or_lost_and_a_score_is_at_least_1():
    assert Pool(score=4, spent=1, lost=2).in_hand == 1
    for impossible in ({"score": 0}, {"score": 2, "spent": 2, "lost": 1}):
        with pytest.raises(ValidationError):
            Pool(**impossible)


def test_each_skill_belongs_to_one_ability():
    assert {ability: {skill for skill in SKILLS if CONTENT.skills[skill] == ability} for ability in ABILITIES} == {
        "strength": {"bite", "wrestle"},
        "intelligence": {"see", "smell", "pounce", "swat", "ponder"},
        "spirit": {"listen", "sneak", "jump"},
    }


def test_a_check_is_the_whole_score_with_skill_bid_and_knacks_however_tired_the_cat():
    check = make_check(cat(spirit=(5, 1, 1), sneak=1), CONTENT, "sneak", 2, ["silent_step"])
    assert (check.total, check.cost) == (5 + 1 + 2 + 3, {"spirit": 3})


@pytest.mark.parametrize(("difficulty", "stage", "ending"), [(7, "approach", None), (8, "find", "escaped")])
def test_meeting_the_difficulty_succeeds_and_the_bid_is_spent_win_or_lose(difficulty, stage, ending):
    game = hunt(MOUSE)
    game.answer(1, by("listen", 1), [difficulty])
    assert (game.state.stage, game.state.ending, game.state.cat.spirit.spent) == (stage, ending, 1)


@pytest.mark.parametrize(
    ("skill", "knack", "pool"), [("sneak", "silent_step", "spirit"), ("bite", "death_grip", "strength")]
)
def test_a_hunting_knack_adds_3_for_one_point(skill, knack, pool):
    check = make_check(HUNTER, CONTENT, skill, 0, [knack, knack])
    assert (check.total - make_check(HUNTER, CONTENT, skill).total, check.cost) == (3, {pool: 1})


def test_a_new_warrior_has_11_6_and_3_to_spend_and_an_apprentice_7_3_and_1():
    plans = {rank: [(each.points, each.high) for each in plan] for rank, plan in SYSTEM.plans(RULES).items()}
    assert plans == {"warrior": [(11, 6), (6, 3), (3, 1)], "apprentice": [(7, 5), (3, 3), (1, 1)]}
    for build in BUILDS.values():
        assert (build.in_hand, sum(build.skills.values()), len(build.knacks)) == (11, 6, 3)


@pytest.mark.parametrize(("growth", "earlier", "gained"), [(True, 0, 1), (True, 2, 1), (True, 3, 0), (False, 0, 0)])
def test_a_catch_gives_1_experience_at_most_3_a_day(growth, earlier, gained):
    game = unpaid(hunt(VOLE, PEERLESS.but(today=Day(experience=earlier)), growth=growth), 5, 2, 2, 1)
    assert game.outcome.sheets[1].experience == gained


def test_experience_stops_at_the_most_that_a_roster_holds():
    game = unpaid(hunt(VOLE, PEERLESS.but(experience=99_999), growth=True), 5, 2, 2, 1)
    assert game.outcome.sheets[1].experience == 99_999


def test_a_cat_stored_with_more_experience_than_a_roster_holds_can_be_exported_and_read_back():
    row = SYSTEM.stats.values(PEERLESS.but(experience=100_002))
    assert SYSTEM.stats.sheet(row, SYSTEM.rules()).experience == 99_999


def test_growth_is_on_in_private_and_off_in_groups():
    assert (SYSTEM.rules(private=True).growth, SYSTEM.rules().growth) == (True, False)


def test_the_four_stages_use_a_sense_then_sneak_pounce_and_bite():
    game, offered = hunt(VOLE, PEERLESS), []
    for difficulty in (5, 2, 2, 1):
        offered.append({option["skill"] for option in game.options(1) if option != LEAVE})
        unpaid(game, difficulty)
    assert offered == [{"listen", "see", "smell"}, {"sneak"}, {"pounce"}, {"bite"}]
    assert game.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("draw", "prey", "ranges"),
    [
        (MOUSE, "mouse", [(6, 8), (2, 4), (2, 6), (2, 4)]),
        (HARE, "hare", [(2, 4), (8, 10), (8, 10), (5, 6)]),
        (VOLE, "vole", [(5, 8), (2, 4), (2, 4), (1, 2)]),
        (SPARROW, "sparrow", [(1, 2), (5, 6), (6, 8), (1, 2)]),
    ],
)
def test_the_prey_is_drawn_and_has_the_difficulties_of_the_text(draw, prey, ranges):
    state = hunt(draw).state
    assert (state.prey_id, [state.difficulty(stage) for stage in STAGES]) == (prey, ranges)


def test_letting_the_prey_go_uses_the_hunt():
    game = hunt(HARE)
    game.answer(1, LEAVE)
    assert game.outcome.sheets[1].today.hunts == 1


@pytest.mark.parametrize(("sheet", "rules"), [(cat(rank="apprentice"), {}), (HUNTER, {"pick_prey": True})])
def test_an_apprentice_picks_among_the_four_prey_as_anyone_may_by_a_setting(sheet, rules):
    game = Playing(hunt_setup(sheet, **rules))
    assert game.options(1) == (*({"prey": prey} for prey in ("mouse", "hare", "vole", "sparrow")), LEAVE)
    game.answer(1, {"prey": "vole"})
    assert (game.state.prey_id, game.state.cat.today.hunts) == ("vole", 1)


def test_each_bid_shows_its_exact_chance_and_none_is_offered_past_certainty():
    labels = [key.label for row in hunt(MOUSE).card("en").keyboard for key in row if "Listen" in key.label]
    assert labels == ["👂 Listen · 33%", "👂 Listen · −1 Spi · 67%", "👂 Listen · −2 Spi · 100%"]


def test_a_failed_approach_ends_the_hunt():
    assert unpaid(hunt(SPARROW), 1, 6).state.ending == "escaped"


def test_a_missed_bird_is_gone():
    assert unpaid(hunt(SPARROW), 1, 5, 7).state.ending == "escaped"


def test_other_prey_allows_one_more_catch_2_harder():
    game = unpaid(hunt(MOUSE, cat(listen=4)), 6, 2, 5)
    assert (game.state.ending, game.state.difficulty("catch")) == (None, (4, 8))
    assert unpaid(game, 8).state.ending == "escaped"


def test_a_failed_kill_allows_one_more_try_no_harder():
    game = unpaid(hunt(MOUSE, cat(listen=4)), 6, 2, 2, 4)
    assert (game.state.ending, game.state.difficulty("kill")) == (None, (2, 4))
    assert unpaid(game, 4).state.ending == "escaped"


def chance_without_bidding(state):
    """Plays every draw of every stage."""
    if state.ending or state.stage is None:
        return Fraction(state.stage is None)
    low, high = state.difficulty(state.stage)
    free = {1: by(SKILLS_BY_STAGE[state.stage][0])}
    after = [Hunt().resolve(state, free, ScriptedDice([draw]))[0] for draw in range(low, high + 1)]
    return sum(map(chance_without_bidding, after)) / len(after)


@pytest.mark.parametrize(("prey", "chance"), [(VOLE, Fraction(1, 2)), (SPARROW, Fraction(1, 6))])
def test_the_worked_chances_of_a_hunter_who_bids_nothing(prey, chance):
    assert chance_without_bidding(hunt(prey, cat(3, 4, 4, listen=2, sneak=1, pounce=2, bite=1)).state) == chance


@pytest.mark.parametrize(("prey", "left"), [("vole", [1, 1, 2]), ("mouse", [1, 1, 1]), ("hare", [0, 0, 0])])
def test_a_meal_returns_spent_points_to_the_most_spent_pool_and_never_lost_ones(prey, left):
    fed = eat(cat((3, 1, 2), (4, 4), (4, 2)), CONTENT.prey[prey])
    assert ([fed.pool(ability).spent for ability in ABILITIES], fed.wounds, fed.today.meals) == (left, 2, 1)


@pytest.mark.parametrize(("choice", "spent", "deposits"), [(EAT, 0, []), (CARRY, 2, ["vole"])])
def test_a_catch_is_eaten_or_carried_to_the_pile(choice, spent, deposits):
    game = unpaid(hunt(VOLE, PEERLESS.shifted("spirit", spent=2)), 5, 2, 2, 1)
    game.answer(1, choice)
    assert game.outcome.sheets[1].spent == spent
    assert [each.prey for each in game.outcome.deposits] == deposits


def test_a_cat_eats_at_most_twice_a_day():
    full = PEERLESS.shifted("spirit", spent=2).but(today=Day(meals=2))
    assert unpaid(hunt(VOLE, full), 5, 2, 2, 1).state.ending == "carried"
    with pytest.raises(Refusal, match="eaten-enough"):
        Pile(pieces=(Piece(prey="vole", hunter="Ash", day=DAY),)).feed(full, "vole", RULES)


def test_a_cat_hunts_at_most_10_times_a_day():
    weary = hunt(VOLE, HUNTER.but(today=Day(hunts=9))).state.cat
    with pytest.raises(Refusal, match="hunted-enough"):
        hunt(VOLE, weary)
    assert hunt(VOLE, weary.new_day()).state.cat.today.hunts == 1


def test_the_pile_gives_its_oldest_piece():
    old, new = Piece(prey="vole", hunter="Ash", day=DAY), Piece(prey="vole", hunter="Fern", day=DAY + timedelta(1))
    pile, fed = Pile(pieces=(old, new)).feed(cat(spirit=(4, 4)), "vole", RULES)
    assert (pile.pieces, fed.spent) == ((new,), 1)


@pytest.mark.parametrize(("nights", "left"), [(2, 1), (3, 0)])
def test_prey_spoils_after_3_nights(nights, left):
    pile = Pile(pieces=(Piece(prey="vole", hunter="Ash", day=DAY),))
    assert len(SYSTEM.stores_night(pile, Today(day=DAY + timedelta(nights)), RULES).stores.pieces) == left


def test_a_wounded_cat_is_warned_then_kills_with_its_last_point_and_faints():
    game = unpaid(hunt(MOUSE, cat((3, 1, 1), (4, 4), (4, 4), listen=4)), 6, 2, 2)
    assert "[⚠️ Bite · −1 Str · 100%]" in game.shown("en")
    game.answer(1, by("bite", 1), [4])
    assert (game.state.ending, game.outcome.winners, len(game.outcome.deposits)) == ("fainted", (1,), 1)


def test_an_unwounded_cat_stays_up_with_nothing_in_hand():
    game = hunt(MOUSE, cat((3, 3), (4, 4), (4, 3), listen=2))
    game.answer(1, by("listen", 1), [6])
    assert (game.state.cat.in_hand, game.state.ending) == (0, None)


def test_a_fainted_cat_cannot_hunt_until_it_is_fed_or_has_slept():
    fainted = cat((3, 2, 1), (4, 4), (4, 4))
    with pytest.raises(Refusal, match="fainted"):
        hunt(VOLE, fainted)
    assert hunt(VOLE, eat(fainted, CONTENT.prey["vole"])).state.cat.in_hand == 3
    assert hunt(VOLE, after_night(fainted, timedelta(), ScriptedDice([]))).state.cat.in_hand == 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mouse_caught_at_the_second_try_and_eaten(language):
    sheet = cat(2, 4, 4, ("death_grip",), listen=2)
    game = Playing(hunt_setup(sheet, {"en": "Fern", "ru": "Ветка"}[language]), [MOUSE])
    cards = [game.shown(language)]
    for choice, dice in [
        (by("listen", 1), [7]),
        (by("sneak"), [4]),
        (by("pounce"), [6]),
        (by("pounce", 3), [5]),
        (by("bite", 0, "death_grip"), [4]),
        (EAT, []),
    ]:
        game.answer(1, choice, dice)
        cards.append(game.shown(language))
    assert_golden(f"cats-hunt.{language}", "\n\n────────\n\n".join(cards))
