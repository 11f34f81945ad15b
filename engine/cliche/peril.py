"""Upper bounds on a fighter's chance to fall. One who falls has no more say, so that is all of its peril."""

from fractions import Fraction

from engine.cliche.battle import Battle
from engine.cliche.odds import PanelView, chance_to_trail
from engine.cliche.orders import COVER, chosen_cliche
from engine.cliche.pool import pool_of
from engine.cliche.round import MARGIN_PER_DAMAGE, Combatant, would_fall
from engine.cliche.skirmish import blow_near, cost_of_cover
from engine.cliche.teams import Contest
from engine.prompt import Choice

_REROLLS = 6 / 5
"""A rival ties for the top one time in six at most, and rolling again makes any other result that much likelier."""


def falling_margin(fighter: Combatant, times: int = 1) -> int:
    """The least margin that takes all its dice, if damage to it counts that many times."""
    return MARGIN_PER_DAMAGE * ((fighter.dice_left - 1) // times)


def skirmish_peril(lineup: Battle, seat: int) -> Fraction:
    """In the round that this line-up fights, if the blow of a lost round is that seat's to take."""
    member = lineup.seat(seat)
    if member.price == "sit" or not lineup.exposed(member):
        return Fraction(0)
    group = lineup.group(member.group)
    own, enemy = PanelView(lineup.dice_against(group)), PanelView(group.dice)
    mortal = not (member.sheet.luck.current or lineup.retreating)
    falls = chance_to_trail(own, enemy, falling_margin(member, lineup.pool(member).off_style), mortal)
    # A tie is rolled again.
    return Fraction(falls / (chance_to_trail(own, enemy, 1) + chance_to_trail(enemy, own, 1)))


def cover_peril(state: Battle, seat: int, choice: Choice) -> Fraction:
    own_share = [blow_near(state, seat).harms[seat].but(lethal=False)] if state.everyone_bleeds else []
    return Fraction(would_fall(state.seat(seat), *(cost_of_cover(state, seat) if choice == COVER else own_share)))


def contest_peril(state: Contest, seat: int, choice: Choice) -> Fraction:
    """The others' answers are secret, so each rival rolls its largest pool and each ally does its worst."""
    fighter = state.seat(seat)
    fighter = fighter.but(cliche=chosen_cliche(fighter, choice))
    rivals = [_strongest(state, side) for side in state.sides_standing if side != fighter.side]

    def falls(victim: Combatant, own: PanelView, times: int = 1) -> float:
        margin, mortal = falling_margin(victim, times), not victim.sheet.luck.current
        return sum(chance_to_trail(own, rival, margin, mortal) for rival in rivals)

    pool = pool_of(fighter.sheet, fighter.cliche).size
    # It leads, and any allies have yielded.
    chances = [falls(fighter, PanelView(pool))]
    for ally in (each for each in state.team(fighter.side) if each.id != seat):
        tries = [ally.but(cliche=cliche) for cliche in ally.sheet.trained]
        led = PanelView(min(pool_of(each.sheet, each.cliche).size for each in tries), pool)
        # The ally leads. Either a roll-off picks this fighter, or the leader volunteers and its fall shakes the team.
        leader_falls = falls(min(tries, key=lambda each: each.dice_left), led, times=2)
        chances.append(falls(fighter, led) / 2 + leader_falls * _shaken_out(fighter))
    return Fraction(min(1.0, max(chances) * _REROLLS ** len(rivals)))


def volunteer_peril(state: Contest, seat: int, choice: Choice) -> Fraction:
    fighter = state.seat(seat)
    harm, team, leader = state.harms[fighter.side], state.team(fighter.side), state.seat(state.leaders[fighter.side])
    if choice == COVER and would_fall(fighter, harm.but(taken_over=True)):
        return Fraction(1)
    hit = Fraction(would_fall(fighter, harm), len(team))
    if leader.id == seat or not would_fall(leader, harm.but(taken_over=True)):
        return hit
    # The team's damage goes to whoever has most dice left, so the others are down to one each before this one falls.
    others = sum(each.dice_left - 1 for each in team if each.id not in (seat, leader.id))
    return min(Fraction(1), hit + _shaken_out(fighter, others))


def _shaken_out(fighter: Combatant, absorbed: int = 0) -> Fraction:
    """That the 1d6 for a leader's fall takes all its dice."""
    return Fraction(max(0, 7 - fighter.dice_left - absorbed), 6)


def _strongest(state: Contest, side: int) -> PanelView:
    def largest(fighter: Combatant, doubled: bool = False) -> int:
        return max(pool_of(fighter.sheet, cliche, doubled).size for cliche in fighter.sheet.trained)

    team, spurred = state.team(side), side in state.spurred
    leading = max(largest(each, spurred) for each in team)
    dice = sum(map(largest, team)) + max(largest(each, spurred) - largest(each) for each in team)
    return PanelView(leading, dice - leading)
