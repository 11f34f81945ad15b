"""One check outside any other scene: a cat's own, one that the GM calls, or two cats' against each other."""

from functools import partial
from typing import Literal, Self

from engine.cats.bids import Bids, search_effort
from engine.cats.check import KNACK, MOST_KNACKS_AT_ONCE, Check, chosen_check, knacks_for
from engine.cats.rules import CatRules
from engine.cats.sheet import SKILLS, Cat, Pool, Skill
from engine.dice import Dice
from engine.kind import Kind, Moved
from engine.model import expect
from engine.prompt import Choice, Prompt, number, word
from engine.referee.intervention import Aside, Intervention
from engine.refusal import Refusal
from engine.state import Event, Outcome, Seat, Setup, State

MOST_CALLED = 6
HIGHEST_DIFFICULTY = 40
HIGHEST_HIDDEN = 20
"""Each hidden difficulty needs a button."""
CANCEL: Choice = {"act": "cancel"}
EXPIRE: Choice = {"act": "expire"}
_MODEST_PRICE = 6
"""Twenty knacks give hundreds of dearer ways to a total, and a panel has room for seven."""
_NO_BID: Choice = {"bid": 0}
_NO_DIFFICULTY: Choice = {"difficulty": 0}
_REFEREE = "referee"

Mode = Literal["own", "called", "opposed"]


class TrialSetup(Setup):
    tag: str = "cats.check.setup"
    kind: str = "cats.check"
    mode: Mode = "own"
    skill: Skill
    difficulty: int = 0
    """Of a cat's own check; 0 for none. A hidden one is never here: see `referee`."""
    invited: str = ""
    """The only cat that may accept, if the challenge is not open."""

    def uninvited(self) -> Self:
        return self.but(invited="")


class Entrant(Seat):
    sheet: Cat
    skill: Skill | None = None
    check: Check | None = None


class Checked(Event):
    tag: str = "cats.check.made"
    seat: int
    check: Check


class TrialState(State[Entrant]):
    tag: str = "cats.check"
    rules: CatRules
    mode: Mode
    difficulty: int = 0
    """0 while there is none, or it is hidden."""
    invited: str = ""
    called_off: Literal["cancelled", "expired"] | None = None

    @property
    def cats(self) -> tuple[Entrant, ...]:
        return tuple(seat for seat in self.seats if seat.npc != _REFEREE)

    @property
    def unanswered(self) -> bool:
        """A challenge that nobody has accepted yet."""
        return self.mode == "opposed" and len(self.seats) == 1 and not self.called_off

    @property
    def winners(self) -> tuple[int, ...]:
        totals = {cat.id: cat.check.total for cat in self.cats if cat.check}
        if self.mode == "opposed":
            return tuple(seat for seat, total in totals.items() if total > min(totals.values()))
        return tuple(seat for seat, total in totals.items() if 0 < self.difficulty <= total)

    def bids(self, seat: int) -> Bids:
        return Bids(self.seat(seat).sheet, self.rules.content, self.seat(seat).skill)

    def check(self, seat: int, choice: Choice) -> Check:
        return chosen_check(self.seat(seat).sheet, self.rules.content, self.seat(seat).skill, choice)

    def worthwhile(self, seat: int) -> list[Check]:
        """Against a known difficulty, the free try and the cheapest successes. Else the modest bids, and the best."""
        bids = self.bids(seat)
        if self.difficulty:
            return bids.cheapest(lambda total: total >= self.difficulty)
        modest, best = bids.cheapest(lambda total: total, _MODEST_PRICE), bids.reaching(bids.best_total())
        return [*modest, best] if best.price > _MODEST_PRICE else modest


def referee(seat: int) -> Seat:
    """The GM's seat. The difficulty is its sealed answer, so it is as secret as any bid until every cat has checked."""
    blank = Cat(strength=Pool(score=1), intelligence=Pool(score=1), spirit=Pool(score=1))
    return Seat(id=seat, name="", gender="m", sheet=blank, npc=_REFEREE)


class Trial(Kind[TrialState]):
    name = "cats.check"

    def start(self, setup: Setup, dice: Dice) -> Moved[TrialState]:
        if not isinstance(setup, TrialSetup):
            # A simulation gives only terms.
            setup = TrialSetup.model_validate(
                {"skill": SKILLS[0], **setup.terms, "seats": setup.seats, "rules": setup.rules}
            )
        for seat in setup.seats:
            seat.sheet.ensure_fit()
        seats = tuple(Entrant(**dict(seat), skill=setup.skill) for seat in setup.seats)
        rules = expect(CatRules, setup.rules)
        return TrialState(
            seats=seats, rules=rules, mode=setup.mode, difficulty=setup.difficulty, invited=setup.invited
        ), []

    def variants(self, rules: CatRules) -> dict[str, tuple[str, ...]]:
        return {"skill": SKILLS, "difficulty": tuple(map(str, range(1, HIGHEST_DIFFICULTY + 1)))}

    def prompts(self, state: TrialState) -> tuple[Prompt, ...]:
        if state.called_off:
            return ()
        if state.unanswered:
            return (Prompt(state.seats[0].id, "challenge", EXPIRE, (CANCEL, EXPIRE)),)
        if undecided := next((cat for cat in state.cats if cat.skill is None), None):
            skills: list[Choice] = [{"skill": skill} for skill in SKILLS]
            return (Prompt(undecided.id, "skill", CANCEL, (*skills, CANCEL)),)
        return tuple(_prompt(state, seat) for seat in state.standing)

    def resolve(self, state: TrialState, choices: dict[int, Choice], dice: Dice) -> Moved[TrialState]:
        events: list[Event] = []
        for seat, choice in sorted(choices.items()):
            entrant = state.seat(seat)
            if choice in (CANCEL, EXPIRE):
                state = state.but(called_off="cancelled" if choice == CANCEL else "expired")
            elif "skill" in choice:
                state = state.with_seat(entrant.but(skill=word(choice, "skill")))
            elif "difficulty" in choice:
                state = state.with_seat(entrant.but(standing=False)).but(difficulty=number(choice, "difficulty"))
            else:
                check = state.check(seat, choice)
                state = state.with_seat(entrant.but(sheet=check.paid(entrant.sheet), check=check, standing=False))
                events.append(Checked(seat=seat, check=check))
        return state, events

    def gathering(self, state: TrialState) -> bool:
        return state.unanswered

    def open_sides(self, state: TrialState) -> tuple[int, ...]:
        return (state.seats[0].side + 1,) if state.unanswered else ()

    def join(self, state: TrialState, seat: Seat, dice: Dice) -> Moved[TrialState]:
        seat.sheet.ensure_fit()
        if state.invited not in ("", seat.name):
            raise Refusal("cats-refused-not-challenged", name=state.invited)
        return state.but(seats=(*state.seats, Entrant(**dict(seat))), invited=""), []

    def wanted_name(self, state: TrialState) -> str:
        return state.invited

    def uninvited(self, state: TrialState) -> TrialState:
        return state.but(invited="")

    def declined(self, state: TrialState, choice: Choice) -> Intervention | None:
        return Aside(seat=state.seats[0].id, choice=CANCEL) if state.unanswered and choice == CANCEL else None

    def asides(self, state: TrialState, seat: int | None) -> tuple[Choice, ...]:
        return (CANCEL,) if state.unanswered and seat == state.seats[0].id else ()

    def aside(self, state: TrialState, seat: int | None, choice: Choice, dice: Dice) -> Moved[TrialState]:
        return state.but(called_off="cancelled"), []

    def leave(self, state: TrialState, seat: int, dice: Dice) -> Moved[TrialState]:
        state = state.with_seat(state.seat(seat).but(standing=False))
        goes_on = state.mode == "called" and any(cat.standing or cat.check for cat in state.cats)
        return state if goes_on else state.but(called_off="cancelled"), []

    def edited(self, state: TrialState, seat: int, dice: Dice) -> Moved[TrialState]:
        entrant = state.seat(seat)
        unfit = entrant.standing and (entrant.sheet.fainted or entrant.sheet.dead)
        return self.leave(state, seat, dice) if unfit else (state, [])

    def keeps(self, state: TrialState, seat: int) -> bool:
        return state.seat(seat).standing

    def by_tactics(self, view: TrialState, prompt: Prompt, dice: Dice) -> Choice:
        """It keeps its last point. Against the unknown it varies its bid, so that a rival cannot count on it."""
        if prompt.name == "skill":
            return {"skill": max(SKILLS, key=lambda skill: _base(view, prompt.seat, skill))}
        if prompt.name == "difficulty":
            return {"difficulty": dice.between(5, 8)}
        if prompt.name != "bid":
            return prompt.default
        cat = view.seat(prompt.seat).sheet
        safe = [check for check in view.worthwhile(prompt.seat) if not check.takes_last_point(cat)]
        if view.difficulty:
            return next((check for check in safe if check.total >= view.difficulty), safe[0]).choice
        most = dice.between(0, 2)
        return max((check for check in safe if check.price <= most), key=lambda check: check.total).choice

    def effort(self, state: TrialState) -> int:
        return sum(5 * search_effort(seat.sheet) for seat in state.standing)

    def outcome(self, state: TrialState) -> Outcome:
        return Outcome(sheets={seat.id: seat.sheet for seat in state.seats}, winners=state.winners)


def _base(state: TrialState, seat: int, skill: Skill) -> int:
    cat = state.seat(seat).sheet
    return cat.pool(state.rules.content.skills[skill]).score + cat.skill(skill)


def _prompt(state: TrialState, entrant: Entrant) -> Prompt:
    if entrant.npc == _REFEREE:
        hidden: list[Choice] = [{"difficulty": each} for each in range(1, HIGHEST_HIDDEN + 1)]
        return Prompt(entrant.id, "difficulty", _NO_DIFFICULTY, (*hidden, _NO_DIFFICULTY))
    if state.mode == "own":
        options = tuple(check.choice for check in state.worthwhile(entrant.id))
        return Prompt(entrant.id, "bid", options[0], options)
    # A form, as several cats may share one keypad.
    cat, content = entrant.sheet, state.rules.content
    assert entrant.skill
    parts: list[Choice] = [{"bid": bid} for bid in range(cat.pool(content.skills[entrant.skill]).in_hand + 1)]
    parts += [{KNACK + knack: 1} for knack in knacks_for(cat, content, entrant.skill)]
    check = partial(_ensure_affordable, state, entrant.id)
    return Prompt(entrant.id, "bid", _NO_BID, parts=tuple(parts), check=check, independent=state.mode == "called")


def _ensure_affordable(state: TrialState, seat: int, choice: Choice) -> None:
    cat, check = state.seat(seat).sheet, state.check(seat, choice)
    if len(check.knacks) > MOST_KNACKS_AT_ONCE:
        raise Refusal("cats-refused-many-knacks", most=MOST_KNACKS_AT_ONCE)
    if pool := check.shortfall(cat):
        raise Refusal("cats-refused-short", ability=pool, points=cat.pool(pool).in_hand, needed=check.cost[pool])
