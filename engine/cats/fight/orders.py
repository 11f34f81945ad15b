"""A player's standing answers in a fight."""

from engine.cats.bids import Bids
from engine.cats.check import Check
from engine.cats.fight.damage import blow_damage, damage_checks
from engine.cats.fight.prompts import HOLD_ON, bidders, sealed_check
from engine.cats.fight.state import Blow, FightState
from engine.cats.fight.tactics import best_blow, in_tangle, tactic
from engine.cats.fight.tangle import may_let_go, should_let_go, standing_still
from engine.cats.sheet import Cat
from engine.dice import Dice
from engine.kind import Instructions
from engine.prompt import Choice, Prompt
from engine.rules import Setting, default_orders

ORDERS = (
    Setting("defence", ("ask", 0, 1, 2, "0-1", "0-3", "wise")),
    Setting("dodge", ("no", "yes")),
    Setting("tangle", ("ask", "same", "fight", "flee", "hold", "slip")),
    Setting("damage", (1, 0, 2, "any", "ask", "wise")),
    Setting("loss", ("spent", "ask")),
)
QUICK_ORDERS: Choice = {"defence": "0-1", "tangle": "same"}
STANCES: dict[str, Choice] = {
    "bold": {"defence": "wise", "dodge": "no", "tangle": "hold", "damage": "wise", "loss": "spent"},
    "careful": {"defence": "wise", "dodge": "no", "tangle": "slip", "damage": 1, "loss": "spent"},
    "ask": {"defence": "ask", "dodge": "no", "tangle": "ask", "damage": "ask", "loss": "ask"},
}
"""None of them answers on a cat's own turn."""


def ordered(state: FightState, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
    # Unless its player has ordered otherwise, a cat spends nothing while that player is absent.
    thrift: Choice = {"damage": 0} if state.seat(prompt.seat).absent else {}
    orders = default_orders(ORDERS) | thrift | instructions.orders
    order, cat = orders.get(prompt.name, "ask"), state.cat(prompt.seat)
    if prompt.name == "tangle":
        choice = _in_tangle(state, prompt, str(order), instructions.last_answer, dice)
        return choice if choice and leaves_a_point(sealed_check(state, prompt.seat, choice), cat) else None
    if order == "ask":
        return None
    if prompt.name == "loss":
        return prompt.default
    if state.blow:
        check = _damage(state, state.blow, order)
        by_default = "damage" not in thrift | instructions.orders
        if by_default and _plays_alone(state) and _could_do_more(state, state.blow, check):
            return None
    elif order == "wise":
        return tactic(state, prompt, dice)
    else:
        check = _defence(state, cat, str(order), orders["dodge"] == "yes", dice)
    return check.choice if leaves_a_point(check, cat) else None


def leaves_a_point(check: Check, cat: Cat) -> bool:
    """An unwounded cat's last point counts too: without it, the first scratch fells it."""
    return not check.takes_last_point(cat)


def _defence(state: FightState, cat: Cat, order: str, with_knacks: bool, dice: Dice) -> Check:
    """The bid that was ordered, or as much of it as the cat has."""
    low, _, high = order.partition("-")
    bid = dice.between(int(low), int(high)) if high else int(low)
    return Bids(cat, state.content, "jump", None if with_knacks else ()).highest(bid)


def _damage(state: FightState, blow: Blow, order: int | str) -> Check:
    if order == "wise":
        return best_blow(state, blow)
    cat, checks = state.cat(blow.striker), damage_checks(state, blow)
    if order == "any":
        within = [check for check in checks if leaves_a_point(check, cat)]
    else:
        within = [check for check in checks if check.price <= int(order)]
    return max(within, key=lambda check: (check.price, check.total))


def _plays_alone(state: FightState) -> bool:
    """Its player is watching, and a question keeps nobody waiting."""
    return sum(not fighter.npc for fighter in state.standing) == 1


def _could_do_more(state: FightState, blow: Blow, ordered: Check) -> bool:
    safe = (check for check in damage_checks(state, blow) if leaves_a_point(check, state.cat(blow.striker)))
    return any(blow_damage(state, blow, check) > blow_damage(state, blow, ordered) for check in safe)


def _in_tangle(state: FightState, prompt: Prompt, order: str, last: Choice | None, dice: Dice) -> Choice | None:
    seat = prompt.seat
    if state.seat(seat).letting_go:
        return standing_still(state, seat)
    if order == "flee":
        return HOLD_ON | {"mode": "flee"}
    if order in ("hold", "slip"):
        asks = seat == state.mover or should_let_go(state, seat)
        return None if asks else _holding_out(state, seat, order == "slip", dice)
    if order == "ask" or may_let_go(state, seat):
        return None
    if order == "fight":
        return HOLD_ON
    if last is None or state.seat(seat).shaken:
        return None
    # A tangle of two has no targets to name.
    return last | {"target": 0} if len(bidders(state)) == 2 else last


def _holding_out(state: FightState, seat: int, would_rather_flee: bool, dice: Dice) -> Choice:
    """On another cat's turn. It never bites: that is for its player to choose."""
    choice = in_tangle(state, seat, dice, would_rather_flee)
    return choice | {"mode": "claws"} if choice["mode"] == "bite" else choice
