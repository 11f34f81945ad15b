"""The hunt: find, approach, catch and kill, each against a difficulty drawn only after the bid."""

from fractions import Fraction
from typing import Literal, get_args

from engine.cats.check import Check, affordable_checks, chosen_check, knacks_for
from engine.cats.content import Prey
from engine.cats.growth import with_experience
from engine.cats.meal import can_eat, eat
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat, Skill
from engine.dice import Dice
from engine.kind import Kind, Moved
from engine.model import expect
from engine.odds import chance_to_meet
from engine.prompt import Choice, Prompt, word
from engine.refusal import Refusal
from engine.state import Event, Outcome, Seat, Setup, State

Stage = Literal["find", "approach", "catch", "kill"]
Ending = Literal["eaten", "carried", "kept", "escaped", "left", "fainted"]
STAGES: tuple[Stage, ...] = get_args(Stage)
SKILLS_BY_STAGE: dict[Stage, tuple[Skill, ...]] = {
    "find": ("listen", "see", "smell"),
    "approach": ("sneak",),
    "catch": ("pounce",),
    "kill": ("bite",),
}
SECOND_CATCH_PENALTY = 2
LEAVE: Choice = {"act": "leave"}
EAT: Choice = {"act": "eat"}
CARRY: Choice = {"act": "carry"}


class Hunter(Seat):
    sheet: Cat


class Attempt(Event):
    tag: str = "cats.hunt.attempt"
    stage: Stage
    check: Check
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.check.total >= self.difficulty


class Carried(Event):
    """A catch on its way to the pile."""

    tag: str = "cats.hunt.carried"
    prey: str
    hunter: str


class HuntEnded(Event):
    tag: str = "cats.hunt.ended"
    ending: Ending
    regained: int = 0


class HuntState(State[Hunter]):
    tag: str = "cats.hunt"
    rules: CatRules
    prey_id: str | None = None
    attempts: tuple[Attempt, ...] = ()
    ending: Ending | None = None

    @property
    def hunter(self) -> Hunter:
        return self.seats[0]

    @property
    def cat(self) -> Cat:
        return self.hunter.sheet

    @property
    def prey(self) -> Prey:
        assert self.prey_id
        return self.rules.content.prey[self.prey_id]

    @property
    def stage(self) -> Stage | None:
        """The stage to pass next; None once the prey is killed."""
        passed = sum(attempt.passed for attempt in self.attempts)
        return STAGES[passed] if passed < len(STAGES) else None

    @property
    def failures(self) -> int:
        """At the present stage."""
        return sum(attempt.stage == self.stage for attempt in self.attempts)

    def difficulty(self, stage: Stage) -> tuple[int, int]:
        low, high = getattr(self.prey, stage)
        penalty = SECOND_CATCH_PENALTY if stage == self.stage == "catch" and self.failures else 0
        return low + penalty, high + penalty

    def chance(self, check: Check) -> Fraction:
        assert self.stage
        return chance_to_meet(check.total, *self.difficulty(self.stage))

    def with_cat(self, cat: Cat) -> "HuntState":
        return self.with_seat(self.hunter.but(sheet=cat))


def tries(stage: Stage, prey: Prey) -> int:
    return 2 if stage == "kill" or (stage == "catch" and not prey.bird) else 1


def worthwhile_checks(state: HuntState, skill: Skill) -> list[Check]:
    """Leaves out each bid that another matches in chance for no more of any pool, and paid bids with no chance."""
    content = state.rules.content
    checks = affordable_checks(state.cat, content, skill, knacks_for(state.cat, content, skill))
    rated = sorted(((check, state.chance(check)) for check in checks), key=lambda pair: (pair[0].price, -pair[1]))
    kept: list[tuple[Check, Fraction]] = []
    for check, chance in rated:
        if not any(odds >= chance and _costs_no_more(other, check) for other, odds in kept):
            kept.append((check, chance))
    return [check for check, _ in kept]


def _costs_no_more(check: Check, other: Check) -> bool:
    return all(points <= other.cost.get(pool, 0) for pool, points in check.cost.items())


def offered_checks(state: HuntState) -> list[Check]:
    """With a free certainty, only that; a hopeless try only where there is no other."""
    assert state.stage
    checks = [check for skill in SKILLS_BY_STAGE[state.stage] for check in worthwhile_checks(state, skill)]
    if sure := [check for check in checks if not check.price and state.chance(check) == 1]:
        return sure
    hopeful = [check for check in checks if state.chance(check)]
    return hopeful or [max(checks, key=lambda check: check.total)]


def chosen_try(state: HuntState, choice: Choice) -> Check:
    assert state.stage
    skill = next(skill for skill in SKILLS_BY_STAGE[state.stage] if skill == choice["skill"])
    return chosen_check(state.cat, state.rules.content, skill, choice)


class Hunt(Kind[HuntState]):
    name = "cats.hunt"

    def start(self, setup: Setup, dice: Dice) -> Moved[HuntState]:
        rules, hunter = expect(CatRules, setup.rules), Hunter(**dict(setup.seats[0]))
        cat = hunter.sheet
        cat.ensure_fit()
        if cat.today.hunts >= rules.hunts_a_day:
            raise Refusal("cats-refused-hunted-enough", then="me", most=rules.hunts_a_day)
        if not (weights := _prey_weights(rules)):
            raise Refusal("cats-refused-no-prey")
        state = HuntState(seats=(hunter,), rules=rules)
        if rules.pick_prey or cat.rank == "apprentice":
            return state, []
        return _on_the_trail(state, dice.weighted(weights)), []

    def prompts(self, state: HuntState) -> tuple[Prompt, ...]:
        if state.ending:
            return ()
        seat = state.hunter.id
        if state.prey_id is None:
            prey: list[Choice] = [{"prey": prey_id} for prey_id in _prey_weights(state.rules)]
            return (Prompt(seat, "prey", LEAVE, (*prey, LEAVE)),)
        if state.stage is None:
            hungry = can_eat(state.cat, state.rules)
            return (Prompt(seat, "catch", CARRY, (EAT, CARRY) if hungry else (CARRY,)),)
        bids: list[Choice] = [{"skill": str(check.skill), **check.choice} for check in offered_checks(state)]
        return (Prompt(seat, "stage", LEAVE, (*bids, LEAVE)),)

    def resolve(self, state: HuntState, choices: dict[int, Choice], dice: Dice) -> Moved[HuntState]:
        choice = choices[state.hunter.id]
        if choice == LEAVE:
            return _ended(state, "left")
        if choice == CARRY:
            return _ended(state, "carried" if state.rules.pile else "kept")
        if choice == EAT:
            cat = eat(state.cat, state.prey)
            return state.with_cat(cat).but(ending="eaten"), [
                HuntEnded(ending="eaten", regained=state.cat.spent - cat.spent)
            ]
        if "prey" in choice:
            return _on_the_trail(state, word(choice, "prey")), []
        return _attempted(state, chosen_try(state, choice), dice)

    def leave(self, state: HuntState, seat: int, dice: Dice) -> Moved[HuntState]:
        return self.resolve(state, {seat: self.prompts(state)[0].default}, dice)

    def edited(self, state: HuntState, seat: int, dice: Dice) -> Moved[HuntState]:
        return self.leave(state, seat, dice) if state.cat.fainted or state.cat.dead else (state, [])

    def by_tactics(self, view: HuntState, prompt: Prompt, dice: Dice) -> Choice:
        """The cheapest bid that is likely to pass, or else the likeliest."""
        if prompt.name != "stage":
            return dice.pick(prompt.options[:-1])
        checks = {index: chosen_try(view, option) for index, option in enumerate(prompt.options[:-1])}
        safe = [index for index, check in checks.items() if not check.faints(view.cat)]
        best = max(safe, key=lambda i: (min(view.chance(checks[i]), Fraction(2, 3)), -checks[i].price), default=-1)
        return prompt.options[best]

    def outcome(self, state: HuntState) -> Outcome:
        caught = state.prey_id is not None and state.stage is None
        # A catch still in the paws when the scene is stopped goes to the pile.
        carried = caught and state.rules.pile and state.ending != "eaten"
        return Outcome(
            sheets={state.hunter.id: state.cat},
            winners=(state.hunter.id,) if caught else (),
            deposits=(Carried(prey=str(state.prey_id), hunter=state.hunter.name),) if carried else (),
        )


def _prey_weights(rules: CatRules) -> dict[str, int]:
    return {prey_id: prey.weight for prey_id, prey in rules.content.prey.items() if prey.weight}


def _on_the_trail(state: HuntState, prey_id: str) -> HuntState:
    cat = state.cat
    return state.with_cat(cat.but(today=cat.today.but(hunts=cat.today.hunts + 1))).but(prey_id=prey_id)


def _attempted(state: HuntState, check: Check, dice: Dice) -> Moved[HuntState]:
    stage = state.stage
    assert stage
    attempt = Attempt(stage=stage, check=check, difficulty=dice.between(*state.difficulty(stage)))
    state = state.with_cat(check.paid(state.cat)).but(attempts=(*state.attempts, attempt))
    if state.stage is None:
        state = state.with_cat(with_experience(state.cat, state.rules))
    ending: Ending | None = None
    if state.cat.fainted:
        ending = "fainted"
    elif not attempt.passed and state.failures >= tries(stage, state.prey):
        ending = "escaped"
    state, events = _ended(state, ending) if ending else (state, [])
    return state, [attempt, *events]


def _ended(state: HuntState, ending: Ending) -> Moved[HuntState]:
    return state.but(ending=ending), [HuntEnded(ending=ending)]
