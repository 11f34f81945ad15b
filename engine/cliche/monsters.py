"""A party against monsters: split the enemy, then one simultaneous prompt a round."""

from fractions import Fraction
from functools import lru_cache, partial

from engine.cliche.advice import advice, chance_after, next_round, promise_of, round_prompt
from engine.cliche.battle import Battle, Ending, Member
from engine.cliche.content import MOST_FIGHTERS, Encounter, Numbers
from engine.cliche.enemy import Group, most_groups, split, typed_encounter
from engine.cliche.lineup import arranged, deployed, in_retreat, moves_between, regrouped
from engine.cliche.orders import COVER, FIGHT_ON, HOLD_BACK, PACE, RETREAT, cover_prompt, ordered_cover, ordered_pace
from engine.cliche.peril import cover_peril, skirmish_peril
from engine.cliche.round import LAST_ROUND, RoundBegan, after_edit, with_fate, would_fall
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import Fighter
from engine.cliche.skirmish import blow_near, cost_of_cover, could_cover, fought, landed
from engine.dice import Dice
from engine.kind import Instructions, Kind, Moved
from engine.model import expect
from engine.prompt import Choice, Prompt, number, word
from engine.refusal import Refusal
from engine.state import Event, Outcome, Seat, Setup

_MOST_LOOKED_AHEAD = 4
"""For a larger party, playing out each split's first moves takes too long."""


class Split(Event):
    tag: str = "cliche.split"
    groups: tuple[Numbers, ...]


class RetreatCalled(Event):
    """Not everyone agreed, so the battle goes on."""

    tag: str = "cliche.retreat_called"
    seats: tuple[int, ...]


class BattleEnded(Event):
    tag: str = "cliche.monsters.ended"
    ending: Ending


def encounter_for(terms: Choice, rules: ClicheRules) -> Encounter:
    if "enemy" in terms:
        return typed_encounter(word(terms, "enemy"))
    return rules.content.encounters[word(terms, "encounter")]


def groups_by(state: Battle, choice: Choice) -> tuple[Group, ...]:
    return split(state.encounter, len(state.standing), number(choice, "groups"), bool(choice.get("evenly")))


def split_by(state: Battle, choice: Choice) -> Battle:
    """The first round's line-up after that split."""
    groups = groups_by(state, choice)
    unplaced = tuple(member.but(group=0) for member in state.seats)
    return deployed(state.but(seats=unplaced, groups=groups, split_into=len(groups), round=1))


def following(state: Battle, group: Group) -> Group:
    """The next enemy group, in a ring."""
    return state.groups[(state.groups.index(group) + 1) % len(state.groups)]


def split_chances(state: Battle, choice: Choice) -> tuple[Fraction, ...]:
    """Each skirmish's chance in the first round after that split, the worst first."""
    return _split_chances(state.encounter, tuple(state.standing), number(choice, "groups"))


class Monsters(Kind[Battle]):
    name = "cliche.monsters"

    def start(self, setup: Setup, dice: Dice) -> Moved[Battle]:
        rules, terms = expect(ClicheRules, setup.rules), setup.terms
        state = Battle(
            seats=(),
            rules=rules,
            encounter_id=word(terms, "encounter"),
            encounter=encounter_for(terms, rules),
        )
        for seat in setup.seats:
            state, _ = self.join(state, seat, dice)
        return state, []

    def prompts(self, state: Battle) -> tuple[Prompt, ...]:
        if state.ending:
            return ()
        if not state.round:
            splits = _splits(state)
            return (Prompt(state.standing[0].id, "split", splits[0], splits),)
        if state.blows:
            return tuple(cover_prompt(member.id) for blow in state.blows for member in could_cover(state, blow))
        return tuple(round_prompt(state, member) for member in state.standing)

    def resolve(self, state: Battle, choices: dict[int, Choice], dice: Dice) -> Moved[Battle]:
        if not state.round:
            return _split(state, choices[state.standing[0].id])
        if state.blows:
            return _round_closed(state, choices)
        callers = tuple(member.id for member in state.standing if choices[member.id] == RETREAT)
        # One who is absent goes along with the rest, or a single sleeper could doom the party.
        retreating = bool(callers) and all(member.id in callers or member.absent for member in state.standing)
        seats = tuple(member.but(calls_retreat=member.id in callers) for member in state.seats)
        events: list[Event] = [RoundBegan(number=state.round, retreat=retreating)]
        if callers and not retreating:
            events.append(RetreatCalled(seats=callers))
        state, moves = arranged(state.but(seats=seats, retreating=retreating), choices)
        state, clashes = fought(state, dice)
        state, hits = (state, []) if _awaits_cover(state) else _round_closed(state, {})
        return state, [*events, *moves, *clashes, *hits]

    def effort(self, state: Battle) -> int:
        """Each fighter weighs a few line-ups of them all, and a split weighs a line-up for each number of groups."""
        fighters = len(state.standing)
        return 4 + fighters**2 * (1 if state.blows else 3 if state.round else 2 * fighters)

    def outcome(self, state: Battle) -> Outcome:
        winners = (member.id for member in state.seats if member.fate in (None, "out"))
        return Outcome(
            sheets={member.id: self.parting(state, member.id) for member in state.seats},
            winners=tuple(winners) if state.ending == "won" else (),
        )

    def open_sides(self, state: Battle) -> tuple[int, ...]:
        return () if state.retreating or len(state.seats) >= MOST_FIGHTERS else (state.seats[0].side,)

    def join(self, state: Battle, seat: Seat, dice: Dice) -> Moved[Battle]:
        seat.sheet.ensure_fit()
        if len(state.seats) >= MOST_FIGHTERS:
            raise Refusal("refused-scene-full", most=MOST_FIGHTERS)
        return _carried_on(state.but(seats=(*state.seats, Member.seated(seat))))

    def leave(self, state: Battle, seat: int, dice: Dice) -> Moved[Battle]:
        return _carried_on(state.with_seat(with_fate(state.seat(seat), "left")[0]))

    def edited(self, state: Battle, seat: int, dice: Dice) -> Moved[Battle]:
        member, events = after_edit(state.seat(seat))
        state, more = _carried_on(state.with_seat(member))
        return state, [*events, *more]

    def asides(self, state: Battle, seat: int | None) -> tuple[Choice, ...]:
        if seat is not None:
            return ()
        found: list[Choice] = [{"act": "bleed", "on": int(not state.everyone_bleeds)}]
        found += [{"act": "hide", "group": group.id, "on": int(not group.hidden)} for group in state.groups]
        if state.round > 1 or state.blows:
            return tuple(found)
        # Until the first roll, the GM may overrule the players' split.
        for choice in _splits(state) if len(state.standing) > 1 else ():
            even = choice | {"evenly": 1}
            found += [choice] if groups_by(state, choice) == groups_by(state, even) else [choice, even]
        return (*found, *_shifts(state))

    def aside(self, state: Battle, seat: int | None, choice: Choice, dice: Dice) -> Moved[Battle]:
        if choice["act"] == "split":
            return _split(state, choice)
        if choice["act"] == "shift":
            return _shifted(state, state.group(number(choice, "group")), number(choice, "style")), []
        if choice["act"] == "bleed":
            return state.but(everyone_bleeds=bool(choice["on"])), []
        return _carried_on(state.with_group(state.group(number(choice, "group")).but(hidden=bool(choice["on"]))))

    def by_orders(self, view: Battle, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        if prompt.name == "cover":
            return ordered_cover(instructions.orders, *_who_would_fall(view, prompt.seat))
        # A call to retreat needs everyone's own answer.
        if prompt.name == "split" or any(member.calls_retreat for member in view.standing):
            return None
        if instructions.orders.get(PACE.name) == "best":
            return None if (move := advice(view, prompt)) == RETREAT else move
        return ordered_pace(instructions.orders, view.seat(prompt.seat), chance_after(view, prompt.seat, FIGHT_ON))

    def by_tactics(self, view: Battle, prompt: Prompt, dice: Dice) -> Choice:
        """The split whose worst skirmish is best; alone, the likeliest move; cover that saves an ally. No retreat."""
        if prompt.name == "split":
            return max(prompt.options, key=lambda choice: split_chances(view, choice)[0])
        if prompt.name == "cover":
            return COVER if _who_would_fall(view, prompt.seat) == (True, False) else HOLD_BACK
        moves = [option for option in prompt.options if option != RETREAT]
        return max(moves, key=partial(chance_after, view, prompt.seat)) if len(moves) > 1 else FIGHT_ON

    def suggested(self, view: Battle, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        if prompt.name == "split" and len(view.standing) <= _MOST_LOOKED_AHEAD:
            return max(prompt.options, key=lambda choice: promise_of(split_by(view, choice))), None
        return advice(view, prompt) if prompt.name == "round" else self.by_tactics(view, prompt, dice), None

    def announced(self, view: Battle, sealed: dict[int, Choice]) -> Battle:
        """Monsters make no choices, so there is nobody to keep a move from."""
        intents = {seat: choice for seat, choice in sealed.items() if choice != FIGHT_ON}
        return view.but(intents=intents) if intents and view.round and not view.blows else view

    def lethal(self, state: Battle) -> bool:
        return state.deadly

    def peril(self, view: Battle, prompt: Prompt) -> Fraction:
        return self.peril_of(view, prompt, prompt.default)

    def peril_of(self, view: Battle, prompt: Prompt, choice: Choice) -> Fraction:
        if not view.deadly or prompt.name == "split":
            return Fraction(0)
        if prompt.name == "cover":
            return cover_peril(view, prompt.seat, choice)
        fighting = skirmish_peril(arranged(view, {prompt.seat: choice})[0], prompt.seat)
        return max(fighting, skirmish_peril(in_retreat(view), prompt.seat)) if choice == RETREAT else fighting

    def has_turn(self, state: Battle, seat: int) -> bool:
        return bool(state.round) and not state.blows

    def foreseen(self, state: Battle, seat: int) -> Battle | None:
        return next_round(state) if state.round and state.groups and not state.retreating else None

    def may_plan(self, state: Battle, prompt: Prompt, choice: Choice) -> bool:
        return choice != RETREAT and not any(member.calls_retreat for member in state.standing)

    def situation(self, state: Battle, seat: int) -> str:
        groups = [group.id for group in state.groups]
        return f"{super().situation(state, seat)} {groups} {state.seat(seat).sheet.harm}"

    def keeps(self, state: Battle, seat: int) -> bool:
        """One who is out lives or dies by how the battle ends."""
        return state.seat(seat).standing or (state.seat(seat).fate == "out" and state.deadly)

    def parting(self, state: Battle, seat: int) -> Fighter:
        return state.seat(seat).taken_away(state.encounter.practice, state.deadly)


def _splits(state: Battle) -> tuple[Choice, ...]:
    most = most_groups(state.encounter, len(state.standing))
    return tuple({"act": "split", "groups": count} for count in range(1, most + 1))


def _split(state: Battle, choice: Choice) -> Moved[Battle]:
    state = split_by(state, choice)
    return state, [Split(groups=tuple(group.numbers for group in state.groups))]


def _shifts(state: Battle) -> list[Choice]:
    """One die of one number goes to the following group. That keeps the sums, and can reach any split."""
    return [
        {"act": "shift", "group": group.id, "style": style, "from": dice}
        for group in state.groups
        for style, dice in enumerate(group.numbers)
        if dice > 1 and len(state.groups) > 1
    ]


def _shifted(state: Battle, source: Group, style: int) -> Battle:
    for group, change in ((source, -1), (following(state, source), 1)):
        numbers = tuple(dice + change * (place == style) for place, dice in enumerate(group.numbers))
        state = state.with_group(group.but(numbers=numbers))
    return state


@lru_cache(maxsize=256)
def _split_chances(encounter: Encounter, fighters: tuple[Member, ...], count: int) -> tuple[Fraction, ...]:
    """Remembered, since placing a party is slow, and the card, the panel and its suggestion all ask."""
    party = Battle(seats=fighters, rules=ClicheRules(), encounter_id="", encounter=encounter)
    lineup = split_by(party, {"groups": count})
    return tuple(sorted(map(lineup.chance, lineup.groups)))


def _who_would_fall(state: Battle, seat: int) -> tuple[bool, bool]:
    """Whether the victim falls if left alone, and whether this seat falls by covering."""
    blow = blow_near(state, seat)
    self_falls = would_fall(state.seat(seat), *cost_of_cover(state, seat))
    return would_fall(state.seat(blow.victim), blow.harms[blow.victim]), self_falls


def _awaits_cover(state: Battle) -> bool:
    return any(could_cover(state, blow) for blow in state.blows)


def _round_closed(state: Battle, choices: dict[int, Choice]) -> Moved[Battle]:
    state, events = landed(state, choices)
    if not state.standing:
        state, more = _ended(state, "lost")
    elif not state.groups:
        state, more = _ended(state, "won")
    elif state.retreating or state.round >= LAST_ROUND:
        state, more = _ended(state, "retreated" if state.retreating else "drawn")
    else:
        following = regrouped(state.but(round=state.round + 1))
        state, more = following, moves_between(state, following)
    return state, [*events, *more]


def _carried_on(state: Battle) -> Moved[Battle]:
    """After something has happened out of turn."""
    if state.blows:
        return (state, []) if _awaits_cover(state) else _round_closed(state, {})
    if not state.standing:
        return _ended(state, "lost")
    return (regrouped(state) if state.round else state), []


def _ended(state: Battle, ending: Ending) -> Moved[Battle]:
    events: list[Event] = [BattleEnded(ending=ending)]
    for member in state.seats:
        if member.fate == "out" and ending != "won" and state.deadly:
            member, fated = with_fate(member, "killed")
            state = state.with_seat(member)
            events.append(fated)
    return state.but(ending=ending), events
