"""A duel's events, told one by one or as a digest."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.features.scenes.views.story import MOVE_LIMIT, tell_shared
from bot.render.face import Sight
from bot.render.figures import phrasing
from bot.render.screen import lines, paragraphs, visible, width
from engine.dragons.events import Ambushed, Blow, Chase, Dash, DuelEnded, Fell, Initiative, Landed, Out, Spared
from engine.dragons.state import DuelState
from engine.state import Event


def tell_event(sight: Sight[DuelState], event: Event) -> Markup | None:
    t, variant = sight.t, phrasing(event)
    match event:
        case Ambushed():
            return t("dragons-ambushed", **sight.who(event.seat))
        case Initiative():
            rolls = ", ".join(f"{sight.names[seat]} — {roll}" for seat, roll in event.rolls)
            return t("dragons-initiative-again" if event.again else "dragons-initiative", rolls=rolls)
        case Chase():
            key = "dragons-chase-escaped" if event.escaped else "dragons-chase-caught"
            pursuers = ", ".join(map(_dash, event.pursuers))
            return t(key, dash=_dash(event.fleer), pursuers=pursuers, variant=variant, **sight.who(event.fleer.seat))
        case Blow():
            return _blow(sight, event)
        case Landed():
            return t("dragons-landed-forced" if event.forced else "dragons-landed", **sight.who(event.seat))
        case Fell():
            left = event.health_before - event.loss
            return t(
                "dragons-fell",
                before=event.health_before,
                loss=event.loss,
                left=left,
                variant=variant,
                **sight.who(event.seat),
            )
        case Out(fate="defeated" | "killed" | "yielded" | "backed_off"):
            return t(f"dragons-out-{event.fate}", variant=phrasing(sight.names[event.seat]), **sight.who(event.seat))
        case Spared():
            return t("dragons-spared-absent" if event.absent else "dragons-spared", **sight.who(event.seat))
        case DuelEnded():
            names = ", ".join(sight.names[seat] for seat in event.winners)
            lasting = sight.state.wounds_last or not sight.state.order
            ending = t(f"dragons-ended-{event.ending}", names=names, count=len(event.winners))
            return lines(ending, None if lasting else t("dragons-wounds-gone"))
    return None


def digest(sight: Sight[DuelState], events: Sequence[Event]) -> Markup | None:
    """Each dragon's tally, then the turning points and the last blow, as many of the latest as fit."""
    blows = [event for event in events if isinstance(event, Blow)]
    if not blows:
        return None
    tallies = (_tally(sight, seat, blows) for seat in dict.fromkeys(blow.seat for blow in blows))
    head = lines(sight.t("dragons-digest", count=len(blows)), *tallies)
    room = MOVE_LIMIT - width(visible(head)) - 1
    told: list[Markup] = []
    for event in reversed(events):
        if isinstance(event, Blow) and event is not blows[-1]:
            continue
        if line := tell_shared(sight, event) or tell_event(sight, event):
            room -= width(visible(line)) + 1
            if room < 0:
                break
            told.append(line)
    return paragraphs(head, lines(*reversed(told)))


def _tally(sight: Sight[DuelState], seat: int, blows: Sequence[Blow]) -> Markup:
    own = [blow for blow in blows if blow.seat == seat]
    hits, damage = sum(blow.hit for blow in own), sum(blow.health_before - blow.health_left for blow in own)
    return sight.t("dragons-tally", hits=hits, count=len(own), damage=damage, name=sight.names[seat])


def _blow(sight: Sight[DuelState], blow: Blow) -> Markup:
    t = sight.t
    who = sight.who(blow.seat) | sight.who(blow.target, "target")
    result = "miss" if not blow.hit else "hit" if blow.damage else "glance"
    return lines(
        t(f"dragons-blow-{blow.weapon}", attack=_marked(blow.attack_dice), dodge=_marked(blow.dodge_dice), **who),
        t(
            f"dragons-blow-{result}",
            dice="+".join(map(str, blow.damage_dice)),
            total=sum(blow.damage_dice),
            armour=blow.armour,
            damage=blow.damage,
            before=blow.health_before,
            left=blow.health_left,
            variant=phrasing(blow.attack_dice, blow.dodge_dice),
            **who,
        ),
    )


def _marked(dice: Sequence[int]) -> Markup:
    """Brackets mark the deciding die even where bold is lost, as in a saved log."""
    top = dice.index(max(dice))
    return Markup(" ").join(Markup("<b>[{}]</b>").format(die) if at == top else str(die) for at, die in enumerate(dice))


def _dash(dash: Dash) -> str:
    return f"{dash.roll}+{dash.speed} = {dash.total}"
