"""/forget leaves nothing of a player, and harms nobody else."""

from tortoise.models import Model

from bot.storage import models, rolls
from tests.bot.features.gm.helpers import character, gm, scene
from tests.bot.group_fight import awaited, clan, make_cat, start_fight, stored
from tests.bot.hunting import bring_a_mouse, hunter, track
from tests.bot.world import worded

ROWS = [
    each
    for each in (vars(models) | vars(rolls)).values()
    if isinstance(each, type) and each is not Model and issubclass(each, Model)
]


async def rows_with(world, *words):
    found = [(model.__name__, row) for model in ROWS for row in await stored(world, lambda m=model: m.all().values())]
    return [(name, row) for name, row in found if any(str(word) in str(row) for word in words)]


async def forget(player, chat=None):
    await player.say("/forget", chat)
    await player.press(worded("forget-yes"), chat)


async def test_no_row_holds_the_players_id_or_name_or_private_play(world):
    ann, zed, cid = world.user("Ann"), world.user("Zedekiah"), world.user("Cid")
    group = await world.group(ann, zed, cid)
    for player, name in ((ann, "Ash"), (zed, "Fern"), (cid, "Reed")):
        await make_cat(player, group, name)
    await bring_a_mouse(zed)
    await hunter(zed, "Secretpaw")
    await track(zed)
    await gm(ann, group, worded("gm-deputies"), "Zedekiah")
    await gm(zed, group, worded("gm-characters"), "Reed", worded("act-wound"), "1")
    await ann.say("/fight", group, reply_to=world.telegram.say(zed, group, "Come on"))
    await ann.press(worded("cats-stakes-training"), group)
    await cid.press(worded("join-alone"), group)
    await zed.press(worded("join-alone"), group)
    await gm(ann, group, worded("gm-scenes"), worded("gm-skip"))
    assert await rows_with(world, zed.id)
    await forget(zed, group)
    assert await rows_with(world, zed.id, "Zedekiah", "Secretpaw") == []
    assert "deleted" in group.last.text
    assert len(await awaited(world)) == 1
    assert "any further back" in (await ann.say("/undo", group)).text
    await ann.say("/log", group)
    await ann.press("Fern", group.last)
    assert "Fern is withdrawn" in group.last.document.content.decode()


async def test_nothing_is_deleted_before_the_confirmation_or_by_another_player(world):
    group, (ash, fern) = await clan(world, 2)
    await fern.say("/forget", group)
    assert "another player's" in await ash.press(worded("forget-yes"), group)
    assert (await character(world, "Fern")).row.owner == fern.id


async def test_a_forgotten_player_starts_afresh_in_private(world):
    ann = world.user("Ann")
    await hunter(ann, "Fern")
    await track(ann)
    await forget(ann)
    assert await rows_with(world, ann.id, "Fern") == []
    assert "ready cat" in str(await ann.say("/hunt"))


async def test_a_seat_played_for_someone_else_goes_back_to_its_owner(world):
    group, (ash, fern, reed) = await clan(world, 3)
    await start_fight(world, group, [ash, fern])
    await gm(ash, group, worded("gm-scenes"), worded("gm-seats"), "Fern", worded("gm-substitute"), "Reed")
    await forget(reed)
    assert (await scene(world)).controller(2).player == fern.id
    assert await rows_with(world, reed.id) == []
