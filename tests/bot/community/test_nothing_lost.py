"""Where two features meet, no character, prey or house rule is lost or doubled."""

import pytest

from bot.app.runtime import ticker
from bot.campaign.character import Character, list_characters
from bot.campaign.clans import Clan, stores_owners
from bot.features.clans.views.buttons import ManageClan
from bot.features.night.actions.nights import skip_due_nights
from bot.render.buttons import EditCharacter, MoveCharacter
from engine.cats.pile import Piece
from tests.bot.community.forest import (
    HUNTER,
    bring_a_catch,
    character,
    chat_of,
    found,
    link,
    link_code,
    mark,
    push,
    unlink,
)
from tests.bot.features.transfer.test_clan_files import at_table
from tests.bot.features.transfer.test_moving_in import claim, exported, load, send
from tests.bot.games.cats.clan import sheet_of
from tests.bot.games.cats.test_patrol import bring_the_mouse, set_out
from tests.bot.world import worded
from tests.engine.cats.cats import cat

pytestmark = pytest.mark.usefixtures("files_read_here")

MOLE = '[prey.mole]\nname = "Mole"\nfind = [4, 6]\napproach = [5, 7]\ncatch = [6, 8]\nkill = [2, 4]\nmeal = 5\n'
TAIL = '[knacks.tail]\nname = "High Tail"\npool = "spirit"\ncheck = "swat"\nbonus = 4\n'
SCOUT = '[ranks.scout]\nname = "Scout"\n'


@pytest.fixture
async def home(world):
    return await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)


@pytest.fixture
async def guest(world):
    return await chat_of(world, "River", Reed=HUNTER, Moth=HUNTER)


async def stock(world, chat, *prey, clan=0):
    async def add(table):
        store_owner, hunter = (await stores_owners(table))[clan], (await Character.of_table(table))[0]
        for kind in prey:
            pile = store_owner.stores("cats")
            piece = Piece.caught(kind, hunter.uid, table.today.day, f"{chat.id}{len(pile.pieces)}", table.rules("cats"))
            await store_owner.set_stores("cats", pile.with_piece(piece))

    await at_table(world, chat, add)


async def piles(world, chat):
    """How many pieces each clan has, with "" for the clanless. Empty piles are left out."""

    async def count(table):
        sizes = {getattr(each, "name", ""): len(each.stores("cats").pieces) for each in await stores_owners(table)}
        return {name: size for name, size in sizes.items() if size}

    return await at_table(world, chat, count)


async def clans(world, chat):
    """Each character's."""

    async def read(table):
        names = {clan.id: clan.name for clan in await Clan.of_table(table)}
        return {each.name: names.get(each.clan_id, "") for each in await list_characters(table)}

    return await at_table(world, chat, read)


async def manage(gm, chat, change, clan=0):
    await push(gm, chat, ManageClan((await at_table(gm.world, chat, Clan.of_table))[clan].id, change))


async def rename(player, chat, old, new):
    await push(player, chat, EditCharacter((await character(player.world, old)).id, "name"))
    await player.reply(new, chat)


async def forget(player):
    await player.press(worded("forget-yes"), await player.say("/forget"))


async def test_house_content_comes_with_a_chat_and_goes_back_with_it(world, home, guest):
    (forest, ash, _), (river, reed, _) = home, guest
    await load(reed, river, MOLE + TAIL + SCOUT)
    await load(reed, river, "Name,Rank,Knacks,Strength,Intelligence,Spirit\nReed,Scout,High Tail,,,")
    await stock(world, river, "mole")
    own, theirs = await exported(reed, river, "cats house"), await exported(ash, forest, "cats house")
    await link(ash, forest, reed, river)
    sheet = (await reed.say("/me", river)).text
    assert ("High Tail" in sheet, "Scout" in sheet) == (True, True)
    assert "Mole ×1 · Reed" in (await reed.say("/pile", river)).text
    await load(ash, await world.group(ash, title="Copy"), await exported(ash, forest, "table"))
    await unlink(reed, river)
    assert (await exported(reed, river, "cats house"), await exported(ash, forest, "cats house")) == (own, theirs)
    assert "Mole ×1 · Reed" in (await reed.say("/pile", river)).text


async def test_a_clash_of_house_keys_is_in_the_preview_and_each_keeps_its_own_afterwards(world, home, guest):
    (forest, ash, _), (river, reed, _) = home, guest
    await load(ash, forest, TAIL)
    await load(reed, river, TAIL.replace("4", "2") + MOLE)
    own = await exported(reed, river, "cats house")
    await reed.say(await link_code(ash, forest), river)
    assert "holds while the chats are linked: High Tail." in forest.last.text
    assert "Its house rules come along: Mole." in forest.last.text
    await ash.press(worded("link-agree"), forest)
    await reed.press(worded("link-do"), river)
    await unlink(reed, river)
    assert await exported(reed, river, "cats house") == own
    assert b"bonus = 4" in (await exported(ash, forest, "cats house")).partition(b"knacks.tail")[2][:120]


async def test_a_guests_knack_that_a_home_cat_has_learned_stays_with_both(world, home, guest):
    (forest, ash, _), (river, reed, _) = home, guest
    await load(reed, river, TAIL)
    await link(ash, forest, reed, river)
    await load(ash, forest, "Name,Knacks,Strength,Intelligence,Spirit\nAsh,High Tail,,,")
    await unlink(reed, river)
    assert "High Tail" in (await ash.say("/me", forest)).text
    assert b"knacks.tail" in await exported(reed, river, "cats house")


async def test_the_common_pile_of_a_chat_whose_cats_are_all_in_clans_is_kept(world, home, guest):
    (forest, ash, _), (river, reed, _) = home, guest
    await found(reed, river, "Brook", "Reed", "Moth")
    await stock(world, river, *["mouse"] * 7)
    await link(ash, forest, reed, river)
    assert await piles(world, forest) == {"Brook": 7}


async def test_linking_a_tables_own_copy_doubles_nobody_and_no_prey(world, home):
    forest, ash, _ = home
    await found(ash, forest, "Oak", "Ash")
    await stock(world, forest, "mouse", "vole", clan=1)
    await load(ash, copy := await world.group(ash, title="Copy"), await exported(ash, forest, "table"))
    await ash.press(worded("link-do"), await ash.say(await link_code(ash, forest), copy))
    assert (await clans(world, copy), await piles(world, copy)) == ({"Ash": "Oak", "Fern": ""}, {"Oak": 2})


async def new_cat(player, chat, name):
    await player.press((draft := await player.say(f"/new cat {name}", chat)).labels[0], draft)


async def test_a_new_cat_joins_the_clan_of_its_chat_and_leaves_with_it(world, home, guest):
    (forest, ash, _), (river, reed, moth) = home, guest
    await link(ash, forest, reed, river)
    await new_cat(moth, river, "Sedge")
    await found(ash, forest, "Oak")
    await push(ash, forest, MoveCharacter((await character(world, "Moth")).id, 2))
    assert "stay at the table with their clans: Moth." in await unlink(reed, river)
    assert await clans(world, river) == {"Reed": "River", "Sedge": "River"}


async def test_a_new_cat_is_asked_where_two_clans_camp(world, home):
    forest, ash, fern = home
    for name in ("Oak", "Elm"):
        await found(ash, forest, name)
        await ash.press(worded("place-camp-here"), forest)
    await new_cat(fern, forest, "Sedge")
    assert "not" in await ash.press("Elm", forest)
    await fern.press("Elm", forest)
    assert (await clans(world, forest))["Sedge"] == "Elm"


@pytest.mark.parametrize("how", ["deleted", "forgotten"])
async def test_a_patrols_first_catch_reaches_the_clan_when_its_hunter_is_gone(world, home, how):
    forest, ash, fern = home
    await found(ash, forest, "Oak", "Ash", "Fern")
    card = await set_out(world, forest, fern, ash)
    await bring_the_mouse(fern, card, "①")
    await (forget(fern) if how == "forgotten" else push(fern, forest, EditCharacter(2, "retired")))
    await ash.press(worded("cats-hunt-leave"), await ash.say("/turn", forest))
    assert await piles(world, forest) == {"Oak": 1}
    assert b"Fern" not in await exported(ash, forest, "table")


@pytest.mark.parametrize("what", ["table", "cats"])
async def test_last_weeks_export_finds_a_renamed_cat_and_clan(world, home, what):
    forest, ash, fern = home
    await found(ash, forest, "Oak", "Fern")
    await stock(world, forest, *["mouse"] * 4, clan=1)
    file = await exported(ash, forest, what)
    await rename(fern, forest, "Fern", "Fernleaf")
    await manage(ash, forest, "name")
    await ash.reply("Old Oak", forest)
    await load(ash, forest, file)
    name, clan = ("Fern", "Oak") if what == "table" else ("Fernleaf", "Old Oak")
    assert (await clans(world, forest), await piles(world, forest)) == ({"Ash": "", name: clan}, {clan: 4})
    assert (await character(world, name)).owner == fern.id


async def test_a_restored_name_that_another_cat_has_taken_gets_a_number(world, home):
    forest, ash, fern = home
    file = await exported(ash, forest, "table")
    await rename(fern, forest, "Fern", "Fernleaf")
    await new_cat(ash, forest, "Fern")
    await load(ash, forest, file)
    assert [(await character(world, name)).owner for name in ("Fern", "Fern 2")] == [ash.id, fern.id]


async def test_a_copied_row_with_its_id_is_refused(home):
    forest, ash, _ = home
    rows = (await exported(ash, forest, "cats")).decode().splitlines()
    assert "has this Id" in (await send(ash, forest, "\n".join([*rows, rows[1].replace("Ash", "Elm")]))).text


async def test_a_cat_renamed_in_a_hunt_is_one_hunter_and_none_once_deleted(world, home):
    forest, ash, fern = home
    await load(ash, forest, (await exported(ash, forest, "table")).replace(b'"weekly_goal": 0', b'"weekly_goal": 40'))
    await bring_a_catch(fern, forest)
    card = await fern.say("/hunt", forest)
    await rename(fern, forest, "Fern", "Leaf")
    for label in (*["100%"] * 4, "🍖"):
        await fern.press(label, card)
    pile = (await ash.say("/pile", forest)).text
    assert ("Fern" in pile, "🥇 Leaf" in pile, "🥈" in pile) == (False, True, False)
    await push(fern, forest, EditCharacter(2, "retired"))
    assert "Leaf" not in (await ash.say("/pile", forest)).text
    assert await piles(world, forest) == {"": 2}


async def test_a_camp_can_be_a_hunting_ground_too_and_its_clan_leaves_with_its_chat(world, home, guest):
    (forest, ash, _), (river, reed, _) = home, guest
    world.telegram.join(ash, river)
    await link(ash, forest, reed, river)
    await mark(ash, river, "Barn")
    await ash.press(worded("place-this"), await ash.say("/clan", river))
    assert len([label for label in river.last.labels if label.startswith("✓")]) == 2
    await ash.press("✓ 🏕", river)
    await unlink(reed, river)
    assert await clans(world, river) == {"Moth": "River", "Reed": "River"}


async def test_a_disbanded_clans_pile_stays_with_its_cats_and_leaves_with_their_chat(world, home, guest):
    (forest, ash, _), (river, reed, _) = home, guest
    await stock(world, forest, "vole")
    await stock(world, river, "mouse", "hare")
    await link(ash, forest, reed, river)
    await manage(ash, forest, "disbanded")
    assert await piles(world, forest) == {"": 3}
    await unlink(reed, river)
    assert (await piles(world, forest), await piles(world, river)) == ({"": 1}, {"": 2})


async def test_prey_that_the_house_file_drops_can_still_be_eaten(world):
    forest, ash = await chat_of(world, "Forest", Ash=cat(9, 9, (9, 6)))
    await load(ash, forest, MOLE)
    await stock(world, forest, "mole")
    await load(ash, forest, TAIL)
    await ash.press("Mole", await ash.say("/pile", forest))
    assert (await sheet_of(world, "Ash")).spent == 1


async def test_forgetting_returns_a_claimed_character_and_deletes_ones_own(world, home):
    forest, ash, fern = home
    await load(ash, forest, "Name,Rank,Strength,Intelligence,Spirit\nOakstar,leader,4,4,4")
    await claim(ash, fern, forest, "Oakstar")
    assert "gave you (1) go back" in (await fern.say("/forget")).text
    await forget(fern)
    assert [(each.name, each.owner) for each in await at_table(world, forest, list_characters)] == [
        ("Ash", ash.id),
        ("Oakstar", None),
    ]


@pytest.mark.parametrize("set_aside", [False, True])
async def test_a_night_that_was_set_aside_is_made_up(world, monkeypatch, set_aside):
    await chat_of(world, "Forest", Ash=cat((15, 0, 12), 9, 9))
    with monkeypatch.context() as patch:
        if set_aside:
            patch.setattr(ticker, "pass_due_nights", skip_due_nights)
        await world.night()
    await world.night()
    assert (await sheet_of(world, "Ash")).wounds == 10


async def test_undo_takes_back_its_own_catch_and_leaves_what_came_since(world, home):
    forest, ash, fern = home
    await bring_a_catch(fern, forest)
    await stock(world, forest, "hare")
    await ash.press(worded("undo-yes"), await ash.say("/undo", forest))
    assert "Hare ×1" in (await ash.say("/pile", forest)).text
    assert await piles(world, forest) == {"": 1}


async def test_undo_is_refused_once_the_catch_has_been_eaten(world):
    forest, ash, fern = await chat_of(world, "Forest", Ash=cat(9, 9, (9, 6)), Fern=HUNTER)
    await bring_a_catch(fern, forest)
    await ash.press(worded("cats-pile-eat"), await ash.say("/pile", forest))
    assert "Too late to undo" in (await ash.say("/undo", forest)).text


async def test_a_named_clan_is_shown_and_not_the_askers(world, home):
    forest, ash, _ = home
    await found(ash, forest, "Oak", "Ash")
    await found(ash, forest, "Hill", "Fern")
    assert "Hill" in (await ash.say("/pile hill", forest)).text
    assert "Hill" in (await ash.say("/clan Hill", forest)).text
    await ash.press(worded("go-pile"), forest.last)
    assert ("prey pile" in forest.last.text, "Hill" in forest.last.text) == (True, True)
    assert "No clan" in (await ash.say("/clan Moor", forest)).text
