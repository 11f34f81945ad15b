"""`turnkeeper simulate`."""

import json
import subprocess
import sys

import pytest

from bot.app.cli import main
from engine.catalog import systems
from engine.referee.simulate import Game, Rate, summarise


def simulated(capsys, *arguments):
    assert main(["simulate", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)["matches"]


def test_with_no_arguments_it_plays_every_system(capsys):
    assert {match["kind"].partition(".")[0] for match in simulated(capsys, "-n", "1")} == set(systems())


def test_the_seed_decides_the_figures(capsys):
    first, again, other = (simulated(capsys, "dragons", "red", "drake", "-n", "9", "--seed", seed) for seed in "112")
    assert first == again != other


def test_two_allies_beat_one_and_the_table_says_so(capsys):
    assert main(["simulate", "dragons.duel", "red", "red+blue", "-n", "10", "--terms", "stakes=death"]) == 0
    line = " ".join(capsys.readouterr().out.splitlines()[1].split())
    assert line.startswith("dragons.duel stakes=death red v red+blue 0.0% (0.0-27.8) v 100.0% (72.2-100.0) 0.0%")


def test_a_setting_changes_the_play(capsys):
    plain, slow = (simulated(capsys, "dragons", "red", "red", "-n", "9", "--set", f"recharge={n}")[0] for n in (0, 3))
    assert slow["steps"]["mean"] > 1.5 * plain["steps"]["mean"]


def test_a_stat_changes_the_first_character_only(capsys):
    [match] = simulated(capsys, "dragons", "red", "red", "-n", "9", "--stat", "armour=100")
    assert [side["count"] for side in match["wins"]] == [9, 0]


def test_a_hunt_is_one_side_that_wins_or_does_not(capsys):
    [match] = simulated(capsys, "cats.hunt", "hunter", "-n", "30")
    [wins] = match["wins"]
    assert 0 < wins["count"] == 30 - match["no_winner"]["count"] < 30


@pytest.mark.parametrize(("count", "games"), [(81, 263), (0, 20), (7, 7), (1, 29)])
def test_each_end_of_an_interval_is_1_96_of_its_own_standard_errors_from_the_share(count, games):
    rate = Rate.of(count, games)
    assert rate.low < rate.high
    for end in (rate.low, rate.high):
        assert abs(rate.share - end) == pytest.approx(1.959964 * (end * (1 - end) / games) ** 0.5)


def test_lengths_are_summed_up():
    steps = summarise((Game(1, length) for length in range(11)), 1).steps
    assert (steps.mean, steps.median, steps.p90, steps.longest) == (5, 5, 9, 10)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no scene 'chess'"),
        ("dragons red pink", "no build or opponent 'pink'. Choose from: red, blue"),
        ("dragons red", "two sides or more"),
        ("cats.hunt hunter hunter", "takes one side"),
        ("dragons" + " red" * 9, "at most 8"),
        ("dragons -n 0", "--games must be from 1"),
        ("dragons --set recharge", "as NAME=VALUE"),
        ("dragons --set recharge=soon", "valid integer"),
        ("dragons --set recharge=-1", "no value of recharge '-1'"),
        ("dragons --set colour=red", "no dragons setting 'colour'"),
        ("dragons --stat wings=2", "no dragons stat 'wings'"),
        ("dragons --stat armour=-1", "--stat armour: It must be a whole number from 0"),
        ("cats.heal", "no wounds to heal"),
        ("dragons --terms stakes=gold", "no terms stakes=gold"),
    ],
)
def test_bad_arguments_name_the_cause(capsys, arguments, cause):
    assert main(["simulate", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_it_loads_neither_telegram_nor_the_database():
    script = (
        "import sys, bot.app.cli; assert bot.app.cli.main(['simulate', '-n1']) == 0;"
        "assert not {'aiogram', 'tortoise'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_life_prints_its_own_table_and_takes_no_sides(capsys, monkeypatch):
    monkeypatch.setattr("engine.cats.life.simulate.DAYS", 1)
    assert main(["simulate", "life", "-n", "1"]) == 0
    printed = capsys.readouterr().out
    assert "soonest repeat" in printed
    assert "clan of 40" in printed
    assert main(["simulate", "life", "hunter"]) == 2
