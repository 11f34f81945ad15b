"""What falls due in a scene, and the time that downtime gives back."""

from tortoise.expressions import F

from bot.play.live_scene import LiveScene
from bot.play.work import Work
from bot.storage.models import HeartbeatRow, SceneRow
from engine.advance import Timeout

OUTAGE_AFTER = 120
"""Seconds of silence. Telegram keeps an unfetched press for about as long."""
_BEAT_EVERY = 20


async def meet_due(work: Work, scene_id: int) -> None:
    """Looks again under the lock, so a press that raced the deadline leaves it nothing to do."""
    live = await LiveScene.load(work, scene_id)
    if live is None:
        return
    timer = live.card.timer
    if live.row.owed:
        live.card, live.row.owed = live.card.but(timer=timer.extended(live.row.owed, live.table.settings)), 0
        await live.redraw()
    elif timer.due is None or timer.due > work.now:
        await live.save()
    elif timer.posting_until:
        await live.end_posting()
    elif timer.deadline and timer.deadline <= work.now:
        live.card = live.card.but(timer=timer.but(deadline=None, reminder=None), seen={})
        await live.play(Timeout())
    else:
        await live.remind()


async def beat(work: Work, awake: bool = False) -> None:
    """Notes that the bot hears its players. If it had not for a while, every deadline is owed that time."""
    last = await HeartbeatRow.filter(id=1).select_for_update().first()
    if last is None:
        await HeartbeatRow.bulk_create([HeartbeatRow(id=1, at=work.now)], ignore_conflicts=True)
        return
    silence = work.now - last.at
    if silence > OUTAGE_AFTER and not awake:
        await SceneRow.filter(due_at__isnull=False).update(owed=F("owed") + silence, due_at=work.now)
    if silence >= _BEAT_EVERY:
        await HeartbeatRow.filter(id=1).update(at=work.now)
