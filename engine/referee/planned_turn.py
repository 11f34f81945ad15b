"""Answering early. A plan changes no rule: it is played as the seat's own answer when its turn comes."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.dice import ScriptedDice, ScriptError
from engine.prompt import Choice, Prompt
from engine.referee.scene import Plan, Scene
from engine.refusal import Refusal

REAL_CHANCE = Fraction(1, 100)
"""From this `Kind.peril` up, only the player's own hand answers."""


def peril(scene: Scene, seat: int) -> Fraction:
    """An opponent that the GM plays by hand may do whatever a player may."""
    view = scene.view(seat)
    for opponent in (each for each in view.seats if each.npc and scene.controller(each.id).player is not None):
        view = view.with_seat(opponent.but(npc=""))
    return scene.kind.peril(view, scene.prompts[seat])


def in_peril(scene: Scene, seat: int, choice: Choice | None = None) -> bool:
    """As things stand, or else by giving that answer."""
    return peril(scene, seat) >= REAL_CHANCE or (choice is not None and too_risky(scene, scene.prompts[seat], choice))


def too_risky(scene: Scene, prompt: Prompt, choice: Choice) -> bool:
    return choice != prompt.default and scene.kind.peril_of(scene.view(prompt.seat), prompt, choice) >= REAL_CHANCE


def due_plan(scene: Scene, seat: int) -> Plan | None:
    """The plan that answers that seat's open prompt."""
    plan = scene.controller(seat).plan
    if plan is None or not scene.kind.has_turn(scene.state, seat):
        return None
    return plan if _fits(scene, seat, plan) and not in_peril(scene, seat) else None


def waiting_plans(scene: Scene) -> bool:
    return any(due_plan(scene, seat) for seat in scene.awaited)


@dataclass(frozen=True)
class PlannedTurn:
    """One seat's next turn, as far as it can be seen from now."""

    scene: Scene
    seat: int
    turn: Scene
    """As if the turn had come."""

    @classmethod
    def of(cls, scene: Scene, seat: int) -> "PlannedTurn | None":
        """None while the seat is awaited, or if it has no turn to come."""
        if scene.over or seat in scene.awaited or not scene.state.seat(seat).standing:
            return None
        if (state := scene.kind.foreseen(scene.state, seat)) is None:
            return None
        return cls(scene, seat, scene.but(state=state, sealed={}, drafts={}))

    @cached_property
    def plan(self) -> Plan | None:
        """None also for one that could not be played as things stand."""
        plan = self.scene.controller(self.seat).plan
        return plan if plan and _fits(self.turn, self.seat, plan) else None

    @cached_property
    def declared(self) -> Scene | None:
        """As if the planned action had been named, if its bid is a question of its own."""
        return as_declared(self.turn, self.seat, self.plan.choice) if self.plan else None

    @cached_property
    def asking(self) -> Scene | None:
        """The one whose prompt is still to be answered."""
        declared = self.declared
        if self.plan and (self.plan.then is not None or not declared or declared.prompts[self.seat].answers_itself):
            return None
        asking, draft = declared or self.turn, self.scene.controller(self.seat).draft_ahead
        return asking.but(drafts={self.seat: draft}) if draft and asking.prompts[self.seat].allows(draft) else asking

    def answered(self, choice: Choice, then: Choice | None = None) -> Scene:
        """The scene with that answer to `asking` in the seat's plan."""
        plan = self.plan.but(then=choice) if self.plan else Plan(choice=choice, then=then)
        if not _fits(self.turn, self.seat, plan):
            raise Refusal("refused-not-ahead")
        return self._with(plan)

    def drafted(self, draft: Choice | None) -> Scene:
        return self.scene.with_controller(self.seat, draft_ahead=draft)

    def repeating(self, repeats: bool) -> Scene:
        assert self.plan
        situation = self.scene.kind.situation(self.scene.state, self.seat) if repeats else None
        return self._with(self.plan.but(repeats_in=situation, played=False))

    def dropped(self) -> Scene:
        return self._with(None)

    def _with(self, plan: Plan | None) -> Scene:
        return self.scene.with_controller(self.seat, plan=plan, draft_ahead=None)


def _fits(turn: Scene, seat: int, plan: Plan) -> bool:
    if plan.played and plan.repeats_in != turn.kind.situation(turn.state, seat):
        return False
    if not _may_plan(turn, seat, plan.choice):
        return False
    declared = None if plan.then is None else as_declared(turn, seat, plan.choice)
    return plan.then is None or (declared is not None and _may_plan(declared, seat, plan.then))


def _may_plan(scene: Scene, seat: int, choice: Choice) -> bool:
    prompt = scene.prompts.get(seat)
    if prompt is None or not prompt.allows(choice):
        return False
    return scene.kind.may_plan(scene.state, prompt, choice) and not too_risky(scene, prompt, choice)


def as_declared(turn: Scene, seat: int, choice: Choice) -> Scene | None:
    """A step that rolls nothing and tells nothing only names what the seat is asked about next."""
    if len(turn.prompts) > 1:
        return None
    try:
        state, events = turn.kind.resolve(turn.state, {seat: choice}, ScriptedDice(()))
    except ScriptError:
        return None
    declared = turn.but(state=state)
    return declared if not events and seat in declared.prompts else None
