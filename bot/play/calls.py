"""After a move: whom to call now, whom later, and which clock runs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.play.story import Passage
from engine.ahead import waiting_plans
from engine.intervention import Aside, Dawn, Presence
from engine.scene import Scene

if TYPE_CHECKING:
    from bot.play.live_scene import LiveScene

AT_THE_TABLE = 180
"""Seconds after a press during which a player needs no call."""


def pass_the_turn(
    live: "LiveScene", before: Scene | None, passage: Passage, actor: int | None, planned: Sequence[int] = ()
) -> tuple[int, ...]:
    """Sets the clock after a move, in which those seats' plans were played. Returns the seats to call now."""
    scene, opened = live.scene, before is None or before.step != live.scene.step
    # Within a step, a seat is asked anew when its sealed choice falls through, as when its target leaves.
    waiting = [seat for seat in before.awaited if not opened or seat in scene.open_since] if before else []
    asked = [seat for seat in scene.awaited if seat not in waiting and scene.holder(seat).player != actor]
    to_call = _not_at_the_table(live, asked)
    if opened:
        mover = next(iter([*planned, *scene.seats_of(actor or 0)]), None) if live.waits_for_posts else None
        worth_a_post = any(not isinstance(event, Aside | Dawn | Presence) for event in passage.events)
        holds_up = mover is not None and worth_a_post and (to_call or waiting_plans(scene))
        live.card = live.card.but(posting=mover if holds_up else None)
    if opened or asked or scene.runs_on or live.solo or not live.card.timer.due:
        live.restart_timer()
    uncalled = tuple(seat for seat in asked if seat not in to_call)
    if uncalled and live.card.timer.reminder:
        timer = live.card.timer.but(late_call=live.work.now + AT_THE_TABLE)
        live.card = live.card.but(timer=timer, uncalled=uncalled)
    if poster := live.card.posting:
        # The player of a plan is not here to see that a post is due.
        return (poster,) if poster in planned else ()
    return to_call


def _not_at_the_table(live: "LiveScene", asked: list[int]) -> tuple[int, ...]:
    scene, since = live.scene, live.work.now - AT_THE_TABLE
    if live.place.private or live.card.paused or scene.kind.gathering(scene.state):
        return ()
    return tuple(seat for seat in asked if live.card.seen.get(scene.holder(seat).player or 0, 0) < since)
