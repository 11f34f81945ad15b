"""A scene, or a table's GM acts, as plain text for a forum."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.features.scenes.views.story import scene_face, tell_shared
from bot.render.face import Sight
from bot.render.screen import visible
from bot.render.texts import Texts
from engine.referee.scene import Scene
from engine.state import Event


@dataclass(frozen=True)
class LoggedAct:
    at: datetime
    gm: str
    text: str
    """HTML."""


def scene_log(
    sight: Sight[Any], scene: Scene, began: datetime, course: Iterable[Sequence[Event] | LoggedAct | str]
) -> bytes:
    """`course` is the moves and the GM's acts, in order. A move may have been through `logged_move` already."""
    t, face = sight.t, scene_face(sight.system, scene.kind_name)
    blocks = [f"{visible(face.title(sight))}\n{', '.join(sight.names.values())}\n{began:%d.%m.%Y %H:%M}"]
    for piece in course:
        if isinstance(piece, LoggedAct):
            blocks.append(_act(t, piece))
        else:
            blocks.append(piece if isinstance(piece, str) else logged_move(sight, scene, piece))
    blocks.append(f"{t.plain('log-end' if scene.over else 'log-so-far')}\n{visible(face.board(sight))}")
    return _text_file(blocks)


def logged_move(sight: Sight[Any], scene: Scene, events: Sequence[Event]) -> str:
    face = scene_face(sight.system, scene.kind_name)
    told = (tell_shared(sight, event) or face.record(sight, event) for event in events if face.tells_story)
    return "\n".join(visible(line) for line in told if line)


def acts_log(t: Texts, acts: Iterable[LoggedAct]) -> bytes:
    return _text_file(_act(t, act) for act in acts)


def rolls_log(rolls: Iterable[tuple[datetime, str]]) -> bytes:
    return _text_file(f"{at:%d.%m.%Y %H:%M}\n{told}" for at, told in rolls)


def _act(t: Texts, act: LoggedAct) -> str:
    return f"{t.plain('gm-by', name=act.gm)} · {act.at:%d.%m.%Y %H:%M}\n{visible(act.text)}"


def _text_file(blocks: Iterable[str]) -> bytes:
    # Without the byte order mark, phones' viewers take Russian text for another encoding.
    return ("\n\n".join(block.strip() for block in blocks if block.strip()) + "\n").encode("utf-8-sig")
