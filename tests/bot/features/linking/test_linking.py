import pytest

from bot.storage.models import TableRow
from engine.rules import NAME_LIMIT
from tests.bot.community.forest import HUNTER, bring_a_catch, character, chat_of, clans_by_name, link, link_code
from tests.bot.games.cats.clan import give_cat
from tests.bot.group_fight import running_scenes, stored
from tests.bot.hunting import change_setting
from tests.bot.world import Key, button, worded
from tests.engine.cats.cats import cat


@pytest.fixture
async def apart(world):
    home, ash, fern = await chat_of(world, "Forest", Ash=cat(5), Fern=HUNTER)
    guest, reed, moth = await chat_of(world, "River", Reed=cat(4), Moth=HUNTER)
    return home, ash, fern, guest, reed, moth


@pytest.fixture
async def linked(apart):
    home, ash, _, guest, reed, _ = apart
    await link(ash, home, reed, guest)
    return apart


async def border_fight(home, ash, guest, reed):
    await ash.say("/fight", home)
    await ash.press(worded("cats-stakes-training"), home)
    await ash.press(worded("invite-chat"), home)
    await reed.press(worded("join-alone"), guest)
    await reed.press(worded("lobby-start"), guest)


async def test_a_chat_arrives_as_a_clan_after_a_preview_of_clashes_and_rules(world, apart):
    home, ash, _, guest, reed, moth = apart
    await give_cat(world, reed, guest, "Fern", HUNTER)
    await bring_a_catch(moth, guest)
    await change_setting(reed, "Clan cats", "Death in fights", chat=guest)
    await reed.say(await link_code(ash, home), guest)
    for told in ("3 characters arrive, as the clan River", "Fern → Fern 2", "Death in fights: off → on"):
        assert told in home.last.text
    await ash.press(worded("link-agree"), home)
    assert len(await stored(world, TableRow.all)) == 2
    assert "GM" in await moth.press(worded("link-do"), guest)
    await reed.press(worded("link-do"), guest)
    pile, members = (await clans_by_name(world, home))["River"]
    assert (len(pile.pieces), members, len(await stored(world, TableRow.all))) == (1, ["Fern 2", "Moth", "Reed"], 1)
    assert "Moth · River" in (await moth.say("/me", home)).text


async def test_long_names_that_differ_only_in_the_end_that_a_number_takes_stay_apart(world):
    stem = "W" * (NAME_LIMIT - 2)
    home, ash = await chat_of(world, "Forest", Ash=HUNTER)
    guest, reed = await chat_of(world, "River", Reed=HUNTER)
    for end in ("aa", "bb"):
        await give_cat(world, ash, home, stem + end, HUNTER)
        await give_cat(world, reed, guest, stem + end, HUNTER)
    await link(ash, home, reed, guest)
    assert sorted((await clans_by_name(world, home))["River"][1]) == ["Reed", f"{stem} 2", f"{stem} 3"]


async def test_a_leaked_code_shows_nothing_links_nothing_and_works_once(world, apart):
    home, ash, _, guest, reed, _ = apart
    code = await link_code(ash, home)
    den, fox = await chat_of(world, "Den", Fox=HUNTER)
    for _ in range(2):
        await fox.say(code, den)
    assert "Forest" not in den.transcript
    assert sum("asks to join" in message.text for message in home.from_bot) == 1
    assert "no longer open" in await fox.press(Key(den.last, button(worded("link-agree"), home).data))
    assert "wrong, used" in (await reed.say(code, guest)).text
    await ash.press(worded("link-decline"), home)
    assert len(await stored(world, TableRow.all)) == 3


async def test_a_gm_of_both_chats_links_them_in_one_press_once_their_scenes_have_ended(world):
    home, ash = await chat_of(world, "Forest", Ash=HUNTER)
    guest = await world.group(ash, title="River")
    await give_cat(world, ash, guest, "Reed", HUNTER)
    hunt = await ash.say("/hunt", guest)
    preview = await ash.say(await link_code(ash, home), guest)
    assert "wait for running scenes" in await ash.press(worded("link-do"), preview)
    await ash.press(worded("cats-hunt-leave"), hunt)
    await ash.press(worded("link-do"), preview)
    assert list(await clans_by_name(world, home)) == ["River"]


async def test_gms_are_the_home_chats_everywhere(world, linked):
    _, ash, _, guest, reed, _ = linked
    world.telegram.join(ash, guest)
    assert len((await reed.say("/gm", guest)).labels) == 1
    assert len((await ash.say("/gm", guest)).labels) > 5


async def test_an_invited_chat_plays_on_a_mirror_and_an_uninvited_one_sees_nothing(world, linked):
    home, ash, _, guest, reed, _ = linked
    hill, burr = await chat_of(world, "Hill", Burr=HUNTER)
    await link(ash, home, burr, hill)
    await ash.say("/fight", home)
    await ash.press(worded("cats-stakes-training"), home)
    assert "Only Ash" in await linked[2].press(worded("invite-chat"), home)
    await ash.press(worded("invite-chat"), home)
    await ash.press(worded("cats-trail-river"), home.last)
    await reed.press(worded("join-alone"), guest)
    await reed.press(worded("lobby-start"), guest)
    await ash.press(worded("cats-fight-wait"), home)
    await reed.press(worded("cats-fight-wait"), guest)
    assert "round 2" in guest.card.text
    assert guest.card.text == [each for each in home.from_bot if "round" in each.text][-1].text
    assert "out of date" in await burr.press(Key(hill.last, button(worded("card-join"), guest).data))
    await ash.say("/gm", home)
    await ash.press(worded("gm-scenes"), home)
    await ash.press(worded("gm-pause"), home)
    for command in ("/turn", "/log"):
        await burr.say(command, hill)
    await burr.press(worded("log-acts"), hill)
    assert "Ash, Reed" not in hill.transcript + hill.last.document.content.decode()
    assert "Reed" in str(await reed.say("/log", guest))


async def test_a_player_is_withdrawn_only_on_leaving_the_last_chat(world, linked):
    home, ash, _, guest, reed, _ = linked
    world.telegram.join(reed, home)
    await border_fight(home, ash, guest, reed)
    world.telegram.leave(reed, guest)
    await world.quiet()
    assert await running_scenes(world)
    world.telegram.leave(reed, home)
    await world.quiet()
    assert not await running_scenes(world)


async def test_unlinking_waits_for_the_fight_and_then_takes_the_clan_away_whole(world, linked):
    home, ash, fern, guest, reed, moth = linked
    await bring_a_catch(moth, guest)
    await border_fight(home, ash, guest, reed)
    await moth.say("/link", guest)
    assert "GM" in await moth.press(worded("unlink-chat"), guest)
    menu = await reed.say("/link", guest)
    await reed.press(worded("unlink-chat"), menu)
    assert "wait for running scenes" in await reed.press(worded("unlink-do"), menu)
    await ash.give_in(home)
    await reed.press(worded("unlink-do"), menu)
    pile, members = (await clans_by_name(world, guest))["River"]
    assert (len(pile.pieces), members, await clans_by_name(world, home)) == (1, ["Moth", "Reed"], {})
    assert (await character(world, "Reed")).table_id != (await character(world, "Ash")).table_id
    assert "has left the table" in home.last.text
    assert "no character" in (await fern.say("/me Moth", home)).text.lower()
    assert len((await reed.say("/gm", guest)).labels) > 5
    await ash.say("/undo", home)
    assert not any("Undo" in label for label in home.last.labels)


async def test_a_linked_group_that_becomes_a_supergroup_keeps_its_clan_and_its_mirror(world):
    home, ash = await chat_of(world, "Forest", Ash=cat(5))
    reed = world.user("Reed")
    guest = await world.group(reed, title="River", kind="group")
    await give_cat(world, reed, guest, "Reed", cat(4, (4, 2)))
    await link(ash, home, reed, guest)
    await border_fight(home, ash, guest, reed)
    world.telegram.upgrade(guest)
    await world.quiet()
    await ash.press(worded("cats-fight-wait"), home)
    await reed.say("/turn", guest)
    await reed.give_in(guest)
    await world.night()
    assert "River" in guest.last.text
    assert [row.chat_id for row in await stored(world, TableRow.all)] == [home.id]


async def test_a_notice_names_the_chat_where_its_player_plays(world, linked):
    home, ash, _, guest, reed, _ = linked
    await reed.say("/start")
    await border_fight(home, ash, guest, reed)
    await world.skip(minutes=5)
    await world.skip(hours=25)
    assert reed.chat.last.text.splitlines()[0].endswith(f"· {guest.title}")
