"""/log, and replaying the journal that it gives."""

import json

import pytest

from bot.app.cli import main
from tests.bot.features.gm.helpers import gm, lair, start_duel, undo
from tests.bot.group_fight import group_fight
from tests.bot.hunting import bring_a_mouse, hunter, track
from tests.bot.world import Key, worded
from tests.engine.dragons.dragons import breath_for


@pytest.fixture
async def played(world):
    """A duel with a blow, an undone blow, a correction and a surrender; gives its log's message."""
    group, ann, bob, cid = await lair(world)
    await start_duel(world, group, ann, bob)
    for player, damage in ((ann, 20), (bob, 33)):
        world.roll(*breath_for(damage))
        await player.press(worded("dragons-breath"), group)
    await undo(ann, group)
    await gm(ann, group, worded("gm-characters"), "Onyx", worded("act-heal"), "5")
    await bob.give_in(group)
    return cid, await cid.say("/log", group)


@pytest.fixture
async def journal(played):
    cid, log = played
    await cid.press(worded("log-journal"), log)
    return log.chat.last.document.content


def replayed(content, tmp_path, capsys):
    path = tmp_path / "journal.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    status, printed = main(["replay", str(path)]), capsys.readouterr()
    return status, printed.out + printed.err


async def test_the_log_tells_rolls_and_gm_acts_in_order_as_plain_text(played):
    text = played[1].document.content.decode("utf-8-sig")
    told = [
        "Initiative: Ember — 90, Onyx — 89",
        "Onyx: health 250 → 230",
        "A move is taken back",
        "✖️ 🔥 Onyx",
        "healed: 5",
        "At the end",
    ]
    assert sorted(told, key=text.index) == told
    assert "GM Ann" in text
    assert "<" not in text


async def test_the_journal_agrees_and_names_no_player(world, journal, tmp_path, capsys):
    assert b"5000000" not in journal
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le"):
        status, said = replayed(journal.decode().encode(encoding), tmp_path, capsys)
        assert (status, "agrees" in said) == (0, True)


async def test_replay_says_where_a_journal_first_differs(journal, tmp_path, capsys):
    entries = json.loads(journal)["entries"]
    blow = max(range(len(entries)), key=lambda place: len(entries[place]["dice"]))

    def status_and_place(changed):
        status, said = replayed(json.loads(journal) | {"entries": changed}, tmp_path, capsys)
        return status, said.split("entry ")[1].split(":")[0]

    def with_blow(**changes):
        return [*entries[:blow], entries[blow] | changes, *entries[blow + 1 :]]

    loaded = [99, *entries[blow]["dice"][1:]]
    no_such_seat = {"tag": "leave", "seat": 9, "reason": "gone"}
    assert status_and_place(with_blow(dice=loaded)) == (1, str(blow + 1))
    assert status_and_place(with_blow(intervention=no_such_seat)) == (1, str(blow + 1))
    assert status_and_place(entries[:-1]) == (1, str(len(entries)))
    assert status_and_place(with_blow(dice="six")) == (2, f"{blow + 1} dice")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        ([], "not a scene's journal"),
        ({"format": "turnkeeper.journal", "version": 2}, "version is 2"),
        ({"format": "turnkeeper.journal", "version": 1, "entries": []}, "no entries"),
        (rb'{"format": "turnkeeper.journal", "version": 1, "entries": [], "\ud800": 1}', "a name at its top"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_replay_says_why_it_cannot_read_a_file(content, cause, tmp_path, capsys):
    status, said = replayed(content, tmp_path, capsys)
    assert status == 2
    assert cause in said


async def test_a_running_scenes_journal_and_another_chats_log_are_refused(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    await hunter(ann, "Fern")
    await track(ann)
    log = await ann.say("/log")
    assert log.labels == []
    assert "once the scene is over" in await ann.press(Key(log, "journal::1"))
    assert "out of date" in await bob.press(Key(await bob.say("/start"), "log::1"))


async def test_several_scenes_and_acts_outside_any_are_offered_by_buttons(world):
    ann = world.user("Ann")
    assert "Nothing has been played" in (await ann.say("/log")).text
    await hunter(ann, "Fern")
    await bring_a_mouse(ann)
    await gm(ann, ann.chat, worded("gm-night"), worded("gm-night-yes"))
    menu = await ann.say("/log")
    await ann.press("Fern", menu)
    assert "= 8 against 7" in ann.chat.last.document.content.decode()
    await ann.press(worded("log-acts"), menu)
    assert "A night passes" in ann.chat.last.document.content.decode()


async def test_a_finished_scene_is_still_found_after_the_group_is_upgraded(world):
    group, ash, _ = await group_fight(world, 2, kind="group")
    await ash.give_in(group)
    world.telegram.upgrade(group)
    await world.quiet()
    assert "Ash, Fern" in (await ash.say("/log", group)).text


async def test_replay_names_the_value_that_differs(journal, tmp_path, capsys):
    status, said = replayed(journal.replace(b'"health_before":250', b'"health_before":251'), tmp_path, capsys)
    assert status == 1
    assert "health_before: the rules give 250, the journal has 251" in said
