"""What happened in a battle against monsters."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.features.scenes.views.story import MOVE_LIMIT, tell_shared
from bot.games.cliche.views.story import FEW_DICE, margin_note, pools_text, roll_text, tell_common, thrown
from bot.games.cliche.views.terms import cliche_label, enemy_numbers, group_mark
from bot.render.face import Sight
from bot.render.figures import phrasing
from bot.render.screen import lines, visible, width
from engine.cliche.battle import Battle
from engine.cliche.lineup import Merged, Moving
from engine.cliche.monsters import BattleEnded, RetreatCalled, Split
from engine.cliche.round import Fated, Hit, RoundBegan
from engine.cliche.skirmish import Clash, ClosedIn, Covered, EnemyHit, Singled
from engine.prompt import number
from engine.referee.intervention import Aside
from engine.state import Event


def mark(state: Battle, group: int) -> str:
    """An enemy that was never split needs no number."""
    return f"{group_mark(group)} " if state.split_into > 1 else ""


def tell_battle(sight: Sight[Battle], event: Event, in_full: bool = False) -> Markup | None:
    t, state = sight.t, sight.state
    match event:
        case Split() if len(event.groups) > 1:
            return t("cliche-split", count=len(event.groups))
        case Moving(changed_group=True, price=None) if not in_full:
            # A free move takes no arithmetic, and the board shows where everyone is.
            return None
        case Moving():
            key = "cliche-moved" if event.changed_group else "cliche-restyled"
            place = {"group": group_mark(event.group), "price": event.price or "none"}
            return t(key, style=cliche_label(t, event.cliche), **place, **sight.who(event.seat))
        case Merged():
            numbers = enemy_numbers(t, event.numbers)
            return t("cliche-merged", group=group_mark(event.group), into=group_mark(event.into), numbers=numbers)
        case RetreatCalled():
            return t("cliche-retreat-called", names=", ".join(sight.names[seat] for seat in event.seats))
        case Clash():
            return _clash(sight, event, in_full)
        case EnemyHit() if event.left:
            hit = t("cliche-enemy-hit", damage=event.damage, variant=phrasing(event))
            return Markup(" ").join([hit, enemy_numbers(t, event.left)]) if in_full else hit
        case EnemyHit():
            return t(
                "cliche-enemy-slain" if event.lethal else "cliche-enemy-beaten",
                damage=event.damage,
                variant=phrasing(event, state.encounter_id),
            )
        case ClosedIn():
            return t("cliche-closed-in")
        case Singled():
            return t("cliche-singled", total=event.total, dice=event.dice, **sight.who(event.seat))
        case Covered():
            return t("cliche-covered", **sight.who(event.seat), **sight.who(event.victim, "ally"))
        case BattleEnded():
            return t(f"cliche-ended-{event.ending}", variant=phrasing(state.round, state.encounter_id))
        case Aside(choice={"act": "bleed"}):
            return t("cliche-gm-bleed", on=number(event.choice, "on"))
        case Aside(choice={"act": "hide"}):
            return t("cliche-gm-hide", on=number(event.choice, "on"), group=group_mark(number(event.choice, "group")))
        case Aside(choice={"act": "split" | "shift"}):
            return t("cliche-gm-split")
    return tell_common(sight, event)


def digest(sight: Sight[Battle], events: Sequence[Event]) -> Markup | None:
    """The tally and the turning points of the earlier rounds, then the last one whole."""
    starts = [(place, event.number) for place, event in enumerate(events) if isinstance(event, RoundBegan)]
    if len(starts) < 2:
        return None
    earlier, last = events[: starts[-1][0]], events[starts[-1][0] :]
    clashes = [event for event in earlier if isinstance(event, Clash)]
    tally = sight.t(
        "cliche-digest",
        first=starts[0][1],
        last=starts[-2][1],
        rounds=len(starts) - 1,
        won=sum(clash.won for clash in clashes),
        count=len(clashes),
    )
    told = lines(
        tally,
        *(tell_shared(sight, event) or _turning_point(sight, event) for event in earlier),
        *(tell_shared(sight, event) or tell_battle(sight, event) for event in last),
    )
    return told if width(visible(told)) <= MOVE_LIMIT else None


def _turning_point(sight: Sight[Battle], event: Event) -> Markup | None:
    match event:
        case EnemyHit(left=None):
            return sight.t("cliche-digest-beaten", group=group_mark(event.group))
        case Hit(lucky=True) | Fated() | Aside():
            return tell_battle(sight, event)
    return None


def _clash(sight: Sight[Battle], clash: Clash, in_full: bool) -> Markup:
    t = sight.t
    few = len(clash.rolls) == sight.state.split_into == 1 and len(clash.rolls[0].dice) + len(clash.enemy) <= FEW_DICE
    shares = " + ".join(roll_text(sight, roll, in_full or few) for roll in clash.rolls)
    enemy, several = thrown(clash.enemy, sum(clash.enemy), in_full or few), len(clash.rolls) > 1
    # Two rows of dice do not fit one line of a phone.
    party = str(clash.total) if several else f"{shares}\n   " if in_full or few else shares
    harmless = clash.free and not clash.won
    margin = "" if harmless else margin_note(sight, abs(clash.total - sum(clash.enemy)))
    sign = "🔺 " if clash.won else "🔻 "
    return lines(
        pools_text(sight, clash.rolls) if in_full else None,
        t("cliche-tied", ties=clash.ties) if clash.ties and in_full else None,
        t(
            "cliche-clash",
            mark=sign + mark(sight.state, clash.group),
            party=party,
            enemy=enemy + margin,
        ),
        f"    ↳ {shares}" if several else None,
        t("cliche-free-miss", variant=phrasing(clash)) if harmless else None,
    )
