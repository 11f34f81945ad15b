"""Whose move it is, and the role-play post that may come before the next."""

from markupsafe import Markup

from bot.handlers.card import pressed_scene
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.live_scene import LiveScene
from bot.play.work import Work
from bot.render.address import Address, address
from bot.render.card import command_buttons
from bot.render.figures import moment
from bot.render.menu import play_commands
from bot.render.screen import Button, Screen, lines, paragraphs, visible
from bot.render.story import scene_face
from bot.storage.models import AttendanceRow, SceneRow
from engine.refusal import Refusal

routes = Routes()

_MOST_LISTED = 20
_NAMES_LISTED = 3


async def scenes_of(visit: Visit) -> list[LiveScene]:
    """Wherever the player holds a seat."""
    attended = await AttendanceRow.filter(player=visit.player.id)
    return await LiveScene.running(visit.work, id__in=[each.scene_id for each in attended]) if attended else []


@routes.command("turn")
async def turn(visit: Visit, words: str) -> None:
    t, chat_id = visit.t, visit.place.chat_id
    scenes = await scenes_of(visit) if visit.place.private else await LiveScene.running(visit.work, chat_id=chat_id)
    here = [live for live in scenes if live.place.chat_id == chat_id]
    if not scenes:
        buttons = command_buttons(t, play_commands(visit.table.systems), visit.player.id)
        await visit.show(Screen(t("turn-nothing"), [*buttons, [visit.back()]]))
    elif len(scenes) == len(here) == 1:
        await here[0].post_anew(visit.place)
    else:
        listed = scenes[:_MOST_LISTED]
        titles = {live.row.id: _title(visit, live) for live in listed}
        buttons = [
            [Button(visible(titles[live.row.id]), address("show", live.row.id))] for live in listed if live in here
        ]
        text = paragraphs(*(lines(titles[live.row.id], _awaited(visit, live)) for live in listed))
        await visit.show(Screen(text, [*buttons, [visit.back()]]))


def _title(visit: Visit, live: LiveScene) -> Markup:
    title = scene_face(live.row.system, live.scene.kind_name).title(live.sight(visit.t))
    elsewhere = live.place.chat_id != visit.place.chat_id
    return visit.t("turn-elsewhere", title=title, chat=live.table.row.title[:32]) if elsewhere else title


def _awaited(visit: Visit, live: LiveScene) -> Markup:
    t, awaited, deadline = visit.t, live.scene.awaited, live.card.timer.deadline
    names = [live.sight(t).names[seat] for seat in awaited]
    listed = ", ".join(names[:_NAMES_LISTED]) + (
        f" +{len(names) - _NAMES_LISTED}" if len(names) > _NAMES_LISTED else ""
    )
    if visit.place.private and set(awaited) & set(live.scene.seats_of(visit.player.id)):
        listed = t.plain("turn-yours")
    if live.card.paused:
        return t("card-paused")
    if deadline:
        return t("card-awaited-until", names=listed, deadline=moment(live.table.local(deadline)))
    return t("card-awaited", names=listed)


@routes.button("show", table=False)
async def show_card(visit: Visit, target: Address) -> None:
    await (await pressed_scene(visit, target)).post_anew(visit.place)


@routes.button("posted", table=False)
async def posted(visit: Visit, target: Address) -> None:
    live = await pressed_scene(visit, target)
    if (seat := live.card.posting) is None:
        raise Refusal("refused-old-button")
    if live.scene.holder(seat).player != visit.player.id:
        raise Refusal("refused-not-your-post", name=live.sight(visit.reader).names[seat])
    await live.end_posting()


async def hear_post(work: Work, chat_id: int, player: int) -> None:
    """A player's own words get no answer, but may be what a call was waiting for."""
    attended = [each.scene_id for each in await AttendanceRow.filter(player=player)]
    if not attended or not await SceneRow.exists(id__in=attended, chat_id=chat_id):
        return
    for live in await LiveScene.running(work, id__in=attended, chat_id=chat_id):
        if live.card.posting and live.scene.holder(live.card.posting).player == player:
            await live.end_posting()
