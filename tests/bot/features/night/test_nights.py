import re
from datetime import UTC, datetime

import pytest

from bot.campaign.character import Character
from tests.bot.hunting import attempt, bring_a_mouse, change_setting, hunter, set_zone, track
from tests.bot.world import worded


def digests(chat):
    return [message for message in chat.from_bot if message.text.startswith("🌅")]


async def tire(player, chat=None):
    """Spends 1 Spirit on a find that fails."""
    await track(player, chat)
    await attempt(player, "Listen · −1" if chat else "Listen 7", 8, chat)


async def wound_everyone(world):
    """Seven wounds each. A night heals one, so what is left counts the nights."""

    async def wound(work):
        for cat in await Character.where():
            sheet = cat.sheet.shifted("intelligence", lost=4).shifted("spirit", lost=3)
            await cat.set_sheet(sheet, work.now - 24 * 3600)

    await world.inside(world.app.write(wound))


async def nights_slept(player):
    sheet = (await player.say("/me")).text
    return 7 - (sheet.count("✕") - sheet.count("✕ wound"))


@pytest.fixture
async def ann(world):
    player = world.user("Ann")
    await hunter(player, "Fern")
    return player


async def test_the_night_says_what_came_back(world, ann):
    await tire(ann)
    await world.skip(hours=20, minutes=55)
    assert not digests(ann.chat)
    await world.skip(minutes=10)
    [digest] = digests(ann.chat)
    assert "Fern. 1 point of stamina is back" in digest.text
    assert "Spirit 4  ●●●●" in (await ann.say("/me")).text


async def test_the_scheduler_alone_applies_a_night_that_fell_in_downtime(world, ann, monkeypatch):
    await tire(ann)
    await world.stop()
    monkeypatch.setattr("bot.app.leader.TICK_SECONDS", 0.1)
    await world.skip(days=1)
    await world.start()
    await world.inside(world.telegram.until(lambda: digests(ann.chat)))
    assert "1 point of stamina" in ann.chat.last.text


async def test_a_night_that_changes_nothing_says_nothing(world, ann):
    await track(ann)
    await ann.press(worded("cats-hunt-leave"))
    await world.night()
    assert not digests(ann.chat)


async def test_a_group_gets_one_digest_for_all_its_cats(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    group = await world.group(ann, bob)
    for player, name in ((ann, "Fern"), (bob, "Ash")):
        await hunter(player, name, group)
        await tire(player, group)
    await world.night()
    [digest] = digests(group)
    assert "Fern" in digest.text
    assert "Ash" in digest.text
    assert not ann.chat.from_bot


async def test_the_digests_button_stops_the_news_but_not_the_recovery(world, ann):
    await tire(ann)
    await world.night()
    assert "/settings" in await ann.press(worded("night-mute"))
    await tire(ann)
    await world.night()
    assert len(digests(ann.chat)) == 1
    assert "Spirit 4  ●●●●" in (await ann.say("/me")).text


async def test_a_player_who_blocked_the_bot_still_recovers(world, ann):
    await tire(ann)
    await world.block(ann)
    await world.night()
    assert not digests(ann.chat)
    assert "Spirit 4  ●●●●" in (await ann.say("/me")).text


async def test_a_night_closes_an_idle_hunt_and_frees_the_cat(world, ann):
    card = await track(ann)
    await attempt(ann, "100%", 7)
    await world.night()
    assert not any("%" in label for label in card.labels)
    sheet = (await ann.say("/me")).text
    assert "Spirit 4  ●●●●" in sheet
    assert "In a scene" not in sheet


async def test_prey_spoils_on_its_third_night(world, ann):
    await bring_a_mouse(ann)
    await world.skip(days=2)
    assert "spoils tonight" in (await ann.say("/pile")).text
    await world.night()
    assert "1 piece of prey has spoiled" in ann.chat.last.text


async def test_nights_missed_in_downtime_are_applied_once_in_one_digest(world, ann):
    await wound_everyone(world)
    for downtime in (3, 0):
        await world.restart(days=downtime)
        await world.skip(seconds=1)
        assert (len(digests(ann.chat)), await nights_slept(ann)) == (1, 3)


@pytest.mark.parametrize("down", [False, True], ids=["up", "down"])
@pytest.mark.parametrize(
    ("zone", "hour", "eve"),
    [
        pytest.param("Berlin", "2:00", datetime(2030, 3, 29, 12, tzinfo=UTC), id="the hour is skipped"),
        pytest.param("Berlin", "2:00", datetime(2030, 10, 25, 12, tzinfo=UTC), id="the hour is repeated"),
        pytest.param("Havana", "0:00", datetime(2030, 3, 8, 12, tzinfo=UTC), id="midnight is skipped"),
    ],
)
async def test_three_days_across_a_clock_change_are_three_nights(world, zone, hour, eve, down):
    world.set_time(eve)
    ann = world.user()
    await hunter(ann, "Fern")
    await set_zone(ann, zone)
    await change_setting(ann, worded("night-name"), "Hour of recovery", hour)
    await wound_everyone(world)
    if down:
        await world.restart(days=3)
    for _ in range(1 if down else 72):
        await world.skip(hours=1)
    assert (await nights_slept(ann), len(digests(ann.chat))) == (3, 1 if down else 3)


async def next_night(player):
    return re.search(r"Next night: (.*)\.", (await player.say("/settings")).text)[1]


async def test_an_hour_set_at_noon_for_the_evening_comes_tonight_and_then_daily(world, ann):
    await wound_everyone(world)
    await world.skip(hours=3)
    await change_setting(ann, "Night", "Hour of recovery", "23:00")
    assert "Next night: 14.01 23:00" in ann.chat.last.text
    assert "12 hours" not in ann.chat.last.text
    await world.skip(hours=11, minutes=1)
    assert (await nights_slept(ann), await next_night(ann)) == (1, "15.01 23:00")
    await world.skip(hours=24)
    assert (await nights_slept(ann), await next_night(ann)) == (2, "16.01 23:00")


async def test_two_nights_are_never_under_12_hours_apart_and_the_picker_says_so(world, ann):
    await world.night()
    await change_setting(ann, "Night", "Hour of recovery")
    assert "cannot come before 15.01 18:00" in ann.chat.last.text
    await ann.press(worded("night-setting-night_hour-value", value=17))
    assert "cannot come before 15.01 18:00" in ann.chat.last.text
    for hour, night in [(23, "15.01"), (17, "16.01"), (18, "15.01"), (10, "16.01"), (19, "15.01")]:
        await change_setting(ann, "Night", "Hour of recovery", f"{hour}:00")
        assert await next_night(ann) == f"{night} {hour}:00"
    await world.night()
    await change_setting(ann, "Night", "Hour of recovery", "20:00")
    assert await next_night(ann) == "16.01 20:00"


async def test_a_tables_first_night_comes_when_its_hour_next_does(world, ann):
    await world.skip(hours=1)
    await change_setting(ann, "Night", "Hour of recovery", "11:00")
    assert await next_night(ann) == "14.01 11:00"


@pytest.mark.parametrize(("zone", "first", "second"), [("+14", "16.01", "17.01"), ("-11", "15.01", "16.01")])
async def test_after_a_far_move_the_night_comes_at_the_set_hour_and_not_at_once(world, ann, zone, first, second):
    await wound_everyone(world)
    await world.skip(hours=11)
    assert f"Next night: {first} 06:00" in (await set_zone(ann, zone)).text
    await world.skip(minutes=1)
    assert await nights_slept(ann) == 0
    await world.night()
    assert (await nights_slept(ann), await next_night(ann)) == (1, f"{second} 06:00")
