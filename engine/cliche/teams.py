"""A round between players: leaders roll, helpers add their sixes, and one of each losing team pays."""

from fractions import Fraction
from typing import Literal

from engine.cliche.odds import PanelView, chances
from engine.cliche.orders import FIGHT_ON, chosen_cliche, coverer
from engine.cliche.pool import Pool, pool_of
from engine.cliche.round import Combatant, Harm, Hit, Roll, damage_for, is_lethal, rolled, struck, with_fate
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import Cliche
from engine.dice import Dice
from engine.kind import Moved
from engine.length import Length, backs_off
from engine.prompt import Choice
from engine.state import Event, State

Stakes = Literal["sparring", "serious", "death"]


class Contest(State[Combatant]):
    tag: str = "cliche.versus"
    rules: ClicheRules
    stakes: Stakes
    length: Length = "end"
    round: int = 1
    leaders: dict[int, int]
    """By side."""
    spurred: tuple[int, ...] = ()
    """The sides whose leader's cliché is doubled in the coming round, after a volunteer."""
    harms: dict[int, Harm]
    """By side: a lost round's damage, waiting for a volunteer."""
    striker: int = 0
    """The leader who won the latest round."""
    decided: bool = False
    """The fighting is over, though fates may remain to be chosen."""

    @property
    def to_the_death(self) -> bool:
        return self.stakes == "death" and self.rules.death

    @property
    def winning_side(self) -> int | None:
        return self.sides_standing[0] if self.decided and len(self.sides_standing) == 1 else None

    def team(self, side: int) -> list[Combatant]:
        return [fighter for fighter in self.standing if fighter.side == side]

    def leads(self, fighter: Combatant) -> bool:
        return self.leaders.get(fighter.side) == fighter.id

    def pool(self, fighter: Combatant) -> Pool:
        return pool_of(fighter.sheet, fighter.cliche, doubled=self.leads(fighter) and fighter.side in self.spurred)

    def chance(self, side: int) -> Fraction:
        """That this side wins the round."""
        return chances(*map(self._hand, self.sides_standing))[self.sides_standing.index(side)]

    def _hand(self, side: int) -> PanelView:
        helping = sum(self.pool(fighter).size for fighter in self.team(side) if not self.leads(fighter))
        return PanelView(self.pool(self.seat(self.leaders[side])).size, helping)


class Restyled(Event):
    tag: str = "cliche.restyled"
    seat: int
    cliche: Cliche


class Leading(Event):
    tag: str = "cliche.leading"
    seat: int


class Exchange(Event):
    tag: str = "cliche.exchange"
    teams: tuple[tuple[Roll, ...], ...]
    """Each with its leader first."""
    ties: int

    @property
    def totals(self) -> list[int]:
        return [sum(roll.total for roll in team) for team in self.teams]


class Volunteered(Event):
    tag: str = "cliche.volunteered"
    seat: int


class RolledOff(Event):
    tag: str = "cliche.rolled_off"
    throws: tuple[dict[int, int], ...]
    """By seat; each after the first is among those who tied for the lowest."""
    loser: int


class LeaderFell(Event):
    tag: str = "cliche.leader_fell"
    seat: int
    damage: int


def with_leaders(state: Contest) -> Moved[Contest]:
    """A team without a leader is led by its largest pool."""
    leaders, events = {}, list[Event]()
    for side in state.sides_standing:
        team = state.team(side)
        leader = next(filter(state.leads, team), None) or max(team, key=lambda fighter: state.pool(fighter).size)
        leaders[side] = leader.id
        if len(team) > 1 and not state.leads(leader):
            events.append(Leading(seat=leader.id))
    return state.but(leaders=leaders), events


def arranged(state: Contest, choices: dict[int, Choice]) -> Moved[Contest]:
    """Changes of cliché and of leader. Of several who would lead, the first to have joined does."""
    events: list[Event] = []
    for fighter in state.standing:
        if (cliche := chosen_cliche(fighter, choices.get(fighter.id, FIGHT_ON))) != fighter.cliche:
            state = state.with_seat(fighter.but(cliche=cliche))
            events.append(Restyled(seat=fighter.id, cliche=cliche))
    for side in state.sides_standing:
        claimant = next((each for each in state.team(side) if choices.get(each.id, FIGHT_ON).get("lead")), None)
        if claimant and not state.leads(claimant):
            state = state.but(leaders=state.leaders | {side: claimant.id})
            events.append(Leading(seat=claimant.id))
    state, led = with_leaders(state)
    return state, [*events, *led]


def exchanged(state: Contest, dice: Dice) -> Moved[Contest]:
    """Each side below the highest loses by its own margin. A tie for the highest is rolled again."""
    teams = [sorted(state.team(side), key=lambda fighter: not state.leads(fighter)) for side in state.sides_standing]
    ties = 0
    while True:
        rolls = (tuple(rolled(f.id, state.pool(f), dice, helping=not state.leads(f)) for f in team) for team in teams)
        exchange = Exchange(teams=tuple(rolls), ties=ties)
        top = max(totals := exchange.totals)
        if totals.count(top) == 1:
            break
        ties += 1
    harms = {
        side: Harm(damage=damage_for(top, total), lethal=is_lethal(top, total))
        for side, total in zip(state.sides_standing, totals, strict=True)
        if total < top
    }
    return state.but(harms=harms, spurred=(), striker=teams[totals.index(top)][0].id), [exchange]


def could_volunteer(state: Contest) -> list[Combatant]:
    return [fighter for side in state.harms for fighter in state.team(side) if len(state.team(side)) > 1]


def landed(state: Contest, choices: dict[int, Choice], dice: Dice) -> Moved[Contest]:
    events: list[Event] = []
    # A default kills nobody, so neither does the blow of a leader whose player is absent.
    deadly = state.to_the_death and not state.seat(state.striker).absent
    for side, harm in state.harms.items():
        if not (team := state.team(side)):
            continue
        if victim := coverer(team, choices):
            harm, state = harm.but(taken_over=True), state.but(spurred=(*state.spurred, side))
            events.append(Volunteered(seat=victim.id))
        elif len(team) > 1:
            events.append(roll_off := _rolled_off(team, dice))
            victim = state.seat(roll_off.loser)
        victim, told = struck(victim or team[0], harm, deadly)
        state = state.with_seat(victim)
        events += told
        if not victim.standing and state.leads(victim) and state.team(side):
            state, told = _shaken(state, victim, dice.roll(6))
            events += told
    # Only now, so that a leader's fall has shaken the whole team.
    wounded = {event.seat for event in events if isinstance(event, Hit)}
    for fighter in state.standing:
        track = fighter.sheet.track(fighter.cliche)
        if fighter.id in wounded and backs_off(state.length, track.lost, track.full):
            fighter, fated = with_fate(fighter, "backed_off")
            state = state.with_seat(fighter)
            events.append(fated)
    return state.but(harms={}), events


def _rolled_off(team: list[Combatant], dice: Dice) -> RolledOff:
    seats, throws = [fighter.id for fighter in team], list[dict[int, int]]()
    while len(seats) > 1:
        throws.append(throw := {seat: dice.roll(6) for seat in seats})
        seats = [seat for seat, die in throw.items() if die == min(throw.values())]
    return RolledOff(throws=tuple(throws), loser=seats[0])


def _shaken(state: Contest, leader: Combatant, damage: int) -> Moved[Contest]:
    """The damage for a leader's fall goes a point at a time to whoever has the most dice left."""
    team = state.team(leader.side)
    left = {fighter.id: fighter.dice_left for fighter in team}
    for _ in range(min(damage, sum(left.values()))):
        left[max(left, key=left.__getitem__)] -= 1
    events: list[Event] = [LeaderFell(seat=leader.id, damage=damage)]
    for fighter in team:
        if share := fighter.dice_left - left[fighter.id]:
            fighter, told = struck(fighter, Harm(damage=share), deadly=False)
            state = state.with_seat(fighter)
            events += told
    return state, events
