"""The keypad that everyone shares on a scene's card. Only an awaited seat moves a scene."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.scenes.participants import attending
from bot.features.scenes.actions import seating
from bot.features.scenes.actions.seating import own_seats
from bot.features.scenes.handlers.yielding import warned_first
from bot.features.scenes.views.panel import Panel
from bot.features.scenes.views.pressed import is_live_press, own_scene, scene_of
from bot.features.scenes.views.sights import face_of, seen
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.address import code
from bot.render.buttons import Choose, Clear, OfStep, OwnSheet, Peek, PlayAs, Seal, TakeSuggested
from bot.render.face import faces
from engine.prompt import Choice
from engine.refusal import Refusal

routes = Routes()

_StepT = TypeVar("_StepT", bound=OfStep)


def _of_open_step(
    handler: Callable[[Visit, _StepT, LiveScene], Awaitable[None]],
) -> Callable[[Visit, _StepT], Awaitable[None]]:
    async def checked(visit: Visit, target: _StepT) -> None:
        live = await scene_of(visit, target)
        if await is_live_press(visit, live, target.step):
            await handler(visit, target, live)

    return checked


def _asked_seat(visit: Visit, live: LiveScene) -> int:
    seat = own_seats(live, visit.player.id)[0]
    if seat not in live.scene.prompts:
        raise face_of(live).out_of_turn(seen(live, visit.reader), live.scene.awaited)
    return seat


@routes.press(Choose, table=False)
@_of_open_step
async def key(visit: Visit, target: Choose, live: LiveScene) -> None:
    scene, player = live.scene, visit.player.id

    def among(choices: tuple[Choice, ...]) -> Choice | None:
        return next((choice for choice in choices if code(choice) == target.choice), None)

    if live.card.invited == player and len(attending(scene) - {player}) <= 1:
        offered = among(tuple(option for prompt in scene.prompts.values() for option in prompt.options))
        if offered and (declining := scene.kind.declined(scene.state, offered)):
            return await live.play(declining, player)
    for seat in own_seats(live, player):
        if prompt := scene.prompts.get(seat):
            # The default's own button confirms what has been filled in, and a whole other answer is no form.
            form = prompt.default if scene.draft(seat) in prompt.options else scene.draft(seat)
            if option := among(prompt.options):
                return await _answer(visit, live, seat, form if option == prompt.default else option)
            if part := among(prompt.parts):
                return await _draft(visit, live, seat, form | part)
        if aside := among(scene.kind.asides(scene.state, seat)):
            return await _act_aside(visit, live, seat, aside)
    _asked_seat(visit, live)
    raise Refusal("refused-not-offered")


@routes.press(Seal, table=False)
@_of_open_step
async def seal(visit: Visit, target: Seal, live: LiveScene) -> None:
    seat = _asked_seat(visit, live)
    if not live.scene.prompts[seat].parts:
        raise Refusal("refused-not-offered")
    await _answer(visit, live, seat, live.scene.draft(seat))


@routes.press(TakeSuggested, table=False)
@_of_open_step
async def _take_suggested(visit: Visit, target: TakeSuggested, live: LiveScene) -> None:
    seat = _asked_seat(visit, live)
    best = Panel(visit.reader, live.system, live.scene, live.id, seat, visit.work.bot_info.secret).suggested
    if best is None:
        raise Refusal("refused-not-offered")
    if live.scene.prompts[seat].allows(best.choice):
        await _answer(visit, live, seat, best.choice)
    else:
        await _act_aside(visit, live, seat, best.choice)


@routes.press(Clear, table=False)
@_of_open_step
async def clear(visit: Visit, target: Clear, live: LiveScene) -> None:
    seat = _asked_seat(visit, live)
    await _draft(visit, live, seat, live.scene.prompts[seat].default)


@routes.press(Peek, table=False)
@_of_open_step
async def peek(visit: Visit, target: Peek, live: LiveScene) -> None:
    scene, seat = live.scene, _asked_seat(visit, live)
    sealed = scene.sealed.get(seat)
    told = [_echo(visit, live, seat, sealed.choice, "pad-sealed")] if sealed else []
    if scene.prompts[seat].parts and (seat in scene.drafts or not sealed):
        told.append(_echo(visit, live, seat, scene.draft(seat), "pad-not-yet" if sealed else "pad-draft"))
    visit.toast("\n".join(told) or visit.reader.plain("pad-nothing-yet"), alert=bool(told))


@routes.press(PlayAs, table=False)
@_of_open_step
async def play_as(visit: Visit, target: PlayAs, live: LiveScene) -> None:
    await seating.pick_seat(visit, live, target.seat)
    visit.toast(visit.reader.plain("pad-playing-as", name=seen(live, visit.reader).names[target.seat]))


@routes.press(OwnSheet, table=False)
async def own_sheet(visit: Visit, target: OwnSheet) -> None:
    live = await own_scene(visit, target)
    live.ensure_running()
    t, face = visit.reader, faces()[live.system]
    seat = live.scene.state.seat(own_seats(live, visit.player.id)[0])
    told = (seen(live, t).names[seat.id], face.condition(t, seat.sheet), face.summary(t, seat.sheet, live.rules))
    visit.toast("\n".join(told), alert=True)


async def _act_aside(visit: Visit, live: LiveScene, seat: int, choice: Choice) -> None:
    if not await warned_first(visit, live, seat, choice):
        await seating.act_aside(visit, live, seat, choice)


async def _answer(visit: Visit, live: LiveScene, seat: int, choice: Choice) -> None:
    if await warned_first(visit, live, seat, choice):
        return
    if len(live.scene.prompts) > 1 or live.scene.prompts[seat].parts:
        visit.toast(_echo(visit, live, seat, choice, "pad-sealed"))
    seating.ensure_meant(live, visit.player.id, seat)
    await seating.answer(visit, live, seat, choice)


async def _draft(visit: Visit, live: LiveScene, seat: int, draft: Choice) -> None:
    await seating.keep_draft(visit, live, seat, draft)
    visit.toast(_echo(visit, live, seat, draft, "pad-draft"))


def _echo(visit: Visit, live: LiveScene, seat: int, choice: Choice, key: str) -> str:
    sight = seen(live, visit.reader)
    told = face_of(live).echo(sight, live.scene.prompts[seat], choice)
    if len(live.scene.seats_of(visit.player.id)) > 1:
        told = f"{told} · {sight.names[seat]}"
    return visit.reader.plain(key, choice=told)
