"""Who fights which enemy group, and in which style: the players' choices, and the bot's first suggestion."""

from collections.abc import Iterator
from itertools import product

from engine.cliche.battle import Battle, Member, Price
from engine.cliche.content import Numbers
from engine.cliche.enemy import Group, summed
from engine.cliche.orders import FIGHT_ON, chosen_cliche, ensure_trained
from engine.cliche.pool import Pool
from engine.cliche.sheet import STYLES, Cliche, Style
from engine.kind import Moved
from engine.prompt import Choice, number
from engine.refusal import Refusal
from engine.state import Event

_Edge = tuple[int, int, int, int]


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


def placed(state: Battle, choices: dict[int, Choice]) -> Moved[Battle]:
    """Where those choices, and the intents of the others, put everyone. Whoever has neither stays and fights on."""
    before, choices = state, state.intents | choices
    seats = []
    for member in before.seats:
        if member.standing and ((choice := choices.get(member.id, FIGHT_ON)) != FIGHT_ON or member.price):
            price = choice.get("price", "die") if pays_to_move(before, member, choice) else None
            group = number(choice, "group", member.group)
            member = member.but(group=group, cliche=chosen_cliche(member, choice), price=price)
        seats.append(member)
    state = state.but(seats=tuple(seats), intents={})
    for member in state.standing:
        if member.price == "sit" and not state.members(state.group(member.group)):
            state = state.with_seat(member.but(price="die"))
    events = moves_between(before, state)
    newcomers = {event.seat for event in events if isinstance(event, Moving) and event.changed_group}
    return styled(state, newcomers), events


def arranged(state: Battle, choices: dict[int, Choice]) -> Moved[Battle]:
    """The line-up that those choices give, once the groups that nobody holds have joined others."""
    state, events = placed(state, choices)
    for stray in [group for group in state.groups if state.reach(group) == "unheld" and not state.retreating]:
        engaged = [group for group in state.groups if state.reach(group) != "unheld"]
        weakest = min(engaged, key=lambda group: sum(group.numbers))
        numbers = summed([weakest.numbers, stray.numbers])
        state = state.without_group(stray.id).with_group(weakest.but(numbers=numbers))
        events.append(Merged(group=stray.id, into=weakest.id, numbers=numbers))
    return state, events


def in_retreat(state: Battle) -> Battle:
    """The line-up of the last round, if everyone calls a retreat."""
    return arranged(state.but(retreating=True, intents={}), {})[0]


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
    # A fighter alone in a skirmish does as well there whoever goes elsewhere, so each pair is weighed once.
    pairs = [pair for member in state.standing for pair in _alone(state, member)]
    while pairs:
        _, chosen, cliche, group_id = max(pairs, key=lambda pair: pair[0])
        state = state.with_seat(chosen.but(group=group_id, cliche=cliche, settled=False))
        pairs = [pair for pair in pairs if pair[1].id != chosen.id and pair[3] != group_id]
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
            tries = (_sent(without, member, group) for group in neediest)
            seeing = next((each for each in tries if not each.blind(each.seat(member.id))), None)
            state = seeing or _sent(without, member, neediest[0])
    return state


def _sent(state: Battle, member: Member, group: Group) -> Battle:
    """With that member in that skirmish, using the cliché that does most there."""
    there = tuple(each for each in state.seats if each.group == group.id or each.id == member.id)
    skirmish = state.but(seats=there, groups=(state.group(group.id),))
    allies: dict[tuple[Style | None, bool], list[Pool]] = {}

    def edge(newcomer: Member) -> _Edge:
        trial = styled(skirmish.with_seat(newcomer))
        enemy, rolling = trial.groups[0], trial.rolling(trial.groups[0])
        # The others' pools follow only the skirmish's style, and whether its shooters are within reach.
        if (footing := (enemy.style, trial.reach(enemy) == "adjacent")) not in allies:
            allies[footing] = [trial.pool(each) for each in rolling if each is not newcomer]
        return _edge_of([*allies[footing], *(trial.pool(each) for each in rolling if each is newcomer)], enemy.dice)

    tries = (member.but(group=group.id, cliche=cliche, settled=False) for cliche in member.sheet.trained)
    return styled(state.with_seat(max(tries, key=edge)))


def _alone(state: Battle, member: Member) -> Iterator[tuple[_Edge, Member, Cliche, int]]:
    """The edge that it would have by itself against each group, with each cliché."""
    pools: dict[tuple[Cliche, bool], Pool] = {}
    for group, cliche in product(state.groups, member.sheet.trained):
        # All that a group changes in a lone fighter's pool is whether a shooter has room.
        if (ground := (cliche, cliche == "ranged" and group.free_rounds > 0 and not group.hidden)) not in pools:
            lone = member.but(group=group.id, cliche=cliche)
            pools[ground] = styled(state.but(seats=(lone,), groups=(group,))).pool(lone)
        enemy = group.dice_in(None if cliche == "ranged" else cliche)
        yield _edge_of([pools[ground]], enemy), member, cliche, group.id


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


def _edge(state: Battle, group_id: int) -> _Edge:
    group = state.group(group_id)
    return _edge_of([state.pool(member) for member in state.rolling(group)], group.dice)


def _edge_of(pools: list[Pool], enemy: int) -> _Edge:
    """How well a skirmish stands: by its lead in dice, then few off style, a small enemy, and dice left to lose."""
    lead = sum(pool.size for pool in pools) - enemy
    return lead, -sum(pool.off_style > 1 for pool in pools), -enemy, sum(pool.dice for pool in pools)
