"""Takes a scene back to a snapshot."""

from collections.abc import Sequence

from engine.dice import Dice, RecordingDice
from engine.referee.advance import Progress
from engine.referee.intervention import Dawn, Intervention, Presence, Slept
from engine.referee.journal import Entry
from engine.referee.scene import Controller, Scene, Sealed


def rewind(present: Scene, snapshot: Scene, night_passed: bool, dice: Dice, slept: Sequence[Slept] = ()) -> Progress:
    """The snapshot under a new prompt id, with every choice open again.

    What is no move stays as it is now: orders, plans for later turns, substitutes, who is away, and a night that has
    passed. Orders do not answer yet, or they would play the same move again at once. The entries continue the
    snapshot's journal.
    """
    controllers = {seat.id: _controller(snapshot, present, seat.id) for seat in snapshot.state.seats}
    scene = snapshot.but(
        step=present.step + 1,
        controllers={seat: controller for seat, controller in controllers.items() if controller != Controller()},
        sealed={},
        drafts={},
        under_orders=0,
        open_since={},
    )
    lasting: list[Intervention] = [Dawn()] if night_passed else []
    lasting += [each for each in slept if scene.state.has_seat(each.seat)]
    for seat in scene.state.seats:
        if (absent := controllers[seat.id].away or controllers[seat.id].misses > 0) != seat.absent:
            lasting.append(Presence(seat=seat.id, absent=absent))
    entries = []
    for intervention in lasting:
        recording = RecordingDice(dice)
        state, events = scene.kind.intervene(scene.state, intervention, recording)
        scene = scene.but(state=state)
        entries.append(Entry(intervention=intervention, dice=tuple(recording.drawn), events=tuple(events)))
    return Progress(scene.but(sealed=_unattended(scene, dice)), entries)


def _controller(snapshot: Scene, present: Scene, seat: int) -> Controller:
    then, now = snapshot.controller(seat), present.controller(seat)
    if now.player is None or now.character != then.character:
        return then.but(plan=None)
    plan = None if seat in snapshot.prompts or (now.plan and now.plan.played) else now.plan
    if now.player != then.player:
        return now.but(last_answers={}, misses=0, plan=plan)
    return then.but(orders=now.orders, away=now.away, plan=plan)


def _unattended(scene: Scene, dice: Dice) -> dict[int, Sealed]:
    """Tactics choose afresh, as their first choice has been revealed."""
    kind, choices = scene.kind, {}
    for seat, prompt in scene.prompts.items():
        if prompt.answers_itself:
            choices[seat] = prompt.options[0]
        elif scene.controller(seat).player is None:
            choices[seat] = kind.by_tactics(kind.view(scene.state, seat), prompt, dice)
    return {seat: Sealed(choice=choice, by_hand=False) for seat, choice in choices.items()}
