"""What runs in a process of its own, as systems are found once. The bot is imported only after the path is set."""

import asyncio
import io
import logging
import os
import signal
import sys
from contextlib import redirect_stderr
from pathlib import Path

GIVE_UP_SECONDS = 120


def with_path(folder, job, *arguments):
    signal.alarm(GIVE_UP_SECONDS)
    sys.path.insert(0, str(folder))
    return job(*arguments)


def command(*arguments):
    """Gives the exit status and what went to standard error."""
    from bot.app.cli import main

    with redirect_stderr(io.StringIO()) as errors:
        return main(arguments), errors.getvalue()


def play(folder):
    """Gives the module of the system that was played."""
    from engine.catalog import systems

    asyncio.run(_in_a_world(Path(folder)))
    assert command("replay", f"{folder}/journal.json") == (0, "")
    assert command("simulate", "tug", "-n", "5", "--stat", "might=5") == (0, "")
    return type(systems()["tug"]).__module__


async def _in_a_world(folder):
    from bot.app.playground.api import on_loopback
    from tests.bot.world import World

    world = World(f"sqlite://{folder}/bot.db")
    logging.getLogger().addHandler(world.errors)
    async with on_loopback(world.api.application()) as world.api_url:
        await world.start()
        try:
            (folder / "journal.json").write_bytes(await _in_a_group(world))
            await _alone_in_russian(world)
        finally:
            await world.stop()


async def _in_a_group(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    group = await world.group(ann, bob)
    assert world.menu(group, "en")["tug"] == "A tug of war"
    await ann.press("Tug", await ann.say("/help", group))
    assert "/rope" in group.last.text
    assert (await ann.say("/rope", group)).text == "The rope is sound."
    for player, name, build in ((ann, "Hilda", "Smith"), (bob, "Otto", "Miller")):
        await player.say(f"/new puller {name}", group)
        await player.press(build, group)
    assert "no orders" in (await ann.say("/orders", group)).text
    await ann.say("/tug", group)
    await bob.press("Accept", group)
    assert "Nobody can join after that" in group.card.text
    await ann.press("Start", group)
    assert not {"⚡ Orders", "➕ Join"} & set(group.card.labels)
    await ann.press("My move", group)
    await ann.press("Pull steadily", group.ephemeral[ann][-1])
    assert "You answered: Pull steadily" in group.ephemeral[ann][-1].text
    await world.restart()
    world.roll(5)
    await bob.press("My move", group)
    await bob.press("Heave", group.ephemeral[bob][-1])
    assert "On their feet: Otto\n" in group.card.text
    assert "Otto pulls with a force of 7." in group.card.text

    await ann.press("Journal", await ann.say("/log", group))
    journal = group.last.document.content
    await ann.say("/gm", group)
    for label in ("Characters", "Otto", "Edit the sheet", "Might", "4"):
        await ann.press(label, group.last)
    await world.night()
    assert "Otto;m;4" in (await ann.say("/export tug", group)).document.content.decode().replace(",", ";")
    for command, words in (("/rules", "a heave adds a die"), ("/settings", "Nobody has died")):
        await ann.say(command, group)
        await ann.press("Tug of war", group.last)
        assert words in group.last.text
    return journal


async def _alone_in_russian(world):
    vera = world.user("Вера", "ru")
    await vera.say("/tug")
    for label in ("готового силача", "+ Бык", "▶️"):
        await vera.press(label)
    world.roll(1)
    await vera.press("Тянуть ровно")
    assert "Бык тянет с силой 5." in vera.chat.last.text


def examine():
    """Gives what the doctor prints. With no token it calls no Telegram."""
    from bot.app.doctor.examination import examine
    from bot.clock import Clock

    os.chdir(sys.path[0])
    os.environ.update(BOT_TOKEN="", DATABASE_URL="sqlite://bot.db")
    lines = []
    assert not asyncio.run(examine(False, Clock(), lines.append))
    return " ".join(" ".join(lines).split())
