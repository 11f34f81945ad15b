"""A player's standing answers in a fight."""

from engine.cats.bids import Bids
from engine.cats.check import Check
from engine.cats.fight.damage import damage_checks
from engine.cats.fight.prompts import HOLD_ON, bidders, sealed_check
from engine.cats.fight.state import FightState
from engine.cats.sheet import Cat
from engine.dice import Dice
from engine.kind import Instructions
from engine.prompt import Choice, Prompt
from engine.rules import Setting, default_orders

ORDERS = (
    Setting("defence", ("ask", 0, 1, 2, "0-1", "0-3")),
    Setting("dodge", ("no", "yes")),
    Setting("tangle", ("ask", "same", "fight", "flee")),
    Setting("damage", (1, 0, 2, "any", "ask")),
    Setting("loss", ("spent", "ask")),
)
QUICK_ORDERS: Choice = {"defence": "0-1", "tangle": "same"}


def ordered(state: FightState, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
    # Unless its player has ordered otherwise, a cat spends nothing while that player is absent.
    thrift: Choice = {"damage": 0} if state.seat(prompt.seat).absent else {}
    orders = default_orders(ORDERS) | thrift | instructions.orders
    order, cat = orders.get(prompt.name, "ask"), state.cat(prompt.seat)
    if order == "ask":
        return None
    if prompt.name == "loss":
        return prompt.default
    if prompt.name == "tangle":
        choice = _in_tangle(state, prompt.seat, str(order), instructions.last_answer)
        return choice if choice and leaves_a_point(sealed_check(state, prompt.seat, choice), cat) else None
    if state.blow:
        within = [check for check in damage_checks(state, state.blow) if order == "any" or check.price <= int(order)]
        check = max(within, key=lambda check: (check.price, check.total))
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


def _in_tangle(state: FightState, seat: int, order: str, last: Choice | None) -> Choice | None:
    if order != "same":
        return HOLD_ON | {"mode": "flee"} if order == "flee" else HOLD_ON
    if last is None or state.seat(seat).shaken:
        return None
    # A tangle of two has no targets to name.
    return last | {"target": 0} if len(bidders(state)) == 2 else last
