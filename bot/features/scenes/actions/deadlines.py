"""What falls due in a scene, and the time that downtime or a wrong clock gives back."""

import logging

from tortoise.expressions import F

from bot.campaign.calendar import DAY
from bot.campaign.scenes.card_state import Timer
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.unit_of_work import UnitOfWork
from bot.storage.models import CharacterRow, HeartbeatRow, SceneRow, TableRow
from engine.referee.inputs import Resume, Timeout

log = logging.getLogger(__name__)

OUTAGE_AFTER = 120
"""Seconds of silence. Telegram keeps an unfetched press for about as long."""
_BEAT_EVERY = 20
_ODD_SILENCE = 30 * DAY


async def meet_due(work: UnitOfWork, scene_id: int) -> None:
    """Looks again under the lock, so a press that raced the deadline leaves it nothing to do."""
    live = await LiveScene.load(work, scene_id)
    if live is None:
        return
    timer = live.card.timer
    if live.row.owed < 0:
        await _return_from_the_future(live)
    elif live.row.owed:
        live.card, live.row.owed = live.card.but(timer=timer.extended(live.row.owed, live.table.settings)), 0
        await live.redraw()
    elif live.scene.runs_on:
        await live.play(Resume())
    elif timer.due is None or timer.due > work.now:
        await live.save()
    elif timer.posting_until:
        await live.end_posting()
    elif timer.deadline and timer.deadline <= work.now:
        live.card = live.card.but(timer=Timer(), seen={})
        await live.play(Timeout())
    elif timer.reminder and timer.reminder <= work.now:
        await live.remind()
    else:
        await live.call_late()


async def stop_clock(scene_id: int) -> None:
    """Until its next move, and without reading the scene, which may be what fails."""
    await SceneRow.filter(id=scene_id).update(due_at=None)


async def beat(work: UnitOfWork, awake: bool = False) -> None:
    """Notes that the bot hears its players. If it had not for a while, every deadline is owed that time."""
    last = await HeartbeatRow.filter(id=1).select_for_update().first()
    if last is None:
        await HeartbeatRow.bulk_create([HeartbeatRow(id=1, at=work.now)], ignore_conflicts=True)
        return
    silence = work.now - last.at
    if silence < -OUTAGE_AFTER:
        log.warning("The clock has gone back by %.1f days. Nights and deadlines are set by it anew.", -silence / DAY)
        await _follow_clock_back(work.now, silence)
    elif silence > OUTAGE_AFTER and not awake:
        if silence > _ODD_SILENCE:
            log.warning("The clock has moved on by %d days. Unless the bot was down so long, set it.", silence // DAY)
        await SceneRow.filter(due_at__isnull=False).update(owed=F("owed") + silence, due_at=work.now)
    if not -OUTAGE_AFTER <= silence < _BEAT_EVERY:
        await HeartbeatRow.filter(id=1).update(at=work.now)


async def _follow_clock_back(now: int, silence: int) -> None:
    """Makes every scene, and every table whose night is too far off, fall due. Each is then put right alone."""
    await SceneRow.filter(over=False).update(owed=silence, due_at=now)
    await SceneRow.filter(moved_at__gt=now).update(moved_at=now)
    await CharacterRow.filter(hurt_at__gt=now).update(hurt_at=now)
    await TableRow.filter(night_at__gt=now + 4 * DAY).update(night_at=now)


async def _return_from_the_future(live: LiveScene) -> None:
    card, now, jump = live.card, live.work.now, live.row.owed
    live.card = card.but(
        seen={},
        panels={},
        back_at={player: until + jump if until > now - jump else until for player, until in card.back_at.items()},
    )
    live.restart_timer()
    await live.redraw()
