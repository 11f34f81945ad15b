"""The chronicle follows its clan and its characters."""

import pytest

from bot.campaign import chronicle
from bot.campaign.character import Character
from bot.features.clans.views.buttons import ManageClan
from bot.render.buttons import EditCharacter
from bot.storage.models import ChronicleRow
from engine.chronicle import Healed, Note
from tests.bot.community.forest import HUNTER, chat_of, found, link, link_code, push
from tests.bot.community.test_nothing_lost import forget
from tests.bot.features.transfer.test_moving_in import exported, load
from tests.bot.world import offers, worded


async def note(world, chat, name, times=1, lasting=True):
    async def write(work):
        table = await work.table_at(chat.id)
        (cat,) = await Character.where(name=name, table_id=table.id)
        notes = [Note(event=Healed(fully=True), about=cat.uid, lasting=lasting)] * times
        await chronicle.append(table, cat.clan_id, "cats", notes)
        await chronicle.drop_old_news(table)

    await world.inside(world.app.write(write))


async def rows():
    return await ChronicleRow.all()


async def test_it_is_read_by_page_under_present_names_and_as_a_book(world):
    chat, ash = await chat_of(world, "Forest", Ash=HUNTER)
    await note(world, chat, "Ash", 9)
    await push(ash, chat, EditCharacter(1, "name"))
    await ash.reply("Ember", chat)
    page = await ash.say("/chronicle", chat)
    assert page.text.count("Ember") == 8
    await ash.press(worded("chronicle-earlier"), page)
    assert page.text.count("Ember") == 1
    assert not offers(worded("chronicle-earlier"), page)
    await ash.press(worded("chronicle-book"), page)
    assert chat.last.document.content.decode().count("Ember is whole") == 9


async def test_only_everyday_news_is_ever_dropped(world, monkeypatch):
    monkeypatch.setattr(chronicle, "EVERYDAY_KEPT", 3)
    chat, _ = await chat_of(world, "Forest", Ash=HUNTER)
    await note(world, chat, "Ash", 4)
    await note(world, chat, "Ash", 5, lasting=False)
    assert sorted(row.lasting for row in await world.inside(rows())) == [False] * 3 + [True] * 4


async def test_it_outlives_a_clan_and_forgets_a_forgotten_players_cat(world):
    chat, ash, fern = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)
    await found(ash, chat, "Oak", "Ash", "Fern")
    for name in ("Ash", "Fern"):
        await note(world, chat, name)
    await push(ash, chat, ManageClan(1, "disbanded"))
    assert "Fern" in (await ash.say("/chronicle", chat)).text
    await forget(fern)
    assert len(await world.inside(rows())) == 1


@pytest.mark.usefixtures("files_read_here")
async def test_a_copy_of_the_table_has_it_and_linking_the_copy_doubles_nothing(world):
    chat, ash = await chat_of(world, "Forest", Ash=HUNTER)
    await found(ash, chat, "Oak", "Ash")
    await note(world, chat, "Ash")
    await load(ash, copy := await world.group(ash), await exported(ash, chat, "table"))
    assert (await ash.say("/chronicle Oak", copy)).text.count("Ash") == 1
    await ash.say(await link_code(ash, chat), copy)
    await ash.press(worded("link-do"), copy)
    assert (await ash.say("/chronicle Oak", copy)).text.count("Ash") == 1


async def test_it_comes_and_goes_with_a_linked_chat(world):
    forest, ash = await chat_of(world, "Forest", Ash=HUNTER)
    river, reed = await chat_of(world, "River", Reed=HUNTER)
    await note(world, river, "Reed")
    await link(ash, forest, reed, river)
    assert "Reed" in (await reed.say("/chronicle", river)).text
    await reed.say("/link", river)
    for key in ("unlink-chat", "unlink-do"):
        await reed.press(worded(key), river)
    assert "Reed" in (await reed.say("/chronicle", river)).text


async def test_it_goes_by_moon(world):
    chat, ash, _ = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)
    await note(world, chat, "Ash", 2)
    await world.skip(days=7)
    await note(world, chat, "Fern", 9)
    page = await ash.say("/chronicle", chat)
    assert "moon 2 · 2/2" in page.text
    await ash.press(worded("chronicle-moon-before"), page)
    assert "moon 1" in page.text
    assert (page.text.count("Ash"), page.text.count("Fern")) == (2, 0)
    await ash.press(worded("chronicle-moon-after"), page)
    assert (page.text.count("Ash"), page.text.count("Fern")) == (0, 1)
