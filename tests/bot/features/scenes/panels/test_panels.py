"""Stale, vanished and doubled panels, the fallbacks, and ephemeral menus."""

from functools import partial

import pytest

from bot.render.buttons import Go
from bot.render.screen import TOAST_FITS
from tests.bot.features.scenes.panels.playing import by_panel, card, gathered, links, marked, panel, see_panels
from tests.bot.group_fight import awaited, running_scenes
from tests.bot.hunting import change_setting
from tests.bot.world import Key, button, worded

pytestmark = pytest.mark.panels


async def dodging(world, **how):
    """Ash has attacked, and Fern has her panel open."""
    group, ash, fern = await gathered(world, "cats", **how)
    await ash.press(worded("card-my-move"), group)
    await ash.press(next(label for label in panel(ash, group).labels if "Swat" in label), panel(ash, group))
    await fern.press(worded("card-my-move"), group)
    return group, ash, fern


async def test_a_swat_is_one_press_and_one_move(world):
    group, ash, _ = await dodging(world)
    assert await awaited(world) == ["Fern"]
    assert "Choose your next move" in panel(ash, group).text
    assert "Waiting for: Fern" in panel(ash, group).text


async def test_my_move_always_answers_as_a_panel_that_once_worked_may_be_lost(world):
    group, ash, _ = await gathered(world, "cats")
    hint = await ash.press(worded("card-my-move"), group)
    assert 0 < len(hint) <= TOAST_FITS
    await ash.press(worded("card-sheet"), panel(ash, group))
    assert await ash.press(worded("card-my-move"), group) == hint


async def test_the_suggestion_outlasts_a_restart_and_takes_no_game_dice(world):
    group, _, fern = await dodging(world)
    before = panel(fern, group).keyboard
    await world.restart()
    world.roll(1)
    await fern.press(worded("card-my-move"), group)
    assert panel(fern, group).keyboard == before
    world.dice.left.remove(1)


async def test_a_stale_panel_changes_nothing_and_is_drawn_afresh(world):
    group, ash, _ = await gathered(world, "dragons", ("Ember", "Onyx"))
    players = {"Ember": ash, "Onyx": _}
    await by_panel(players[(await awaited(world))[0]], group)
    mover = players[(await awaited(world))[0]]
    await mover.press(worded("card-my-move"), group)
    (old,) = marked(panel(mover, group))
    await world.skip(minutes=5)
    await by_panel(mover, group)
    (before,) = await running_scenes(world)
    assert "moved on" in await mover.press(old)
    assert (await running_scenes(world))[0].scene == before.scene
    assert old.data not in str([each.keyboard for each in group.ephemeral[mover]])


async def test_a_panel_that_vanishes_under_a_press_comes_anew(world):
    group, _, fern = await dodging(world)
    fern.tap(worded("panel-other"), panel(fern, group))
    world.telegram.ephemeral.vanish(fern, group)
    await world.quiet()
    assert "Your choice" in panel(fern, group).text


async def test_one_panel_cannot_confirm_what_another_has_drafted(world):
    group, _, fern = await dodging(world, opened_the_bot=True)
    await fern.press(worded("panel-other"), panel(fern, group))
    seal = button(worded("pad-seal"), panel(fern, group))
    await fern.say("/turn")
    await fern.press(bid := fern.chat.last.labels[1])
    assert "moved on" in await fern.press(seal)
    assert await awaited(world) == ["Fern"]
    assert [label for label in panel(fern, group).labels if "✓" in label] == [f"✓ {bid}"]
    await fern.press(worded("pad-seal"), panel(fern, group))
    assert not (await running_scenes(world))[0].scene.drafts


async def test_nobody_can_press_for_another_seat(world):
    group, ash, fern = await dodging(world)
    (key,) = marked(panel(fern, group))
    await ash.press(Key(card(group), key.data))
    assert await awaited(world) == ["Fern"]
    assert "Jump" not in str(panel(ash, group).labels)
    stranger = world.user("Moth")
    await stranger.say("/start")
    assert await stranger.press(Key(stranger.chat.last, key.data))
    assert "Fern" not in stranger.chat.transcript


async def test_the_panel_of_a_player_at_the_table_follows_the_opponents_move(world):
    group, ash, fern = await dodging(world)
    before = panel(ash, group).text
    await fern.press(marked(panel(fern, group))[0])
    assert panel(ash, group).text != before


async def test_a_flood_wait_is_obeyed_and_the_keypad_comes_at_once(world):
    group, ash, fern = await gathered(world, "cats")
    world.api.fail("sendMessage", 429, "Too Many Requests: retry after 30", retry_after=30)
    assert "on the card" in await ash.press(worded("card-my-move"), group)
    sent = world.api.calls["sendMessage"]
    await fern.press(worded("card-my-move"), group)
    assert world.api.calls["sendMessage"] == sent
    assert any("Swat" in label for label in card(group).labels)


async def test_the_keypad_goes_once_its_player_has_found_the_private_chat(world):
    world.telegram.ephemeral.mode = "lost"
    group, ash, _ = await gathered(world, "cats")
    for _ in range(2):
        await ash.press(worded("card-my-move"), group)
    (link,) = links(card(group))
    await ash.say(f"/start {link.partition('=')[2]}")
    await ash.press(next(label for label in ash.chat.last.labels if "Swat" in label))
    assert not marked(card(group))
    await world.skip(minutes=5)
    assert "private chat" in await ash.press(worded("card-my-move"), group)


async def test_the_gm_can_prefer_shared_buttons(world):
    group, ash, _ = await gathered(world, "cats")
    fight = card(group)
    await ash.say("/settings", group)
    for label in ("Order of play", "More", "Shared buttons"):
        await ash.press(label, group.last)
    assert any("Swat" in label for label in fight.labels)
    assert len(marked(fight)) == 1


def menu_button(group, command):
    """As on a menu that everyone shares."""
    return Key(card(group), Go(command).button(command).data)


@pytest.mark.parametrize("command", ["/orders", "me", "orders", "new", "rules", "help", "settings", "gm"])
async def test_a_personal_menu_is_ephemeral_once_its_player_is_known_to_see_it(world, command):
    group, ash, _ = await gathered(world, "cats")
    ask = partial(ash.say, command, group) if "/" in command else partial(ash.press, menu_button(group, command))
    public = len(group.from_bot)
    await ask()
    assert len(group.from_bot) == public + 1
    await see_panels(ash, group)
    await ask()
    assert (len(group.from_bot), len(group.ephemeral[ash])) == (public + 1, 2)
    await ask()
    assert (len(group.from_bot), len(group.ephemeral[ash])) == (public + 2, 2), "repeated at once"


async def test_a_refusal_is_ephemeral_too(world):
    group, _, fern = await gathered(world, "cats")
    await see_panels(fern, group)
    before = world.everything_shown()
    await fern.say("/gm", group, reply_to=panel(fern, group))
    assert world.everything_shown() == before
    assert "GM" in panel(fern, group).text


async def test_orders_are_marked_on_an_ephemeral_pad_and_never_on_the_one_that_stands_in_for_it(world):
    group, ash, _ = await gathered(world, "cats")
    await see_panels(ash, group)
    await ash.say("/orders", group)
    await ash.press(worded("stance-name-careful"), panel(ash, group))
    assert "✓ 🛡 Carefully" in panel(ash, group).labels
    await world.skip(minutes=1)
    world.telegram.ephemeral.mode = "refused"
    await ash.press("Orders", card(group))
    assert "🛡 Carefully" in group.last.labels
    assert "✓" not in str(group.last)


async def test_a_sheet_can_be_shown_to_all_and_a_gms_act_always_is(world):
    group, ash, _ = await gathered(world, "cats")
    await see_panels(ash, group)
    await ash.press(menu_button(group, "me"))
    await ash.press(worded("show-to-all"), panel(ash, group))
    assert "Strength" in group.last.text
    await ash.press(menu_button(group, "gm"))
    for label in ("Scenes", "Skip the move"):
        await ash.press(label, panel(ash, group))
    assert "Move skipped" in group.transcript


async def test_an_old_card_is_deleted_or_else_loses_its_buttons(world):
    group, ash, fern = await gathered(world, "cats")
    await world.skip(minutes=5)
    first_card = card(group)
    await by_panel(ash, group)
    assert first_card not in group.from_bot
    second_card = card(group)
    world.api.fail("deleteMessage", 400, "Bad Request: message can't be deleted")
    await fern.say("/turn", group)
    assert second_card in group.from_bot
    assert not second_card.keyboard
    assert "Fern" in second_card.text


async def test_the_orders_pad_is_not_overwritten_by_the_panel_that_opened_it(world):
    group, ash, _ = await dodging(world)
    await ash.press("Orders", panel(ash, group))
    for label in (worded("orders-single"), "Dodging", "Always spend 2"):
        await ash.press(label, panel(ash, group))
    assert "Dodging: Always spend 2" in panel(ash, group).text


async def test_a_player_who_is_not_asked_gets_the_keypad_too(world):
    world.telegram.ephemeral.mode = "refused"
    group, _, fern = await gathered(world, "cats")
    await fern.press(worded("card-my-move"), group)
    assert any("Enough" in label for label in card(group).labels)


async def test_a_character_that_waits_for_approval_is_shown_to_all(world):
    group, ash, fern = await gathered(world, "cats")
    await change_setting(ash, worded("pace-name"), "Approve newcomers", chat=group)
    await see_panels(fern, group)
    await fern.say("/new cat Moth", group, reply_to=panel(fern, group))
    await fern.press(worded("cats-build-hunter"), panel(fern, group))
    assert "Moth" in group.last.text


async def test_a_card_that_is_its_own_panel_says_nothing_twice(world):
    ash = world.user("Ash")
    await ash.say("/hunt")
    await ash.press(worded("cats-take-ready"))
    await ash.press(worded("cats-trail-barn"))
    assert ash.chat.card.text.count("▶️") == 1
