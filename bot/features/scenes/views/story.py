"""Events become the lines of a scene's story."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from bot.campaign.story import Repeated, StoryEntry
from bot.features.scenes.views.lobby import LobbyFace
from bot.render.face import SceneFace, Sight, faces
from bot.render.recovery import recovery_lines
from bot.render.screen import lines, visible, width
from engine.referee.intervention import EditSheet, Halt, Join, Leave, Slept
from engine.referee.journal import Missed
from engine.referee.lobby import Lobby
from engine.referee.scene import Scene
from engine.state import Event

MOVE_LIMIT = 1400
"""Characters of story that one move may add to a card."""


_SHARED_FACES: dict[str, SceneFace[Any]] = {Lobby.name: LobbyFace()}


def scene_face(system: str, kind_name: str) -> SceneFace[Any]:
    return _SHARED_FACES.get(kind_name) or faces()[system].scenes[kind_name]


def tell(sight: Sight[Any], face: SceneFace[Any], event: Event) -> Markup | None:
    if isinstance(event, Join) and face.joined_at_once:
        return None
    return tell_shared(sight, event) or face.tell(sight, event)


def tell_shared(sight: Sight[Any], event: Event) -> Markup | None:
    """An event that may befall any kind of scene; None for a kind's own."""
    t = sight.t
    match event:
        case Missed():
            told = t("story-skipped" if event.skipped else "story-missed", **sight.who(event.seat))
            return lines(told, t("story-not-waited-for") if event.now_away else None)
        case Join():
            return t("story-joined", **sight.who(event.seat.id))
        case Leave():
            return t("story-left", reason=event.reason, **sight.who(event.seat))
        case Slept():
            return t("story-slept", **sight.who(event.seat))
        case Repeated():
            return t("story-repeated")
        case EditSheet():
            return t("story-edited", **sight.who(event.seat))
        case Halt():
            return t("story-halted", reason=event.reason)
    return None


def tell_move(sight: Sight[Any], scene: Scene, events: Sequence[Event]) -> Markup:
    """Within MOVE_LIMIT. What is left out stays in the journal."""
    face = scene_face(sight.system, scene.kind_name)
    if not face.tells_story:
        return Markup()
    if face.prefers_digest(sight.state, events) and (digest := face.digest(sight, events)):
        return digest
    told: list[Markup] = []
    room = MOVE_LIMIT
    for event in reversed(events):
        if not (line := tell(sight, face, event)):
            continue
        room -= width(visible(line)) + 1
        if room < 0:
            return face.digest(sight, events) or lines(sight.t("story-cut"), *reversed(told))
        told.append(line)
    return lines(*reversed(told))


def without_repeats(face: SceneFace[Any], earlier: Sequence[StoryEntry], entry: StoryEntry) -> StoryEntry:
    """An event that changed nothing is told in full once. While it comes again, one line stands for it."""
    last = next((e for each in reversed(earlier) for e in reversed(each.events) if face.changed_nothing(e)), None)
    events: list[Event] = []
    for event in entry.events:
        events.append(Repeated() if event == last else event)
        last = event if face.changed_nothing(event) else last
    return entry.but(events=tuple(events))


def without_undone(story: Sequence[StoryEntry], undone: Sequence[Event]) -> list[StoryEntry]:
    def tells_it(entry: StoryEntry) -> bool:
        same = (told == event or isinstance(told, Repeated) for told, event in zip(entry.events, undone, strict=True))
        return not entry.undone and len(entry.events) == len(undone) > 0 and all(same)

    last = max((position for position, entry in enumerate(story) if tells_it(entry)), default=None)
    return [entry for position, entry in enumerate(story) if position != last]


def tell_entry(sight: Sight[Any], scene: Scene, entry: StoryEntry) -> Markup:
    if entry.written:
        return Markup(entry.written)
    if earlier := entry.within:
        sight, scene = Sight(sight.t, sight.system, earlier.kind.view(earlier.state, None)), earlier
    told, recoveries = tell_move(sight, scene, entry.events), recovery_lines(sight.t, entry.recoveries)
    if entry.undone:
        struck = (Markup("<s>{}</s>").format(line) for line in visible(told).splitlines() if line)
        return lines(*struck, sight.t("story-undone"))
    return lines(told, sight.t("story-nights") if recoveries else None, *recoveries)
