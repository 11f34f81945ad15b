"""What the campaign reports of its work. The floor above turns each into cards and messages."""

from dataclasses import dataclass

from bot.campaign.scenes.calls import parted_seats
from bot.campaign.story import Recovery, StoryEntry
from engine.referee.intervention import Aside
from engine.referee.scene import Scene
from engine.state import Event


@dataclass(frozen=True)
class SceneEvent:
    scene_id: int
    scene: Scene
    """As it stood just after."""


@dataclass(frozen=True)
class Moved(SceneEvent):
    before: Scene | None
    """None if it has just begun."""
    story_entry: StoryEntry
    called: tuple[int, ...]
    """The newly awaited seats whose players are not at the table."""
    in_place_of: int | None = None
    """The menu that began it."""
    untold: tuple[int, ...] = ()
    """The seats that have fallen, or whose scene has ended, while their players were not at the table."""

    @property
    def outdated(self) -> set[int]:
        """The players whose panels offer what no longer fits."""
        before, scene = self.before, self.scene
        if before is None:
            return set()

        def offered(each: Scene, seat: int) -> object:
            asked_at = each.asked_at(seat) if seat in each.prompts else None
            return asked_at, seat in each.awaited, each.controller(seat).plan, each.controller(seat).player

        changed = (seat for seat in before.controllers if offered(before, seat) != offered(scene, seat))
        asides = (event.seat or 0 for event in self.story_entry.events if isinstance(event, Aside))
        players = {before.controller(seat).player for seat in (*changed, *asides, *parted_seats(before, scene))}
        return {player for player in players if player}

    @property
    def only_sealed(self) -> bool:
        """One of several has answered in secret, and nothing else has changed."""
        before, scene = self.before, self.scene
        if before is None or before.step != scene.step or self.story_entry.events:
            return False
        return set(scene.awaited) < set(before.awaited)

    def concerns(self, player: int) -> bool:
        """Whether that player's panel may have changed. Another's independent answer leaves it as it was."""
        before, scene = self.before, self.scene
        if before is None or not before.independent:
            return not self.only_sealed
        return any(
            (seat in before.prompts) != (seat in scene.prompts)
            or (seat in scene.prompts and before.state.seat(seat) != scene.state.seat(seat))
            for seat in scene.seats_of(player)
        )


@dataclass(frozen=True)
class Changed(SceneEvent):
    """Its clock, its language or its place, with no move."""


@dataclass(frozen=True)
class AskedAgain(SceneEvent):
    """The same question is put anew."""

    calls_all: bool = False


@dataclass(frozen=True)
class Reminded(SceneEvent):
    deadline: int


@dataclass(frozen=True)
class LeftTheTable(SceneEvent):
    """Those seats were asked while their players were looking, and have not answered."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Rewound(SceneEvent):
    before: Scene
    undone: tuple[Event, ...] = ()
    """What will not have happened."""

    @property
    def outdated(self) -> set[int]:
        return self.before.players


@dataclass(frozen=True)
class Morning:
    table_id: int
    recoveries: tuple[Recovery, ...]
    stores_events: tuple[tuple[str, Event], ...]
    """Each with the name of its system."""
    clan_id: int | None = None
    """Each clan has a morning of its own."""
    on_cards: tuple[str, ...] = ()
    """The systems whose recoveries a day's card tells."""


@dataclass(frozen=True)
class DayChanged:
    """Something that a clan's card of the day shows."""

    table_id: int
    clan_id: int | None
    system: str
    wakes: bool = False
    """A quiet clan, which has no card today, gets one."""


@dataclass(frozen=True)
class DayBegan(DayChanged):
    """Yesterday's card is left as it is."""


@dataclass(frozen=True)
class WeekBegan:
    table_id: int


@dataclass(frozen=True)
class LifeLost:
    """A character with several lives has lost one."""

    table_id: int
    character_id: int
    left: int


@dataclass(frozen=True)
class ChatMoved:
    old_chat: int
    new_chat: int


@dataclass(frozen=True)
class ChatLost:
    """The bot has been removed from one of a table's several chats."""

    table_id: int
    chat_id: int
    gms: tuple[int, ...]


@dataclass(frozen=True)
class Forgotten:
    player: int


CampaignEvent = (
    Moved
    | Changed
    | AskedAgain
    | Reminded
    | LeftTheTable
    | Rewound
    | Morning
    | DayChanged
    | ChatMoved
    | ChatLost
    | Forgotten
    | WeekBegan
    | LifeLost
)
