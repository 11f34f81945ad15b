"""After a move: whom to call now, whom later, and whose post the scene waits for."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.scenes.card_state import CardState
from bot.campaign.story import StoryEntry
from engine.referee.intervention import Aside, Dawn, Presence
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
        asked = tuple(seat for seat in scene.awaited if seat not in waiting and scene.controller(seat).player != actor)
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
