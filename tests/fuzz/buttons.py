"""Presses real, spoilt and made-up buttons through the real dispatcher. A logged error is a finding."""

import gc
import logging
import tempfile
import time
from itertools import chain, islice

from bot.app.playground.api import on_loopback
from bot.handlers.routes import all_routes
from engine.catalog import systems
from tests.bot.world import Key, World
from tests.fuzz.mutation import mutated

_PRESSES_A_WORLD = 500
_SLOW = 0.5
"""Seconds of CPU, the stand-in's included. Callback data has only 64 bytes, so there is nothing to pump."""
_ODD = ["", "0", "1", "2", "-1", "99", "2147483648", "9" * 18, "٣", "²", "*", "\0", "_0", "a.b", "<b>", *systems()]


async def search_in_new_worlds(chance, turns, findings):
    for turn in turns:
        with tempfile.TemporaryDirectory() as folder:
            world = World(f"sqlite://{folder}/turnkeeper.db")
            logging.getLogger().addHandler(world.errors)
            async with on_loopback(world.api.application()) as world.api_url:
                await world.start()
                # As the bot does. A full collection of all that aiogram loads would pass for a slow press.
                gc.freeze()
                await search(world, chance, chain([turn], islice(turns, _PRESSES_A_WORLD)), findings, timed=True)
                await world.stop()
            logging.getLogger().removeHandler(world.errors)


async def search(world, chance, turns, findings, timed=False):
    """A finding's input is all that was sent in this world, a line each."""
    world.errors_expected = True
    routes, players = all_routes(), [world.user("Ann"), world.user("Боб", "ru")]
    group, sent, words = await world.group(*players), [], dict.fromkeys(_ODD)
    await players[0].say(chance.choice(["/hunt", "/fight", "/duel", "/battle"]), group)
    await players[0].press("ready", group)
    for _ in turns:
        player = chance.choice([players[0], *players])
        chat = chance.choice([group, group, group, player.chat])
        seen = [*chat.from_bot[-4:], *chat.ephemeral[player][-2:]]
        keys = [Key(m, data) for m in seen for row in m.keyboard for key in row if (data := key.get("callback_data"))]
        words |= dict.fromkeys(word for key in keys for word in key.data.split(":")[2:])
        began = time.process_time()
        if not keys or chance.random() < 0.1:
            data = f"/{chance.choice(sorted(routes.commands))}"
            world.telegram.say(player, chat, data)
        else:
            key = chance.choice(keys)
            data = _spoilt(key.data, sorted(routes.buttons), list(words), chance)
            player.tap(Key(key.message, data))
            findings.tried += 1
        sent.append(f"{player.id} in {chat.id}: {data!r}")
        problems = await _problems(world)
        findings.accepted += not data.startswith("/") and not player.last_press.toast
        if timed and time.process_time() - began > _SLOW:
            problems.append(f"slow: {data.partition(':')[0]}")
        for problem in problems:
            findings.inputs.setdefault(problem, "\n".join(sent).encode())


def _spoilt(data, routes, words, chance):
    route, owner, *arguments = [*data.split(":"), ""][: max(2, data.count(":") + 1)]
    match chance.randrange(6):
        case 0:
            data = mutated(data.encode(), words, chance).decode(errors="ignore")
        case 1:
            made_up = (chance.choice(chance.choice([words, _ODD[:4]])) for _ in range(chance.randrange(5)))
            data = ":".join([chance.choice(routes), chance.choice(["", "*"]), *made_up])
        case 2:
            data = ":".join([chance.choice(routes), "*", *arguments])
        case 3 if arguments:
            arguments[chance.randrange(len(arguments))] = chance.choice(chance.choice([words, _ODD]))
            data = ":".join([route, owner and "*", *arguments])
    return data.encode()[:64].decode(errors="ignore") or ":"


async def _problems(world):
    """Each logged error by the end of its traceback, and each call that Telegram would not take."""
    try:
        await world.quiet()
    except AssertionError:
        if not world.api.faults:
            raise
    problems = [*world.api.faults]
    for logged in world.errors.lines:
        frames = [line.strip() for line in logged.splitlines() if line.startswith("  File ")]
        problems.append(" ".join([*frames[-1:], logged.splitlines()[-1].partition(":")[0]]))
    world.api.faults.clear()
    world.errors.lines.clear()
    return problems
