"""What a dragon can do, and what follows from it."""

from engine.dice import Dice
from engine.dragons.events import Blow, Chase, Dash, Fate, Fell, Landed, Out, Spared
from engine.dragons.odds import D100
from engine.dragons.sheet import Weapon
from engine.dragons.state import DuelState
from engine.kind import Moved
from engine.length import backs_off
from engine.state import Event


def attack(state: DuelState, seat: int, weapon: Weapon, target: int, dice: Dice) -> Moved[DuelState]:
    used, defender = state.seat(seat).sheet.attacks[weapon], state.seat(target)
    blow = Blow(
        seat=seat,
        target=target,
        weapon=weapon,
        attack_dice=used.hit.thrown(dice),
        dodge_dice=defender.sheet.dodge.thrown(dice),
        armour=defender.sheet.armour,
        health_before=defender.sheet.health,
    )
    if not blow.hit:
        return state, [blow]
    blow = blow.but(damage_dice=used.damage.thrown(dice))
    state, events = wounded(state.with_seat(defender.but(sheet=defender.sheet.with_health(blow.health_left))), target)
    if state.deadly and not blow.health_left:
        if defender.absent:
            events.append(Spared(seat=target, absent=True))
        else:
            state = state.but(victim=target)
    sheet = (defender := state.seat(target)).sheet
    if defender.standing and blow.damage and backs_off(state.length, sheet.harm, sheet.full_health):
        state, leaving = out(state, target, "backed_off")
        events += leaving
    return state, [blow, *events]


def wounded(state: DuelState, seat: int) -> Moved[DuelState]:
    """What a loss of health brings at once: defeat at nothing, a fall at a quarter."""
    dragon = state.seat(seat)
    if dragon.sheet.health == 0:
        return out(state, seat, "defeated")
    if not dragon.airborne or dragon.sheet.health > dragon.sheet.falls_at:
        return state, []
    fell = Fell(seat=seat, health_before=dragon.sheet.health)
    sheet = dragon.sheet.with_health(fell.health_before - fell.loss)
    return state.with_seat(dragon.but(sheet=sheet, airborne=False)), [fell]


def flee(state: DuelState, seat: int, dice: Dice) -> Moved[DuelState]:
    fleer, *pursuers = (
        Dash(seat=each.id, roll=dice.roll(D100), speed=each.sheet.speed)
        for each in (state.seat(seat), *state.enemies(seat))
    )
    chase = Chase(fleer=fleer, pursuers=tuple(pursuers))
    events: list[Event] = []
    if chase.escaped:
        state, events = out(state, seat, "fled" if state.order else "avoided")
    return state, [chase, *events]


def land(state: DuelState, seat: int, forced: bool) -> Moved[DuelState]:
    return state.with_seat(state.seat(seat).but(airborne=False)), [Landed(seat=seat, forced=forced)]


def out(state: DuelState, seat: int, fate: Fate) -> Moved[DuelState]:
    """Its sheet is settled at once, as the dragon is free to go while the others fight on."""
    dragon = state.seat(seat)
    gone = dragon.but(standing=False, airborne=False, fate=fate, sheet=state.sheet_after(dragon))
    return state.with_seat(gone), [Out(seat=seat, fate=fate)]


def decide_life(state: DuelState, kill: bool) -> Moved[DuelState]:
    assert state.victim
    victim, state = state.seat(state.victim), state.but(victim=None)
    if not kill or victim.absent:
        return state, [Spared(seat=victim.id, absent=kill)]
    return out(state.with_seat(victim.but(sheet=victim.sheet.but(dead=True, health=0))), victim.id, "killed")
