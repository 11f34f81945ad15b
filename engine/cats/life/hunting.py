"""A hunt as a duty: the ordinary one, played through by the cat's tactics, so that it needs no card."""

from dataclasses import dataclass

from engine.cats.hunt.kind import Hunt
from engine.cats.hunt.state import HuntState
from engine.cats.life.duties import Context, ensure_able
from engine.cats.pile import Pile
from engine.cats.sheet import Cat
from engine.dice import Dice
from engine.model import expect
from engine.prompt import Choice
from engine.referee.advance import begin
from engine.state import Event, Seat, Setup
from engine.stores import Delivery

_TERMS: Choice = {"routine": 1, "for_clan": 1, "free_if_tired": 1}


@dataclass(frozen=True)
class Hunted:
    cat: Cat
    pile: Pile
    state: HuntState
    events: list[Event]


def hunt_for_clan(context: Context, seat: Seat, dice: Dice) -> Hunted:
    """It meets no fox, as nobody would be asked what to do about it."""
    ensure_able(context)
    rules, uid, pile = context.rules.but(fox=False, routine=True), context.member.uid, context.pile
    played = begin(Setup(kind=Hunt.name, seats=(seat,), rules=rules, terms=_TERMS, today=context.today), {}, dice)
    state = expect(HuntState, played.scene.state)
    outcome = Hunt().outcome(state)
    for deposit in outcome.deposits:
        key = f"hunt:{uid}:{context.today.day}:{pile.life.days}:{state.cat.today.hunts}:{state.cat.records.catches}"
        pile = pile.with_delivery(Delivery(deposit, uid, key, rules), context.today)
    return Hunted(expect(Cat, outcome.sheets[seat.id]), pile, state, played.events)
