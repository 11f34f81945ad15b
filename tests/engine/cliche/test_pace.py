"""How far a fight goes, who is free, answering ahead, peril, and what is said before the press."""

from itertools import product
from math import ceil
from statistics import median

import pytest

from bot.features.scenes.views.card import Card
from bot.features.scenes.views.panel import Panel, sight_of
from bot.features.scenes.views.panel_ahead import PanelAhead
from bot.features.scenes.views.story import tell_move
from bot.render.screen import visible, width
from bot.render.texts import LANGUAGES, Texts
from engine.cliche.odds import PanelView, chance_to_trail
from engine.cliche.orders import COVER, HOLD_BACK, RETREAT
from engine.cliche.system import SYSTEM
from engine.cliche.teams import LeaderFell
from engine.cliche.versus import SPARE, YIELD
from engine.dice import LiveDice
from engine.referee.inputs import Handover
from engine.referee.intervention import Leave
from engine.referee.planned_turn import PlannedTurn
from engine.refusal import Refusal
from tests.engine.cliche.fighters import battle, contest, dice_left, fight, fighter, play_round
from tests.engine.playing import Playing

PARTY = SOLDIER, DUELIST, GIANT, ARCHER = tuple(SYSTEM.builds(SYSTEM.rules()).values())
FOUR = fighter(light=4)
ALWAYS = {"pace": "always"}


def split(setup, groups, orders=None):
    game = Playing(setup, orders=orders)
    game.answer(1, {"act": "split", "groups": groups})
    return game


def panel_of(game, seat):
    return Panel(Texts("en"), "cliche", game.scene, 1, seat, "secret")


def kept(game):
    return [seat.id for seat in game.state.seats if game.scene.kind.keeps(game.state, seat.id)]


def test_only_fights_between_players_short_of_death_have_a_length_to_choose():
    with_length = [each.terms for each in SYSTEM.openings(SYSTEM.rules()) if "until" in each.terms]
    assert with_length == [{"stakes": "sparring", "until": "half"}, {"stakes": "serious", "until": "half"}]


@pytest.mark.parametrize(("until", "rounds"), [("blood", 1), ("half", 2)])
def test_a_fighter_backs_off_by_the_cliche_in_use_and_is_at_nobodys_mercy(until, rounds):
    game = Playing(contest(FOUR, fighter(light=4, heavy=4), until=until))
    for lost in range(rounds):
        assert not game.scene.over
        play_round(game, [3] * 4 + [2 + lost] * (4 - lost))
    assert (game.scene.over, game.state.seat(2).fate, game.outcome.winners) == (True, "backed_off", (1,))
    assert all(shown in game.shown("en") for shown in (until, "Bryn · backed off", "Bryn has had enough"))


def test_a_blow_that_puts_a_fighter_out_comes_before_backing_off():
    game = Playing(contest(FOUR, FOUR, until="blood"))
    play_round(game, [6] * 4 + [1] * 4)
    assert (game.state.seat(2).fate, game.scene.prompts[1].name) == ("out", "fate")


def test_a_leader_who_backs_off_has_not_fallen_and_shares_its_teams_win():
    game = Playing(contest([FOUR, fighter(light=3)], FOUR, stakes="sparring", until="blood"))
    events = play_round(game, [2] * 7 + [3] * 4 + [1, 2])
    assert not any(isinstance(event, LeaderFell) for event in events)
    assert (kept(game), game.state.leaders[1]) == ([2, 3], 2)
    assert game.scene.kind.parting(game.state, 1) == FOUR
    play_round(game, [4] * 3 + [2] * 4)
    assert game.outcome.winners == (1, 2)


@pytest.mark.parametrize(("stakes", "held"), [("sparring", [2, 3]), ("serious", [1, 2, 3])])
def test_one_who_yields_is_held_only_where_a_winner_chooses_its_fate(stakes, held):
    game = Playing(contest(FOUR, FOUR, FOUR, stakes=stakes))
    play_round(game, [3] * 4 + [2] * 4, {1: YIELD})
    assert kept(game) == held


def test_each_loser_is_free_as_soon_as_its_own_fate_is_chosen():
    game = Playing(contest(FOUR, [FOUR, FOUR]))
    play_round(game, [], {2: YIELD, 3: YIELD})
    game.answer(1, SPARE)
    assert kept(game) == [1, 3]


@pytest.mark.parametrize(("death", "held"), [(True, [1, 2]), (False, [2])])
def test_one_whom_monsters_put_out_is_held_only_if_they_could_kill_it(death, held):
    game = split(battle([(1, 1, 1)] * 2, fighter(light=1), fighter(light=1, agility=1), death=death), 2)
    game.scene = game.scene.but(state=game.state.but(groups=tuple(g.but(numbers=(2, 2, 2)) for g in game.state.groups)))
    order = sorted(game.state.standing, key=lambda member: member.group)
    play_round(game, [die for member in order for die in ([3, 2, 2] if member.id == 1 else [3, 3, 2, 2])])
    assert (dice_left(game), kept(game)) == ([0, 1], held)


@pytest.mark.parametrize("setup", [contest(SOLDIER, SOLDIER, stakes="sparring"), battle("dummies", SOLDIER, SOLDIER)])
def test_a_plan_answers_the_next_round(setup):
    game = split(setup, 1) if setup.kind == "cliche.monsters" else Playing(setup)
    game.answer(1, fight())
    game.plan(1, fight(cliche="heavy"))
    game.answer(2, fight(), LiveDice(1))
    assert (game.state.round, game.scene.awaited) == (2, (2,))
    assert game.scene.sealed[1].choice == fight(cliche="heavy")


@pytest.mark.parametrize(
    ("setup", "way_out"), [(contest(SOLDIER, SOLDIER), YIELD), (battle("wolves", SOLDIER, SOLDIER), RETREAT)]
)
def test_giving_up_is_never_chosen_ahead(setup, way_out):
    game = split(setup, 1) if way_out == RETREAT else Playing(setup)
    game.answer(1, fight())
    ahead = PlannedTurn.of(game.scene, 1)
    panel = PanelAhead(Texts("en"), "cliche", ahead, 1, "secret")
    assert way_out not in [key.choice for row in panel.asking.answers for key in row]
    assert "This round may yet change them" in panel.text()
    with pytest.raises(Refusal, match="refused-not-ahead"):
        ahead.answered(way_out)


@pytest.mark.parametrize(("margin", "or_doubled"), [(0, False), (3, False), (10, False), (10, True)])
def test_the_chance_to_trail_is_what_counting_gives(margin, or_doubled):
    rolls = [(a + 6 * (b == 6), sum(rest)) for a, b, *rest in product(range(1, 7), repeat=5)]
    trailing = sum(rival - own >= max(1, margin) or (or_doubled and rival >= 2 * own) for own, rival in rolls)
    assert chance_to_trail(PanelView(1, 1), PanelView(3), margin, or_doubled) == pytest.approx(trailing / len(rolls))


@pytest.mark.parametrize(("sheet", "asked"), [(SOLDIER, False), (SOLDIER.changed("medium", -2), True), (FOUR, True)])
def test_an_order_stops_for_few_dice_or_no_luck(sheet, asked):
    game = Playing(contest(sheet, SOLDIER), orders={1: ALWAYS})
    assert (1 in game.scene.awaited) == ("Life at stake" in game.shown("en")) == asked


def test_without_death_the_risk_is_capture():
    game = Playing(contest(FOUR, SOLDIER, death=False), orders={1: ALWAYS})
    assert "Freedom at stake" in panel_of(game, 1).text()
    assert "At risk of capture" in game.shown("en")


def test_nobody_is_sent_to_a_roll_off_that_could_put_it_out():
    game = Playing(contest([FOUR, fighter(light=1)], FOUR))
    play_round(game, [2] * 5 + [3] * 4)
    assert game.scene.awaited == (2,)
    assert "up to 50%" in panel_of(game, 2).text()
    assert all(shown in game.shown("en") for shown in ("Ash would take 2.", "Bryn would take 2 and fall."))


def shooter_behind_a_soldier(orders=None):
    setup = battle([(9, 12, 9), (9, 7, 9)], SOLDIER, SOLDIER, fighter(ranged=4, agility=3), shooting={"distance": 0})
    game = split(setup, 2)
    shooter = game.state.seat(3)
    (shield,) = (each.id for each in game.state.standing if each.id != 3 and each.group == shooter.group)
    game.give(Handover(3, {"orders": orders or {}}))
    return game, shield, fight(group=3 - shooter.group)


def test_allies_see_a_sealed_move_and_the_odds_follow():
    game, shield, away = shooter_behind_a_soldier()
    assert panel_of(game, 3).answers[0][0].label == "▶️ Fight on 7🎲 · 92%"
    game.answer(shield, away)
    assert panel_of(game, 3).answers[0][0].label == "▶️ Fight on 3🎲 · <1%"
    assert "has chosen: ② 🗡 Light" in panel_of(game, 3).text()
    assert "point-blank" in game.shown("en")
    assert "intents" not in game.scene.model_dump_json()


@pytest.mark.parametrize("leaves", [False, True])
def test_an_order_is_taken_back_when_an_ally_leaves_its_fighter_in_peril(leaves):
    game, shield, away = shooter_behind_a_soldier(ALWAYS)
    assert 3 not in game.scene.awaited
    game.give(Leave(seat=shield, reason="gone")) if leaves else game.answer(shield, away)
    game.answer(3 - shield, fight())
    assert (game.state.round, game.scene.awaited) == (1, (3,))


def test_a_retreats_last_round_is_shown_before_the_press():
    game = split(battle((26, 26, 26), SOLDIER.changed("medium", -1), SOLDIER, ARCHER), 1)
    assert "A retreat is one last round, 15🎲 against 26🎲" in panel_of(game, 1).text()
    assert "15🎲 against 26🎲. Risk of falling, at most: Ash 96%, Bryn 80%" in game.shown("en")
    assert panel_of(game, 1).echo(RETREAT) == "🏃 Retreat, if all agree · risk 96%"
    game.answer(1, RETREAT)
    assert "the others fight a last round without your dice" in panel_of(game, 3).text()


def test_a_coverer_reads_its_own_cost_and_warning_before_the_press():
    game = split(battle((20, 3, 20), fighter(medium=(2, 4)), fighter(light=4, luck=1)), 1, {1: {"cover": "ask"}})
    play_round(game, [2, 2, 1, 1] + [3] * 3, {2: fight(cliche="light")})
    assert "Damage 1×2 = 2" in game.shown("en")
    assert "Ash would take 2 and fall" in game.shown("en")
    assert "You take 1×2 = 2 damage" in panel_of(game, 1).text()
    assert [(key.choice, key.style) for row in panel_of(game, 1).answers for key in row] == [
        (COVER, "danger"),
        (HOLD_BACK, "primary"),
    ]


def test_the_winner_is_told_why_an_absent_loser_cannot_be_killed():
    game = Playing(contest(FOUR, FOUR))
    game.give(Handover(2, {"away": True}))
    game.answer(1, fight(), [6] * 4 + [1] * 4)
    assert "cannot be killed" in panel_of(game, 1).text()


def test_no_move_is_suggested_that_leaves_an_ally_to_fall():
    """Three against one group would win more rounds, at the price of the fighter left with the other."""
    game = split(battle([(19, 19, 19)] * 2, *[fighter(medium=4, endurance=3, luck=1)] * 4), 2)
    assert [panel_of(game, seat).view.suggested for seat in range(1, 5)] == [fight()] * 4


def suggested_game(encounter, seed, orders=None):
    dice = LiveDice(seed)
    game = Playing(battle(encounter, *PARTY), dice, orders)
    while not game.scene.over:
        seat = dice.pick(game.scene.awaited)
        game.answer(seat, panel_of(game, seat).view.suggested, dice)
        yield game


@pytest.mark.parametrize(("encounter", "least"), [("ogres", 8), ("golems", 5)])
@pytest.mark.soak
def test_a_party_that_takes_the_suggestions_stands_a_chance(encounter, least):
    assert sum([*suggested_game(encounter, seed)][-1].state.ending == "won" for seed in range(10)) >= least


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("stance", ["bold", "careful", "ask"])
def test_a_partys_card_is_about_one_screen_of_a_small_phone(language, stance):
    t, heights = Texts(language), []
    for game in suggested_game("bandits", 1, dict.fromkeys(range(1, 5), SYSTEM.stances[stance])):
        story = tell_move(sight_of(t, "cliche", game.scene), game.scene, game.events)
        text = Card(t, "cliche", game.scene, 1, [story], in_group=True, keys="panels").screen().text
        if story:
            heights.append(sum(max(1, ceil(width(line) / 38)) for line in visible(text).splitlines()))
    assert median(heights) <= 22
    assert max(heights) <= 28
