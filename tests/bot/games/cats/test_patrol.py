import pytest

from bot.campaign.character import Character
from bot.campaign.clans import Clan
from bot.campaign.table import Table
from bot.storage.models import TableRow
from tests.bot.features.scenes.panels.playing import marked, panel
from tests.bot.games.cats.clan import clan, give_cat, sheet_of
from tests.bot.group_fight import running_scenes
from tests.bot.hunting import MOUSE, attempt
from tests.bot.world import button, worded
from tests.engine.cats.hunting import HUNTER


async def set_out(world, group, leader, *others):
    """Each is after a mouse."""
    world.roll(MOUSE)
    card = await leader.say("/patrol", group)
    for other in others:
        world.roll(MOUSE)
        await other.press(worded("join-party"), card)
    return card


async def bring_the_mouse(player, message, mark=""):
    for stage, difficulty in (("Listen", 6), ("Sneak", 2), ("Pounce", 2), ("Bite", 2)):
        await attempt(
            player, next(each for each in message.labels if stage in each and mark in each), difficulty, message
        )


async def table_of(group):
    return Table(await TableRow.get(chat_id=group.id))


@pytest.mark.panels
async def test_each_hunts_on_a_panel_at_their_own_pace_and_one_card_tells_the_catch(world):
    group, fern, ash = await clan(world, Fern=HUNTER, Ash=HUNTER)
    card = await set_out(world, group, fern, ash)
    messages, waiting = len(group.from_bot), str(panel(ash, group))
    await world.skip(minutes=10)
    await fern.press(worded("card-my-move"), card)
    await bring_the_mouse(fern, panel(fern, group))
    assert "No need to eat" in panel(fern, group).text
    assert str(panel(ash, group)) == waiting
    assert [each.scene_id for each in await world.inside(Character.where(name="Fern"))] == [None]
    await bring_the_mouse(ash, panel(ash, group))
    assert "The patrol is back with: 🐭 Mouse ×2" in card.text
    assert len(group.from_bot) == messages
    assert "Mouse ×2 · Fern, Ash" in (await fern.say("/pile", group)).text


@pytest.mark.panels
async def test_the_last_panel_of_a_hunter_who_was_out_through_a_night_shows_the_rested_cat(world):
    group, fern, ash = await clan(world, Fern=HUNTER.shifted("spirit", spent=1), Ash=HUNTER)
    card = await set_out(world, group, fern, ash)
    await world.night()
    await fern.press(worded("card-my-move"), card)
    await bring_the_mouse(fern, panel(fern, group))
    await fern.press(worded("cats-hunt-carry"), panel(fern, group))
    assert (await sheet_of(world, "Fern")).spirit.spent == 0
    assert "Spi ●●●●" in panel(fern, group).text


async def test_on_the_keypad_a_button_lasts_until_its_own_hunter_has_moved(world):
    group, fern, ash = await clan(world, Fern=HUNTER, Ash=HUNTER)
    card = await set_out(world, group, fern, ash)
    listen = button("② 👂 Listen", card)
    assert "not possible" in await fern.press(listen)
    await attempt(fern, "① 👂 Listen", 6, card)
    await attempt(ash, listen, 6)
    assert card.text.count("creeping up") == 2
    assert "out of date" in await ash.press(listen)


async def test_a_leader_who_is_back_first_is_free_and_the_patrol_stays_open(world):
    group, fern, ash = await clan(world, Fern=HUNTER, Ash=HUNTER)
    card = await set_out(world, group, fern)
    await bring_the_mouse(fern, card)
    assert "already in" in await fern.press(worded("join-party"), card)
    assert "Fern hunts" in (await fern.say("/hunt", group)).text
    await ash.press(worded("join-party"), card)
    await ash.press(worded("cats-hunt-leave"), card)
    assert "The patrol is back with: 🐭 Mouse" in card.text


async def test_a_leader_can_end_a_patrol_that_nobody_joined(world):
    group, fern, ash = await clan(world, Fern=HUNTER, Ash=HUNTER)
    card = await set_out(world, group, fern)
    await bring_the_mouse(fern, card)
    await ash.press(worded("cats-patrol-home"), card)
    assert await running_scenes(world)
    await fern.press(worded("cats-patrol-home"), card)
    assert "Mouse ×1" in (await fern.say("/pile", group)).text


async def test_the_deadline_brings_a_straggler_home_and_each_catch_to_its_own_clan(world):
    group, fern, ash, moth = await clan(world, Fern=HUNTER, Ash=HUNTER, Moth=HUNTER)

    async def into_a_clan():
        river = await Clan.found(await table_of(group), "River")
        await (await Character.where(name="Ash"))[0].write(clan_id=river.id)

    await world.inside(into_a_clan())
    card = await set_out(world, group, fern, ash, moth)
    await bring_the_mouse(fern, card, "①")
    await bring_the_mouse(ash, card, "②")
    await world.skip(hours=40)
    assert "Moth · 🐭 Mouse · back with nothing" in group.last.text
    assert group.last.mentions == [moth.id]
    assert (await sheet_of(world, "Moth")).in_hand == HUNTER.in_hand
    assert "Mouse ×1 · Fern" in (await fern.say("/pile", group)).text
    assert "Mouse ×1 · Ash" in (await ash.say("/pile", group)).text


async def test_orders_play_a_hunters_whole_part_in_one_press(world):
    group, fern, ash = await clan(world, Fern=HUNTER, Ash=HUNTER)
    await world.inside((await world.inside(table_of(group))).change_rules("cats", routine=True))
    card = await set_out(world, group, fern, ash)
    world.roll(6, 2, 2, 2)
    await ash.press("② ⚡", card)
    assert "Ash · 🐭 Mouse · 🍖 for the pile" in card.text
    assert "Fern · 🐭 Mouse · searching" in card.text


@pytest.mark.panels
async def test_in_russian_a_hunter_plays_from_the_private_chat_where_no_patrol_can_begin(world):
    anya, borya = world.user("Аня", "ru"), world.user("Боря", "ru")
    group = await world.group(anya, borya)
    await give_cat(world, anya, group, "Ветка", HUNTER)
    await anya.press(worded("cats-name"), await anya.say("/help"))
    assert "/patrol" not in anya.chat.last.text
    assert "собери его в группе" in (await anya.say("/patrol")).text
    card = await anya.say("/patrol", group)
    await borya.press(worded("join-party"), card)
    own = await anya.say("/turn")
    while marked(own):
        await anya.press(marked(own)[0])
    while marked(panel(borya, group)):
        await borya.press(marked(panel(borya, group))[0])
    assert "Патруль вернулся" in card.text


async def test_the_gm_takes_back_the_last_move_with_the_catch(world):
    group, fern, ash = await clan(world, Fern=HUNTER, Ash=HUNTER)
    card = await set_out(world, group, fern, ash)
    await bring_the_mouse(fern, card, "①")
    await ash.press(worded("cats-hunt-leave"), card)
    menu = await fern.say("/undo", group)
    await fern.press(menu.labels[0], menu)
    assert "Ash · 🐭 Mouse · searching" in group.card.text
    assert "Mouse ×1 · Fern" in (await fern.say("/pile", group)).text
