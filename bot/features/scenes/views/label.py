"""A scene in a list of scenes."""

from typing import Any

from bot.features.scenes.views.story import scene_face
from bot.render.face import Sight
from bot.render.paging import clipped
from bot.render.screen import visible
from engine.referee.scene import Scene


def scene_label(sight: Sight[Any], scene: Scene) -> str:
    """The emoji that its title begins with, and who is in it."""
    mark = visible(scene_face(sight.system, scene.kind_name).title(sight)).split()[0]
    return clipped(f"{'🏁' if scene.over else ''}{mark} {', '.join(sight.names.values())}")
