"""A stored scene, as renderers take it."""

from typing import Any

from bot.play.live_scene import LiveScene
from bot.render.face import SceneFace, Sight
from bot.render.panel import sight_of
from bot.render.scene_label import scene_label
from bot.render.story import scene_face
from bot.render.texts import Texts


def seen(live: LiveScene, t: Texts) -> Sight[Any]:
    return sight_of(t, live.system, live.scene)


def face_of(live: LiveScene) -> SceneFace[Any]:
    return scene_face(live.system, live.scene.kind_name)


def label_of(live: LiveScene, t: Texts) -> str:
    return scene_label(seen(live, t), live.scene)
