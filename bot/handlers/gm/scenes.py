"""A running scene on the GM's desk. Its screens are drawn from a Sight, which holds no secret."""

from bot.handlers.gm.desk import GmRoutes, announce, running_scene, stale
from bot.handlers.visit import Visit
from bot.play.live_scene import LiveScene
from bot.render.address import Address, code
from bot.render.paging import paged
from bot.render.scene_label import scene_label
from bot.render.screen import Screen, flowed, lines, paragraphs
from bot.render.story import scene_face
from engine.advance import Timeout
from engine.intervention import Aside, Halt
from engine.lobby import Lobby
from engine.refusal import Refusal

routes = GmRoutes()


@routes.button("gm-scenes")
async def scenes(visit: Visit, target: Address) -> None:
    running = await LiveScene.running(visit.work, table_id=visit.table.id)
    if len(running) == 1:
        return await _show(visit, running[0])
    buttons = [visit.button(scene_label(live.sight(visit.t), live.scene), "gm-scene", live.row.id) for live in running]
    keyboard = paged(buttons, target.number(0), lambda label, page: visit.button(label, "gm-scenes", page))
    text = visit.t("gm-scenes-about" if running else "gm-scenes-none")
    return await visit.show(Screen(text, [*keyboard, [visit.back("go", "gm")]]))


@routes.button("gm-scene")
async def open_scene(visit: Visit, target: Address) -> None:
    await _show(visit, await running_scene(visit, target))


async def _show(visit: Visit, live: LiveScene) -> None:
    t, scene, scene_id, paused = visit.t, live.scene, live.row.id, live.card.paused
    sight, face = live.sight(t), scene_face(live.row.system, scene.kind_name)
    skip = [visit.button(t.plain("gm-skip"), "gm-skip", scene_id, scene.step)]
    tools = [
        *([] if scene.kind_name == Lobby.name else skip),
        visit.button(t.plain("gm-resume" if paused else "gm-pause"), "gm-pause", scene_id, int(not paused)),
        visit.button(t.plain("gm-seats"), "gm-seats", scene_id, 0),
        *(
            [visit.button(t.plain("gm-asides"), "gm-asides", scene_id, 0)]
            if scene.kind.asides(scene.state, None)
            else []
        ),
        visit.button(t.plain("go-undo"), "gm-undo", scene_id),
        visit.button(t.plain("gm-end"), "gm-end", scene_id),
    ]
    status = lines(
        t("card-paused") if paused else t("card-awaited", names=_awaited(visit, live)),
        t("gm-scene-private") if live.place.chat_id != visit.place.chat_id else None,
    )
    text = paragraphs(lines(face.title(sight), face.board(sight)), status)
    await visit.show(Screen(text, [*flowed(tools), [visit.back("go", "gm")]]))


def _awaited(visit: Visit, live: LiveScene) -> str:
    names = live.sight(visit.t).names
    return ", ".join(names[seat] for seat in live.scene.awaited)


def _label(visit: Visit, live: LiveScene) -> str:
    return scene_label(live.sight(visit.t), live.scene)


@routes.button("gm-skip")
async def skip(visit: Visit, target: Address) -> None:
    live = await running_scene(visit, target)
    if target.number(1) != live.scene.step:
        raise stale()
    await announce(visit, visit.t("gm-did-skip", names=_awaited(visit, live)), live)
    await live.play(Timeout(skipped=True))


@routes.button("gm-pause")
async def pause(visit: Visit, target: Address) -> None:
    live, paused = await running_scene(visit, target), bool(target.number(1))
    if paused == live.card.paused:
        raise Refusal("refused-gm-same", then="gm")
    await announce(visit, visit.t("gm-did-pause" if paused else "gm-did-resume", scene=_label(visit, live)), live)
    await live.set_paused(paused)


@routes.button("gm-end")
async def ask_end(visit: Visit, target: Address) -> None:
    live = await running_scene(visit, target)
    keyboard = [
        [visit.button(visit.t.plain("gm-end-yes"), "gm-halt", live.row.id), visit.back("gm-scene", live.row.id)]
    ]
    await visit.show(Screen(visit.t("gm-end-ask", scene=_label(visit, live)), keyboard))


@routes.button("gm-halt")
async def end(visit: Visit, target: Address) -> None:
    live = await running_scene(visit, target)
    await announce(visit, visit.t("gm-did-end", scene=_label(visit, live)), live)
    await live.play(Halt(reason="gm"))


@routes.button("gm-asides")
async def asides(visit: Visit, target: Address) -> None:
    live = await running_scene(visit, target)
    scene, scene_id, sight = live.scene, live.row.id, live.sight(visit.t)
    face = scene_face(live.row.system, scene.kind_name)
    buttons = [
        visit.button(face.aside_label(sight, choice), "gm-aside", scene_id, code(choice))
        for choice in scene.kind.asides(scene.state, None)
    ]
    keyboard = paged(buttons, target.number(1), lambda label, page: visit.button(label, "gm-asides", scene_id, page))
    text = lines(face.title(sight), visit.t("gm-asides-about"))
    await visit.show(Screen(text, [*keyboard, [visit.back("gm-scene", scene_id)]]))


@routes.button("gm-aside")
async def aside(visit: Visit, target: Address) -> None:
    live = await running_scene(visit, target)
    offered = {code(choice): choice for choice in live.scene.kind.asides(live.scene.state, None)}
    if (choice := offered.get(target.word(1))) is None:
        raise stale()
    ruling = scene_face(live.row.system, live.scene.kind_name).aside_label(live.sight(visit.t), choice)
    await announce(visit, visit.t("gm-did-aside", ruling=ruling), live)
    await live.play(Aside(seat=None, choice=choice))
