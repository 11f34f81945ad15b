"""The files that the release sent to players are still read, and mean the same."""

import csv
import json
import tomllib

import pytest

from bot.app.cli import main
from bot.uids import fingerprint
from tests.bot.features.transfer.test_moving_in import exported as exported_file
from tests.formats.history import RELEASED, by_name, within

pytestmark = pytest.mark.usefixtures("files_read_here")

JOURNALS = (
    "lobby cats.hunt cats.fox cats.fight cats.heal cliche.monsters cliche.versus dragons.duel dragons.duel-forgotten"
)


async def imported(world, name, language="en"):
    """Gives the player and the new group that took the file."""
    admin = world.user("Ann", language)
    group = await world.group(admin)
    preview = await admin.say("/import", group, file=(name, (RELEASED / name).read_bytes()), reply_to=group.last)
    await admin.press("✅", preview)
    return admin, group


async def exported(admin, group, what):
    return (await exported_file(admin, group, what)).decode("utf-8-sig")


def assert_means_the_same(now, then):
    """An older file knew hunters by name, and players by their ids."""
    now = by_name(now, {one["id"]: one["name"] for one in now["characters"]})
    for one in then["characters"]:
        one["player"] = (owner := one.pop("owner")) and fingerprint(owner)
    for part in then.keys() - {"version"}:
        assert within(now[part], then[part]) == then[part]


async def test_a_released_table_imports_with_its_sheets_rules_and_camps(world):
    await world.skip(days=2)  # Past the export, as no wound may date from the future.
    then = json.loads((RELEASED / "table.json").read_bytes())
    now = json.loads(await exported(*await imported(world, "table.json"), "table"))
    assert len(now["characters"]) == len(then["characters"]) > 20
    assert_means_the_same(now, then)


@pytest.mark.parametrize(("system", "language"), [("cats", "en"), ("dragons", "ru"), ("cliche", "en")])
async def test_a_released_roster_imports_to_the_same_sheets(world, system, language):
    def rows(text):
        return list(csv.DictReader(text.splitlines(), delimiter=";" if ";" in text.partition("\n")[0] else ","))

    then = rows((RELEASED / f"{system}.csv").read_text("utf-8-sig"))
    now = rows(await exported(*await imported(world, f"{system}.csv", language), system))
    assert len(now) == len(then) > 2
    assert within(now, then) == then


async def test_a_released_house_file_brings_its_own_breed(world):
    then = tomllib.loads((RELEASED / "house.toml").read_text("utf-8"))
    now = tomllib.loads(await exported(*await imported(world, "house.toml"), "dragons house"))
    assert now["breeds"]["swamp"]["name"] == "Болотный"
    assert within(now, then) == then


@pytest.mark.parametrize("journal", JOURNALS.split())
def test_a_released_journal_agrees_with_the_rules(journal, capsys):
    assert main(["replay", str(RELEASED / "journals" / f"{journal}.json")]) == 0, capsys.readouterr()
