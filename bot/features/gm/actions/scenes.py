"""What a GM does to a scene."""

from bot.campaign.actor import Actor
from bot.campaign.gm_actions import Recorded, SceneAction, action_in, record
from bot.campaign.permissions import allowed_to, gm
from bot.campaign.scenes.handover import hand_over
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.gm.actions.undo import Undo
from engine.prompt import Choice
from engine.referee.inputs import Timeout
from engine.referee.intervention import Aside, Halt, Leave
from engine.refusal import Refusal


@allowed_to(gm)
async def skip(actor: Actor, live: LiveScene) -> Recorded:
    done = await _record(actor, live, "skip", live.scene.awaited)
    await live.play(Timeout(skipped=True))
    return done


@allowed_to(gm)
async def set_paused(actor: Actor, live: LiveScene, paused: bool) -> Recorded:
    if paused == live.card.paused:
        raise Refusal("refused-gm-same", then="gm")
    done = await _record(actor, live, "pause" if paused else "resume")
    await live.set_paused(paused)
    return done


@allowed_to(gm)
async def end(actor: Actor, live: LiveScene) -> Recorded:
    done = await _record(actor, live, "end")
    await live.play(Halt(reason="gm"))
    return done


@allowed_to(gm)
async def act_aside(actor: Actor, live: LiveScene, choice: Choice) -> Recorded:
    done = await record(actor, action_in(live.system, live.scene, "aside").but(choice=choice), live=live)
    await live.play(Aside(seat=None, choice=choice))
    return done


@allowed_to(gm)
async def give_seat(actor: Actor, live: LiveScene, seat: int, player: int | None) -> Recorded:
    """With None, to its tactics."""
    if player == live.scene.controller(seat).player:
        raise Refusal("refused-gm-same", then="gm")
    done = await _record(actor, live, "hand" if player else "tactics", (seat,), player)
    await hand_over(live, seat, player)
    return done


@allowed_to(gm)
async def remove(actor: Actor, live: LiveScene, seat: int) -> Recorded:
    done = await _record(actor, live, "remove", (seat,))
    await live.play(Leave(seat=seat, reason="removed"))
    return done


@allowed_to(gm)
async def undo(actor: Actor, live: LiveScene, move_id: int) -> Recorded:
    undoing = await Undo.of(live)
    if undoing.move.id != move_id:
        raise Refusal("refused-undo-moved", then="undo")
    action = action_in(live.system, live.scene, "undo").but(events=tuple(undoing.events), undone_move=move_id)
    done = await record(actor, action, live=live)
    await undoing.carry_out()
    return done


async def _record(
    actor: Actor, live: LiveScene, what: SceneAction, seats: tuple[int, ...] = (), subject: int | None = None
) -> Recorded:
    return await record(actor, action_in(live.system, live.scene, what, seats), subject, live)
