"""Healing as part of a day: the text's own check, with no scene, so that the patient is free while it waits."""

from dataclasses import dataclass

from engine.cats.check import Check
from engine.cats.heal import CALL_BOT, TREAT_SELF, Heal, HealState, Treated, safe_treatments
from engine.cats.life.duties import Context
from engine.cats.life.needs import after_treatment, ensure_herbs
from engine.cats.pile import Pile
from engine.dice import Dice
from engine.model import expect
from engine.refusal import Refusal
from engine.state import Seat, Setup

CALL_WAITS = 2
"""Dawns, so that a healer who plays in the morning sees the evening's calls."""


@dataclass(frozen=True)
class Bedside:
    state: HealState
    healer: int
    checks: tuple[Check, ...]
    """Each heals, and leaves the healer a point. The last heals most."""


@dataclass(frozen=True)
class Cared:
    state: HealState
    treated: Treated
    pile: Pile


def call(context: Context, patient: Seat, dice: Dice) -> HealState:
    """A Refusal if that cat cannot be treated now."""
    state, _ = Heal().start(Setup(kind=Heal.name, seats=(patient,), rules=context.rules, today=context.today), dice)
    ensure_herbs(context.pile, context.rules)
    return state


def bedside(context: Context, patient: Seat, healer: Seat | None, dice: Dice) -> Bedside:
    """With no `healer`, the bot's."""
    kind, state = Heal(), call(context, patient, dice)
    if healer and healer != patient:
        state, _ = kind.join(state, healer.but(id=state.next_seat_id), dice)
    elif (choice := TREAT_SELF if healer else CALL_BOT) in kind.prompts(state)[0].options:
        state, _ = kind.resolve(state, {patient.id: choice}, dice)
    if state.healer is None:
        raise Refusal("refused-old-button")
    if not (checks := safe_treatments(state, state.healer)):
        raise Refusal("cats-refused-too-grave")
    return Bedside(state, state.healer, tuple(sorted(checks, key=lambda check: check.total)))


def treat(context: Context, at: Bedside, check: Check, patient: str, dice: Dice) -> Cared:
    """`patient` is a uid."""
    state, (treated,) = Heal().resolve(at.state, {at.healer: check.choice}, dice)
    pile = after_treatment(context.pile, context.rules)
    return Cared(state, expect(Treated, treated), pile.but(life=pile.life.answered({patient})))
