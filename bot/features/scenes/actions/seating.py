"""What is done with one seat of a scene: drafts, answers, orders and absence."""

import orjson

from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.permissions import allowed_to, owner, seat_player
from bot.campaign.scenes.live_scene import LiveScene
from engine.prompt import Choice
from engine.referee.inputs import Answer, Handover
from engine.referee.intervention import Aside
from engine.referee.scene import Scene
from engine.refusal import Refusal


def own_seats(live: LiveScene, player: int) -> list[int]:
    """Those that are asked come first: the one that the player has picked, then those that are awaited."""
    scene, picked = live.scene, live.card.focus.get(player)
    seats = [seat for seat in scene.seats_of(player) if scene.in_play(seat)]
    if not seats and held_seats(live, player):
        raise Refusal("refused-you-are-out")
    if not seats:
        raise Refusal("refused-join-first" if scene.kind.open_sides(scene.state) else "refused-not-your-scene")
    return sorted(seats, key=lambda seat: (seat not in scene.prompts, seat != picked, seat not in scene.awaited))


def held_seats(live: LiveScene, player: int) -> list[int]:
    """Whoever has stepped out of a gathering may come back. Whoever is out of a fight may not."""
    kind, state = live.scene.kind, live.scene.state
    return [seat for seat in live.scene.seats_of(player) if kind.keeps(state, seat) or not kind.gathering(state)]


@allowed_to(seat_player)
async def pick_seat(actor: Actor, live: LiveScene, seat: int) -> None:
    """For a player who holds several."""
    player = actor.player.id
    if seat not in own_seats(live, player):
        raise Refusal("refused-not-your-character")
    live.card = live.card.but(focus=live.card.focus | {player: seat})
    await live.save()


@allowed_to(seat_player)
async def keep_draft(actor: Actor, live: LiveScene, seat: int, draft: Choice) -> None:
    player = actor.player.id
    live.scene = live.scene.with_draft(seat, draft)
    live.note_seen(player)
    await live.save()


@allowed_to(seat_player)
async def drop_draft(actor: Actor, live: LiveScene, seat: int) -> None:
    live.scene = live.scene.but(drafts={each: draft for each, draft in live.scene.drafts.items() if each != seat})
    await live.save()


def ensure_meant(live: LiveScene, player: int, seat: int) -> None:
    """A button of the shared keypad names no seat, so a double press would answer for the player's next one too."""
    scene = live.scene
    meant = seat in scene.sealed or seat in scene.drafts or live.card.focus.get(player) == seat
    if not meant and any(scene.sealed[own].by_hand for own in scene.seats_of(player) if own in scene.sealed):
        raise Refusal("refused-pick-seat")


@allowed_to(seat_player)
async def answer(actor: Actor, live: LiveScene, seat: int, choice: Choice, then: Choice | None = None) -> None:
    player = actor.player.id
    live.card = live.card.but(focus={who: picked for who, picked in live.card.focus.items() if who != player})
    live.wait_for(player, None)
    await live.play(Answer(seat, live.scene.step, choice, then), player)
    await _end_absence(live, player, seat)


@allowed_to(seat_player)
async def act_aside(actor: Actor, live: LiveScene, seat: int, choice: Choice) -> None:
    player = actor.player.id
    await live.play(Aside(seat=seat, choice=choice), player)
    await _end_absence(live, player, seat)


@allowed_to(seat_player)
async def keep_plan(actor: Actor, live: LiveScene, seat: int, planned: Scene) -> None:
    """`planned` comes from `PlannedTurn`. Like a draft, it is no move."""
    live.scene = planned
    live.note_seen(actor.player.id)
    await live.save()


@allowed_to(seat_player)
async def answer_ahead(actor: Actor, live: LiveScene, seat: int, planned: Scene) -> None:
    player = actor.player.id
    await keep_plan(actor, live, seat, planned)
    await _end_absence(live, player, seat)


async def _end_absence(live: LiveScene, player: int, moved: int) -> None:
    """Whoever moves is back, for all their seats in that scene."""
    if player in live.card.back_at:
        live.wait_for(player, None)
        await live.redraw()
    for seat in live.scene.seats_of(player):
        controller = live.scene.controller(seat)
        if not live.scene.over and (controller.away or (seat == moved and controller.misses)):
            await live.play(Handover(seat, {"away": False, "misses": 0}))


@allowed_to(seat_player)
async def take_stance(actor: Actor, live: LiveScene, seat: int, stance: Choice) -> None:
    """It stays with the character, unless a substitute takes it."""
    player = actor.player.id
    controller = live.scene.controller(seat)
    character = await Character.at(live.table, controller.character or 0)
    if character and character.owner == player:
        await give_orders(actor, character, character.orders | stance)
    else:
        await live.play(Handover(seat, {"orders": controller.orders | stance}), player)


async def wanted_by(live: LiveScene) -> list[Character]:
    """The free characters of other players that a gathering is calling for."""
    if (wanted := live.scene.kind.wanted(live.scene.state)) is None:
        return []
    free = await Character.where(
        table_id=live.table.id, system=live.system, scene_id=None, approved=True, owner_left=False, owner__isnull=False
    )
    return [each for each in free if each.counted and each.owner not in live.scene.players and wanted(each.sheet)]


@allowed_to(owner)
async def give_orders(actor: Actor, character: Character, orders: Choice) -> None:
    player = actor.player.id
    await character.write(orders=orjson.dumps(orders).decode())
    live, seat = await LiveScene.holding(actor.work, character) or (None, 0)
    # A substitute's seat takes no orders from the character's owner.
    if live and live.scene.controller(seat).player == player:
        await live.play(Handover(seat, {"orders": orders, "misses": 0}), player)


async def set_absence(live: LiveScene, player: int, until: int | None, plays_on: bool) -> None:
    live.wait_for(player, until)
    for seat in live.scene.seats_of(player):
        if not live.scene.over:
            await live.play(Handover(seat, {"away": plays_on, "misses": 0}))
