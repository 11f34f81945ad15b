import asyncio
from functools import partial

from bot.app.runtime import ticker
from bot.app.runtime.writer import Writer
from bot.campaign.unit_of_work import UnitOfWork
from bot.clock import Clock
from bot.features.privacy.actions import forget
from bot.storage.database import database
from bot.storage.models import SceneRow, TableRow
from engine.dice import LiveDice
from tests.bot.group_fight import group_fight, running_scenes, stored
from tests.operations.helping import eventually, hold

DAY = 24 * 3600


async def days(world):
    return await stored(world, lambda: TableRow.all().order_by("id").values_list("day", flat=True))


async def test_a_broken_table_does_not_hold_up_the_night_of_others(world):
    for _ in range(2):
        await world.user().say("/start")
    first, second = await days(world)
    await stored(world, lambda: TableRow.filter(id=1).update(settings="broken"))
    world.errors_expected = True
    await world.skip(days=1)
    assert await days(world) == [first, second + 1]
    assert len(world.errors.lines) == 1


async def test_a_long_night_is_not_taken_for_an_outage(world, monkeypatch):
    for _ in range(4):
        await world.user().say("/start")
    await group_fight(world, 2)
    (before,) = await running_scenes(world)
    real = ticker.pass_due_nights

    async def slowly(work, table_id):
        world.clock._ahead += 60
        await real(work, table_id)

    monkeypatch.setattr(ticker, "_BATCH", 1)
    monkeypatch.setattr(ticker, "pass_due_nights", slowly)
    await stored(world, lambda: TableRow.all().update(night_at=world.clock.now()))
    for _ in range(2):
        await world.inside(world.app.ticker.tick())
    (after,) = await running_scenes(world)
    assert after.card.timer.deadline == before.card.timer.deadline


async def test_no_deadline_passes_while_telegram_cannot_be_reached(world):
    await group_fight(world, 2)
    (before,) = await running_scenes(world)
    await world.stop()
    polls = hold(world, "on_get_updates")
    await world.start()
    world.clock._ahead += 2 * DAY
    await world.inside(world.app.ticker.tick())
    polls.set()
    await eventually(world.app.intake.hears_players)
    await world.inside(world.app.ticker.tick())
    (after,) = await running_scenes(world)
    assert after.scene.step == before.scene.step
    assert after.card.timer.deadline >= before.card.timer.deadline + 2 * DAY
    assert not await stored(world, lambda: SceneRow.exists(owed__gt=0))


async def test_due_work_gives_way_to_live_play_but_is_not_starved_by_it(database_url):
    write, done = Writer(Clock(), LiveDice()), []

    async def note(what, work):
        done.append(what)

    async with database(database_url), asyncio.timeout(30):
        night = asyncio.create_task(write(partial(note, "night"), due=True))
        await asyncio.sleep(0)
        while not night.done():
            await write(partial(note, "press"))
    assert done.index("night") > 0


async def test_a_table_that_is_forgotten_just_as_its_night_falls_is_no_error(world, monkeypatch):
    ann, real = world.user(), ticker.pass_due_nights
    await ann.say("/start")

    async def after_forget(work, table_id):
        await forget(UnitOfWork(work.now, work.dice), ann.id)
        await real(work, table_id)

    monkeypatch.setattr(ticker, "pass_due_nights", after_forget)
    await world.skip(days=1)
    assert (await days(world), world.errors.lines) == ([], [])
