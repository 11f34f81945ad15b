import re

import pytest

from engine.catalog import systems
from tests.bot.hunting import change_setting, hunter, set_zone
from tests.bot.world import worded


@pytest.mark.parametrize(("language", "foreign"), [("en", "[а-я]"), ("ru", "[a-z]")])
async def test_every_menu_command_answers_with_buttons_in_the_players_language(world, language, foreign):
    player = world.user("🙂", language)
    for chat in (player.chat, await world.group(player)):
        menu = world.menu(chat, language)
        assert {"hunt", "me"} <= menu.keys()
        assert not re.search(foreign, " ".join(menu.values()))
        for command in {*menu, "start", "help", "rules", "new", "pile", "lang", "settings"}:
            before = chat.from_bot
            answer = await player.say(f"/{command}", chat)
            assert answer not in before, command
            assert answer.labels or answer.force_reply, command


async def test_the_chosen_language_outlasts_a_restart(world):
    ann = world.user("Ann", "en")
    await ann.say("/lang")
    await ann.press("Русский")
    await world.restart()
    assert "Настройки" in (await ann.say("/settings")).text


async def test_a_group_keeps_its_language_and_a_toast_uses_the_readers(world):
    ann, boris = world.user("Ann", "en"), world.user("Борис", "ru")
    group = await world.group(ann, boris)
    assert "You need a cat" in (await boris.say("/hunt", group)).text
    await ann.say("/hunt", group)
    assert re.search("[а-я]", await boris.press(worded("cats-take-ready"), group))


async def test_only_a_gm_changes_a_groups_settings(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    group = await world.group(ann, bob)
    await change_setting(bob, worded("night-name"), chat=group)
    assert "Only a GM" in await bob.press(worded("night-setting-notify"), group)
    await ann.press(worded("night-setting-notify"), group)
    assert "Morning digest: off" in group.card.labels


async def test_a_players_language_is_not_the_groups(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    group = await world.group(ann, bob)
    await bob.say("/lang", group)
    await bob.press("Русский", group)
    assert "Settings" in (await bob.say("/settings", group)).text
    assert "Настройки" in (await bob.say("/settings")).text


async def test_a_time_zone_is_a_city_a_name_or_an_offset(world):
    ann = world.user()
    for typed, label in {
        "berlin": "Berlin",
        "Екатеринбург": "Yekaterinburg",
        "Asia/Tokyo": "Tokyo",
        "+5:30": "UTC+05:30",
        "GMT-3": "UTC-03:00",
        "МСК+2": "UTC+05:00",
    }.items():
        assert f"🕰 Time zone: {label}" in (await set_zone(ann, typed)).labels


@pytest.mark.parametrize("typed", ["Narnia", "+15", "Europe/", "<b>"])
async def test_an_unknown_zone_is_quoted_and_asked_for_again(world, typed):
    ann = world.user()
    assert f"“{typed}”" in (await set_zone(ann, typed)).text
    assert "🕰 Time zone: London" in (await ann.reply("London")).labels


async def test_the_nights_hour_moves_the_next_night(world):
    ann = world.user()
    await change_setting(ann, worded("night-name"), "Hour of recovery", "22:00")
    assert "14.01 22:00" in (await ann.say("/settings")).text


async def test_a_pile_that_is_off_says_where_to_switch_it_on(world):
    ann = world.user()
    await hunter(ann, "Fern")
    await change_setting(ann, worded("cats-name"), "Prey pile")
    assert (await ann.say("/pile")).labels == ["⚙️ Settings"]


async def test_a_system_with_no_settings_has_no_button_and_an_old_one_still_opens(world, monkeypatch):
    ann = world.user("Ann")
    menu = await ann.say("/settings")
    (label,) = [label for label in menu.labels if "Dragon" in label]
    monkeypatch.setattr(type(systems()["dragons"]), "settings", ())
    await ann.press(label, menu)
    assert len(menu.labels) == 1
    assert label not in (await ann.say("/settings")).labels
