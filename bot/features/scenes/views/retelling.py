"""A card's story is told again at every press, so the words of recent entries are remembered."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

from markupsafe import Markup

from bot.campaign.story import StoryEntry
from bot.features.scenes.views.story import tell_entry
from bot.render.face import Sight
from engine.referee.scene import Scene

_MOST_KEPT = 8192
_told: OrderedDict[Hashable, Markup] = OrderedDict()


def retold(scene_id: int, sight: Sight[Any], scene: Scene, entry: StoryEntry) -> Markup:
    """Within one scene, a story entry's words depend only on the language and on who is called what."""
    cast = tuple((sight.names[seat.id], seat.gender) for seat in sight.state.seats)
    key = (scene_id, scene.kind_name, sight.t.language, hash(cast), hash(entry.model_dump_json()))
    if key not in _told:
        _told[key] = tell_entry(sight, scene, entry)
        if len(_told) > _MOST_KEPT:
            _told.popitem(last=False)
    return _told[key]
