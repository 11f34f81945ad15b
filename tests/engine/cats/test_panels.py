"""The cats' personal panels: every key can be pressed, fits a phone, and the suggested ones make a decent game."""

from datetime import date

import pytest

from bot.features.scenes.views.panel import Panel, key_code
from bot.features.scenes.views.story import scene_face
from bot.games.cats.views.face import FACE
from bot.render.screen import per_row, visible
from bot.render.texts import Texts
from engine.cats.content import CatContent
from engine.cats.fight.prompts import KILL, YIELD
from engine.cats.fight.tangle import LET_GO
from engine.cats.heal import CANCEL, TREAT_SELF, can_heal
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, SKILLS
from engine.dice import LiveDice
from engine.referee.advance import advance
from engine.referee.inputs import Answer, Arrival
from engine.referee.intervention import Aside
from engine.referee.scene import Controller
from engine.state import Seat, Today
from tests.engine.cats.cats import NAMES, cat, fight_setup, heal_setup, hunt_setup
from tests.engine.cats.fighting import ASK, Fighting, effort, tangled
from tests.engine.cats.hunt_contract import FOXY
from tests.engine.cats.hunting import BUILDS
from tests.engine.playing import Playing

CONTENT = CatRules().content
LONG_NAMES = [f"Длиннохвостая Ежевичка{n:02}" for n in range(12)]
LANGUAGES = ("en", "ru")


def panel(game, seat, language="en", secret="secret"):
    return Panel(Texts(language), "cats", game.scene, 1, seat, secret)


def keys(shown):
    return [key for row in shown.answers for key in row]


def labels(shown):
    return [key.label for key in keys(shown)]


def _given(answer):
    return Aside(seat=answer.seat, choice=LET_GO) if answer.choice == LET_GO else answer


def press(game, seat, key, dice):
    game.give(_given(Answer(seat, game.scene.step, key.choice, key.then)), dice)


def random_cat(dice, hurt=False):
    def pool(least_lost):
        score = dice.between(2, dice.pick([5, 5, 15]))
        lost = dice.between(least_lost, score // 2)
        return score, dice.between(0, score - lost), lost

    knacks = tuple(knack for knack in CONTENT.knacks if dice.roll(2) == 1)
    sheet = cat(pool(int(hurt)), pool(0), pool(0), knacks, **{skill: dice.between(0, 3) for skill in SKILLS})
    return random_cat(dice, hurt) if sheet.fainted else sheet


def random_fight(dice):
    count = dice.pick([2, 2, 2, 3, 5])
    sheets = [random_cat(dice) for _ in range(count)]
    setup = fight_setup(*sheets, names=dice.pick([NAMES, LONG_NAMES]), stakes=dice.pick(["real", "training"]))
    return Playing(setup, dice, dict.fromkeys(range(1, count + 1), ASK))


def random_hunt(dice):
    sheet = dice.pick([random_cat(dice), BUILDS["hunter"]])
    setup = hunt_setup(sheet, trails=dice.roll(4) > 1, fox=True, routine=True, pick_prey=dice.roll(2) == 1, house=FOXY)
    return Playing(setup.but(today=Today(day=date(2030, dice.roll(12), dice.roll(28)))), dice)


def random_healing(dice):
    game = Playing(heal_setup(random_cat(dice, hurt=True), npc_healer=dice.roll(2) == 1), dice)
    if can_heal(healer := random_cat(dice), game.state.rules):
        game.give(
            Arrival(
                Seat(id=0, name="Reed", gender="m", sheet=healer, side=game.state.patient.side), Controller(player=2)
            ),
            dice,
        )
    return game


def check_panel(game, seat, language):
    shown, scene = panel(game, seat, language), game.scene
    prompt, face = scene.prompts[seat], scene_face("cats", scene.kind_name)
    assert visible(shown.text())
    own = {key_code(key): key for row in face.answers(shown.view) for key in row}
    assert list(own) == [key_code(key) for key in keys(shown)], "the suggestion has no key, or a key comes twice"
    if not scene.kind.gathering(scene.state):
        (primary,) = (key for key in keys(shown) if key.style == "primary")
        assert (primary.choice, primary.then) == (shown.view.suggested, shown.view.suggested_then)
        assert primary.choice not in (KILL, YIELD)
        assert own[key_code(primary)].style is None
    assert all(len(row) <= per_row(key.label for key in row) for row in shown.answers)
    assert all(len(key.label) <= 32 and "…" not in key.label[:-1] for key in keys(shown))
    assert all(len(f"✓ {key.label}") <= 32 and "…" not in key.label for row in shown.parts for key in row)
    if len(scene.state.seats) <= 2 and prompt.name != "prey":
        assert len(own) <= (9 if prompt.name == "fox" else 8)
    for choice in (prompt.default, *prompt.options, prompt.random_choice(LiveDice(scene.step))):
        assert shown.echo(choice)
    if language == "en":
        for key in own.values():
            answer = Answer(seat, scene.step, key.choice, key.then)
            advance(scene, _given(answer), LiveDice(0), held=True)


@pytest.mark.parametrize(("start", "games"), [(random_fight, 12), (random_hunt, 40), (random_healing, 40)])
@pytest.mark.soak
def test_in_random_play_every_key_is_legal_and_fits_and_one_harmless_key_is_marked(start, games):
    for seed in range(games):
        game = start(dice := LiveDice(seed))
        while not game.scene.over:
            seat = dice.pick(game.scene.awaited)
            for language in LANGUAGES:
                check_panel(game, seat, language)
            shown = panel(game, seat)
            lasting = [key for key in keys(shown) if key.choice != YIELD]
            press(game, seat, dice.pick([shown.suggested or lasting[0], dice.pick(lasting)]), dice)


def test_a_free_bid_with_no_room_for_the_word_names_no_cost():
    game = Playing(hunt_setup(cat(9, 9, 9)), dice := LiveDice(0))
    press(game, 1, panel(game, 1).suggested, dice)
    assert panel(game, 1, "ru").suggested.label == "Подкрасться 9 · 100%"


def by_suggestions(game, dice):
    for _ in range(1000):
        if game.scene.over:
            return game
        seat, scene = game.scene.awaited[0], game.scene
        advice = scene.kind.suggested(scene.state, scene.prompts[seat], dice)
        game.give(_given(Answer(seat, scene.step, *advice)), dice)
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("start", [random_fight, random_hunt, random_healing])
def test_suggestions_alone_end_the_game_and_kill_nobody(start):
    for seed in range(30):
        game = by_suggestions(start(dice := LiveDice(seed)), dice)
        assert not any(sheet.dead for sheet in game.outcome.sheets.values())


@pytest.mark.parametrize(("build", "least"), [("fighter", 15), ("wrestler", 15), ("swift", 15), ("hunter", 5)])
def test_suggestions_alone_can_beat_the_sparring_partner(build, least):
    setup = fight_setup(BUILDS[build], CONTENT.opponents["partner"].sheet(), npcs=[2], until="half")
    games = [by_suggestions(Playing(setup, dice), dice) for dice in map(LiveDice, range(20))]
    assert sum(game.outcome.winners == (1,) for game in games) >= least


def test_a_dodge_is_a_ladder_that_takes_a_knack_where_it_is_cheaper():
    game = Fighting(cat(5, (4, 2), swat=1), cat(spirit=(4, 2), knacks=("timely_dodge",), jump=1))
    game.answer(1, {"act": "swat", "target": 2})
    shown = panel(game, 2)
    assert "Ash swats you with Swat 5 and a hidden bid." in visible(shown.text())
    assert labels(shown) == [
        "Jump 5 · free · too low",
        "Jump 6 · −1 Spi",
        "Jump 7 · Timely Dodge · −1 Int",
        "Jump 8 · −1 Spi, −1 Int · safe",
    ]


def test_one_press_declares_a_swat_and_seals_its_bid():
    game = Fighting(cat(5), cat())
    key = next(key for key in keys(panel(game, 1)) if key.label.startswith("Swat 8"))
    press(game, 1, key, [])
    assert game.scene.awaited == (2,)
    assert game.scene.sealed[1].choice == {"bid": 4}


def test_with_eleven_foes_every_attack_has_a_key_that_leads_to_all_its_bids():
    game = Fighting(*(cat(15 - n) for n in range(12)), names=LONG_NAMES)
    shown = panel(game, 1, "ru")
    assert [option for option in game.options(1) if "target" in option] == sorted(
        (key.choice for row in shown.further for key in row), key=game.options(1).index
    )
    assert len({key.label for row in shown.further for key in row}) == 22
    assert len(labels(shown)) == 6


def test_twenty_house_knacks_make_no_more_keys():
    model = CONTENT.knacks["feint"]
    knacks = {
        f"k{n}": model.but(pool=ABILITIES[n % 3], check=("swat", "jump")[n % 2], cost=1 + n % 4, bonus=2 + n % 5)
        for n in range(20)
    }
    game = Fighting(cat(15, 15, 15, tuple(knacks)), cat(14, 15, 15, tuple(knacks)), house=CatContent(knacks=knacks))
    check_panel(game, 1, "ru")
    game.answer(1, {"act": "swat", "target": 2})
    for seat in (1, 2):
        for language in LANGUAGES:
            check_panel(game, seat, language)


def test_the_last_point_is_marked_warned_of_and_never_suggested():
    game = Fighting(cat(5, (4, 4)), cat((3, 2, 1), (4, 4), (4, 3)))
    game.answer(1, {"act": "swat", "target": 2})
    shown = panel(game, 2)
    assert [key.style for key in keys(shown)] == ["primary", "danger"]
    assert "without it you faint" in shown.text()
    assert shown.echo({"bid": 1}) == "Jump 5 · −1 Spi · ⚠️ you will faint"


def test_a_form_has_only_the_seats_own_parts():
    game = Fighting(cat(5, 6, knacks=("flurry",)), cat(spirit=1, knacks=("timely_dodge",)))
    game.answer(1, {"act": "swat", "target": 2})
    parts = [key.label for row in panel(game, 2).parts for key in row]
    assert parts == ["Bid 0", "Bid 1", "✦ Timely Dodge +2 · −1 Int"]


def test_a_tangles_echo_begins_with_the_total_and_the_cost():
    assert panel(tangled(cat(5), cat()), 1).echo(effort("bite", 2)) == "Bite 7 · −2 Str · 🎯 Fern"


def test_a_call_wants_those_with_the_lore_who_are_awake_and_can_reach_the_wounds():
    scene = Playing(heal_setup(cat((6, 0, 5), 4, (4, 0, 3)))).scene
    wanted, lore = scene.kind.wanted(scene.state), ("herb_lore",)
    assert wanted(BUILDS["healer"])
    assert not wanted(cat(intelligence=9, ponder=3))
    assert not wanted(cat(intelligence=2, knacks=lore))
    assert not wanted(cat((3, 2, 1), (9, 9), (4, 4), lore))
    assert not wanted(BUILDS["healer"].but(dead=True))


def test_nobody_is_wanted_in_private_or_once_a_healer_has_come():
    hurt = cat((3, 0, 3), 2, knacks=("herb_lore",))
    alone, group = Playing(heal_setup(hurt, alone=True)), Playing(heal_setup(hurt))
    group.answer(1, TREAT_SELF)
    assert [game.scene.kind.wanted(game.state) for game in (alone, group)] == [None, None]


def test_a_treatment_that_must_fail_is_not_suggested():
    game = Playing(heal_setup(cat((8, 0, 7), 1, knacks=("herb_lore",)), alone=True))
    assert panel(game, 1).suggested.choice == CANCEL


def test_damage_is_suggested_only_where_a_point_buys_a_point():
    game = Fighting(cat(5, swat=1), cat(5, spirit=3), ambusher=1, orders={1: ASK})
    game.attack("swat", 2)
    assert panel(game, 1).suggested.label == "Force 6 · −1 Str · 2 damage"


def test_enough_is_explained_only_to_those_who_have_it():
    assert "Enough" in panel(Fighting(cat(5), cat()), 1).text()
    assert "Enough" not in panel(Fighting(cat(5), cat(), npcs=[2]), 1).text()


def test_a_dead_cat_is_not_also_fainted():
    fallen, t = cat((3, 0, 3), (4, 4), (4, 4)), Texts("en")
    assert "Fainted" in FACE.sheet(t, fallen, CatRules())
    assert "Fainted" not in FACE.sheet(t, fallen.but(dead=True), CatRules())
