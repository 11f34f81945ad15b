"""How hard a blow is, and which points it takes."""

from engine.cats.bids import Bids
from engine.cats.check import Check, knacks_for
from engine.cats.content import CheckName
from engine.cats.fight.state import Blow, Fighter, FightState, Point
from engine.cats.sheet import ABILITIES, Cat

DOUBLE_BONUS = 2
BITE_BONUS = 1


def damage_dealt(check: int, strength: int) -> int:
    if check >= 2 * strength:
        return 3
    return 2 if check > strength else 1


def blow_total(blow: Blow, check: Check) -> int:
    return check.total + sum(blow.knacks.values()) + (DOUBLE_BONUS if blow.double else 0)


def blow_damage(state: FightState, blow: Blow, check: Check) -> int:
    strength = state.cat(blow.victim).strength.score
    return damage_dealt(blow_total(blow, check), strength) + (BITE_BONUS if blow.bite else 0)


def damage_checks(state: FightState, blow: Blow) -> list[Check]:
    """The cheapest ways to each amount of damage, the free one first."""
    cat = state.cat(blow.striker)
    names: tuple[CheckName, ...] = ("damage", "tangle_damage") if state.tangle_of(blow.striker) else ("damage",)
    bids = Bids(cat, state.content, None, knacks_for(cat, state.content, *names))
    extra, strength = blow_total(blow, bids.free) - bids.free.total, state.cat(blow.victim).strength.score
    return bids.cheapest(lambda total: damage_dealt(total + extra, strength))


def fells(cat: Cat, damage: int) -> bool:
    """Whether it faints whichever points it gives up."""
    return cat.in_hand == 0 or damage >= cat.in_hand + cat.spent


def losable(cat: Cat, keep_last: bool = False) -> list[Point]:
    """The kinds of point it may give up, the default first: spent before in hand, and the fuller pool first."""
    spent = {Point(pool=pool, spent=True): cat.pool(pool).spent for pool in ABILITIES}
    in_hand = {Point(pool=pool, spent=False): cat.pool(pool).in_hand for pool in ABILITIES}
    groups = [spent] if keep_last and cat.in_hand == 1 and cat.spent else [spent, in_hand]
    return [point for group in groups for point in sorted(group, key=group.__getitem__, reverse=True) if group[point]]


def without(cat: Cat, point: Point) -> Cat:
    return cat.shifted(point.pool, spent=-point.spent, lost=1)


def gravely_wounded(cat: Cat) -> bool:
    """Three quarters or more of its points are lost."""
    return 4 * cat.wounds >= 3 * (cat.wounds + cat.spent + cat.in_hand)


def after_training(fighter: Fighter) -> Cat:
    cat = fighter.sheet
    for point in fighter.lost:
        # The GM may have healed it meanwhile.
        if cat.pool(point.pool).lost:
            cat = cat.shifted(point.pool, spent=point.spent, lost=-1)
    if cat.fainted and cat.spent:
        cat = cat.shifted(losable(cat)[0].pool, spent=-1)
    return cat
