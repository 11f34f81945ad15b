"""The buttons of a scene's card. Only an awaited seat moves a scene."""

from collections.abc import Awaitable, Callable

from markupsafe import Markup

from bot.handlers.routes import ButtonHandler, Routes
from bot.handlers.visit import Visit
from bot.play.cast import attending
from bot.play.live_scene import LiveScene
from bot.render.address import Address, code
from bot.render.face import faces
from bot.render.screen import Screen
from bot.render.story import scene_face
from engine.advance import Answer
from engine.intervention import Aside, Leave
from engine.lobby import CANCEL, HOST, Gathering
from engine.prompt import Choice
from engine.refusal import Refusal

routes = Routes()


async def pressed_scene(visit: Visit, target: Address) -> LiveScene:
    """The running scene that a button names, if it is this chat's."""
    live = await LiveScene.load(visit.work, target.row_id(0))
    if live is None or live.place.chat_id != visit.place.chat_id:
        raise Refusal("refused-old-button")
    if live.scene.over:
        raise Refusal("refused-scene-over")
    if visit.place.private:
        live.card = live.card.but(language=visit.reader.language)
    return live


def _of_open_step(handler: Callable[[Visit, Address, LiveScene], Awaitable[None]]) -> ButtonHandler:
    """Lets through only a press for the open prompts. An old or doubled card loses its buttons."""

    async def checked(visit: Visit, target: Address) -> None:
        live = await pressed_scene(visit, target)
        if visit.pressed and not await live.is_card(visit.pressed):
            await visit.work.outbox.replace(visit.place, visit.pressed, Screen(Markup()))
            if target.number(1) != live.scene.step:
                # A Refusal would take the edit back.
                return visit.toast(visit.reader.plain("refused-old-button"))
        if target.number(1) != live.scene.step:
            raise Refusal("refused-old-button")
        if live.card.paused:
            raise Refusal("refused-paused")
        return await handler(visit, target, live)

    return checked


def _own_seats(visit: Visit, live: LiveScene) -> list[int]:
    """The one that the player has picked comes first, then those that are awaited."""
    scene, picked = live.scene, live.card.focus.get(visit.player.id)
    seats = [seat for seat in scene.seats_of(visit.player.id) if scene.kind.keeps(scene.state, seat)]
    if not seats:
        raise Refusal("refused-join-first" if scene.kind.open_sides(scene.state) else "refused-not-your-scene")
    return sorted(seats, key=lambda seat: (seat not in scene.prompts, seat != picked, seat not in scene.awaited))


def _asked_seat(visit: Visit, live: LiveScene) -> int:
    seat = _own_seats(visit, live)[0]
    if seat not in live.scene.prompts:
        if isinstance(live.scene.state, Gathering):
            raise Refusal("refused-host-only", name=live.sight(visit.reader).names[HOST])
        names = live.sight(visit.reader).names
        raise Refusal("refused-not-your-turn", names=", ".join(names[each] for each in live.scene.awaited))
    return seat


@routes.button("key", table=False)
@_of_open_step
async def key(visit: Visit, target: Address, live: LiveScene) -> None:
    if await _declined(visit, live, target):
        return None
    scene, wanted = live.scene, target.word(2)

    def among(choices: tuple[Choice, ...]) -> Choice | None:
        return next((choice for choice in choices if code(choice) == wanted), None)

    for seat in _own_seats(visit, live):
        if prompt := scene.prompts.get(seat):
            # The default's own button confirms what has been filled in, and a whole other answer is no form.
            form = prompt.default if scene.draft(seat) in prompt.options else scene.draft(seat)
            if option := among(prompt.options):
                return await _answer(visit, live, seat, form if option == prompt.default else option)
            if part := among(prompt.parts):
                return await _draft(visit, live, seat, form | part)
        if aside := among(scene.kind.asides(scene.state, seat)):
            return await live.play(Aside(seat=seat, choice=aside), visit.player.id)
    _asked_seat(visit, live)
    raise Refusal("refused-not-offered")


async def _declined(visit: Visit, live: LiveScene, target: Address) -> bool:
    """The one who was challenged may call off a lobby that nobody else has accepted."""
    if live.card.invited != visit.player.id or target.word(2) != code(CANCEL):
        return False
    if not isinstance(live.scene.state, Gathering) or len(attending(live.scene) - {visit.player.id}) > 1:
        return False
    await live.play(Leave(seat=HOST, reason="removed"), visit.player.id)
    return True


@routes.button("seal", table=False)
@_of_open_step
async def seal(visit: Visit, target: Address, live: LiveScene) -> None:
    seat = _asked_seat(visit, live)
    if not live.scene.prompts[seat].parts:
        raise Refusal("refused-not-offered")
    await _answer(visit, live, seat, live.scene.draft(seat))


@routes.button("clear", table=False)
@_of_open_step
async def clear(visit: Visit, target: Address, live: LiveScene) -> None:
    seat = _asked_seat(visit, live)
    await _draft(visit, live, seat, live.scene.prompts[seat].default)


@routes.button("peek", table=False)
@_of_open_step
async def peek(visit: Visit, target: Address, live: LiveScene) -> None:
    scene, seat = live.scene, _asked_seat(visit, live)
    if seat in scene.sealed and seat not in scene.drafts:
        visit.toast(_echo(visit, live, seat, scene.draft(seat), "pad-sealed"), alert=True)
    elif scene.prompts[seat].parts:
        visit.toast(_echo(visit, live, seat, scene.draft(seat), "pad-draft"), alert=True)
    else:
        visit.toast(visit.reader.plain("pad-nothing-yet"))


@routes.button("as", table=False)
@_of_open_step
async def play_as(visit: Visit, target: Address, live: LiveScene) -> None:
    if (seat := target.number(2)) not in _own_seats(visit, live):
        raise Refusal("refused-not-your-character")
    live.card = live.card.but(focus=live.card.focus | {visit.player.id: seat})
    await live.save()
    visit.toast(visit.reader.plain("pad-playing-as", name=live.sight(visit.reader).names[seat]))


@routes.button("sheet", table=False)
async def own_sheet(visit: Visit, target: Address) -> None:
    live = await pressed_scene(visit, target)
    t, face, system = visit.reader, faces()[live.row.system], live.row.system
    seat = live.scene.state.seat(_own_seats(visit, live)[0])
    rules = getattr(live.scene.state, "rules", None) or live.table.rules(system)
    told = (live.sight(t).names[seat.id], face.condition(t, seat.sheet), face.summary(t, seat.sheet, rules))
    visit.toast("\n".join(told), alert=True)


async def _answer(visit: Visit, live: LiveScene, seat: int, choice: Choice) -> None:
    scene, player = live.scene, visit.player
    meant = seat in scene.sealed or seat in scene.drafts or live.card.focus.get(player.id) == seat
    if not meant and any(scene.sealed[own].by_hand for own in scene.seats_of(player.id) if own in scene.sealed):
        # Otherwise a double press would answer for the player's next seat too.
        raise Refusal("refused-pick-seat")
    if len(scene.prompts) > 1 or scene.prompts[seat].parts:
        visit.toast(_echo(visit, live, seat, choice, "pad-sealed"))
    live.card = live.card.but(
        focus={who: picked for who, picked in live.card.focus.items() if who != player.id},
    )
    if player.id in live.card.back_at:
        live.wait_for(player.id, None)
    await live.play(Answer(seat, scene.step, choice), player.id)


async def _draft(visit: Visit, live: LiveScene, seat: int, draft: Choice) -> None:
    live.scene = live.scene.with_draft(seat, draft)
    live.note_seen(visit.player.id)
    await live.save()
    visit.toast(_echo(visit, live, seat, draft, "pad-draft"))


def _echo(visit: Visit, live: LiveScene, seat: int, choice: Choice, key: str) -> str:
    sight = live.sight(visit.reader)
    told = scene_face(live.row.system, live.scene.kind_name).echo(sight, live.scene.prompts[seat], choice)
    if len(live.scene.seats_of(visit.player.id)) > 1:
        told = f"{sight.names[seat]} · {told}"
    return visit.reader.plain(key, choice=told)
