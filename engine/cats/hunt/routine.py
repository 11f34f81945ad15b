"""A routine hunt: the hunter's orders, and the tactics that are their defaults."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod

from engine.cats.bids import Bids
from engine.cats.check import Check
from engine.cats.content import Prey
from engine.cats.hunt.events import STAGES, Stage
from engine.cats.hunt.odds import prey_odds
from engine.cats.hunt.prompts import CARRY, EAT, LEAVE, chosen_tries
from engine.cats.hunt.state import SKILLS_BY_STAGE, HuntState
from engine.cats.meal import points_returned
from engine.cats.sheet import ABILITIES, Skill
from engine.cats.territory import shifted
from engine.dice import chance_to_meet
from engine.prompt import Choice, Prompt, number, word
from engine.rules import Setting, default_orders

ORDERS = (Setting("aim", (65, 50, 80, 100)), Setting("catch", ("hungry", "carry", "eat", "ask")))
_DEFAULTS = default_orders(ORDERS)


def ordered(state: HuntState, prompt: Prompt, given: Choice) -> Choice | None:
    """None for the fox, and where only a bid that faints the hunter is left."""
    orders = _DEFAULTS | given
    match prompt.name:
        case "trail":
            totals, trails = _modest_totals(state), [option for option in prompt.options if "trail" in option]
            return max(trails, key=lambda option: _trail_promise(state.but(trail=option["trail"]), totals))
        case "prey":
            totals, prey = _modest_totals(state), [option for option in prompt.options if "prey" in option]
            odds = prey_odds(state, [word(each, "prey") for each in prey])
            promises = _promises(state, odds, totals)
            ranks = {name: (chance > 0, promises[name], chance) for name, chance in odds.items()}
            return max(prey, key=lambda each: ranks[word(each, "prey")], default=prompt.options[0])
        case "stage":
            return _bid(state, _tries(state, prompt), _aim(orders))
        case "catch" if orders["catch"] != "ask":
            return EAT if orders["catch"] == "eat" or (orders["catch"] == "hungry" and _hungry(state)) else CARRY
    return None


def tactic(state: HuntState, prompt: Prompt) -> Choice:
    """As a player with no orders of their own, who leaves the catch to the fox."""
    return ordered(state, prompt, {}) or prompt.default


def suggestion(state: HuntState, prompt: Prompt) -> Choice:
    """As the tactics, but it keeps the last point, and runs from the fox if the odds are good."""
    safe = [(option, check) for option, check in _tries(state, prompt) if not check.takes_last_point(state.cat)]
    if prompt.name == "fox":
        return next((option for option, check in safe if state.chance(check) >= _aim(_DEFAULTS)), prompt.default)
    if prompt.name == "stage":
        return _bid(state, safe, _aim(_DEFAULTS)) or prompt.default
    return tactic(state, prompt)


def out_of_reach(state: HuntState) -> bool:
    """Whether some stage that is left would fail with every point in hand."""
    skills = (skill for stage in _stages_left(state) for skill in state.skills(stage))
    return not all(_promises(state, [str(state.prey_id)], _totals(state, skills, state.cat.in_hand)).values())


def too_tired(state: HuntState) -> bool:
    """Whether the prey is out of reach before the first try, and rest would change that or nothing is left to bid."""
    if state.prey_id is None or state.attempts or not out_of_reach(state):
        return False
    rested = state.cat
    for ability in ABILITIES:
        rested = rested.shifted(ability, spent=-rested.pool(ability).spent)
    return not state.cat.in_hand or not out_of_reach(state.with_cat(rested))


def _tries(state: HuntState, prompt: Prompt) -> list[tuple[Choice, Check]]:
    options = [option for option in prompt.options if "skill" in option]
    return list(zip(options, chosen_tries(state, options), strict=True))


def _aim(orders: Choice) -> Fraction:
    return Fraction(number(orders, "aim"), 100)


def _bid(state: HuntState, tries: list[tuple[Choice, Check]], aim: Fraction) -> Choice | None:
    """The cheapest bid that reaches `aim`, or else the likeliest; nothing is spent on prey that cannot be had."""
    if out_of_reach(state):
        return LEAVE
    cat, chances = state.cat, state.chances([check for _, check in tries])
    rated = [
        ((min(chance, aim), -check.price, chance), option)
        for (option, check), chance in zip(tries, chances, strict=True)
        if not check.faints(cat)
    ]
    return max(rated, key=lambda pair: pair[0])[1] if rated else None


def _hungry(state: HuntState) -> bool:
    """Meals are few, so one is taken only when half the stamina is gone, or none of the meal would be wasted."""
    cat = state.cat
    if state.for_clan and state.rules.pile:
        return False
    return cat.spent >= cat.in_hand or points_returned(cat, state.prey) == state.prey.meal


def _totals(state: HuntState, skills: Iterable[Skill], most_points: int) -> dict[Skill, int]:
    """Each skill's best check for at most that many points."""
    return {skill: Bids(state.cat, state.rules.content, skill).best_total(most_points) for skill in skills}


def _modest_totals(state: HuntState) -> dict[Skill, int]:
    return _totals(state, (skill for skills in SKILLS_BY_STAGE.values() for skill in skills), 1)


def _promises(state: HuntState, prey_ids: Iterable[str], totals: dict[Skill, int]) -> dict[str, float]:
    """For each prey, the chance to pass each remaining stage at one try with those checks."""
    ways = {
        stage: [(totals[skill], state.added(stage, skill)) for skill in state.skills(stage)]
        for stage in _stages_left(state)
    }

    def promise(prey: Prey) -> float:
        return prod(
            max(float(chance_to_meet(total, *shifted(getattr(prey, stage), by))) for total, by in tries)
            for stage, tries in ways.items()
        )

    return {prey_id: promise(state.rules.content.prey[prey_id]) for prey_id in prey_ids}


def _stages_left(state: HuntState) -> tuple[Stage, ...]:
    return STAGES[STAGES.index(state.stage or "kill") :]


def _trail_promise(state: HuntState, totals: dict[Skill, int]) -> float:
    quarry = state.quarry
    promises = _promises(state, quarry, totals)
    return sum(weight * promises[prey_id] for prey_id, weight in quarry.items()) / sum(quarry.values())
