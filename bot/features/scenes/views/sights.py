"""A stored scene, as renderers take it."""

from collections.abc import Iterable
from typing import Any

from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.story import StoryEntry
from bot.features.scenes.views.label import scene_label
from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.story import scene_face
from bot.render.face import SceneFace, Sight
from bot.render.texts import Texts
from engine.referee.scene import Scene


def seen(live: LiveScene, t: Texts) -> Sight[Any]:
    return sight_of(t, live.system, live.scene)


def face_of(live: LiveScene) -> SceneFace[Any]:
    return scene_face(live.system, live.scene.kind_name)


def label_of(live: LiveScene, t: Texts) -> str:
    return scene_label(seen(live, t), live.scene)


def rested(scene: Scene, story: Iterable[StoryEntry]) -> Scene:
    """With the sheets as the nights that it spanned have left them."""
    sheets = {recovery.character: recovery.after for entry in story for recovery in entry.recoveries}
    seats = (
        seat.but(sheet=sheets.get(scene.controller(seat.id).character or 0, seat.sheet)) for seat in scene.state.seats
    )
    return scene.but(state=scene.state.but(seats=tuple(seats))) if sheets else scene
