"""The dearest things that one table can do. A case is a function of a Stage, and every act in it is timed."""

import asyncio
import json
import random
import re
import sqlite3
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from functools import partial

from bot.render.address import address, code
from engine.catalog import systems
from engine.cats.territory import monday_of
from tests.bench.population import sql
from tests.engine.extremes import cat_house, cliche_house, dragon_house, great_cat, great_fighter, long_name
from tests.hostile_files import hostile_files

CASES = {}
CROWD = 500
_QUITTING = {code({"act": act}) for act in ("yield", "retreat", "flee", "leave", "cancel", "stop", "step_back")}


def case(name, **arguments):
    def register(function):
        CASES[name] = partial(function, **arguments)
        return function

    return register


async def table(stage, system, house, sheets, players=1, timed=False, **rules):
    """A group that has imported those characters. Each player owns one of the first."""
    chat, costs = stage.chat(players), list(stage.costs)
    owners = dict(enumerate(player.id for player in chat.players))
    table_file = {
        "format": "turnkeeper-table",
        "version": 1,
        "settings": {"language": "en", "zone": "UTC"},
        "rules": {system: systems()[system].rules({"house": house, **rules}).model_dump(mode="json")},
        "camps": {},
        "characters": [
            {"system": system, "name": long_name(n), "gender": "f", "sheet": sheet.model_dump(), "owner": owners.get(n)}
            for n, sheet in enumerate(sheets)
        ],
    }
    await chat.say("/import", file=("table.json", json.dumps(table_file, ensure_ascii=False).encode()))
    await chat.follow("import")
    # An import only reserves a character for anyone but its sender.
    here = "table_id = (select id from tables where chat_id = ?)"
    given = f"update characters set owner = ?, reserved_for = null where name = ? and {here}"
    for number, player in owners.items():
        sql(stage.database, given, player, long_name(number), chat.chat.id)
    await use_keypad(chat, True)
    for player in chat.players:
        await chat.say("/me", player)
    if not timed:
        stage.costs = costs
    return chat


async def use_keypad(chat, wanted):
    await chat.press(address("set", "pace", "shared_buttons", int(not wanted)))


async def play_on_panels(chat, rounds):
    """Everyone keeps a panel open, so a round's last press draws them all again."""
    await use_keypad(chat, False)
    for player in chat.players:
        await chat.follow("panel", player)
    for player in chat.players * rounds:
        panel = chat.chat.ephemeral[player][-1]
        marked = [key for row in panel.keyboard for key in row if key.get("style") == "primary" or "🔄" in key["text"]]
        if marked:
            await chat.press(marked[0]["callback_data"], player, on=panel)


async def choose(chat, choice, player=None):
    """Presses the card's button for that choice, if it has one."""
    for data in [data for data in chat.buttons("key") if data.endswith(f":{code(choice)}")][:1]:
        await chat.press(data, player)


async def order(chat, system, **orders):
    for setting in (each for each in systems()[system].orders if each.name in orders):
        place = setting.values.index(orders[setting.name])
        await chat.press(address("order", system, 0, setting.name, "fight", place))


async def gather(chat, command, opening, opponents=()):
    await chat.say(command)
    await choose(chat, {"act": "open", "opening": opening})
    for player in chat.players[1:]:
        await chat.follow("side", player)
    for opponent in opponents:
        await choose(chat, {"act": "add", "opponent": opponent, "count": 1})
    await choose(chat, {"act": "ambush", "seat": 1})
    await choose(chat, {"act": "start"})


async def play(chat, moves, liked=()):
    """Whoever is awaited presses what it likes or else anything but a way out, and seals it."""
    chooser, liked, made = random.Random(1), {code(choice) for choice in liked}, 0
    while made < moves and (keys := await chat.keys()):
        player = next((each for each in chat.players if each.id in chat.showing("key").mentions), chat.gm)
        staying = [data for data in keys if data.rpartition(":")[2] not in _QUITTING]
        sealing = chat.buttons("seal")
        await chat.press(chooser.choice([data for data in keys if data.rpartition(":")[2] in liked] or staying), player)
        for data in sealing:
            await chat.press(data, player)
        made += 1
    assert made, chat.chat.last


async def ordinary_fight(stage):
    chat = await table(stage, "cats", {}, list(systems()["cats"].builds(systems()["cats"].rules()).values())[:2], 2)
    await gather(chat, "/fight", 0)
    await play(chat, 30)


@case("20 knacks on Pounce, 11 opponents", check="pounce")
@case("20 knacks on damage, 11 opponents", check="damage")
@case("20 knacks on Wrestle, a tangle of 12", check="wrestle")
async def cat_fight(stage, check):
    house = cat_house(check)
    chat = await table(stage, "cats", house, [great_cat(house)])
    await order(chat, "cats", defence=2, dodge="yes", tangle="fight", damage="any")
    await gather(chat, "/fight", 1, list(house["opponents"])[:11])
    await play(chat, 8, liked=[{"act": "pounce", "target": 2}, {"bid": 6}])


@case("Hunts with 800 ways to bid", command="/hunt")
@case("Quick hunts with 800 ways to bid", command="/quickhunt")
async def hunt(stage, command):
    house = cat_house("listen")
    chat = await table(stage, "cats", house, [great_cat(house)], trails=True, fox=True, routine=True)
    await chat.say(command)
    await (play(chat, 8) if command == "/hunt" else chat.keys())


@case("A patrol of 6 with 800 ways to bid, on panels")
async def patrol(stage):
    house = cat_house("listen")
    chat = await table(stage, "cats", house, [great_cat(house, n) for n in range(6)], 6, trails=True, fox=True)
    await chat.say("/patrol")
    for player in chat.players[1:]:
        await chat.follow("side", player)
    await play_on_panels(chat, 4)


@case("A check called on 6 cats with 20 knacks")
async def called_check(stage):
    house = cat_house("listen")
    chat = await table(stage, "cats", house, [great_cat(house, n) for n in range(6)], 6)
    await chat.say("/check Listen " + ", ".join(long_name(n) for n in range(6)))
    await play_on_panels(chat, 2)


@case("A healer with 20 knacks")
async def healing(stage):
    house = cat_house("healing")
    chat = await table(stage, "cats", house, [great_cat(house).shifted("strength", lost=14).shifted("spirit", lost=8)])
    await chat.say("/heal")
    await play(chat, 2)


@case("8 great fighters against 99s", number=99)
@case("8 great fighters against 20s, with every move's odds", number=20, bonuses=())
async def monsters(stage, number, **changes):
    fighters = [great_fighter(n).but(**changes) for n in range(8)]
    chat = await table(stage, "cliche", cliche_house(number), fighters, 8)
    await order(chat, "cliche", pace="always")
    await gather(chat, "/battle", 2)
    scene = chat.buttons("key")[0].split(":")[2]
    await chat.press(address("gm-asides", scene, 0))
    for choice in ({"act": "bleed", "on": 1}, {"act": "split", "groups": 8}, {"act": "split", "groups": 1}):
        await chat.press(address("gm-aside", scene, code(choice)))
    await play(chat, 10)


@case("8 great fighters on panels, against 20s", opening=2)
@case("8 great fighters on panels, each for itself", opening=13)
async def fighters_on_panels(stage, opening):
    chat = await table(stage, "cliche", cliche_house(20), [great_fighter(n).but(bonuses=()) for n in range(8)], 8)
    await gather(chat, "/battle", opening)
    await play_on_panels(chat, 3)


@case("12 cats with 20 knacks on panels")
async def cats_on_panels(stage):
    chat = await table(stage, "cats", house := cat_house("wrestle"), [great_cat(house)] * 12, 12)
    await gather(chat, "/fight", 1)
    await play_on_panels(chat, 3)


@case("8 great fighters, each for itself")
async def versus(stage):
    chat = await table(stage, "cliche", cliche_house(), [great_fighter(n).but(bonuses=()) for n in range(8)], 8)
    await gather(chat, "/battle", 13)
    await play(chat, 10)


@case("A great fighter under orders against 7")
async def versus_under_orders(stage):
    house = cliche_house()
    chat = await table(stage, "cliche", house, [great_fighter()])
    await order(chat, "cliche", pace="always")
    await gather(chat, "/battle", 13, list(house["opponents"])[:7])
    await chat.keys()


@case("8 dragons of 20d100 and 9999 health, under orders")
async def dragons(stage):
    house, system = dragon_house(), systems()["dragons"]
    chat = await table(stage, "dragons", house, list(system.builds(system.rules({"house": house})).values())[:1])
    await order(chat, "dragons", attack="best", until=0)
    await gather(chat, "/duel", 1, list(house["breeds"])[:7])
    await chat.keys()


@case("An opponent added and dropped 40 times")
async def fickle_host(stage):
    chat = await table(stage, "cats", house := cat_house(), [great_cat(house)])
    await chat.say("/fight")
    await choose(chat, {"act": "open", "opening": 0})
    for seat in range(2, 42):
        await choose(chat, {"act": "add", "opponent": "fox", "count": 1})
        await choose(chat, {"act": "dismiss", "seat": seat})


@case("/pile with 20,000 names in the standings")
async def standings(stage):
    chat = await table(
        stage, "cats", house := cat_house(), [great_cat(house).shifted("spirit", spent=9)], weekly_goal=40
    )
    today = datetime.now(UTC).date()
    pieces = [
        {"prey": prey, "hunter": long_name(n), "day": str(today), "size": -1} for n, prey in enumerate(house["prey"])
    ]
    week = {"monday": str(monday_of(today)), "brought": {long_name(n): n for n in range(20_000)}}
    # As an earlier version stored it: an import refuses this.
    all_stores = json.dumps({"cats": {"tag": "cats.pile", "pieces": pieces * 6, "week": week}})
    sql(stage.database, "update tables set camps = ? where chat_id = ?", all_stores, chat.chat.id)
    await chat.say("/pile")
    await chat.follow("eat")


@case(f"Menus of {CROWD} cats", system="cats")
@case(f"Menus of {CROWD} fighters", system="cliche")
async def menus(stage, system):
    house = cat_house() if system == "cats" else cliche_house()
    hurt = (
        great_cat(house).shifted("spirit", spent=3, lost=3)
        if system == "cats"
        else great_fighter().changed("light", -3)
    )
    sheets, chooser = [hurt] * CROWD, random.Random(1)
    if system == "cats":  # All different, so that no cache flatters the figure.
        sheets = [each.but(knacks=tuple(chooser.sample(each.knacks, len(each.knacks)))) for each in sheets]
    chat = await table(stage, system, house, sheets, timed=True)
    for command in ("/me", "/rest", "/pile", "/claim", f"/claim {long_name(CROWD - 1)}", "/new", "/orders"):
        await chat.say(command)
    await chat.say("/clan")
    overview = chat.showing("clan")
    for page in chat.buttons("clan"):
        await chat.press(page, on=overview)
    for what in (system, f"{system} rules", "table"):
        await chat.say(f"/export {what}")
    await chat.say("/gm")
    for route in ("gm-characters", "gm-sheet", "gm-stats"):
        await chat.follow(route)
    await chat.say("/gm")
    await chat.follow("gm-night")
    await chat.follow("gm-dawn")


@case(f"A chat of {CROWD // 2} namesakes linked and unlinked")
async def linking(stage):
    house = cat_house()
    home, guest = [await table(stage, "cats", house, [great_cat(house)] * (CROWD // 2)) for _ in range(2)]
    await home.say("/link")
    await home.follow("link-code")
    await guest.say("/link " + re.search("[A-Z2-9]{10}", home.chat.last.text)[0])
    await home.follow("link")
    await guest.follow("link")
    await guest.say("/link")
    for _ in ("preview", "sure"):
        await guest.follow("unlink")


@case("/forget beside 300,000 moves of other people")
async def forget(stage):
    chat = await table(stage, "cats", {}, list(systems()["cats"].builds(systems()["cats"].rules()).values())[:2], 2)
    await gather(chat, "/fight", 0)
    await play(chat, 2)
    numbers = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 300000)"
    # In scenes that no id reaches, each with a snapshot that names a player.
    others = """select 1000000 + i / 100, 1, i, printf('%.200c', 'x'), '"player":' || i || ',', 0 from n"""
    sql(stage.database, f"{numbers} insert into moves (scene_id, at, actor, entries, before, undone) {others}")
    stage.costs = []
    await chat.say("/forget")
    await chat.follow("forget")


@case("The write lock held for 3 s by another connection")
async def locked_file(stage):
    """Nobody can be answered meanwhile, so the wait is timed from the lock's end and the CPU over all of it."""
    chat = stage.chat()
    await chat.say("/roll")
    chat.chat.messages.clear()
    stage.costs = []
    with closing(sqlite3.connect(stage.database, timeout=60, isolation_level=None)) as rival:
        async with nullcontext() if stage.with_bystander else stage.timed("/roll, while it is locked"):
            rival.execute("BEGIN IMMEDIATE")
            stage.telegram.say(chat.gm, chat.chat, "/roll")
            await asyncio.sleep(3)
    async with stage.timed("once it is free"):
        await stage.until(lambda: chat.chat.from_bot)


async def upload(stage, file):
    await stage.chat().say("/import", file=file)


def all_cases():
    return CASES | {f"Upload: {name}": partial(upload, file=file) for name, file in hostile_files().items()}
