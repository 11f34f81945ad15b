"""What each step of a fight does with its answers. Each function adds to `events`."""

from engine.cats.check import chosen_check
from engine.cats.fight.damage import blow_damage, blow_total, fells, losable, without
from engine.cats.fight.events import Attacked, Contested, Effort, Squeezed, Struck, Untangled, Waited, Wounded
from engine.cats.fight.prompts import KILL, WAIT, YIELD, bidders, sealed_check, tangle_target
from engine.cats.fight.rounds import put_out, turn_ended
from engine.cats.fight.state import Blow, FightState, Point
from engine.cats.sheet import HIGHEST_SCORE
from engine.prompt import Choice, number
from engine.state import Event


def played(state: FightState, choices: dict[int, Choice], events: list[Event]) -> FightState:
    if state.blow:
        return _blow_step(state, state.blow, next(iter(choices.values())), events)
    if state.step == "turn":
        return _turn(state, choices[state.mover], events)
    if state.step == "squeeze":
        return _squeeze(state, choices[state.mover], events)
    return (_contest if state.step == "tangle" else _attack)(state, choices, events)


def _turn(state: FightState, choice: Choice, events: list[Event]) -> FightState:
    if choice == YIELD:
        return turn_ended(put_out(state, state.mover, "yielded", events), events)
    if choice == WAIT:
        events.append(Waited(seat=state.mover))
        return turn_ended(state, events)
    return state.but(step=choice["act"], target=number(choice, "target"))


def _attack(state: FightState, choices: dict[int, Choice], events: list[Event]) -> FightState:
    mover, target = state.mover, state.target
    attack, defence = (sealed_check(state, seat, choices[seat]) for seat in (mover, target))
    events.append(attacked := Attacked(seat=mover, target=target, attack=attack, defence=defence))
    state = state.paying(mover, attack).paying(target, defence)
    if not attacked.landed:
        return turn_ended(state, events)
    if state.step == "pounce":
        state = state.changed(mover, shaken=True).changed(target, shaken=True)
        return turn_ended(state.but(tangles=(*state.tangles, (mover, target))), events)
    knacks = {knack: bonus for knack in attack.knacks if (bonus := state.content.knacks[knack].damage_bonus)}
    return state.but(step="damage", blow=Blow(striker=mover, victim=target, double=attacked.double, knacks=knacks))


def _squeeze(state: FightState, choice: Choice, events: list[Event]) -> FightState:
    mover, tangle = state.mover, state.tangle_of(state.target)
    check = chosen_check(state.cat(mover), state.content, "pounce", choice)
    events.append(squeezed := Squeezed(seat=mover, check=check, cats=len(tangle)))
    state = state.paying(mover, check)
    if squeezed.passed:
        state = _retangled(state, tangle, (*tangle, mover)).changed(mover, shaken=True)
    return turn_ended(state, events)


def _contest(state: FightState, choices: dict[int, Choice], events: list[Event]) -> FightState:
    tangle = bidders(state)
    efforts = tuple(
        Effort(seat=seat, mode=choices[seat]["mode"], check=sealed_check(state, seat, choices[seat])) for seat in tangle
    )
    events.append(contest := Contested(efforts=efforts))
    for effort in efforts:
        state = state.paying(effort.seat, effort.check).changed(effort.seat, shaken=False)
    best = contest.best
    if best and best.mode != "flee":
        victim = tangle_target(state, best.seat, choices[best.seat])
        return state.but(step="damage", blow=Blow(striker=best.seat, victim=victim, bite=best.mode == "bite"))
    if best:
        state = state.but(queue=(state.mover, *(seat for seat in state.queue[1:] if seat != best.seat)))
    if contest.all_fled:
        events.append(Untangled())
        state = _retangled(state, tangle, ())
    elif best:
        state = _retangled(state, tangle, tuple(seat for seat in tangle if seat != best.seat))
    return turn_ended(state, events)


def _retangled(state: FightState, old: tuple[int, ...], new: tuple[int, ...]) -> FightState:
    return state.but(tangles=tuple(new if tangle == old else tangle for tangle in state.tangles))


def _blow_step(state: FightState, blow: Blow, choice: Choice, events: list[Event]) -> FightState:
    if state.step == "loss":
        return _lose(state, blow, Point.model_validate(choice), events)
    if state.step == "kill":
        return _strike(state, blow.but(bite=choice == KILL), events)
    check = chosen_check(state.cat(blow.striker), state.content, None, choice)
    state, blow = state.paying(blow.striker, check), blow.but(check=check)
    if blow.bite and state.deadly and fells(state.cat(blow.victim), blow_damage(state, blow, check)):
        return state.but(step="kill", blow=blow)
    return _strike(state, blow, events)


def _strike(state: FightState, blow: Blow, events: list[Event]) -> FightState:
    assert blow.check
    victim, damage = state.cat(blow.victim), blow_damage(state, blow, blow.check)
    events.append(Struck(blow=blow, total=blow_total(blow, blow.check), strength=victim.strength.score, damage=damage))
    return state.but(step="loss", blow=blow.but(owed=damage), last_damage=state.round)


def _lose(state: FightState, blow: Blow, point: Point, events: list[Event]) -> FightState:
    victim = state.seat(blow.victim)
    cat, blow = without(victim.sheet, point), blow.but(owed=blow.owed - 1, taken=(*blow.taken, point))
    # Only a cat that the GM keeps healing can lose more than a whole pool, and training never gives that much back.
    noted = sum(each.pool == point.pool for each in victim.lost) < HIGHEST_SCORE
    lost = (*victim.lost, point) if noted else victim.lost
    state = state.changed(victim.id, sheet=cat, lost=lost, shaken=True).but(blow=blow)
    if blow.owed and losable(cat):
        return state
    events.append(Wounded(seat=victim.id, points=blow.taken))
    return turn_ended(state, events)


def loss_settled(state: FightState, events: list[Event]) -> FightState:
    """The rest of a blow, taken by default: leaving does not undo damage that was dealt."""
    while state.step == "loss" and state.blow:
        state = _lose(state, state.blow, losable(state.cat(state.blow.victim))[0], events)
    return state
