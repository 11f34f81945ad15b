"""What a night costs a clan in which every cat has done a duty, with its chronicle and its card."""

import time
from datetime import timedelta
from pathlib import Path

from bot.app.runtime.writer import Writer
from bot.campaign.character import Character
from bot.clock import Clock
from bot.features.night.actions.nights import pass_due_nights
from bot.storage.database import database
from bot.storage.models import CharacterRow
from engine.catalog import systems
from engine.cats.life.memory import Life
from engine.dice import LiveDice

NIGHTS = 10


async def dawns(folder):
    small, middling, large = [await _cpu_ms(Path(folder, f"dawn-{size}.db"), size) for size in (5, 40, 400)]
    return [
        ("A dawn, CPU ms, 40 cats / 5", middling, small),
        ("A dawn, CPU ms a cat, 400 cats / 40", large / 400, middling / 40),
    ]


async def _cpu_ms(path, size):
    cats, spent = systems()["cats"], 0
    cat = next(iter(cats.builds(cats.rules()).values())).shifted("spirit", spent=1).but(life=Life(done=("camp",)))

    async def found(work):
        table = await work.new_table(-1, "Clan", "ru")
        await table.change_rules("cats", life=True)
        for number in range(size):
            await Character.create(table, number + 1, "cats", f"Кот {number}", "m", cat)

    async with database(f"sqlite://{path}"):
        clock = Clock()
        write = Writer(clock, LiveDice())
        await write(found)
        for _ in range(NIGHTS):
            await CharacterRow.all().update(sheet=cat.model_dump_json())
            clock.skip(timedelta(days=1))
            began = time.process_time()
            await write(lambda work: pass_due_nights(work, 1))
            spent += time.process_time() - began
    return spent * 1000 / NIGHTS
