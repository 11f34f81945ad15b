"""Plays a campaign and records it in `released/`: `python -m tests.formats.make_history`, at a release's own commit.

A released record is never written again.
"""

import asyncio
import gzip
import itertools
import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from tempfile import TemporaryDirectory

from bot.app.playground.api import on_loopback
from bot.campaign.character import Character
from bot.handlers.routes import all_routes
from engine.catalog import kinds
from engine.cats.sheet import Pool, Records
from tests.bot.group_fight import running_scenes
from tests.bot.world import Key, World
from tests.engine.cats.cats import cat
from tests.formats import pressing
from tests.formats.history import FIRST_OLD_MESSAGE, RELEASED, History, refusals_in

GROUPS = {
    "Clan": ("en", "Ann", "Bob", "Cid", "Dee", "Eve", "Fay", "Gus"),
    "Племя": ("ru", "Аня", "Боря", "Вера", "Гоша"),
}
"""The language, the admin, and the rest."""
HOUSE = """system = "dragons"
[breeds.swamp]
name = "Болотный"
full_health = 200
armour = 20
speed = 100
dodge = "2d100"
bite = { hit = "2d100", damage = "6d10" }
"""
VETERAN = Records(prey={"mouse": 9, "vole": 3, "rabbit": 2, "squirrel": 1}, days=5)
STRAYS = "Name;Strength;Intelligence;Spirit\nMoss;3;4;4\nMist;4;3;4\nMole;4;4;3\n"
RECRUITS = "Name;Light\n" + "".join(f"Recruit {letter};2\n" for letter in "ABCDEFGHIJ")
drawn, pressed = {}, set()


def shape(data):
    """A route, the sort of its owner, and the sorts of its arguments."""
    route, owner, *arguments = data.split(":")
    sorts = (
        re.sub(r"-?\d+", "1", each) if re.fullmatch(r"-?\d{0,3}|\d+\.\d+|\?|\d{10}", each) else "w"
        for each in arguments
    )
    return (route, re.sub(r"\d+", "1", owner), *sorts)


class Stage:
    """A move is a command, `=an answer`, `~a label`, or a pattern for a button's data without its owner."""

    def __init__(self, world, players, chats, history=None):
        self.world, self.players, self.chats, self.history = world, players, chats, history
        self.steps = []

    async def do(self, who, where, *moves, file=None):
        player, chat = self.players[who], self.chats[where]
        for move in moves:
            message, step = None, {"say": move}
            if move.startswith("="):
                message, step = self._question(player, chat), {"answer": move[1:]} | ({"file": file} if file else {})
            elif not move.startswith("/"):
                message, data = self._button(player, chat, move)
                step = {"press": data}
            if self.history:
                await self._record({"who": who, "where": where} | step, message)
            elif "press" in step:
                assert not refusals_in(toast := await player.press(Key(message, data))), (move, toast)
            else:
                sent = ("file.csv", file.encode()) if "file" in step else None
                await player.say(move.removeprefix("="), chat, reply_to=message, file=sent)
            for each in chat.from_bot:
                drawn.update({shape(key["callback_data"]): key for row in each.keyboard for key in row})

    def _question(self, player, chat):
        return [each for each in chat.from_bot if each.force_reply and each.mentions in ([], [player.id])][-1]

    def _button(self, player, chat, move):
        for message in reversed(chat.from_bot):
            for key in (key for row in message.keyboard for key in row):
                route, owner, *arguments = key["callback_data"].split(":")
                fits = move[1:] in key["text"] if move[0] == "~" else re.fullmatch(move, ":".join([route, *arguments]))
                if fits and owner in ("", "*", str(player.id)):
                    return message, key["callback_data"]
        raise AssertionError(f"{player.name} has no {move}:\n{chat.last}\n{chat.last.keyboard}")

    async def _record(self, step, message):
        if message and message.id >= FIRST_OLD_MESSAGE:
            step |= {"message": message.id} | ({"asked": message.text} if "answer" in step else {})
        effects, said = await self.history.act(step)
        assert not refusals_in(said), (step, said)
        assert any(effects.values()), step
        pressed.add(shape(step.get("press", ":")))
        firsts = {data.partition(":")[0]: data for data in reversed(effects["offers"])}
        effects["offers"] = sorted(data for route, data in firsts.items() if route != "go" or len(firsts) == 1)
        for row in effects["stored"].get("characters", {}).values():
            if row and "approved" in row and "sheet" in row:  # A new one, whose name may be by chance.
                del row["name"], row["gender"]
        self.steps.append(step | {"then": {name: value for name, value in effects.items() if value}})

    async def alter(self, name, change):
        async def job(work):
            (character,) = await Character.where(name=name)
            await character.set_sheet(change(character.sheet), work.now)

        await self.world.inside(self.world.app.write(job))

    async def newest(self):
        return max(live.row.id for live in await running_scenes(self.world))

    async def play(self, scene, moves=100):
        for _ in range(moves):
            if (await pressing.load(self.world, scene)).scene.over:
                return
            await pressing.move(self.world, scene, {player.id: player for player in self.players.values()})

    async def fight(self, where, command, opening, host, *guests):
        await self.do(host, where, command, opening)
        scene = await self.newest()
        for guest in guests:
            await self.do(guest, where, f"side:{scene}:.*")
        await self.do(host, where, "~▶️")
        return scene


def sheet_of(name):
    return "/gm", "gm-characters:0", f"~{name}"


async def every_act(s, where):
    """One of every sort of thing that a GM does."""
    _, gm, bob, cid, dee, *_ = GROUPS[where]
    do, gm_id = s.do, s.players[gm].id
    await do(bob, where, f"/new cat {bob}paw", "build:hunter:.*", f"/new cliche {bob}son", "build:soldier:.*")
    await do(gm, where, "/import", "import-ask", "=", "import:.*", file=STRAYS)
    await do(cid, where, "/claim Moss")
    await do(gm, where, "verdict:.*:yes", "/claim", "claims:release:0", "~Moss", r"release:\d+:\d+")
    await do(cid, where, "/claim Mist")
    await do(gm, where, "verdict:.*:no")
    for act in ("wound:0", "wound:0:2", "heal:0", "heal:0:1", "restore:0", "kill:0", "revive:0"):
        await do(gm, where, *(sheet_of(f"{bob}paw") if act == "wound:0" else ()), f"gm-do:.*:{act}")
    await do(gm, where, "gm-stats:.*", "gm-do:.*:1:0", "gm-do:.*:1:0:4", *sheet_of(f"{bob}son"))
    for act, asks in {"equip": 1, "status": 1, "take": 1, "take_medicine": 1, "medicine": 2, "invent": 2}.items():
        await do(gm, where, *(rf"gm-do:.*:{act}:0(:[01]){{{given}}}" for given in range(asks + 1)))
    await do(gm, where, "=Щит & <меч>", "/gm", "gm-deputies:0", f"gm-appoint:{s.players[bob].id}:1")
    await do(bob, where, "/gm", "gm-night", "gm-dawn:.*")
    await do(gm, where, "/gm", "gm-deputies:0", "gm-appoint:.*:0", "/settings", "settings:pace", "set:pace:approval:.")
    for verdict in ("decline", "approve"):
        await do(cid, where, f"/new cat {cid}paw", "build:hunter:.*")
        await do(gm, where, "/gm", "gm-newcomers:0", f"gm-{verdict}:.*")
    await do(gm, where, "/settings", "settings:pace", "set:pace:approval:.")

    victims = GROUPS[where][3:6]
    for name in (bob, *victims):
        await do(name, where, f"/new dragon {name}wing", "build:red:.*")
    for name in victims:
        await s.alter(f"{name}wing", lambda sheet: sheet.with_health(1))
    scene = await s.fight(where, "/duel", "~☠", bob, *victims)
    for name in victims:
        await do(name, where, "/away", "away:on:0")
    await s.play(scene)
    for name, dies in ((cid, 0), (dee, 1)):
        await do(gm, where, "/gm", "gm-fates:0")
        for _ in victims:
            if f"{name}wing" not in s.chats[where].last.text:
                await do(gm, where, "gm-fates:.*")
        await do(gm, where, f"gm-fate:.*:{dies}")

    await do(bob, where, "/fight", "key:.*", "~+ ")
    scene = await s.newest()
    await do(cid, where, f"side:{scene}:1:.*")
    desk = ("/gm", "gm-scenes:0")
    await do(gm, where, *desk, "gm-asides:.*", "gm-aside:.*")
    await do(bob, where, "~▶️")
    await do(gm, where, *desk, "gm-skip:.*", "/undo", "gm-rewind:.*", *desk, "gm-pause:.*:1", *desk, "gm-pause:.*:0")
    for seat, *moves in (
        (2, f"gm-hand:.*:{gm_id}"),
        (2, "gm-hand:.*:0"),
        (3, "gm-substitutes:.*", "gm-hand:.*"),
        (3, "gm-remove:.*"),
    ):
        await do(gm, where, *desk, "gm-seats:.*", f"gm-seat:{scene}:{seat}", *moves)
    await do(gm, where, *desk, "gm-end:.*", "gm-halt:.*")


async def campaign(s):
    """Gives the ids of the scenes that it leaves running."""
    do, world, running = s.do, s.world, {}
    for where in GROUPS:
        await every_act(s, where)
    world.telegram.upgrade(s.chats["Clan"])
    await world.quiet()
    await do("Ann", "Clan", "/import", "import-ask", "=", "import:.*", file=RECRUITS)
    await do("Ann", "Clan", "/import", "import-ask", "=", file=HOUSE)
    await do("Ann", "Clan", "import:.*", "/gm", "gm-deputies:0", f"gm-appoint:{s.players['Bob'].id}:1")
    await do("Eve", "Eve", "/new cat Evepaw", "build:hunter:.*")
    await s.alter("Evepaw", lambda _: cat(12, 12, 12).shifted("spirit", spent=1))
    await world.night()

    await do("Eve", "Eve", "/hunt")
    for label, *dice in (("~Barn", 1), ("~100%", 7), ("~100%", 3), ("~100%", 4), ("~100%", 3, 5)):
        world.roll(*dice)
        await do("Eve", "Eve", label)
    await do("Eve", "Eve", "~Fight for it")
    running["fox"] = await s.newest()
    await do("Eve", "Eve", "~Swat", "~+0")

    for name in ("Fay", "Gus", "Ann"):
        await do(name, "Clan", f"/new dragon {name}wing", "build:red:.*", f"/new cliche {name}son", "build:soldier:.*")
    duel = running["duel"] = await s.fight("Clan", "/duel", "key:.*", "Fay", "Gus")
    await s.play(duel, 4)
    await do("Ann", "Clan", "/gm", "gm-scenes:0", "gm-undo:.*", "gm-rewind:.*")
    versus = running["versus"] = await s.fight("Clan", "/battle", "~Sparring", "Fay", "Gus")
    await s.play(versus, 2)
    seats = ("/gm", "gm-scenes:0", f"gm-scene:{versus}", "gm-seats:.*")
    await do("Ann", "Clan", *seats, "gm-seat:.*:2", "gm-substitutes:.*", "~Fay")
    await world.skip(minutes=1)
    invitation = world.telegram.say(s.players["Cid"], s.chats["Clan"], "Come on")
    await s.players["Bob"].say("/duel", s.chats["Clan"], reply_to=invitation)
    await do("Bob", "Clan", "key:.*")
    running["lobby"] = await s.newest()

    for name in ("Dee", "Fay", "Gus"):
        await do(name, "Clan", f"/new cat {name}paw", "build:hunter:.*")
    await s.alter("Deepaw", lambda _: cat((3, 0, 2), 4, (4, 0, 3)))
    await s.alter("Faypaw", lambda _: cat((3, 1, 0), knacks=("herb_lore", "disease_lore"), ponder=1))
    await s.alter("Guspaw", lambda _: cat((3, 0, 3), (4, 0, 4), (4, 2, 2)).but(near_death=True))
    await s.alter("Bobson", lambda sheet: sheet.changed("heavy", -1).changed("light", -1).but(captive=True))
    await do("Dee", "Clan", "/heal")
    running["heal"] = await s.newest()
    await do("Bob", "Clan", "/hunt")
    await s.alter("Cidpaw", lambda sheet: sheet.but(strength=Pool(score=12), spirit=Pool(score=12)))
    await s.play(await s.newest())
    world.roll(1)
    await do("Cid", "Clan", "/hunt")
    for difficulty in (7, 2, 2, 2):
        world.roll(difficulty)
        await do("Cid", "Clan", "~100%")
    await do("Cid", "Clan", "~🍖", "/claim Mole")

    running["fight"] = await s.fight("Племя", "/fight", "key:.*", "Боря", "Вера")
    await s.play(running["fight"], 3)
    await do("Аня", "Племя", "/settings", "settings:pace", "set:pace:posts_first:.")
    await s.alter("Вераwing", lambda sheet: sheet.with_health(250))
    await s.play(posting := await s.fight("Племя", "/duel", "key:.*", "Вера", "Боря"), 1)
    await world.skip(minutes=5)
    await s.play(posting, 1)
    running["monsters"] = await s.fight("Племя", "/battle", "key:.*", "Боря")
    await s.play(running["monsters"], 1)

    await do("Гоша", "Гоша", "/new cat Уголёк", "plan:apprentice:.*", "redraft:show", "build:hunter:.*")
    await s.alter("Уголёк", lambda sheet: sheet.but(rank="apprentice", experience=90, records=VETERAN))
    await do("Ann", "Clan", "/settings", "settings:pace", "set:pace:approval:.")
    for name in ("Eve", "Dee"):
        await do(name, "Clan", f"/new cliche {name}son", "build:soldier:.*")

    await do("Аня", "Племя", "/import", "import-ask", "=", file=RECRUITS)
    await do("Аня", "Племя", *sheet_of("Боряwing"), "gm-stats:.*", "gm-do:.*:2:0")
    await do("Ann", "Clan", "/settings", "zones", "zone")
    await do("Bob", "Clan", *sheet_of("Annson"), *(rf"gm-do:.*:invent:0(:1){{{given}}}" for given in range(3)))
    await do("Cid", "Clan", "/me", "~Cidpaw", r"edit:\d+", "edit:.*:name")
    await do("Вера", "Вера", "/import", "import-ask")
    await do("Гоша", "Племя", "/new dragon", "redraft:type")
    return running


async def answers(do, s, _):
    await do("Аня", "Племя", "=45", "import:.*")
    await do("Ann", "Clan", "=Europe/Paris")
    await do("Bob", "Clan", "=Lucky charm")
    await do("Cid", "Clan", "=Cinder")
    await do("Вера", "Вера", "=", file=STRAYS)
    await do("Гоша", "Племя", "=Пепел", "build:blue:.*")


async def cards(do, s, at):
    await do(
        "Ann",
        "Clan",
        f"join:{at['duel']}",
        f"side:{at['duel']}:0:",
        "/turn",
        f"show:{at['duel']}",
        f"sheet:{at['duel']}",
    )
    await do("Cid", "Clan", f"side:{at['lobby']}:0:.+")
    await do("Fay", "Clan", *(f"{route}:{at['versus']}:.*" for route in ("as", "key", "peek", "clear", "seal")))
    await do("Fay", "Clan", "/heal", "heal-treat:.*", f"key:{at['heal']}:.*")
    await do("Fay", "Clan", f"orders:dragons:{at['duel']}", "order:.*:attack:fight:1", "order:.*:peek:.*")
    await do("Fay", "Clan", "order:.*:none:.*", "/orders", "orders:cats:0")
    await do("Eve", "Eve", "seal:.*", "/orders", "orders:cats:0", "orders:cats:0:hunt", "order:.*:hunt:1")
    await do("Eve", "Eve", "orders:cats:0:fight", "order:.*:quick:.*", "mute")
    (live,) = (each for each in await running_scenes(s.world) if each.card.posting)
    poster = next(n for n, each in s.players.items() if each.id == live.scene.controller(live.card.posting).player)
    await do(poster, "Племя", "posted:.*", "/away", "away:wait:3", "away:back:0", "away:on:0")
    await do("Гоша", "Племя", "/new cat Ёж", "build:hunter:.*", f"join:{at['fight']}", f"side:{at['fight']}:1:")


async def characters(do, s, _):
    await do("Гоша", "Гоша", "/grow", r"grow:\d+:skills", "learn:.*", r"warrior:\d+", r"grow:\d+")
    await do("Гоша", "Гоша", "/new", "draft:cats", "redraft:name", "redraft:[fm]", "redraft:type", "=Ёжик")
    await do("Гоша", "Гоша", "plan:warrior:.*", "buy:0:0:2", "buy:0:0:1", "redraft:show", "/new cliche Ёрш", "plan:.*")
    for page, points in enumerate((10, 5)):
        await do("Гоша", "Гоша", *(f"buy:{page}:{point % 3}:.*" for point in range(points)), f"page:{page + 1}")
    await do("Гоша", "Гоша", "mine:0", "~Уголёк", r"edit:\d+", "edit:.*:[fm]", "edit:.*:retire", "edit:.*:retired")
    await do("Аня", "Племя", "/hunt", "ready:cats:hunt")
    await do("Fay", "Clan", "/pile", "eat:.*")
    await do("Gus", "Clan", "/heal", r"heal-death:\d+", "heal-death:.*:sure")
    await do("Bob", "Clan", "/rest", "freed:.*", "camp:1")
    await do("Ann", "Clan", "/rest", r"watch:\d+:[1-9]\d*", r"watch:\d+:0")
    await do("Bob", "Clan", "/rest", "dose:.*")
    await do("Ann", "Clan", "verdict:.*:yes", "/claim", "claims:release:0", "~Mole", r"release:\d+:\d+")
    await do("Dee", "Clan", "/claim", "~Moss", "verdict:.*:no", "/forget", "forget")


async def menus(do, s, at):
    await do("Fay", "Clan", f"side:{at['heal']}:1:")
    await do("Gus", "Clan", "/heal", "heal-call")
    await do("Ann", "Clan", "/start", "go:rules", "rules:cats:1", "go:rules", "/roll", "roll:2d6", "/roll 2d6+1")
    await do(
        "Ann", "Clan", "roll:.*", "/settings", "settings:cats", "setting:cats:meals_a_day", "set:cats:meals_a_day:3"
    )
    await do("Ann", "Clan", "settings:cats:.*", "go:settings", "zones", "zone:.+", "zones", "zone", "=UTC+5", "systems")
    await do("Ann", "Clan", "systems:cliche:0", "systems:cliche:1", "/lang", "lang:ru")
    await do("Ann", "Clan", "/export", "export:roster:cats", "export:house:dragons", "export:table")
    await do("Ann", "Clan", "/import", "import-ask", "/log", "log-acts", "logs:8", "log:1", "journal:1")


async def desk(do, s, at):
    duel, lobby = at["duel"], at["lobby"]

    def scene(scene_id):
        return "/gm", "gm-scenes:0", f"gm-scene:{scene_id}"

    await do("Ann", "Clan", *scene(duel), "gm-undo:.*", "gm-rewind:.*", *scene(duel), "gm-skip:.*")
    await do("Ann", "Clan", *scene(duel), "gm-seats:.*", "gm-seat:.*:2", "gm-sheet:.*", "gm-do:.*:wound:0")
    await do("Ann", "Clan", "gm-do:.*:wound:0:5", "gm-stats:.*", "gm-do:.*:4:0", "gm-do:.*:4:0:0", "gm-sheet:.*")
    await do("Ann", "Clan", "gm-do:.*:wound:0", r"gm-do:.*:\?", "=7", "gm-seat:.*", "gm-substitutes:.*", "gm-hand:.*")
    await do("Bob", "Clan", *scene(lobby), "gm-asides:.*", "gm-aside:.*", *scene(duel), "gm-pause:.*:1")
    await do("Bob", "Clan", *scene(duel), "gm-seats:.*", "gm-seat:.*:1", "gm-remove:.*")
    await do("Аня", "Племя", *scene(at["fight"]), "gm-end:.*", "gm-halt:.*", *scene(at["monsters"]), "gm-end:.*")
    await do("Аня", "Племя", "gm-halt:.*", "/gm", "gm-scenes:0", "gm-end:.*", "gm-halt:.*", "/undo", "gm-undos")


async def rulings(do, s, _):
    await do("Ann", "Clan", "/gm", "gm-night", "gm-dawn:.*", "/gm", "gm-fates:0", "gm-fate:.*:1")
    await do("Ann", "Clan", "/gm", "gm-newcomers:0", "gm-newcomer:.*", "gm-approve:.*", "/gm", "gm-newcomers:0")
    await do("Ann", "Clan", "gm-decline:.*", "/gm", "gm-deputies:0", "gm-appoint:.*:0", *sheet_of("Annson"))
    await do("Ann", "Clan", *(rf"gm-do:.*:wound:0(:[01]){{{given}}}" for given in range(3)))
    await do("Ann", "Clan", "gm-stats:.*", "gm-do:.*:0:0", "gm-do:.*:0:0:4", *sheet_of("Annwing"), "gm-do:.*:wound:0")
    await do("Ann", "Clan", r"gm-do:.*:\?", "=12", *sheet_of("Annson"), "gm-do:.*:invent:0", "gm-do:.*:0:-1")
    await do("Ann", "Clan", "gm-do:.*:-1:0", "=Rusty mail")


async def pages(do, s, _):
    for letter in "ABCDEFGHI":
        await do("Fay", "Fay", f"/new cat Kit {letter}", "build:hunter:.*", "/hunt")
    await do("Fay", "Fay", "/turn", "turns:1")


async def files(s, running):
    """What the release sends to players, once every scene has been played out."""

    async def keep(name, who, where, *moves):
        await s.do(who, where, *moves)
        (RELEASED / name).write_bytes(s.chats[where].last.document.content)

    await keep("table.json", "Ann", "Clan", "/export table")
    await keep("house.toml", "Ann", "Clan", "/export", "export:house:dragons")
    for system in ("cats", "dragons", "cliche"):
        who, where = ("Аня", "Племя") if system == "dragons" else ("Ann", "Clan")
        await keep(f"{system}.csv", who, where, "/export", f"export:roster:{system}")
    await s.do("Fay", "Clan", "/heal", "heal-treat:.*")
    await s.do("Cid", "Clan", "/forget", "forget")
    await s.do("Bob", "Clan", "~Call it off")
    await s.do("Ann", "Clan", "/gm", "gm-scenes:0", f"gm-scene:{running['versus']}", "gm-seats:.*", "gm-seat:.*:2")
    await s.do("Ann", "Clan", "gm-substitutes:.*", "~Gus")
    for scene in running.values():
        await s.play(scene)
    (RELEASED / "journals").mkdir(exist_ok=True)
    titles = {chat.id: title for title, chat in s.chats.items()}
    # The first is a duel to the death with a player who has been forgotten since.
    for scene in (1, running["heal"] + 2, *running.values()):
        live = await pressing.load(s.world, scene)
        where = titles.get(live.place.chat_id, "Clan")
        player = s.players[GROUPS[where][1] if where in GROUPS else where]
        assert not await player.press(Key(s.chats[where].last, f"journal::{scene}"))
        name = live.scene.kind_name + ("-forgotten" if scene == 1 else "")
        (RELEASED / "journals" / f"{name}.json").write_bytes(s.chats[where].last.document.content)
    assert {path.stem for path in RELEASED.glob("journals/*")} > set(kinds())


@asynccontextmanager
async def new_world():
    with TemporaryDirectory() as folder:
        world = World(f"sqlite://{folder}/bot.db")
        async with on_loopback(world.api.application()) as world.api_url:
            try:
                yield world
            finally:
                await world.stop()


async def freeze(s):
    world = s.world
    await world.stop()
    with closing(sqlite3.connect(History(world).path)) as connection:
        text = "\n".join(connection.iterdump()) + "\n"
        uploads = connection.execute("SELECT notes ->> 'upload' FROM players WHERE notes ->> 'upload' > ''").fetchall()
    (RELEASED / "history.sql.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    documents = [world.telegram.documents[file_id] for (file_id,) in uploads]
    known = {
        "now": int(world.clock.now()),
        "players": {name: [player.id, player.language] for name, player in s.players.items()},
        "groups": {title: [s.chats[title].id, *names] for title, (_, *names) in GROUPS.items()},
        "files": {each.id: [each.name, each.content.decode()] for each in documents},
    }
    (RELEASED / "telegram.json").write_text(json.dumps(known, ensure_ascii=False) + "\n", "utf-8")


@asynccontextmanager
async def reopened(old, recording):
    async with new_world() as world:
        history = await History(world).open()
        for title, chat in history.chats.items():
            chat.messages |= {each.id: replace(each, chat=chat) for each in old.chats[title].from_bot}
            chat.messages = dict(sorted(chat.messages.items()))
        yield Stage(world, history.players, history.chats, history if recording else None)


async def main():
    async with new_world() as world:
        world.telegram._ids = itertools.count(FIRST_OLD_MESSAGE)
        await world.start()
        players = {name: world.user(name, language) for language, *names in GROUPS.values() for name in names}
        chats = {name: player.chat for name, player in players.items()}
        for title, (_, *names) in GROUPS.items():
            kind = "group" if title == "Clan" else "supergroup"
            chats[title] = await world.group(*map(players.get, names), title=title, kind=kind)
        running = await campaign(old := Stage(world, players, chats))
        await freeze(old)
    errands = []
    for errand in (answers, cards, characters, menus, desk, rulings, pages):
        async with reopened(old, recording=True) as s:
            await errand(s.do, s, running)
        steps = ",\n".join(json.dumps(step, ensure_ascii=False, separators=(",", ":")) for step in s.steps)
        errands.append(f'"{errand.__name__}": [\n{steps}\n]')
    (RELEASED / "errands.json").write_text("{\n" + ",\n".join(errands) + "\n}\n", "utf-8")
    async with reopened(old, recording=False) as s:
        await files(s, running)
    assert not (unpressed := all_routes().buttons.keys() - {route for route, *_ in pressed}), unpressed
    assert drawn.keys() <= pressed, [drawn[each] for each in drawn.keys() - pressed]


if __name__ == "__main__":
    asyncio.run(main())
