"""The hunt, as shared code sees it."""

from engine.cats.bids import search_effort
from engine.cats.check import Check
from engine.cats.growth import path_is_walked, with_experience
from engine.cats.hunt.events import Attempt, Carried, Ending, HuntEnded, Noted
from engine.cats.hunt.fox import fight_for_catch
from engine.cats.hunt.prompts import ANY_PREY, CARRY, EAT, GIVE_UP, LEAVE, ROUTINE, STAND, chosen_try, prompt_of
from engine.cats.hunt.routine import ordered, suggestion, tactic, too_tired
from engine.cats.hunt.state import FLAGS, Hunter, HuntState, tries
from engine.cats.meal import eat
from engine.cats.records import with_catch, with_miss
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.cats.stats import wounded
from engine.cats.territory import Sky, open_trails, sky_of
from engine.dice import Dice
from engine.kind import Instructions, Kind, Moved
from engine.model import expect
from engine.prompt import Choice, Prompt, word
from engine.refusal import Refusal
from engine.state import Event, Outcome, Setup


class Hunt(Kind[HuntState]):
    """Its terms: `routine` and the `FLAGS` as in the state; `season`, `weather` and `trail` fix those."""

    name = "cats.hunt"

    def start(self, setup: Setup, dice: Dice) -> Moved[HuntState]:
        rules, hunter, terms = expect(CatRules, setup.rules), Hunter(**dict(setup.seats[0])), setup.terms
        cat = hunter.sheet
        rules.ensure_may_hunt(cat)
        cat.ensure_fit()
        if cat.today.hunts >= rules.hunts_a_day:
            raise Refusal("cats-refused-hunted-enough", then="me", most=rules.hunts_a_day)
        if terms.get("routine") and not rules.routine:
            raise Refusal("cats-refused-no-routine", then="settings")
        sky = _sky(setup, rules)
        flags = {name: name in terms for name in ("routine", *FLAGS)}
        state = HuntState(seats=(hunter,), rules=rules, sky=sky).but(**flags)
        if not (open_trails(rules.content, sky) if sky else state.quarry):
            raise Refusal("cats-refused-no-prey")
        if sky and "trail" not in terms:
            return state, []
        return _set_out(state.but(trail=word(terms, "trail") if sky else None), dice), []

    def variants(self, rules: CatRules) -> dict[str, tuple[str, ...]]:
        content = rules.content
        fixed = {"season": tuple(content.seasons), "weather": tuple(content.weather), "trail": tuple(content.trails)}
        return fixed if rules.trails else {}

    def prompts(self, state: HuntState) -> tuple[Prompt, ...]:
        return () if state.ending else (prompt_of(state),)

    def resolve(self, state: HuntState, choices: dict[int, Choice], dice: Dice) -> Moved[HuntState]:
        choice = choices[state.hunter.id]
        if choice == LEAVE and state.routine and state.free_if_tired and too_tired(state):
            return _ended(_counted(state, -1).but(prey_id=None), "tired")
        if choice == LEAVE:
            return _ended(state, "left")
        if choice == CARRY:
            return _ended(state, "carried" if state.rules.pile else "kept")
        if choice == EAT:
            cat = eat(state.cat, state.prey)
            return _ended(state.with_cat(cat), "eaten", regained=state.cat.spent - cat.spent)
        if choice in (GIVE_UP, STAND):
            return _ended(state, "given_up" if choice == GIVE_UP else "stood")
        if choice == ROUTINE:
            return state.but(routine=True), []
        if "trail" in choice:
            return _set_out(state.but(trail=word(choice, "trail")), dice), []
        if "prey" in choice or choice == ANY_PREY:
            return _after(state, word(choice, "prey") or dice.weighted(state.quarry)), []
        check = chosen_try(state, choice)
        return _ran(state, check, dice) if state.facing_fox else _attempted(state, check, dice)

    def leave(self, state: HuntState, seat: int, dice: Dice) -> Moved[HuntState]:
        return self.resolve(state, {seat: prompt_of(state).default}, dice)

    def edited(self, state: HuntState, seat: int, dice: Dice) -> Moved[HuntState]:
        return self.leave(state, seat, dice) if state.cat.fainted or state.cat.dead else (state, [])

    def by_orders(self, view: HuntState, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        return ordered(view, prompt, instructions.orders) if view.routine else None

    def by_tactics(self, view: HuntState, prompt: Prompt, dice: Dice) -> Choice:
        return tactic(view, prompt)

    def suggested(self, view: HuntState, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        return suggestion(view, prompt), None

    def effort(self, state: HuntState) -> int:
        """Every way to pay for every chance is an option of its own."""
        return 20 * search_effort(state.cat)

    def sequel(self, state: HuntState) -> Setup | None:
        return fight_for_catch(state) if state.ending == "stood" else None

    def outcome(self, state: HuntState) -> Outcome:
        outcome = Outcome(sheets={state.hunter.id: state.cat}, winners=(state.hunter.id,) if state.caught else ())
        # A catch still in the paws when the scene is stopped goes to the pile.
        if state.caught and state.rules.pile and state.ending != "eaten":
            return outcome.but(deposits=(Carried(prey=str(state.prey_id)),))
        return outcome


def _sky(setup: Setup, rules: CatRules) -> Sky | None:
    if not rules.trails:
        return None
    sky = sky_of(rules.content, setup.today, word(setup.terms, "season"))
    return sky.but(weather=word(setup.terms, "weather", sky.weather))


def _set_out(state: HuntState, dice: Dice) -> HuntState:
    picks = state.rules.pick_prey or state.rules.content.budget(state.cat.rank) == "apprentice"
    return state if picks else _after(state, dice.weighted(state.quarry))


def _after(state: HuntState, prey_id: str) -> HuntState:
    """Only now does the hunt count against the day's limit."""
    return _counted(state, 1).but(prey_id=prey_id)


def _counted(state: HuntState, hunts: int) -> HuntState:
    cat = state.cat
    return state.with_cat(cat.but(today=cat.today.but(hunts=max(0, cat.today.hunts + hunts))))


def _tried(state: HuntState, check: Check, dice: Dice) -> tuple[HuntState, Attempt]:
    difficulty = dice.between(*state.difficulty(state.stage, check.skill))
    attempt = Attempt(stage=state.stage or "run", check=check, difficulty=difficulty)
    return state.with_cat(check.paid(state.cat)).but(attempts=(*state.attempts, attempt)), attempt


def _attempted(state: HuntState, check: Check, dice: Dice) -> Moved[HuntState]:
    state, attempt = _tried(state, check, dice)
    events: list[Event] = [attempt]
    if state.stage is None:
        state = state.but(facing_fox=not state.cat.fainted and _fox_comes(state, dice))
        cat = state.cat if state.uncounted else with_catch(state.cat, str(state.prey_id), state.rules)
        state = _credited(state, with_experience(cat, state.rules), events)
    if state.cat.fainted:
        return _ended(state, "fainted", *events)
    if state.stage is None:
        return state, events
    if not attempt.passed and state.failures >= tries(state.stage, state.prey):
        return _ended(state, "escaped", *events)
    return state, events


def _credited(state: HuntState, cat: Cat, events: list[Event]) -> HuntState:
    """`cat` is the hunter with what it has just earned."""
    before, rules, prey_id = state.cat, state.rules, str(state.prey_id)
    # On a first day every catch would be a record.
    record_falls = cat.records.days > 1 and cat.records.best_day > before.records.best_day
    noted = Noted(
        experience=cat.experience - before.experience,
        first_of_kind=rules.records and prey_id in cat.records.prey and prey_id not in before.records.prey,
        best_day=cat.records.best_day if rules.records and record_falls else 0,
        path_done=path_is_walked(cat, rules) and not path_is_walked(before, rules),
    )
    if noted != Noted():
        events.append(noted)
    return state.with_cat(cat)


def _fox_comes(state: HuntState, dice: Dice) -> bool:
    chance = state.rules.content.trails[state.trail].fox if state.trail and state.rules.fox else 0
    return chance > 0 and dice.roll(100) <= chance


def _ran(state: HuntState, check: Check, dice: Dice) -> Moved[HuntState]:
    state, attempt = _tried(state, check, dice)
    if not attempt.passed:
        bitten = wounded(state.cat, state.threat.wounds, dice)
        return _ended(state.with_cat(bitten), "robbed", attempt, wounds=bitten.wounds - state.cat.wounds)
    events: list[Event] = [attempt]
    if state.uncounted:
        state = _credited(state, with_catch(state.cat, str(state.prey_id), state.rules), events)
    state = state.but(facing_fox=False)
    return _ended(state, "fainted", *events) if state.cat.fainted else (state, events)


def _ended(state: HuntState, ending: Ending, *before: Event, regained: int = 0, wounds: int = 0) -> Moved[HuntState]:
    if (state.prey_id and state.stage) or (state.uncounted and ending != "stood"):
        state = state.with_cat(with_miss(state.cat))
    return state.but(ending=ending), [*before, HuntEnded(ending=ending, regained=regained, wounds=wounds)]
