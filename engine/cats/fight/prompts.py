"""What each step of a fight asks, and what the answers mean."""

from functools import partial

from engine.cats.bids import Bids
from engine.cats.check import KNACK, Check, knacks_for, make_check
from engine.cats.fight.damage import damage_checks, losable
from engine.cats.fight.state import Blow, FightState, Point
from engine.cats.sheet import Skill
from engine.prompt import Choice, Prompt, number
from engine.refusal import Refusal

WAIT: Choice = {"act": "wait"}
YIELD: Choice = {"act": "yield"}
KILL: Choice = {"act": "kill"}
CLAWS: Choice = {"act": "claws"}
NO_BID: Choice = {"bid": 0}
HOLD_ON: Choice = {"mode": "claws", "bid": 0, "target": 0}
"""With no target named, it is the weakest foe in the tangle."""

_Fields = tuple[tuple[str, int | str], ...]


def prompts(state: FightState) -> tuple[Prompt, ...]:
    if state.step == "turn":
        return (Prompt(state.mover, "turn", WAIT, _turn_options(state)),)
    if state.step == "squeeze":
        return (_bids(state.mover, "squeeze", squeeze_checks(state, state.target)),)
    if state.blow:
        return (_blow_prompt(state, state.blow),)
    own = {seat: own_parts(state, seat) for seat in bidders(state)}
    return tuple(_form(state, seat, own) for seat in own)


def bidders(state: FightState) -> tuple[int, ...]:
    return state.tangle_of(state.mover) if state.step == "tangle" else (state.mover, state.target)


def skills_open(state: FightState, seat: int) -> tuple[Skill, ...]:
    """What that seat may check at this step."""
    if state.step == "tangle":
        return ("wrestle", "jump")
    return ("jump",) if seat != state.mover else ("swat",) if state.step == "swat" else ("pounce",)


def sealed_check(state: FightState, seat: int, choice: Choice) -> Check:
    """A knack left in the draft from the other mode is neither used nor paid for."""
    cat = state.cat(seat)
    skill = "jump" if choice.get("mode") == "flee" else skills_open(state, seat)[0]
    knacks = [knack for knack in knacks_for(cat, state.content, skill) if choice.get(KNACK + knack)]
    return make_check(cat, state.content, skill, number(choice, "bid"), knacks)


def tangle_target(state: FightState, seat: int, choice: Choice) -> int:
    return number(choice, "target") or state.weakest([foe for foe in state.foes(seat) if foe in state.tangle_of(seat)])


def squeeze_checks(state: FightState, member: int) -> list[Check]:
    """The free try, and the cheapest bids that get the mover into that cat's tangle."""
    cats = len(state.tangle_of(member))
    return Bids(state.cat(state.mover), state.content, "pounce").cheapest(lambda total: total >= cats)


def point_choice(point: Point) -> Choice:
    return {"pool": point.pool, "spent": int(point.spent)}


def _turn_options(state: FightState) -> tuple[Choice, ...]:
    free = [foe for foe in state.foes(state.mover) if not state.tangle_of(foe)]
    attacks: list[Choice] = [{"act": act, "target": foe} for foe in free for act in ("swat", "pounce")]
    best = Bids(state.cat(state.mover), state.content, "pounce").best_total() if state.tangles else 0
    squeezes: list[Choice] = [{"act": "squeeze", "target": each[0]} for each in state.tangles if best >= len(each)]
    return (*attacks, *squeezes, WAIT, YIELD)


def _bids(seat: int, name: str, checks: list[Check]) -> Prompt:
    return Prompt(seat, name, checks[0].choice, tuple(check.choice for check in checks))


def _blow_prompt(state: FightState, blow: Blow) -> Prompt:
    if state.step == "damage":
        return _bids(blow.striker, "damage", damage_checks(state, blow))
    if state.step == "kill":
        return Prompt(blow.striker, "kill", CLAWS, (CLAWS, KILL))
    cat = state.cat(blow.victim)
    # A bite that its biter has not confirmed as a killing one must not become one by the victim's choice.
    options = tuple(map(point_choice, losable(cat, keep_last=blow.bite and state.deadly)))
    takes_all = blow.owed >= cat.in_hand + cat.spent
    return Prompt(blow.victim, "loss", options[0], options[:1] if takes_all else options)


def _form(state: FightState, seat: int, own: dict[int, dict[_Fields, Choice]]) -> Prompt:
    """Every player's form has the same parts, as they share one keyboard; `_check_draft` says what is not theirs."""
    name = "tangle" if state.step == "tangle" else "attack" if seat == state.mover else "defence"
    if len(own[seat]) == 1:
        return Prompt(seat, name, NO_BID, (NO_BID,))
    parts: dict[_Fields, Choice] = {}
    for each in own:
        if each == seat or not state.seat(each).npc:
            parts |= own[each]
    default = HOLD_ON if state.step == "tangle" else NO_BID
    return Prompt(seat, name, default, parts=tuple(parts.values()), check=partial(_check_draft, state, seat))


def own_parts(state: FightState, seat: int) -> dict[_Fields, Choice]:
    cat, content, skills = state.cat(seat), state.content, skills_open(state, seat)
    most = max(cat.pool(content.skills[skill]).in_hand for skill in skills)
    parts: list[Choice] = [{"bid": bid} for bid in range(most + 1)]
    for skill in skills:
        mode: Choice = {"mode": "flee"} if state.step == "tangle" and skill == "jump" else {}
        for knack in knacks_for(cat, content, skill):
            if content.knacks[knack].cost <= cat.pool(content.knacks[knack].pool).in_hand:
                parts.append({KNACK + knack: 1} | mode)
    if state.step == "tangle":
        tangle = bidders(state)
        parts += [{"mode": mode} for mode in ("claws", "bite", "flee")]
        parts += [{"target": other} for other in tangle if other != seat and len(tangle) > 2]
    return {tuple(part.items()): part for part in parts}


def _check_draft(state: FightState, seat: int, choice: Choice) -> None:
    cat = state.cat(seat)
    usable = knacks_for(cat, state.content, *skills_open(state, seat))
    for knack in (name.removeprefix(KNACK) for name in choice if name.startswith(KNACK)):
        if knack not in usable:
            raise Refusal("cats-refused-knack-elsewhere" if knack in cat.knacks else "cats-refused-no-knack")
    if number(choice, "target") == seat:
        raise Refusal("cats-refused-own-target")
    check = sealed_check(state, seat, choice)
    if pool := check.shortfall(cat):
        raise Refusal("cats-refused-short", ability=pool, points=cat.pool(pool).in_hand, needed=check.cost[pool])
