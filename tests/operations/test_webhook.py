import asyncio
import io
import time

import asyncpg
import pytest

from bot.app.web import BODY_LIMIT
from bot.config import SetupError
from bot.storage.models import UpdateRow
from bot.storage.workers import LEADING
from bot.telegram import webhook
from tests.bot.group_fight import stored
from tests.operations.helping import SECRET, another_worker, by_webhook, eventually, fetch, free_port, hold, post


@pytest.fixture
async def port(stopped_world):
    await stopped_world.start(**by_webhook(port := free_port()))
    return port


def written(world, user, text, chat=None):
    world.telegram.say(user, chat or user.chat, text)
    return world.telegram.updates.pop()


@pytest.mark.parametrize("secret", [None, "two words"])
async def test_a_webhook_is_not_served_without_a_good_secret(stopped_world, secret):
    with pytest.raises(SetupError, match="WEBHOOK_SECRET"):
        await stopped_world.start(**by_webhook(free_port()) | {"webhook_secret": secret})


async def test_a_port_in_use_is_named(stopped_world):
    taken = int(stopped_world.api_url.rpartition(":")[2])
    with pytest.raises(SetupError, match=f"Port {taken}"):
        await stopped_world.start(**by_webhook(taken))


async def test_an_update_is_stored_before_the_200_and_counts_once_however_often_it_comes(stopped_world, port):
    world, ann = stopped_world, stopped_world.user()
    assert world.api.methods.webhook["secret_token"] == SECRET
    update = written(world, ann, "/help")
    assert await asyncio.gather(*(post(port, update) for _ in range(3))) == [200] * 3
    assert await stored(world, lambda: UpdateRow.exists(id=update["update_id"]))
    await world.quiet()
    assert len(ann.chat.from_bot) == 1


async def test_a_wrong_secret_and_a_bad_body_change_nothing(stopped_world, port):
    update = written(stopped_world, stopped_world.user(), "/help")
    assert [await post(port, update, secret) for secret in (None, "wrong", "тайна")] == [401] * 3
    assert await post(port, data=io.BytesIO(b" " * (BODY_LIMIT + 1))) == 413
    for body in (b"", b"\xff", b"[]", b"{}", b'{"update_id": "1"}', b'{"update_id": 99999999999999999999}'):
        assert await post(port, data=body) == 400
    assert await post(port, {"update_id": 5, "message": "unreadable"}) == 200
    assert not await stored(stopped_world, lambda: UpdateRow.exists())


async def test_an_update_that_is_not_stored_in_time_is_asked_for_again(
    stopped_world, port, admins_command, monkeypatch
):
    world, ann = stopped_world, stopped_world.user()
    group = world.telegram.group("Clan", ann, kind="supergroup")
    world.telegram.set_bot_status(group, "member", ann, notify=False)
    update, admins = written(world, ann, "/admins", group), hold(world, "on_get_chat_administrators")
    monkeypatch.setattr(webhook, "ANSWER_WITHIN", 0.2)
    assert await post(port, update) == 503
    monkeypatch.setattr(webhook, "ANSWER_WITHIN", 30)
    admins.set()
    assert await post(port, update) == 200
    await world.quiet()
    assert len(group.from_bot) == 1


async def test_players_are_not_heard_while_telegram_cannot_deliver(stopped_world, port):
    world = stopped_world
    await eventually(world.app.intake.hears_players)

    async def failing(given):
        trouble = {"pending_update_count": 3, "last_error_date": int(time.time()), "last_error_message": "refused"}
        return {"url": world.api.methods.webhook["url"], "has_custom_certificate": False, **trouble}

    world.api.methods.on_get_webhook_info = failing
    world.app.intake._heard_at = None
    await world.app.intake.check()
    assert not world.app.intake.hears_players()


async def test_going_back_to_polling_removes_the_webhook(stopped_world, port):
    await stopped_world.restart()
    assert await stopped_world.user().say("/help")


async def test_health_and_metrics_tell_the_backlog_and_the_lateness(stopped_world):
    world, ann = stopped_world, stopped_world.user()
    await world.start(port=(port := free_port()))
    assert await fetch(port, "/healthz") == (200, "ok")

    async def metrics():
        lines = (await fetch(port, "/metrics"))[1].splitlines()
        return {line.rpartition(" ")[0]: float(line.rpartition(" ")[2]) for line in lines if line[0] != "#"}

    before, sends = await metrics(), hold(world, "on_send_message")
    world.app.leader.scheduler.pause()
    world.telegram.say(ann, ann.chat, "/help")
    await eventually(lambda: sends.reached)
    world.clock._ahead += 3 * 24 * 3600
    after = await metrics()
    sends.set()
    for counted in ('turnkeeper_updates_total{outcome="handled"}', "turnkeeper_update_seconds_count"):
        assert after[counted] == before.get(counted, 0) + 1
    assert (before["turnkeeper_send_backlog"], after["turnkeeper_send_backlog"]) == (0, 1)
    assert after['turnkeeper_due_lateness_seconds{kind="night"}'] > 2 * 24 * 3600


async def test_what_one_worker_stores_the_leader_sends_without_waiting_for_a_sweep(postgres, stopped_world, port):
    world, ann = stopped_world, stopped_world.user()
    world.app.leader.scheduler.pause()
    async with another_worker(world, **by_webhook(other := free_port())) as second:
        assert second.leader.scheduler is None
        update = written(world, ann, "/help")
        assert await post(other, update) == 200
        await eventually(lambda: ann.chat.from_bot)
        assert await post(port, update) == 200
        await world.quiet()
    assert len(ann.chat.from_bot) == 1


async def test_a_second_polling_worker_stands_by_and_takes_over(postgres, world):
    ann = world.user()
    async with another_worker(world):
        await ann.say("/help")
        await world.stop()
        world.telegram.say(ann, ann.chat, "/help")
        await eventually(lambda: len(ann.chat.from_bot) == 2)


async def test_a_leader_that_loses_its_lock_stops_and_resumes_when_it_wins_it_back(postgres, world):
    ann, first_term, rival = world.user(), world.app.leader.scheduler, await asyncpg.connect(postgres)
    await rival.execute(
        "SELECT pg_terminate_backend(pid), pg_advisory_lock($1) FROM pg_stat_activity "
        "WHERE datname = current_database() AND application_name = 'turnkeeper election'",
        LEADING,
    )
    await eventually(lambda: not first_term.running)
    await rival.close()
    assert await ann.say("/help")
    assert world.app.leader.scheduler is not first_term
