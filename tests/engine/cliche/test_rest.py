import pytest

from engine.cliche.rest import keeping_watch, treated, treatments
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import ATTRIBUTES, CLICHES, Medicine
from engine.cliche.system import SYSTEM
from engine.dice import ScriptedDice
from engine.refusal import Refusal
from engine.system import Sleeper
from tests.engine.cliche.fighters import fighter

HURT = fighter(light=(1, 5))


def night(party, **rules):
    return SYSTEM.night({who: Sleeper(sheet) for who, sheet in party.items()}, ClicheRules(**rules), ScriptedDice([]))


def test_a_night_gives_two_dice_a_watch_one_and_a_guarded_sleep_three():
    morning = night({1: HURT, 2: HURT.but(watching=3), 3: HURT})
    assert [sheet.light.current - 1 for sheet in morning.values()] == [2, 1, 3]
    assert morning[2].watching is None


def test_a_watch_for_one_who_is_not_in_camp_is_an_ordinary_night():
    assert night({1: HURT.but(watching=7)})[1].light.current == 3


def test_the_most_depleted_cliche_comes_first():
    assert night({1: fighter(light=(3, 4), heavy=(1, 4))})[1] == fighter(light=(3, 4), heavy=(3, 4))
    assert night({1: fighter(light=(0, 1), heavy=(1, 4))})[1] == fighter(light=1, heavy=(2, 4))


@pytest.mark.parametrize("nights", [1, 3, 7])
def test_lost_luck_returns_after_the_tables_number_of_nights(nights):
    party, luck = {1: fighter(light=1, luck=(0, 1))}, []
    for _ in range(nights):
        party = night(party, luck_nights=nights)
        luck.append(party[1].luck.current)
    assert luck == [0] * (nights - 1) + [1]


@pytest.mark.parametrize(
    ("watcher", "sleeper", "key"),
    [
        (3, 3, "no-sleeper"),
        (3, 9, "no-sleeper"),
        (3, 2, "watched"),
        (3, 1, "sleeper-watches"),
        (2, 3, "watcher-sleeps"),
    ],
)
def test_a_watch_is_kept_for_one_other_who_sleeps(watcher, sleeper, key):
    with pytest.raises(Refusal, match=key):
        keeping_watch({1: HURT.but(watching=2), 2: HURT, 3: HURT}, watcher, sleeper)


def test_medicine_restores_its_dice_to_a_cliche_it_suits_and_is_used_up():
    drops, bandage = Medicine(dice=2, cliche="ranged"), Medicine(doses=2)
    sheet = fighter(light=(0, 3), heavy=2, ranged=(1, 4), medicines=[drops, bandage])
    assert treatments(sheet) == [(0, "ranged"), (1, "light"), (1, "ranged")]
    healed = treated(treated(sheet, 1, "light"), 0, "ranged")
    assert healed == fighter(light=(1, 3), heavy=2, ranged=(3, 4), medicines=[Medicine()])
    with pytest.raises(Refusal, match="no-treatment"):
        treated(sheet, 0, "light")


def test_every_ready_build_could_be_bought_and_has_two_medicines():
    rules = ClicheRules()
    for sheet in SYSTEM.builds(rules).values():
        points = {name: sheet.track(name).full for name in CLICHES} | {
            name: getattr(sheet, name) for name in ATTRIBUTES
        }
        for budget in SYSTEM.plans(rules)["own"]:
            assert sum(points[item] for item in budget.items) == budget.points
            assert max(points[item] for item in budget.items) <= budget.high
        assert SYSTEM.bought("own", points, rules) == sheet
        assert (sheet.luck.current, sum(medicine.doses for medicine in sheet.medicines)) == (1, 2)
