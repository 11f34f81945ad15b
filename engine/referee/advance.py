"""Advances any scene by one input, then lets orders and tactics play on until a person is needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.catalog import kinds
from engine.dice import Dice, RecordingDice
from engine.kind import Instructions
from engine.prompt import Choice, Prompt
from engine.referee.inputs import Answer, Arrival, Handover, Input, Timeout
from engine.referee.inputs import Resume as Resume
from engine.referee.intervention import Halt, Intervention, Join, Leave, Presence
from engine.referee.journal import Entry, Missed
from engine.referee.planned_turn import due_plan, in_peril
from engine.referee.scene import Controller, Plan, Scene, Sealed
from engine.refusal import Refusal
from engine.state import OWN_SIDE, Event, Setup, State

ORDERS_PAUSE_AFTER = 100
MISSES_TO_WITHDRAW = 2
MOST_ARRIVALS = 50
"""Players' seats in one scene's life. Those who left a gathering keep theirs, as their characters go home from them."""
PRESS_BUDGET = 500
"""The work that one press may do. A unit is about a tenth of a millisecond, but is counted and never timed."""
_DICE_A_UNIT = 8
_RUNAWAY_STEPS = 20_000


@dataclass
class Progress:
    scene: Scene
    entries: list[Entry] = field(default_factory=list)
    planned: list[int] = field(default_factory=list)
    """The seats whose plans were played, in order."""

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.told]


def begin(setup: Setup, controllers: Mapping[int, Controller], dice: Dice, budget: int | None = None) -> Progress:
    referee = _Referee(
        Scene(kind_name=setup.kind, state=State(tag="", seats=()), step=0, controllers=dict(controllers)), dice
    )
    referee.start(setup)
    return referee.play_on(ORDERS_PAUSE_AFTER, budget)


def advance(
    scene: Scene, given: Input, dice: Dice, held: bool = False, budget: int | None = None, most_plans: int | None = None
) -> Progress:
    """Raises a Refusal, and changes nothing, if the input is not legal now.

    In a `held` scene nothing is answered for a player, whether by orders or because they are away.
    It stops, with `Scene.runs_on`, before a step that would overrun a `budget` of work. At least one step is played,
    and with the same dice the stretch comes out as it would have in one call. After `most_plans`, plans wait.
    """
    if scene.over:
        raise Refusal("refused-scene-over")
    referee = _Referee(scene, dice, most_plans)
    match given:
        case Answer():
            referee.answer(given)
        case Timeout():
            referee.time_out(given.skipped)
        case Arrival():
            referee.arrive(given)
        case Handover():
            referee.hand_over(given)
        case Intervention():
            referee.intervene(given)
    return referee.play_on(0 if held else ORDERS_PAUSE_AFTER, budget)


class _Referee:
    def __init__(self, scene: Scene, dice: Dice, most_plans: int | None = None) -> None:
        self.scene, self.dice, self.most_plans = scene, dice, most_plans
        self.planned: list[int] = []
        self.entries: list[Entry] = []
        self.missed: list[Missed] = []
        self.taken_back: set[tuple[int, int]] = set()
        """Steps and seats. They are not answered early again, or allies' orders could undo each other for ever."""

    def start(self, setup: Setup) -> None:
        dice = RecordingDice(self.dice)
        state, events = kinds()[setup.kind].start(setup, dice)
        controllers = {
            seat.id: self.scene.controllers[seat.id].but(last_answers={})
            for seat in setup.seats
            if seat.id in self.scene.controllers
        }
        self.scene = Scene(kind_name=setup.kind, state=state, step=self.scene.step + 1, controllers=controllers)
        self._record(dice, events, setup=setup)

    def answer(self, answer: Answer) -> None:
        if not self.scene.fits(answer.step, answer.seat):
            raise Refusal("refused-old-button")
        if not (prompt := self.scene.prompts.get(answer.seat)):
            raise Refusal("refused-not-offered")
        prompt.ensure_legal(answer.choice)
        last_answers = self.scene.controller(answer.seat).last_answers | {prompt.name: answer.choice}
        self.scene = self.scene.with_controller(answer.seat, last_answers=last_answers, misses=0, away=False)
        self._seal(answer.seat, answer.choice, by_hand=True)
        self._note_presence(answer.seat)
        if answer.then is not None and self.scene.ready:
            self._resolve()
            self.answer(Answer(answer.seat, self.scene.step, answer.then))

    def time_out(self, skipped: bool) -> None:
        step, late = self.scene.step, self.scene.awaited
        # A gathering's deadline is for those who might come, so its host misses nothing.
        gathering = self.scene.kind.gathering(self.scene.state)
        at_fault = () if skipped or gathering else late
        silent = [seat for seat in at_fault if self._never_came(seat)]
        for seat in at_fault:
            was = self.scene.controller(seat)
            self.scene = self.scene.with_controller(seat, misses=was.misses + 1, away=was.away or seat in silent)
            self._note_presence(seat)
        withdrawn = [seat for seat in at_fault if self.scene.controller(seat).misses >= MISSES_TO_WITHDRAW]
        if len(withdrawn) > 1 and all(seat.id in withdrawn for seat in self.scene.state.standing):
            # Withdrawing them one by one would make the last a winner.
            self.intervene(Halt(reason="abandoned"))
        for seat in withdrawn:
            if not self.scene.over and self.scene.state.seat(seat).standing:
                self.intervene(Leave(seat=seat, reason="missed"))
        if self.scene.step != step:
            # A withdrawal has moved play on, so the late have nothing left to answer.
            return
        for seat in self.scene.awaited:
            if seat in late:
                if not gathering:
                    self.missed.append(Missed(seat=seat, skipped=skipped, now_away=seat in silent))
                self._seal(seat, self.scene.prompts[seat].default, by_hand=False)

    def _never_came(self, seat: int) -> bool:
        """It has neither orders nor an answer to its name, and keeps several players waiting."""
        scene, controller = self.scene, self.scene.controller(seat)
        others = {scene.controller(each.id).player for each in scene.state.standing} - {None, controller.player}
        silent = not (controller.orders or controller.last_answers or controller.away)
        return silent and len(others) > 1 and not scene.prompts[seat].independent

    def arrive(self, arrival: Arrival) -> None:
        if arrival.seat.side not in self.scene.kind.open_sides(self.scene.state):
            raise Refusal("refused-cannot-join")
        if sum(not seat.npc for seat in self.scene.state.seats) >= MOST_ARRIVALS:
            raise Refusal("refused-too-many-arrivals", most=MOST_ARRIVALS)
        seat_id = self.scene.state.next_seat_id
        side = seat_id if arrival.seat.side == OWN_SIDE else arrival.seat.side
        self.scene = self.scene.but(controllers=self.scene.controllers | {seat_id: arrival.controller})
        self.intervene(Join(seat=arrival.seat.but(id=seat_id, side=side)))

    def hand_over(self, handover: Handover) -> None:
        seat, scene = handover.seat, self.scene
        if not scene.state.has_seat(seat):
            raise Refusal("refused-already-out")
        # New orders answer afresh; a new player must not inherit the old one's secrets.
        new_player = handover.changes.get("player", scene.controller(seat).player) != scene.controller(seat).player
        if new_player:
            scene = scene.with_controller(seat, **dict(Controller(character=scene.controller(seat).character)))
            scene = scene.but(drafts=_without(scene.drafts, seat))
        if seat in scene.sealed and (new_player or not scene.sealed[seat].by_hand):
            scene = scene.but(sealed=_without(scene.sealed, seat))
        self.scene = scene.with_controller(seat, **handover.changes)
        self._note_presence(seat)

    def intervene(self, intervention: Intervention) -> None:
        before, dice = self.scene, RecordingDice(self.dice)
        if isinstance(intervention, Leave) and all(seat.id != intervention.seat for seat in before.state.standing):
            raise Refusal("refused-already-out")
        state, events = before.kind.intervene(before.state, intervention, dice)
        after = before.but(state=state)
        kept = {
            seat: prompt
            for seat, prompt in after.prompts.items()
            if seat in before.prompts and before.prompts[seat].name == prompt.name
        }
        self.scene = after.but(
            step=before.step if kept else before.step + 1,
            controllers={seat: controller for seat, controller in before.controllers.items() if state.has_seat(seat)},
            sealed={seat: s for seat, s in before.sealed.items() if seat in kept and kept[seat].allows(s.choice)},
            drafts={seat: draft for seat, draft in before.drafts.items() if seat in kept and kept[seat].allows(draft)},
            open_since={seat: step for seat, step in before.open_since.items() if seat in kept},
        )
        self._record(dice, events, intervention=intervention)

    def play_on(self, most_under_orders: int, budget: int | None) -> Progress:
        under_orders, work = self.scene.under_orders, 0
        for _ in range(_RUNAWAY_STEPS):
            if self.scene.over:
                if self.scene.state.halted or not (sequel := self.scene.kind.sequel(self.scene.state)):
                    break
                self.start(sequel)
                continue
            ordered, step = False, self.scene.step
            for seat in self.scene.awaited:
                prompt = self.scene.prompts[seat]
                if (choice := self._unattended(prompt)) is not None:
                    self._seal(seat, choice, by_hand=False)
                elif under_orders < most_under_orders:
                    self._answer_for(prompt)
                    ordered = True
            if self.scene.step != step:
                # A plan has named its action and given its bid.
                continue
            if self._take_back_the_perilous():
                continue
            if not self.scene.ready:
                break
            under_orders += ordered
            effort = self.scene.kind.effort(self.scene.state)
            if budget is not None and work and work + effort > budget:
                return Progress(self.scene.but(under_orders=under_orders), self.entries, self.planned)
            self._resolve()
            work += max(1, effort) + len(self.entries[-1].dice) // _DICE_A_UNIT
        else:
            raise RuntimeError(f"{self.scene.kind_name} does not end")
        return Progress(self.scene.but(under_orders=0), self.entries, self.planned)

    def _unattended(self, prompt: Prompt) -> Choice | None:
        if prompt.answers_itself:
            return prompt.options[0]
        if self.scene.controller(prompt.seat).player is not None:
            return None
        kind = self.scene.kind
        choice = kind.by_tactics(self.scene.view(prompt.seat), prompt, self.dice)
        prompt.ensure_legal(choice)
        return choice

    def _answer_for(self, prompt: Prompt) -> None:
        """A plan comes before orders, even while it waits."""
        early = (self.scene.step, prompt.seat) not in self.taken_back
        if early and (plan := due_plan(self.scene, prompt.seat)):
            if self.most_plans is None or len(self.planned) < self.most_plans:
                self._play(prompt, plan)
        elif early and (choice := self._instructed(prompt)) is not None:
            self._seal(prompt.seat, choice, by_hand=False, early=True)
        elif self._goes_on_without(prompt.seat):
            self._seal(prompt.seat, prompt.default, by_hand=False)

    def _take_back_the_perilous(self) -> bool:
        """An answer that was safe when it was sealed may not be after an ally's move, a departure or the GM's edit."""
        scene = self.scene
        others = len(scene.prompts) > 1
        seats = [s for s, each in scene.sealed.items() if others and each.early and in_peril(scene, s, each.choice)]
        for seat in seats:
            self.taken_back.add((scene.step, seat))
            self.scene = self.scene.but(sealed=_without(self.scene.sealed, seat))
        return bool(seats)

    def _play(self, prompt: Prompt, plan: Plan) -> None:
        seat = prompt.seat
        self.planned.append(seat)
        self._seal(seat, plan.choice, by_hand=True, early=True)
        last_answers = self.scene.controller(seat).last_answers | {prompt.name: plan.choice}
        again = None if plan.repeats_in is None else plan.but(played=True)
        self.scene = self.scene.with_controller(seat, plan=again, last_answers=last_answers)
        if plan.then is not None:
            self._resolve()
            self._seal(seat, plan.then, by_hand=True)

    def _instructed(self, prompt: Prompt) -> Choice | None:
        scene, controller = self.scene, self.scene.controller(prompt.seat)
        instructions = Instructions(controller.orders, controller.last_answers.get(prompt.name))
        choice = scene.kind.by_orders(scene.view(prompt.seat), prompt, instructions, self.dice)
        safe = choice is not None and prompt.allows(choice) and not in_peril(scene, prompt.seat, choice)
        return choice if safe else None

    def _goes_on_without(self, seat: int) -> bool:
        """With nobody left to wait, there is no reason to play on without those who are away."""
        scene = self.scene
        if not scene.controller(seat).away or scene.kind.gathering(scene.state):
            return False
        others = (scene.controller(each.id) for each in scene.state.standing)
        return any(other.player is not None and not other.away for other in others)

    def _resolve(self) -> None:
        scene, dice = self.scene, RecordingDice(self.dice)
        choices = {seat: scene.sealed[seat].choice for seat in scene.ready}
        state, events = scene.kind.resolve(scene.state, choices, dice)
        rest = [seat for seat in scene.prompts if seat not in choices]
        self.scene = scene.but(
            state=state,
            step=scene.step + 1,
            sealed={seat: sealed for seat, sealed in scene.sealed.items() if seat in rest},
            drafts={seat: draft for seat, draft in scene.drafts.items() if seat in rest},
            open_since={seat: scene.asked_at(seat) for seat in rest},
        )
        self._record(dice, events, choices=choices, missed=tuple(self.missed))
        self.missed = []

    def _seal(self, seat: int, choice: Choice, by_hand: bool, early: bool = False) -> None:
        scene = self.scene
        if scene.controller(seat).plan and seat not in scene.sealed and scene.kind.has_turn(scene.state, seat):
            self.scene = scene.with_controller(seat, plan=None)
        sealed = self.scene.sealed | {seat: Sealed(choice=choice, by_hand=by_hand, early=early)}
        self.scene = self.scene.but(sealed=sealed, drafts=_without(self.scene.drafts, seat))

    def _note_presence(self, seat: int) -> None:
        controller = self.scene.controller(seat)
        absent = controller.away or controller.misses > 0
        if self.scene.state.seat(seat).absent != absent:
            self.intervene(Presence(seat=seat, absent=absent))

    def _record(self, dice: RecordingDice, events: list[Event], **call: Any) -> None:
        self.entries.append(Entry(dice=tuple(dice.drawn), events=tuple(events), **call))


def _without(by_seat: Mapping[int, Any], seat: int) -> dict[int, Any]:
    return {other: value for other, value in by_seat.items() if other != seat}
