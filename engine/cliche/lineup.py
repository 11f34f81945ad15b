"""Who fights which enemy group, and in which style: the players' choices, and the bot's first suggestion."""

from engine.cliche.battle import Battle, Member, Price
from engine.cliche.content import Numbers
from engine.cliche.enemy import Group, summed
from engine.cliche.orders import FIGHT_ON, chosen_cliche, ensure_trained
from engine.cliche.sheet import STYLES, Cliche
from engine.kind import Moved
from engine.prompt import Choice, number
from engine.refusal import Refusal
from engine.state import Event


class Moving(Event):
    tag: str = "cliche.moving"
    seat: int
    group: int
    cliche: Cliche
    changed_group: bool
    price: Price | None = None


class Merged(Event):
    tag: str = "cliche.merged"
    group: int
    into: int
    numbers: Numbers


def pays_to_move(state: Battle, member: Member, choice: Choice) -> bool:
    """A shooter out of reach turns to another target for nothing."""
    if not member.settled or number(choice, "group", member.group) == member.group:
        return False
    return state.exposed(member) or chosen_cliche(member, choice) != "ranged"


def ensure_possible(state: Battle, member: Member, choice: Choice) -> None:
    ensure_trained(member, choice)
    group = state.group(number(choice, "group", member.group))
    others = [other for other in state.members(group) if other.id != member.id]
    in_melee = any(other.cliche != "ranged" for other in others)
    if chosen_cliche(member, choice) == "ranged" and group.hidden and in_melee:
        raise Refusal("cliche-refused-hidden")
    if choice.get("price") == "sit" and pays_to_move(state, member, choice) and not others:
        raise Refusal("cliche-refused-sit-alone")


def arranged(state: Battle, choices: dict[int, Choice]) -> Moved[Battle]:
    """The line-up that those choices give. Whoever has made none stays and fights on."""
    before = state
    for member in before.standing:
        choice = choices.get(member.id, FIGHT_ON)
        price = choice.get("price", "die") if pays_to_move(before, member, choice) else None
        group = number(choice, "group", member.group)
        state = state.with_seat(member.but(group=group, cliche=chosen_cliche(member, choice), price=price))
    for member in state.standing:
        if member.price == "sit" and not state.members(state.group(member.group)):
            state = state.with_seat(member.but(price="die"))
    events = moves_between(before, state)
    newcomers = {event.seat for event in events if isinstance(event, Moving) and event.changed_group}
    state = styled(state, newcomers)
    for stray in [group for group in state.groups if state.reach(group) == "unheld" and not state.retreating]:
        engaged = [group for group in state.groups if state.reach(group) != "unheld"]
        weakest = min(engaged, key=lambda group: sum(group.numbers))
        numbers = summed([weakest.numbers, stray.numbers])
        state = state.without_group(stray.id).with_group(weakest.but(numbers=numbers))
        events.append(Merged(group=stray.id, into=weakest.id, numbers=numbers))
    return state, events


def moves_between(before: Battle, after: Battle) -> list[Event]:
    return [
        Moving(seat=new.id, group=new.group, cliche=new.cliche, changed_group=new.group != old.group, price=new.price)
        for old, new in zip(before.standing, after.standing, strict=True)
        if (old.group, old.cliche) != (new.group, new.cliche)
    ]


def styled(state: Battle, newcomers: set[int] | frozenset[int] = frozenset()) -> Battle:
    """A skirmish keeps its style while anyone in it does. Then the first to have joined sets it, newcomers last."""
    for group in state.groups:
        members = sorted(state.members(group), key=lambda member: member.id in newcomers)
        styles = [member.cliche for member in members if member.cliche != "ranged"]
        if group.style not in styles:
            state = state.with_group(group.but(style=styles[0] if styles else None))
    return state


def deployed(state: Battle) -> Battle:
    """Each group gets the fighter who suits it best, and the rest go where they are needed most."""
    free, unheld = list(state.standing), list(state.groups)
    while free and unheld:
        pairs = [(member, group, _sent(state, member, group)) for member in free for group in unheld]
        member, group, state = max(pairs, key=lambda pair: _edge(pair[2], pair[1].id))
        free.remove(member)
        unheld.remove(group)
    state = regrouped(state)
    for group in state.groups:
        state = max(_restylings(state, group), key=lambda each: _edge(each, group.id))
    return state


def regrouped(state: Battle) -> Battle:
    """Finds a place for each fighter who has no enemy, or none that it can see. It may go elsewhere for nothing."""
    state = styled(state)
    groups = {group.id for group in state.groups}
    # Those with no enemy go first, as their coming may cost a shooter its line of sight.
    for member in sorted(state.standing, key=lambda member: member.group in groups):
        if member.group not in groups or state.blind(state.seat(member.id)):
            without = styled(state.with_seat(member.but(group=0)))
            neediest = sorted(without.groups, key=lambda g: (without.reach(g) != "unheld", _edge(without, g.id)))
            tries = [_sent(without, member, group) for group in neediest]
            state = next((each for each in tries if not each.blind(each.seat(member.id))), tries[0])
    return state


def _sent(state: Battle, member: Member, group: Group) -> Battle:
    """With that member in that skirmish, using the cliché that does most there."""
    tries = (member.but(group=group.id, cliche=cliche, settled=False) for cliche in member.sheet.trained)
    return max((styled(state.with_seat(each)) for each in tries), key=lambda each: _edge(each, group.id))


def _restylings(state: Battle, group: Group) -> list[Battle]:
    """The skirmish as it is, and as it would be in each style that one of its members can lead."""
    found, members = [state], state.members(group)
    for style in STYLES:
        if not (able := [member for member in members if style in member.sheet.trained]):
            continue
        anchor = max(able, key=lambda member: member.sheet.track(style).current)
        trial = state.with_seat(anchor.but(cliche=style)).with_group(group.but(style=style))
        for member in members:
            trial = trial if member.id == anchor.id else _sent(trial, member, group)
        found.append(trial)
    return found


def _edge(state: Battle, group_id: int) -> tuple[int, ...]:
    """How well a skirmish stands: by its lead in dice, then few off style, a small enemy, and dice left to lose."""
    group = state.group(group_id)
    pools = [state.pool(member) for member in state.rolling(group)]
    lead = sum(pool.size for pool in pools) - group.dice
    return lead, -sum(pool.off_style > 1 for pool in pools), -group.dice, sum(pool.dice for pool in pools)
