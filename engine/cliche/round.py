"""What every round comes to: rolls, damage by the margin, lethal blows and luck."""

from fractions import Fraction
from typing import Literal, Self, TypeVar

from engine.cliche.pool import Pool, strongest_cliche
from engine.cliche.sheet import Cliche, Fighter, Track
from engine.dice import Dice
from engine.model import Frozen, expect
from engine.state import Event, Seat

LAST_ROUND = 100
MARGIN_PER_DAMAGE = 10

Fate = Literal["out", "killed", "reprieved", "left", "yielded", "spared", "captured", "backed_off"]
"""One who is `reprieved` would have died while its player was absent, and the GM decides."""


class Combatant(Seat):
    sheet: Fighter
    entered: Fighter
    """The sheet that practice gives back."""
    cliche: Cliche
    """The one in use."""
    doubled: bool = False
    """Its cliché dice count twice in the coming round."""
    luck_lost: int = 0
    fate: Fate | None = None
    fell_absent: bool = False

    @classmethod
    def seated(cls, seat: Seat) -> Self:
        sheet = expect(Fighter, seat.sheet)
        return cls(**dict(seat.but(sheet=sheet.but(captive=False))), entered=sheet, cliche=strongest_cliche(sheet))

    @property
    def dice_left(self) -> int:
        return self.sheet.track(self.cliche).current

    def taken_away(self, practice: bool, to_the_death: bool) -> Fighter:
        """Practice leaves no trace, and only a fight to the death keeps the luck it took."""
        if practice:
            return self.entered
        # One put out keeps no watch, and a watch left on its sheet would stop others from keeping one for it.
        sheet = self.sheet.but(watching=None) if self.sheet.out else self.sheet
        return sheet if to_the_death else sheet.but(luck=sheet.luck.changed(self.luck_lost))


CombatantT = TypeVar("CombatantT", bound=Combatant)


class Roll(Frozen):
    seat: int
    pool: Pool
    dice: tuple[int, ...]
    helping: bool = False

    @property
    def total(self) -> int:
        return 6 * self.dice.count(6) if self.helping else sum(self.dice)

    @property
    def average(self) -> Fraction:
        return Fraction(sum(self.dice), len(self.dice))


class Harm(Frozen):
    """Damage on its way to one fighter."""

    damage: int
    off_style: int = 1
    taken_over: bool = False
    """In another's place, which doubles it."""
    lethal: bool = False

    @property
    def total(self) -> int:
        return self.damage * self.off_style * (2 if self.taken_over else 1)


class RoundBegan(Event):
    tag: str = "cliche.round"
    number: int
    retreat: bool = False


class Hit(Event):
    tag: str = "cliche.hit"
    seat: int
    cliche: Cliche
    harm: Harm
    lucky: bool
    """A point of luck answered a lethal blow."""
    left: int
    full: int


class Fated(Event):
    tag: str = "cliche.fated"
    seat: int
    fate: Fate
    by: int | None = None


def damage_for(winner: int, loser: int) -> int:
    return 1 + (winner - loser) // MARGIN_PER_DAMAGE


def is_lethal(winner: int, loser: int) -> bool:
    return winner >= 2 * loser


def rolled(seat: int, pool: Pool, dice: Dice, helping: bool = False) -> Roll:
    return Roll(seat=seat, pool=pool, dice=dice.rolls(pool.size, 6), helping=helping)


def would_fall(fighter: Combatant, *harms: Harm) -> bool:
    fatal = any(harm.lethal for harm in harms) and not fighter.sheet.luck.current
    return fatal or sum(harm.total for harm in harms) >= fighter.dice_left


def with_fate(fighter: CombatantT, fate: Fate, by: int | None = None) -> tuple[CombatantT, Fated]:
    """Takes it out of play. Nobody dies while their player is absent."""
    fell_absent = fighter.absent if fighter.standing else fighter.fell_absent
    if fate == "killed" and (fell_absent or fighter.absent):
        fate = "reprieved"
    sheet = fighter.sheet.but(dead=True) if fate == "killed" else fighter.sheet.but(captive=fate == "captured")
    fallen = fighter.but(sheet=sheet, standing=False, fate=fate, fell_absent=fell_absent)
    return fallen, Fated(seat=fighter.id, fate=fate, by=by)


def struck(victim: CombatantT, harm: Harm, deadly: bool) -> tuple[CombatantT, list[Event]]:
    """A lethal blow that no luck answers kills where the fight is `deadly`, and puts out elsewhere."""
    lucky = harm.lethal and victim.sheet.luck.current > 0
    fatal = harm.lethal and not lucky
    sheet = victim.sheet.changed(victim.cliche, -(victim.dice_left if fatal else harm.total))
    victim = victim.but(sheet=sheet.but(luck=sheet.luck.changed(-lucky)), luck_lost=victim.luck_lost + lucky)
    full = sheet.track(victim.cliche).full
    hit = Hit(seat=victim.id, cliche=victim.cliche, harm=harm, lucky=lucky, left=victim.dice_left, full=full)
    if victim.dice_left:
        return victim, [hit]
    victim, fated = with_fate(victim, "killed" if fatal and deadly else "out")
    return victim, [hit, fated]


def after_edit(fighter: CombatantT) -> tuple[CombatantT, list[Event]]:
    """What follows from the GM's new sheet. One who has fallen stays out of this fight, but safe if mended."""
    sheet = fighter.sheet
    cliche = fighter.cliche if fighter.cliche in sheet.trained else strongest_cliche(sheet)
    # Practice still gives back the dice and luck that it took, whatever else the GM has changed.
    mended_tracks = {
        name: Track(full=new.full, lost=min(new.lost, getattr(fighter.entered, name).lost))
        for name, new in sheet
        if isinstance(new, Track)
    }
    luck_lost = min(fighter.luck_lost, sheet.luck.lost)
    fighter = fighter.but(entered=sheet.but(**mended_tracks), cliche=cliche, luck_lost=luck_lost)
    if not fighter.standing:
        mended = not sheet.dead and (fighter.fate == "killed" or (fighter.fate == "out" and not sheet.out))
        return fighter.but(fate="killed" if sheet.dead else "left" if mended else fighter.fate), []
    if sheet.dead:
        return fighter.but(standing=False, fate="killed"), [Fated(seat=fighter.id, fate="killed")]
    if sheet.out:
        fighter, fated = with_fate(fighter, "out")
        return fighter, [fated]
    return fighter, []
