"""Writes a new format's database, with each kind of scene, and table file: `python -m tests.formats.make NUMBER`.

A released one is never written again.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app.playground.api import on_loopback
from bot.campaign.character import Character
from bot.features.scenes.views.card_keys import terms_code
from bot.features.transfer.files.table_file import VERSION
from bot.render.address import address
from bot.render.face import faces
from engine.catalog import kinds, systems
from engine.referee.lobby import START
from tests.bot.community.forest import HUNTER, chat_of, found, link
from tests.bot.features.transfer.test_moving_in import exported
from tests.bot.games.cats.clan import give_cat
from tests.bot.games.cats.days import play_duty
from tests.bot.games.cats.test_patrol import set_out
from tests.bot.games.cats.test_solo import PEERLESS, alone, kill_a_barn_mouse
from tests.bot.group_fight import running_scenes
from tests.bot.world import Key, World, worded
from tests.engine.cats.cats import cat
from tests.formats.pressing import answer, load, move

TABLE_FILES = []


async def newcomer(world, group, players, system):
    player = world.user(f"Игрок {len(players) + 1}", "ru")
    players[player.id] = player
    world.telegram.join(player, group)
    await player.press(Key(group.last, address("ready", system, "me")))
    return player


async def newest(world):
    return max(await running_scenes(world), key=lambda live: live.row.id)


async def begin_fight(world, group, players, system, opening):
    host, guest = [await newcomer(world, group, players, system) for _ in range(2)]
    await host.say(f"/{faces()[system].fight_command}", group)
    await answer(world, live := await newest(world), players, {"act": "open", "opening": opening})
    lobby = (await load(world, live.row.id)).scene
    side = lobby.kind.open_sides(lobby.state)[0]
    await guest.press(Key(group.last, address("side", live.row.id, side, terms_code(lobby))))
    await guest.press(Key(group.last, address("order", system, live.row.id, "quick")))
    return await load(world, live.row.id)


async def wound(world, player):
    async def job(work):
        (character,) = await Character.where(owner=player.id)
        await character.set_sheet(character.sheet.shifted("strength", lost=2), work.now)

    await world.inside(world.app.write(job))


async def community(world):
    home, gm, fern, ash = await chat_of(world, "Лес", Oak=HUNTER, Fern=HUNTER, Ash=HUNTER)
    river, admin, reed = await chat_of(world, "Река", Pike=HUNTER, Reed=HUNTER)
    await found(gm, home, "Лесное", "Oak", "Fern", "Ash")
    await link(gm, home, admin, river)
    await gm.press(worded("cats-life-on"), await gm.say("/day", home))
    await gm.say("/day")
    await gm.press("🌿", gm.chat.last)
    await play_duty(gm, gm.chat.last)
    TABLE_FILES.append(await exported(gm, home, "table"))
    await set_out(world, home, fern, ash)
    await reed.say("/check sneak Pike", river)


async def populate(world):
    admin = world.user("Ведущая", "ru")
    group, players = await world.group(admin), {admin.id: admin}
    for name, system in systems().items():
        openings = system.openings(system.rules())
        for opening in {each.kind: index for index, each in enumerate(openings)}.values():
            live = await begin_fight(world, group, players, name, opening)
            await answer(world, live, players, START)
            for _ in range(2):
                await move(world, live.row.id, players)
    await begin_fight(world, group, players, "cats", 0)
    await wound(world, patient := await newcomer(world, group, players, "cats"))
    await give_cat(world, admin, group, "Пижма", cat(5, 9, 5, ponder=3).but(rank="medicine_cat", knacks=("herb_lore",)))
    await patient.say("/heal", group)
    await world.night()
    await (await newcomer(world, group, players, "cats")).say("/hunt")
    await admin.say("/hunt")
    await admin.press(Key(admin.chat.last, address("ready", "cats", "hunt")))
    await kill_a_barn_mouse(world, hunter := await alone(world, PEERLESS), fox_roll=5)
    await hunter.press("Fight for it")
    await community(world)
    missing = set(kinds()) - {live.scene.kind_name for live in await running_scenes(world)}
    assert not missing, missing


async def main(number):
    with TemporaryDirectory() as folder:
        world = World(f"sqlite://{folder}/bot.db")
        async with on_loopback(world.api.application()) as world.api_url:
            await world.start()
            try:
                await populate(world)
            finally:
                await world.stop()
        with closing(sqlite3.connect(f"{folder}/bot.db")) as connection:
            return Path(__file__).with_name(f"{number}.sql"), "\n".join(connection.iterdump()) + "\n"


if __name__ == "__main__":
    path, dump = asyncio.run(main(sys.argv[1]))
    path.write_text(dump, "utf-8")
    if not (table_file := path.with_name(f"table-{VERSION}.json")).exists():
        table_file.write_bytes(TABLE_FILES[0])
