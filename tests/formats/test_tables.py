"""Table files of formats 2 and 3 are still read, and mean the same. They are never written again."""

import json
from pathlib import Path

import pytest

from tests.formats.history import within
from tests.formats.test_files import assert_means_the_same, exported

pytestmark = pytest.mark.usefixtures("files_read_here")


async def test_it_imports_with_its_clans_mentors_descriptions_and_portraits(world):
    file = (Path(__file__).parent / "table-2.json").read_bytes()
    admin = world.user("Аня", "ru")
    group = await world.group(admin)
    await admin.press("✅", await admin.say("/import", group, file=("table.json", file), reply_to=group.last))
    then, now = json.loads(file), json.loads(await exported(admin, group, "table"))
    assert (then["version"], [clan["name"] for clan in now["clans"]]) == (2, ["Лесное", "Речное"])
    assert_means_the_same(now, then)


async def test_the_third_format_imports_with_its_ids_and_its_clan_life(world):
    file = (Path(__file__).parent / "table-3.json").read_bytes()
    admin = world.user("Аня", "ru")
    await world.skip(days=9)  # Past the export.
    group = await world.group(admin)
    await admin.press("✅", await admin.say("/import", group, file=("table.json", file), reply_to=group.last))
    then, now = json.loads(file), json.loads(await exported(admin, group, "table"))
    assert then["rules"]["cats"]["life"]
    for part in ("characters", "clans", "settings", "rules", "camps"):
        assert within(now[part], then[part]) == then[part]
