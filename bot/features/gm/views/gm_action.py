"""What a GM did, in words: for its announcement, and for the log."""

from typing import Any

from markupsafe import Markup

from bot.campaign.gm_actions import Deed, SheetChange
from bot.campaign.names import shown
from bot.campaign.player import Player
from bot.features.scenes.views.label import scene_label
from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.story import scene_face, tell_move
from bot.render.face import faces
from bot.render.screen import folded, lines, mention, visible
from bot.render.stats import stat_label, value_label
from bot.render.texts import Texts
from engine.catalog import all_stats
from engine.referee.scene import Scene
from engine.sheet import Gender

_KEYS = {"import": "import-act", "grant": "claim-act-granted", "drop": "claim-act-dropped", "release": "claim-released"}
"""The rest are told by `gm-did-<what>`."""


def tell_deed(t: Texts, deed: Deed, subject: Player | None) -> Markup:
    arguments: dict[str, Any] = {"name": shown(deed.name), "gender": deed.gender, "clan": shown(deed.clan) or "none"}
    arguments["player"] = mention(subject.id, subject.name) if subject else "?"
    if deed.scene:
        arguments |= _of_scene(t, deed, deed.scene)
    if deed.change:
        if deed.what == "edit":
            return _edit(t, deed.system, arguments["name"], arguments["gender"], deed.change)
        return _act(t, deed.system, arguments["name"], deed.change)
    return lines(t(_KEYS.get(deed.what, f"gm-did-{deed.what}"), **arguments), _taken_back(t, deed))


def _of_scene(t: Texts, deed: Deed, scene: Scene) -> dict[str, Any]:
    sight = sight_of(t, deed.system, scene)
    return {
        "scene": scene_label(sight, scene),
        "names": ", ".join(sight.names[seat] for seat in deed.seats),
        "ruling": scene_face(deed.system, scene.kind_name).aside_label(sight, deed.choice) if deed.choice else "",
        **(sight.who(deed.seats[0]) if deed.seats else {}),
    }


def _taken_back(t: Texts, deed: Deed) -> Markup | None:
    """Each line is marked, as a log has no other way to show that it never happened."""
    story = tell_move(sight_of(t, deed.system, deed.scene), deed.scene, deed.events) if deed.scene else ""
    return folded(lines(*(f"✖️ {line}" for line in visible(story).splitlines() if line))) if story else None


def _edit(t: Texts, system: str, name: str, gender: Gender, change: SheetChange) -> Markup:
    stats = all_stats()[system]
    stat = next((each for each in stats.listed(change.rules) if each.key == change.key), None)
    if stat is None:  # A later version of the system has dropped it.
        return t("story-edited", name=name, gender="m")
    values = (stats.values(sheet)[stat.key] for sheet in (change.before, change.after))
    old, new = (value_label(t, stat, value, gender) or "—" for value in values)
    return t("gm-did-edit", name=name, stat=stat_label(t, system, stat), old=old, new=new)


def _act(t: Texts, system: str, name: str, change: SheetChange) -> Markup:
    acts = all_stats()[system].acts(change.before, change.rules)
    asks = (ask for act in acts if act.name == change.key for ask in act.asks if ask.key in change.given)
    details = ", ".join(value_label(t, ask, change.given[ask.key]) for ask in asks)
    own = f"gm-did-act-{change.key}"
    done = t.plain(own if t.has(own) else f"act-{change.key}")
    condition = t.plain("gm-sheet-dead") if change.after.dead else faces()[system].condition(t, change.after)
    return lines(t("gm-did-act", name=name, deed=f"{done}: {details}" if details else done), condition)
