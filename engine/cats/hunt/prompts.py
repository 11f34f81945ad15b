"""What a hunter is asked, and which bids are worth offering."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from engine.cats.bids import Bids
from engine.cats.check import Check, cheapest, chosen_check
from engine.cats.hunt.state import HuntState
from engine.cats.meal import can_eat
from engine.cats.sheet import Skill
from engine.cats.territory import open_trails
from engine.prompt import Choice, Prompt

LEAVE: Choice = {"act": "leave"}
EAT: Choice = {"act": "eat"}
CARRY: Choice = {"act": "carry"}
ROUTINE: Choice = {"act": "routine"}
ANY_PREY: Choice = {"act": "any"}
GIVE_UP: Choice = {"act": "give_up"}
STAND: Choice = {"act": "stand"}


def prompt_of(state: HuntState) -> Prompt:
    seat, content = state.hunter.id, state.rules.content
    if state.sky and not state.trail:
        trails: list[Choice] = [{"trail": trail} for trail in open_trails(content, state.sky)]
        return Prompt(seat, "trail", LEAVE, (*trails, *([ROUTINE] if state.rules.routine else []), LEAVE))
    if state.prey_id is None:
        # Rare prey is met by luck, never picked.
        prey: list[Choice] = [{"prey": prey_id} for prey_id in state.quarry if not content.prey[prey_id].rare]
        by_luck = [ANY_PREY] if len(prey) < len(state.quarry) else []
        return Prompt(seat, "prey", LEAVE, (*prey, *by_luck, LEAVE))
    if state.stage:
        return Prompt(seat, "stage", LEAVE, (*map(try_choice, offered_checks(state)), LEAVE))
    if state.facing_fox:
        hopeful = (check for check in offered_checks(state) if check.total >= state.threat.run[0])
        worthwhile = cheapest(hopeful, lambda check: min(check.total, state.threat.run[1]))
        runs = map(try_choice, sorted(worthwhile, key=state.chance))
        return Prompt(seat, "fox", GIVE_UP, (*runs, *([] if state.harmless else [STAND]), GIVE_UP))
    return Prompt(seat, "catch", CARRY, (EAT, CARRY) if can_eat(state.cat, state.rules) else (CARRY,))


def try_choice(check: Check) -> Choice:
    return {"skill": str(check.skill), **check.choice}


def worthwhile_checks(state: HuntState, skill: Skill) -> list[Check]:
    """Leaves out each bid that another matches in chance for no more of any pool, and paid bids with no chance."""
    low, high = state.difficulty(state.stage, skill)
    return Bids(state.cat, state.rules.content, skill).thriftiest(lambda total: max(low - 1, min(total, high)))


def offered_checks(state: HuntState) -> list[Check]:
    """With a free certainty, only that; a hopeless try only where there is no other."""
    checks = [check for skill in state.skills(state.stage) for check in worthwhile_checks(state, skill)]
    rated = list(zip(checks, state.chances(checks), strict=True))
    if sure := [check for check, chance in rated if chance == 1 and not check.cost]:
        return sure
    hopeful = [check for check, chance in rated if chance]
    return hopeful or [max(checks, key=lambda check: check.total)]


def chosen_try(state: HuntState, choice: Choice) -> Check:
    skill = next(skill for skill in state.skills(state.stage) if skill == choice["skill"])
    return chosen_check(state.cat, state.rules.content, skill, choice)


def chosen_tries(state: HuntState, options: Iterable[Choice]) -> tuple[Check, ...]:
    """Of those that are bids. There may be hundreds, and one panel reads them several times."""
    bids = tuple(tuple(option.items()) for option in options if "skill" in option)
    return _tries(_Bidder(state.cat.model_dump_json(), id(state.rules.content), state), bids) if bids else ()


@dataclass(frozen=True)
class _Bidder:
    """All that a bid's check depends on, as a key."""

    sheet: str
    content: int
    """Its id, which no other can take while the key holds the state."""
    state: HuntState = field(compare=False)


@lru_cache(maxsize=8)
def _tries(bidder: _Bidder, bids: tuple[tuple[tuple[str, str | int], ...], ...]) -> tuple[Check, ...]:
    return tuple(chosen_try(bidder.state, dict(bid)) for bid in bids)
