"""One round of every skirmish: the rolls, the enemy's losses, and the blows that fall on the party."""

from engine.cliche.battle import Battle, Blow, Member
from engine.cliche.content import Numbers
from engine.cliche.enemy import Group
from engine.cliche.orders import coverer
from engine.cliche.round import Harm, Roll, damage_for, is_lethal, rolled, struck
from engine.dice import Dice
from engine.kind import Moved
from engine.prompt import Choice
from engine.state import Event


class Clash(Event):
    tag: str = "cliche.clash"
    group: int
    rolls: tuple[Roll, ...]
    enemy: tuple[int, ...]
    ties: int
    free: bool
    """The shooters had nothing to lose by it."""

    @property
    def total(self) -> int:
        return sum(roll.total for roll in self.rolls)

    @property
    def won(self) -> bool:
        return self.total > sum(self.enemy)


class EnemyHit(Event):
    tag: str = "cliche.enemy_hit"
    group: int
    damage: int
    lethal: bool
    left: Numbers | None


class ClosedIn(Event):
    """The last free round is over."""

    tag: str = "cliche.closed_in"
    group: int


class Singled(Event):
    """The lowest average die of several."""

    tag: str = "cliche.singled"
    seat: int
    total: int
    dice: int


class Covered(Event):
    tag: str = "cliche.covered"
    seat: int
    victim: int


def fought(state: Battle, dice: Dice) -> Moved[Battle]:
    """Rolls each skirmish in turn: its members in the order they joined, then the enemy."""
    lineup, events = state, list[Event]()
    for group in lineup.groups:
        if not lineup.rolling(group):
            continue
        clash = _clash(lineup, group, dice)
        events.append(clash)
        left: Group | None = group.but(free_rounds=group.free_rounds - 1 if clash.free else 0)
        if left and clash.won and not lineup.retreating:
            damage, lethal = damage_for(clash.total, sum(clash.enemy)), is_lethal(clash.total, sum(clash.enemy))
            left = None if lethal else left.damaged(damage)
            events.append(EnemyHit(group=group.id, damage=damage, lethal=lethal, left=left.numbers if left else None))
        elif not clash.won and not clash.free:
            blow = _blow(lineup, clash, dice)
            state = state.but(blows=(*state.blows, blow))
            worst = (roll for roll in clash.rolls if roll.seat == blow.victim and len(blow.harms) > 1)
            events += [Singled(seat=roll.seat, total=roll.total, dice=len(roll.dice)) for roll in worst]
        if left and clash.free and not left.free_rounds:
            events.append(ClosedIn(group=group.id))
        state = state.with_group(left) if left else state.without_group(group.id)
    for member in state.standing:
        state = state.with_seat(member.but(doubled=False, price=None, settled=True))
    return state, events


def _clash(state: Battle, group: Group, dice: Dice) -> Clash:
    pools, ties = {member.id: state.pool(member) for member in state.rolling(group)}, 0
    while True:
        rolls = tuple(rolled(seat, pool, dice) for seat, pool in pools.items())
        enemy = dice.rolls(group.dice, 6)
        if sum(roll.total for roll in rolls) != sum(enemy):
            return Clash(group=group.id, rolls=rolls, enemy=enemy, ties=ties, free=state.reach(group) == "distant")
        ties += 1


def _blow(state: Battle, clash: Clash, dice: Dice) -> Blow:
    exposed = [roll for roll in clash.rolls if state.exposed(state.seat(roll.seat))]
    lowest = min(roll.average for roll in exposed)
    damage = damage_for(sum(clash.enemy), clash.total)
    lethal = is_lethal(sum(clash.enemy), clash.total) and not state.retreating
    return Blow(
        victim=dice.pick([roll.seat for roll in exposed if roll.average == lowest]),
        harms={roll.seat: Harm(damage=damage, off_style=roll.pool.off_style, lethal=lethal) for roll in exposed},
    )


def could_cover(state: Battle, blow: Blow) -> list[Member]:
    if not state.seat(blow.victim).standing:
        return []
    return [member for member in state.standing if member.id in blow.harms and member.id != blow.victim]


def blow_near(state: Battle, seat: int) -> Blow:
    return next(blow for blow in state.blows if seat in blow.harms)


def cost_of_cover(state: Battle, seat: int) -> list[Harm]:
    """The victim's damage doubled and, where everyone bleeds, the coverer's own share after it."""
    harm = blow_near(state, seat).harms[seat]
    return [harm.but(taken_over=True), *([harm.but(lethal=False)] if state.everyone_bleeds else [])]


def landed(state: Battle, choices: dict[int, Choice]) -> Moved[Battle]:
    """Each waiting blow falls on its victim or on whoever covers it."""
    events: list[Event] = []
    for blow in state.blows:
        harms = [(blow.victim, blow.harms[blow.victim])]
        if cover := coverer(could_cover(state, blow), choices):
            harms = [(cover.id, blow.harms[cover.id].but(taken_over=True))]
            state = state.with_seat(state.seat(blow.victim).but(doubled=True))
            events.append(Covered(seat=cover.id, victim=blow.victim))
        if state.everyone_bleeds:
            harms += [(seat, harm.but(lethal=False)) for seat, harm in blow.harms.items() if seat != blow.victim]
        for seat, harm in harms:
            if state.seat(seat).standing:
                member, told = struck(state.seat(seat), harm, state.deadly)
                state = state.with_seat(member)
                events += told
    return state.but(blows=()), events
