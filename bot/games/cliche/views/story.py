"""The lines that both kinds of battle share: rolls, hits and fates."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from bot.games.cliche.views.terms import ICONS, dice_left, pool_sum
from bot.render.face import Sight
from bot.render.figures import phrasing
from bot.render.screen import lines
from engine.cliche.pool import Pool
from engine.cliche.round import MARGIN_PER_DAMAGE, Combatant, Fated, Harm, Hit, Roll, RoundBegan
from engine.cliche.teams import Contest
from engine.state import Event

FEW_DICE = 24
"""A card shows each die of a clash this small. The log shows them all."""
PHONE_LINE = 35


def thrown(dice: Sequence[int], total: int, each_die: bool) -> str:
    return f"{total} ({' '.join(map(str, dice))})" if each_die else f"{total} ({len(dice)}🎲)"


def roll_text(sight: Sight[Any], roll: Roll, each_die: bool) -> str:
    if roll.helping and not each_die:
        counted = sight.t.plain("cliche-sixes", total=roll.total, sixes=roll.dice.count(6), dice=len(roll.dice))
        return f"{sight.names[roll.seat]} {counted}"
    return f"{sight.names[roll.seat]} {thrown(roll.dice, roll.total, each_die)}"


def side_text(sight: Sight[Any], rolls: Sequence[Roll], each_die: bool, note: str) -> str:
    """A team's total comes first, and each member's share of it below."""
    shares = [roll_text(sight, roll, each_die) for roll in rolls]
    if len(rolls) == 1:
        return shares[0] + note
    return "\n    ↳ ".join([f"{sum(roll.total for roll in rolls)}{note}", *shares])


def margin_note(sight: Sight[Any], margin: int) -> str:
    """Named only where it adds to the damage."""
    return f" · {sight.t.plain('cliche-margin', margin=margin)}" if margin >= MARGIN_PER_DAMAGE else ""


def pools_text(sight: Sight[Any], rolls: Iterable[Roll]) -> Markup:
    return lines(*(f"{ICONS[roll.pool.cliche]} {sight.names[roll.seat]}: {pool_sum(roll.pool)}" for roll in rolls))


def harm_sum(harm: Harm) -> str:
    factors = [harm.damage, *([harm.off_style] if harm.off_style > 1 else []), *([2] if harm.taken_over else [])]
    return f"{'×'.join(map(str, factors))} = {harm.total}" if len(factors) > 1 else str(harm.total)


def fighter_line(sight: Sight[Any], fighter: Combatant, pool: Pool | None, note: str = "") -> str:
    """Such as `⚔️ Ash 3/4 🍀1 · 3+3+1 = 7🎲`."""
    state = f"{dice_left(fighter.sheet, fighter.cliche)} 🍀{fighter.sheet.luck.current}"
    parts = (f"{ICONS[fighter.cliche]} {sight.names[fighter.id]} {state}", pool and pool_sum(pool))
    line = " · ".join(part for part in parts if part)
    joint = " · " if len(line) + len(note) < PHONE_LINE or len(note) < 5 else "\n    ↳ "
    return line + joint + note if note else line


def fallen_lines(sight: Sight[Any], fighters: Iterable[Combatant]) -> Markup:
    return lines(*(sight.t("cliche-fallen", fate=each.fate, **sight.who(each.id)) for each in fighters if each.fate))


def blow_word(sight: Sight[Any]) -> str:
    """What a roll twice the loser's is called. Where no harm is done it is not lethal."""
    state = sight.state
    harmless = state.stakes == "sparring" if isinstance(state, Contest) else state.encounter.practice
    return "crushing" if harmless else "lethal"


def tell_common(sight: Sight[Any], event: Event) -> Markup | None:
    t = sight.t
    match event:
        case RoundBegan():
            return t("cliche-round-retreat" if event.retreat else "cliche-round", number=event.number)
        case Hit():
            who = sight.who(event.seat)
            if event.harm.lethal and not event.lucky:
                return t("cliche-hit-lethal", blow=blow_word(sight), **who)
            lucky = f"cliche-hit-lucky-{blow_word(sight)}"
            left = f"{ICONS[event.cliche]} {event.left}/{event.full}"
            return lines(
                t(lucky, variant=phrasing(event), **who) if event.lucky else None,
                t("cliche-hit", damage=harm_sum(event.harm), left=left, variant=phrasing(event), **who),
            )
        case Fated(fate="captured", by=int(captor)):
            return t("cliche-fate-captured", **sight.who(event.seat), **sight.who(captor, "captor"))
        case Fated():
            return t(
                f"cliche-fate-{event.fate}", variant=phrasing(event, sight.names[event.seat]), **sight.who(event.seat)
            )
    return None
