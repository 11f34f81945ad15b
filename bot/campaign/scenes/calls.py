"""After a move: whom to call now, whom later, and whose post the scene waits for."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from bot.campaign.scenes.card_state import CardState, Timer
from bot.campaign.story import StoryEntry
from bot.campaign.table import TableSettings
from engine.referee.intervention import Aside, Dawn, Leave, Presence
from engine.referee.planned_turn import waiting_plans
from engine.referee.scene import Scene

AT_THE_TABLE = 180
"""Seconds after a press during which a player needs no call."""


@dataclass(frozen=True)
class Calls:
    opened: bool
    """The move has led to a new step."""
    asked: tuple[int, ...]
    absent: tuple[int, ...]
    """Those of the newly asked seats whose players are not at the table."""

    @classmethod
    def after(
        cls, before: Scene | None, scene: Scene, card: CardState, actor: int | None, now: int, private: bool
    ) -> "Calls":
        opened = before is None or before.step != scene.step
        # Within a step, a seat is asked anew when its sealed choice falls through, as when its target leaves.
        waiting = [seat for seat in before.awaited if not opened or seat in scene.open_since] if before else []
        # The mover's own next question is called late like another's, unless it keeps nobody waiting.
        waiting += [seat for seat in scene.seats_of(actor or 0) if scene.independent]
        asked = tuple(seat for seat in scene.awaited if seat not in waiting)
        if private or card.paused or scene.kind.gathering(scene.state):
            return cls(opened, asked, ())
        seen = {seat: card.seen.get(scene.controller(seat).player or 0, 0) for seat in asked}
        return cls(opened, asked, tuple(seat for seat in asked if seen[seat] < now - AT_THE_TABLE))

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.asked if seat not in self.absent)

    def poster(self, scene: Scene, story_entry: StoryEntry, movers: Sequence[int]) -> int | None:
        """Where posts come first, the seat whose post the others wait for."""
        worth_a_post = any(not isinstance(event, Aside | Dawn | Presence) for event in story_entry.events)
        return movers[0] if movers and worth_a_post and (self.absent or waiting_plans(scene)) else None


def parted_seats(before: Scene, scene: Scene) -> list[int]:
    """The players' seats that a move has felled or let go. A fallen fighter may be let go only later."""

    def hold(each: Scene, seat: int) -> int:
        if each.over or seat not in each.controllers:
            return 0
        return each.in_play(seat) + any(standing.id == seat for standing in each.state.standing)

    held = (seat for seat, controller in before.controllers.items() if controller.player)
    return [seat for seat in held if hold(scene, seat) < hold(before, seat)]


def untold_seats(before: Scene | None, scene: Scene, story_entry: StoryEntry, present: Set[int]) -> tuple[int, ...]:
    """Those of the parted whose players have not seen it, and have not left the chat."""
    gone = {event.seat for event in story_entry.events if isinstance(event, Leave) and event.reason == "gone"}
    parted = (seat for seat in parted_seats(before, scene) if seat not in gone) if before else ()
    return tuple(seat for seat in parted if (player := scene.controller(seat).player) and player not in present)


def timer_for(scene: Scene, card: CardState, now: int, settings: TableSettings) -> Timer:
    if not scene.awaited:
        return Timer()
    if card.posting:
        return Timer.for_post(now, settings)
    if scene.kind.gathering(scene.state):
        return Timer.started(now, settings, remind=False)
    back = max(card.back_at.get(scene.controller(seat).player or 0, 0) for seat in scene.awaited)
    return Timer.started(now, settings, back)
