"""The GM changes sheets, calls nights and approves newcomers."""

import pytest

from bot.render.screen import PHONE_ROW, width
from bot.render.texts import LANGUAGES, Texts
from tests.bot.features.gm.helpers import acts, character, gm, lair, scene
from tests.bot.group_fight import clan, group_fight, make_cat
from tests.bot.hunting import change_setting
from tests.bot.world import button, worded


async def test_an_edit_is_made_announced_and_journalled(world):
    group, (ash, _) = await clan(world, 2)
    await gm(ash, group, worded("gm-characters"), "Fern", worded("gm-edit"), "Strength · 3", "5")
    assert (await character(world, "Fern")).sheet.strength.score == 5
    assert group.from_bot[-2].text == "🎩 GM Ash\n✏️ Fern · Strength: 3 → 5"
    assert "Strength · 5" in group.last.labels
    assert await acts(world) == ["✏️ <b>Fern</b> · Strength: 3 → 5"]


async def test_a_double_press_wounds_once(world):
    group, (ash, _) = await clan(world, 2)
    await gm(ash, group, worded("gm-characters"), "Fern", worded("act-wound"))
    two = button("2", group.last)
    await ash.press(two)
    assert "Things have changed" in await ash.press(two)
    assert (await character(world, "Fern")).sheet.wounds == 2
    for label in ("Heal", "1"):
        await ash.press(label, group.last)
    assert (await character(world, "Fern")).sheet.wounds == 1


async def test_the_dead_can_be_revived(world):
    group, (ash, _) = await clan(world, 2)
    await gm(ash, group, worded("gm-characters"), "Fern", "Declare dead")
    assert (await character(world, "Fern")).sheet.dead
    await gm(ash, group, worded("gm-characters"), "🪦 Fern", worded("act-revive"))
    assert not (await character(world, "Fern")).sheet.dead


async def test_knacks_are_taken_and_given_one_press_each(world):
    group, (ash,) = await clan(world, 1)
    first, *rest = (await character(world, "Ash")).sheet.knacks
    label = Texts("en").plain(f"cats-knack-{first}")
    await gm(ash, group, worded("gm-characters"), "Ash", worded("gm-edit"), "»", "Knacks")
    while f"✓ {label}" not in group.last.labels:
        await ash.press("»", group.last)
    await ash.press(label, group.last)
    assert (await character(world, "Ash")).sheet.knacks == tuple(rest)
    await ash.press(label, group.last)
    assert (await character(world, "Ash")).sheet.knacks == (*rest, first)


async def test_a_bad_typed_value_is_explained_and_asked_for_again(world):
    group, ann, *_ = await lair(world)
    await gm(ann, group, worded("gm-characters"), "Onyx", worded("gm-edit"), "Health")
    assert "whole number from 1" in (await ann.reply("lots", group)).text
    await ann.reply("300", group)
    await ann.press(worded("stat-dragons-dodge"), group.last)
    assert "Write dice" in (await ann.reply("2d", group)).text
    await ann.reply("3d20", group)
    onyx = (await character(world, "Onyx")).sheet
    assert (onyx.full_health, str(onyx.dodge)) == (300, "3d20")


async def test_equipment_statuses_medicine_and_the_gms_own_invention(world):
    ann = world.user("Ann")
    await ann.say("/battle")
    await ann.press(worded("cliche-take-ready"))
    await ann.press(worded("lobby-cancel"))
    await gm(ann, ann.chat, worded("gm-characters"))
    await ann.press(ann.chat.last.labels[0])
    gifts = ("Give equipment", "Rapier", "Give a status", "Poisoned", "Give medicine", "Eye drops", "3")
    for label in (*gifts, "Give your own", "-2", "Every cliché"):
        await ann.press(label, ann.chat.last)
    sheet = await ann.reply("<b>Проклятье старой ведь")
    for held in ("Rapier", "Poisoned", "Eye drops", "<b>Проклятье старой ведь"):
        assert held in sheet.text
    for label in ("Take an item", "Poisoned"):
        await ann.press(label, ann.chat.last)
    assert "Poisoned" not in ann.chat.last.text


async def test_an_edit_in_a_scene_changes_the_scenes_copy_and_outlasts_it(world):
    group, ash, _ = await group_fight(world, 2)
    await gm(ash, group, worded("gm-characters"), "Fern", worded("gm-edit"), "Spirit · 4", "6")
    assert (await scene(world)).state.seat(2).sheet.spirit.score == 6
    await gm(ash, group, worded("gm-scenes"), worded("gm-end"), worded("gm-end-yes"))
    assert (await character(world, "Fern")).sheet.spirit.score == 6


async def test_a_called_night_heals_once_however_often_it_is_pressed(world):
    group, ann, *_ = await lair(world)
    await gm(ann, group, worded("gm-characters"), "Onyx", worded("act-wound"), worded("gm-type"))
    await ann.reply("200", group)
    await gm(ann, group, worded("gm-night"))
    confirm = button(worded("gm-night-yes"), group)
    await ann.press(confirm)
    await ann.press(confirm)
    assert (await character(world, "Onyx")).sheet.health == 50 + 84
    assert "Onyx" in group.last.text


async def test_a_newcomer_plays_once_approved_and_is_gone_if_declined(world):
    ann, bob, cid = (world.user(name) for name in ("Ann", "Bob", "Cid"))
    group = await world.group(ann, bob, cid)
    await change_setting(ann, worded("pace-name"), "Approve newcomers", chat=group)
    await make_cat(bob, group, "Reed")
    await make_cat(cid, group, "Moth")
    assert "waiting for approval" in (await bob.say("/fight", group)).text
    await gm(ann, group, "To approve: 2", "Reed", "Approve")
    assert group.last.mentions == [bob.id]
    assert "stakes" in (await bob.say("/fight", group)).text
    await gm(ann, group, "To approve: 1", worded("gm-decline"))
    assert "Moth" not in (await cid.say("/me", group)).text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("noun", "system"), [("cat", "cats"), ("dragon", "dragons"), ("fighter", "cliche")])
async def test_every_stat_and_act_opens_and_fits_a_phone(world, language, noun, system):
    ann, t = world.user("Ann", language), Texts(language)
    await ann.press((await ann.say(f"/new {noun} Zed")).labels[0])
    await gm(ann, ann.chat, t.plain("gm-characters"), "Zed")
    menu = ann.chat.last
    keys = [button(label, menu) for label in menu.labels[:-3]]
    await ann.press(t.plain("gm-edit"), menu)
    while True:
        keys += [button(label, menu) for label in menu.labels[:-1] if "«" not in label and "»" not in label]
        if not any("»" in label for label in menu.labels):
            break
        await ann.press("»", menu)
    assert len(keys) > 12
    for key in keys:
        assert await ann.press(key) == ""
        for row in menu.keyboard:
            assert all(width(each["text"]) <= PHONE_ROW // len(row) for each in row), row


async def test_a_called_night_is_a_whole_day_even_for_a_fresh_wound(world):
    group, (ash,) = await clan(world, 1)
    await gm(ash, group, worded("gm-characters"), "Ash", worded("act-wound"), "2")
    await gm(ash, group, worded("gm-night"), worded("gm-night-yes"))
    assert (await character(world, "Ash")).sheet.wounds == 1


@pytest.mark.parametrize("blow", [("Declare dead",), ("Wound", "11")])
async def test_one_whom_the_gm_lays_low_leaves_a_lobby(world, blow):
    group, (ash, fern) = await clan(world, 2)
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-training"), group)
    await fern.press(worded("join-alone"), group)
    await gm(ash, group, worded("gm-characters"), "Fern", *blow)
    assert not (await scene(world)).state.seat(2).standing
    fallen = await character(world, "Fern")
    assert fallen.row.scene_id is None
    assert fallen.sheet.dead or fallen.sheet.fainted
