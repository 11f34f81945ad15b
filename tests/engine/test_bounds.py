"""What bounds a press and a stored scene, whatever the content and however long the play."""

from datetime import date, timedelta
from itertools import product

import pytest

from bot.features.scenes.views.card import Card
from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.story import tell_move
from bot.games.cats.views.pile import week_so_far
from bot.render.address import code
from bot.render.screen import BUTTON_LIMIT, TEXT_LIMIT, visible, width
from bot.render.texts import LANGUAGES, Texts
from engine.catalog import systems
from engine.cats.heal import STEP_BACK
from engine.cats.hunt.prompts import chosen_try
from engine.cats.pile import Piece, Pile, nights_left
from engine.cats.rules import CatRules
from engine.cats.week import MOST_HUNTERS, Week
from engine.dice import LiveDice
from engine.referee.advance import MOST_ARRIVALS, ORDERS_PAUSE_AFTER, PRESS_BUDGET, advance, begin
from engine.referee.inputs import Arrival, Handover, Resume
from engine.referee.intervention import Aside, EditSheet, Join, Leave, Presence
from engine.referee.journal import Entry, since_start
from engine.referee.lobby import HOST, START, STEP_OUT, Lobby
from engine.referee.replay import replay
from engine.referee.rewind import rewind
from engine.referee.scene import Controller, Scene
from engine.referee.simulate import match_setup
from engine.refusal import Refusal
from engine.state import Seat, Today
from tests.engine.cats.cats import cat, fight_setup, heal_setup
from tests.engine.cats.lobby_contract import lobby_setup
from tests.engine.extremes import cat_house, cliche_house, dragon_house, great_cat, great_fighter, setup_of
from tests.engine.playing import Playing, player_holders

MONDAY = date(2030, 1, 14)
TIRELESS = {
    "cats": {"defence": "0-1", "tangle": "fight"},
    "cliche": {"pace": "always"},
    "dragons": {"attack": "best", "until": 0},
}


def long_scenes(players):
    cats, dragons = cat_house(), systems()["dragons"]
    clan, fighters = [great_cat(cats, n) for n in range(4)], [great_fighter(n) for n in range(8)]
    flock = list(dragons.builds(dragons.rules({"house": dragon_house()})).values())[:8]
    return [
        setup_of("cats.fight", cats, clan, {"stakes": "real"}, players=players),
        setup_of("cats.hunt", cats, clan[:1], {"routine": 1}, players=players, routine=True, trails=True),
        setup_of("cliche.monsters", cliche_house(), fighters, {"encounter": "horde"}, [1], players),
        setup_of("cliche.versus", cliche_house(), fighters, {"stakes": "serious"}, [1, 2], players),
        setup_of("dragons.duel", dragon_house(), flock, {"stakes": "death"}, players=players),
    ]


def assert_card_fits(system, progress, language):
    t, scene = Texts(language), progress.scene
    story = tell_move(sight_of(t, system, scene), scene, since_start(progress.entries))
    screen = Card(t, system, scene, 1, [story], in_group=True).screen()
    assert width(visible(screen.text)) <= TEXT_LIMIT
    assert sum(map(len, screen.keyboard)) <= BUTTON_LIMIT


def in_stretches(setup, controllers, budget):
    """Saved and loaded between them."""
    dice = LiveDice(1)
    stretches = [begin(setup, controllers, dice, budget)]
    while stretches[-1].scene.runs_on:
        stored = Scene.model_validate_json(stretches[-1].scene.model_dump_json())
        stretches.append(advance(stored, Resume(), dice, budget=budget))
    return stretches


@pytest.mark.parametrize("setup", long_scenes(players=0), ids=lambda setup: setup.kind)
def test_a_long_stretch_is_played_in_parts_that_can_be_drawn_and_add_up_to_the_whole(setup):
    whole, stretches = begin(setup, {}, LiveDice(1)), in_stretches(setup, {}, PRESS_BUDGET)
    assert len(stretches) > 1
    assert [entry for each in stretches for entry in each.entries] == whole.entries
    assert stretches[-1].scene == whole.scene
    for each, language in product(stretches, LANGUAGES):
        assert_card_fits(setup.kind.partition(".")[0], each, language)


def test_orders_pause_at_the_same_step_however_often_the_budget_ran_out():
    duel = long_scenes(players=8)[-1]
    controllers = player_holders(duel, dict.fromkeys(range(1, 9), TIRELESS["dragons"]))
    stretches = in_stretches(duel, controllers, budget=0)
    assert sum(bool(entry.choices) for each in stretches for entry in each.entries) == ORDERS_PAUSE_AFTER
    assert stretches[-1].scene == begin(duel, controllers, LiveDice(1)).scene
    assert stretches[-1].scene.awaited
    assert_card_fits("dragons", stretches[1], "en")


@pytest.mark.parametrize("name", TIRELESS)
def test_no_bundled_fight_against_two_opponents_meets_the_budget(name):
    system = systems()[name]
    rules = system.rules()
    for opening, build, foe in product(system.openings(rules), system.builds(rules), system.opponents(rules)):
        setup = match_setup(
            system, rules, opening.kind, opening.terms, [[build], [] if opening.party else [foe.id] * 2]
        )
        controllers = {1: Controller(player=1, orders=TIRELESS[name])}
        assert not begin(setup, controllers, LiveDice(1), PRESS_BUDGET).scene.runs_on


@pytest.mark.parametrize("setup", long_scenes(players=12), ids=lambda setup: setup.kind)
def test_the_fullest_cards_fit_a_message(setup):
    assert_card_fits(setup.kind.partition(".")[0], begin(setup, player_holders(setup), LiveDice(1)), "ru")


def test_of_hundreds_of_bids_the_keyboard_keeps_the_cheapest_for_each_chance():
    house = cat_house("listen")
    hunt = Playing(setup_of("cats.hunt", house, [great_cat(house)]), LiveDice(1))
    checks = [chosen_try(hunt.state, option) for option in hunt.options(1)[:-1]]
    assert len(checks) > 500
    codes = {button.data.rpartition(":")[2] for row in hunt.card("en").keyboard for button in row}
    shown = [check for check, option in zip(checks, hunt.options(1), strict=False) if code(option) in codes]

    def prices(checks):
        return {hunt.state.chance(check): check.price for check in sorted(checks, key=lambda check: -check.price)}

    assert len(shown) == 60
    assert prices(shown) == prices(checks)


def open_lobby():
    lobby = Playing(lobby_setup(cat(), alone=False))
    lobby.answer(HOST, {"act": "open", "opening": 0})
    return lobby


def host_does(lobby, act):
    choice = next(each for each in Lobby().asides(lobby.state, HOST) if each["act"] == act)
    lobby.give(Aside(seat=HOST, choice=choice))


def test_dismissed_opponents_are_forgotten_and_their_seat_ids_are_not_given_again():
    lobby, sizes = open_lobby(), set()
    for _ in range(98):
        host_does(lobby, "add")
        lobby.give(Handover(lobby.state.seats[-1].id, {"player": 7}))
        host_does(lobby, "dismiss")
        sizes.add(len(lobby.scene.model_dump_json()))
    assert max(sizes) - min(sizes) == 1
    assert lobby.scene.players == {HOST}
    host_does(lobby, "add")
    lobby.answer(HOST, START, LiveDice(1))
    assert [seat.id for seat in lobby.state.seats] == [HOST, 100]


def test_a_forgotten_seat_is_refused_in_play_and_passed_over_in_a_journal():
    lobby = open_lobby()
    host_does(lobby, "add")
    snapshot = lobby.scene
    host_does(lobby, "dismiss")
    for given in (Leave(seat=2, reason="removed"), Handover(2, {"away": True})):
        with pytest.raises(Refusal, match="refused-already-out"):
            lobby.give(given)
    stale = [
        Entry(intervention=each, events=(each,))
        for each in (Presence(seat=2, absent=True), EditSheet(seat=2, sheet=cat()))
    ]
    assert list(replay([*lobby.entries, *stale]))[-1][1] == lobby.state
    assert rewind(lobby.scene, snapshot, False, LiveDice(1)).scene.state == snapshot.state


def test_a_lobby_stored_with_its_dismissed_opponents_sheds_them():
    lobby = open_lobby()
    host_does(lobby, "add")
    gone = (lobby.state.seats[1].but(id=n, standing=False) for n in range(2, 200))
    lobby.scene = lobby.scene.but(state=lobby.state.but(seats=(lobby.state.seats[0], *gone)))
    lobby.give(Arrival(Seat(id=0, name="Fern", gender="f", sheet=cat()), Controller(player=2)))
    host_does(lobby, "add")
    host_does(lobby, "dismiss")
    assert ([seat.id for seat in lobby.state.seats], lobby.state.next_seat_id) == ([HOST, 200], 202)


@pytest.mark.parametrize("kind", ["lobby", "cats.heal"])
def test_comings_and_goings_are_limited_in_play_but_not_in_a_journal(kind):
    game = open_lobby() if kind == "lobby" else Playing(heal_setup(cat((9, 0, 8))))
    guest = Seat(id=0, name="Fern", gender="f", sheet=cat(intelligence=6, knacks=("herb_lore",)))
    for seat in range(2, MOST_ARRIVALS + 1):
        game.give(Arrival(guest, Controller(player=2)))
        game.give(Aside(seat=seat, choice=STEP_OUT)) if kind == "lobby" else game.answer(seat, STEP_BACK)
    with pytest.raises(Refusal, match="refused-too-many-arrivals"):
        game.give(Arrival(guest, Controller(player=2)))
    join = Join(seat=guest.but(id=MOST_ARRIVALS + 1))
    _, state = list(replay([*game.entries, Entry(intervention=join, events=(join,))]))[-1]
    assert len(state.seats) == MOST_ARRIVALS + 1


def test_a_cat_that_the_gm_keeps_healing_carries_no_endless_list_of_wounds():
    victim = cat(1, (1, 0, 1), 4)
    orders = {1: {"damage": 0}, 2: {"defence": 0}}
    fight, dice = Playing(fight_setup(cat(9, swat=9), victim, stakes="training"), orders=orders), LiveDice(1)
    for _ in range(30):
        fight.answer(1, {"act": "swat", "target": 2}, dice)
        fight.answer(1, {"bid": 0}, dice)
        fight.give(EditSheet(seat=2, sheet=victim), dice)
        fight.answer(2, {"act": "wait"}, dice)
    assert [point.pool for point in fight.state.seat(2).lost] == ["spirit"] * 15


def test_overlong_standings_are_shown_briefly_and_cut_at_the_next_catch_with_their_total_kept():
    week = Week(monday=MONDAY, brought={f"{n}": 20_000 - n for n in range(20_000)})
    assert len(visible(week_so_far(Texts("en"), Pile(week=week), MONDAY, 40, {uid: uid for uid in week.brought}))) < 600
    after = week.with_catch("Fern", "hare", 3)
    assert (after.standings, after.total) == (week.standings[:MOST_HUNTERS], week.total + 3)


def test_a_stored_piece_of_less_than_no_size_is_eaten():
    pile = Pile(pieces=(Piece(prey="mouse", hunter="Fern", day=MONDAY, size=-1),), week=Week(monday=MONDAY))
    pile, fed = pile.feed(cat((3, 2)), "mouse", CatRules())
    assert (Pile.model_validate_json(pile.model_dump_json()), fed.spent) == (
        Pile(week=Week(monday=MONDAY), served=1),
        0,
    )


def test_a_piece_from_the_future_spoils_as_if_caught_today():
    rules, piece = CatRules(), Piece(prey="mouse", hunter="Fern", day=MONDAY + timedelta(days=365))
    pile, left = Pile(pieces=(piece,)), []
    assert nights_left(piece, MONDAY, rules) == 3
    for night in range(4):
        pile = systems()["cats"].stores_night(pile, Today(day=MONDAY + timedelta(days=night)), rules).stores
        left.append(len(pile.pieces))
    assert left == [1, 1, 1, 0]
