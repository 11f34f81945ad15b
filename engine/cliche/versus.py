"""Players against players, one to one or in teams, and the winner's choice of the losers' fate."""

from fractions import Fraction
from functools import partial
from typing import Any

from engine.cliche.content import MOST_FIGHTERS
from engine.cliche.orders import (
    COVER,
    FIGHT_ON,
    HOLD_BACK,
    PACE,
    cliche_parts,
    cover_prompt,
    ensure_trained,
    ordered_cover,
    ordered_pace,
)
from engine.cliche.peril import contest_peril, volunteer_peril
from engine.cliche.round import LAST_ROUND, Combatant, Fate, RoundBegan, after_edit, with_fate, would_fall
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import Fighter
from engine.cliche.teams import Contest, arranged, could_volunteer, exchanged, landed, with_leaders
from engine.dice import Dice
from engine.kind import Instructions, Kind, Moved
from engine.length import length_of
from engine.model import expect
from engine.prompt import Choice, Prompt, word
from engine.refusal import Refusal
from engine.state import OWN_SIDE, Event, Outcome, Seat, Setup

YIELD: Choice = {"act": "yield"}
LEAD: Choice = FIGHT_ON | {"lead": 1}
SPARE: Choice = {"act": "spare"}
SPARE_ALL: Choice = {"act": "spare_all"}
CAPTURE: Choice = {"act": "capture"}
KILL: Choice = {"act": "kill"}
_FATES: dict[str, Fate] = {"spare": "spared", "spare_all": "spared", "capture": "captured", "kill": "killed"}


class Decided(Event):
    tag: str = "cliche.versus.decided"
    winners: tuple[int, ...]


def at_mercy(state: Contest) -> list[Combatant]:
    """The losers whose fate is still to be chosen."""
    if state.winning_side is None or state.stakes == "sparring":
        return []
    return [each for each in state.seats if each.side != state.winning_side and each.fate in ("out", "yielded")]


class Versus(Kind[Contest]):
    name = "cliche.versus"

    def start(self, setup: Setup, dice: Dice) -> Moved[Contest]:
        stakes: Any = setup.terms["stakes"]
        rules, length = expect(ClicheRules, setup.rules), length_of(setup.terms)
        state = Contest(seats=(), rules=rules, stakes=stakes, length=length, leaders={}, harms={})
        for seat in setup.seats:
            state = _seated(state, seat)
        return _carried_on(state, dice)

    def prompts(self, state: Contest) -> tuple[Prompt, ...]:
        if state.decided:
            return (_fate_prompt(state),) if at_mercy(state) else ()
        if state.harms:
            return tuple(cover_prompt(fighter.id) for fighter in could_volunteer(state))
        return tuple(_round_prompt(state, fighter) for fighter in state.standing)

    def resolve(self, state: Contest, choices: dict[int, Choice], dice: Dice) -> Moved[Contest]:
        if state.decided:
            return _judged(state, *next(iter(choices.items())))
        if state.harms:
            return _round_closed(state, choices, dice)
        events: list[Event] = []
        for fighter in state.standing:
            if choices[fighter.id] == YIELD:
                fighter, fated = with_fate(fighter, "yielded")
                state = state.with_seat(fighter)
                events.append(fated)
        if len(state.sides_standing) > 1:
            state, moves = arranged(state, choices)
            state, rolls = exchanged(state, dice)
            events = [RoundBegan(number=state.round), *events, *moves, *rolls]
        state, more = _carried_on(state, dice)
        return state, [*events, *more]

    def effort(self, state: Contest) -> int:
        return 2 * len(state.standing)

    def outcome(self, state: Contest) -> Outcome:
        return Outcome(sheets={each.id: self.parting(state, each.id) for each in state.seats}, winners=_winners(state))

    def keeps(self, state: Contest, seat: int) -> bool:
        """One who is out or has yielded stays for as long as a winner may yet choose its fate."""
        fighter = state.seat(seat)
        if fighter.standing or state.stakes == "sparring":
            return fighter.standing
        return fighter in at_mercy(state) if state.decided else fighter.fate in ("out", "yielded")

    def parting(self, state: Contest, seat: int) -> Fighter:
        return state.seat(seat).taken_away(state.stakes == "sparring", state.to_the_death)

    def open_sides(self, state: Contest) -> tuple[int, ...]:
        return () if state.decided or len(state.seats) >= MOST_FIGHTERS else (OWN_SIDE, *state.sides_standing)

    def join(self, state: Contest, seat: Seat, dice: Dice) -> Moved[Contest]:
        # A blow that was struck before it came is not the newcomer's to take.
        if seat.side in state.harms:
            raise Refusal("cliche-refused-mid-round")
        return _carried_on(_seated(state, seat), dice)

    def leave(self, state: Contest, seat: int, dice: Dice) -> Moved[Contest]:
        if state.decided and len(state.standing) == 1:
            return _judged(state, seat, SPARE_ALL)
        return _carried_on(state.with_seat(with_fate(state.seat(seat), "left")[0]), dice)

    def edited(self, state: Contest, seat: int, dice: Dice) -> Moved[Contest]:
        fighter, events = after_edit(state.seat(seat))
        state, more = _carried_on(state.with_seat(fighter), dice)
        return state, [*events, *more]

    def by_orders(self, view: Contest, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        if prompt.name == "cover":
            return ordered_cover(instructions.orders, *_who_would_fall(view, prompt.seat))
        if prompt.name == "fate":
            return None
        if instructions.orders.get(PACE.name) == "best":
            return self.by_tactics(view, prompt, dice)
        fighter = view.seat(prompt.seat)
        return ordered_pace(instructions.orders, fighter, view.chance(fighter.side))

    def by_tactics(self, view: Contest, prompt: Prompt, dice: Dice) -> Choice:
        """The largest pool that has a die to spare; a blow taken for an ally who might fall; mercy."""
        if prompt.name == "cover":
            return COVER if _who_would_fall(view, prompt.seat) == (True, False) else HOLD_BACK
        if prompt.name == "fate":
            return prompt.default
        fighter = view.seat(prompt.seat)
        tries = (fighter.but(cliche=cliche) for cliche in fighter.sheet.trained)
        best = max([fighter, *tries], key=lambda each: view.pool(each).size + (each.dice_left > 1))
        return FIGHT_ON if best.cliche == fighter.cliche else FIGHT_ON | {"cliche": best.cliche}

    def lethal(self, state: Contest) -> bool:
        return state.stakes != "sparring" and state.rules.death

    def peril(self, view: Contest, prompt: Prompt) -> Fraction:
        return self.peril_of(view, prompt, prompt.default)

    def peril_of(self, view: Contest, prompt: Prompt, choice: Choice) -> Fraction:
        """Even where nobody dies, a winner takes prisoners."""
        if view.stakes == "sparring" or prompt.name == "fate":
            return Fraction(0)
        if choice == YIELD:
            return Fraction(1)
        return (volunteer_peril if prompt.name == "cover" else contest_peril)(view, prompt.seat, choice)

    def has_turn(self, state: Contest, seat: int) -> bool:
        return not (state.decided or state.harms)

    def foreseen(self, state: Contest, seat: int) -> Contest | None:
        return None if state.decided else state.but(harms={}, spurred=(), round=state.round + 1)

    def situation(self, state: Contest, seat: int) -> str:
        return f"{super().situation(state, seat)} {state.seat(seat).sheet.harm}"


def _seated(state: Contest, seat: Seat) -> Contest:
    seat.sheet.ensure_fit()
    if len(state.seats) >= MOST_FIGHTERS:
        raise Refusal("refused-scene-full", most=MOST_FIGHTERS)
    return state.but(seats=(*state.seats, Combatant.seated(seat)))


def _round_prompt(state: Contest, fighter: Combatant) -> Prompt:
    """A lone player gets a button for each move. Several share one form."""
    if sum(not each.npc for each in state.standing) > 1:
        teams = len(state.standing) > len(state.sides_standing)
        parts = (*cliche_parts(state.standing), *([LEAD] if teams else []))
        return Prompt(fighter.id, "round", FIGHT_ON, (FIGHT_ON, YIELD), parts, partial(ensure_trained, fighter))
    changes = [FIGHT_ON | {"cliche": cliche} for cliche in fighter.sheet.trained if cliche != fighter.cliche]
    leading = [] if state.leads(fighter) else [LEAD]
    return Prompt(fighter.id, "round", FIGHT_ON, (FIGHT_ON, *changes, *leading, YIELD))


def _fate_prompt(state: Contest) -> Prompt:
    """The winners' leader chooses, unless a player could choose in a self-running leader's place."""
    judge = max(state.standing, key=lambda fighter: (not fighter.npc, state.leads(fighter)))
    first, *rest = at_mercy(state)
    mortal = state.rules.death and first.fate == "out" and not (first.absent or first.fell_absent)
    options = (SPARE, CAPTURE, *([KILL] if mortal else []), *([SPARE_ALL] if rest else []))
    return Prompt(judge.id, "fate", SPARE_ALL if rest else SPARE, options)


def _judged(state: Contest, judge: int, choice: Choice) -> Moved[Contest]:
    events: list[Event] = []
    for loser in at_mercy(state)[: None if choice == SPARE_ALL else 1]:
        loser, fated = with_fate(loser, _FATES[word(choice, "act")], by=judge)
        state = state.with_seat(loser)
        events.append(fated)
    return state, events


def _who_would_fall(state: Contest, seat: int) -> tuple[bool, bool]:
    """Whether the roll-off could put an ally out, and whether this seat falls by volunteering."""
    fighter = state.seat(seat)
    harm = state.harms[fighter.side]
    ally_falls = any(would_fall(ally, harm) for ally in state.team(fighter.side) if ally.id != seat)
    return ally_falls, would_fall(fighter, harm.but(taken_over=True))


def _winners(state: Contest) -> tuple[int, ...]:
    stayed_true = (None, "out", "backed_off")
    return tuple(each.id for each in state.seats if each.side == state.winning_side and each.fate in stayed_true)


def _round_closed(state: Contest, choices: dict[int, Choice], dice: Dice) -> Moved[Contest]:
    state, events = landed(state, choices, dice)
    goes_on = len(state.sides_standing) > 1 and state.round < LAST_ROUND
    state, more = with_leaders(state.but(round=state.round + 1)) if goes_on else _decided(state)
    return state, [*events, *more]


def _carried_on(state: Contest, dice: Dice) -> Moved[Contest]:
    """Plays on to the next point at which someone is asked."""
    if state.decided:
        return state, []
    if state.harms and not could_volunteer(state):
        return _round_closed(state, {}, dice)
    return with_leaders(state) if len(state.sides_standing) > 1 else _decided(state)


def _decided(state: Contest) -> Moved[Contest]:
    state = state.but(decided=True, harms={})
    return state, [Decided(winners=_winners(state))]
