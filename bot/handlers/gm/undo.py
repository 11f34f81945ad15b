"""/undo: previewed, then announced."""

from bot.handlers.gm.desk import GmRoutes, announce, table_scene
from bot.handlers.visit import Visit
from bot.play.live_scene import LiveScene
from bot.play.undo import Undo
from bot.render.address import Address
from bot.render.paging import PAGE
from bot.render.scene_label import scene_label
from bot.render.screen import Screen, folded, lines, paragraphs, visible
from bot.storage.models import SceneRow
from engine.refusal import Refusal

routes = GmRoutes()


@routes.command("undo")
async def undo(visit: Visit, words: str) -> None:
    """Previews the scene that moved last, if it is this chat's only one in play."""
    scenes = await _recent(visit)
    if not scenes:
        raise Refusal("refused-undo-no-scene", then="gm")
    if scenes[1:] and any(not live.scene.over for live in scenes[1:]):
        return await _list(visit, scenes)
    return await _preview(visit, scenes[0], others=len(scenes) > 1)


async def _recent(visit: Visit) -> list[LiveScene]:
    rows = SceneRow.filter(table_id=visit.table.id, chat_id=visit.place.chat_id).order_by("-moved_at", "-id")
    return [await table_scene(visit, row.id) for row in await rows.limit(PAGE).only("id")]


@routes.button("gm-undos")
async def choose(visit: Visit, target: Address) -> None:
    await _list(visit, await _recent(visit))


async def _list(visit: Visit, scenes: list[LiveScene]) -> None:
    buttons = [[visit.button(scene_label(live.sight(visit.t), live.scene), "gm-undo", live.row.id)] for live in scenes]
    await visit.show(Screen(visit.t("undo-which"), [*buttons, [visit.back("go", "gm")]]))


@routes.button("gm-undo")
async def preview(visit: Visit, target: Address) -> None:
    await _preview(visit, await table_scene(visit, target.row_id(0)), others=False)


async def _preview(visit: Visit, live: LiveScene, others: bool) -> None:
    t, undoing = visit.t, await Undo.of(live)
    text = paragraphs(
        t("undo-ask", scene=scene_label(live.sight(t), live.scene)),
        undoing.story(t) or t("undo-quiet-move"),
        lines(t("undo-reopens") if live.scene.over else None, t("undo-effects")),
    )
    keyboard = [
        [visit.button(t.plain("undo-yes"), "gm-rewind", live.row.id, undoing.move.id), visit.back("go", "gm")],
        [visit.button(t.plain("undo-other"), "gm-undos")] if others else [],
    ]
    await visit.show(Screen(text, keyboard))


@routes.button("gm-rewind")
async def rewind(visit: Visit, target: Address) -> None:
    live = await table_scene(visit, target.row_id(0))
    t, undoing = visit.t, await Undo.of(live)
    if undoing.move.id != target.number(1):
        raise Refusal("refused-undo-moved", then="undo")
    # Each line is marked, as a log has no other way to show that it never happened.
    story = lines(*(f"✖️ {line}" for line in visible(undoing.story(t)).splitlines() if line))
    told = t("gm-did-undo", scene=scene_label(live.sight(t), live.scene))
    await announce(visit, lines(told, folded(story) if story else None), live)
    await undoing.carry_out()
