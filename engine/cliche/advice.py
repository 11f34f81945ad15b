"""What a fighter may do in a round against monsters, and which of it is suggested."""

from fractions import Fraction
from functools import partial
from math import erfc, sqrt

from engine.cliche.battle import Battle, Member
from engine.cliche.lineup import arranged, ensure_possible, regrouped
from engine.cliche.orders import FIGHT_ON, RETREAT, cliche_parts
from engine.cliche.peril import falling_margin
from engine.prompt import Choice, Prompt

_HOPELESS = Fraction(1, 5)
_MOST_GROUPS = 2
"""Of the other skirmishes, those that need help most are weighed."""
_SLIGHT = 0.01
"""No gain below this is worth a change, and no ally may be put at a greater risk."""


def round_prompt(state: Battle, member: Member) -> Prompt:
    """A lone fighter gets a button for each move. Several share one form."""
    if len(state.standing) == 1:
        moves: list[Choice] = [
            FIGHT_ON | {"group": group.id, "cliche": cliche}
            for group in state.groups
            for cliche in member.sheet.trained
            if (group.id, cliche) != (member.group, member.cliche)
        ]
        return Prompt(member.id, "round", FIGHT_ON, (FIGHT_ON, *moves, RETREAT))
    parts = cliche_parts(state.standing)
    if len(state.groups) > 1:
        parts += [FIGHT_ON | {"group": group.id} for group in state.groups]
        if any(each.settled for each in state.standing):
            parts += [FIGHT_ON | {"price": "die"}, FIGHT_ON | {"price": "sit"}]
    return Prompt(
        member.id, "round", FIGHT_ON, (FIGHT_ON, RETREAT), tuple(parts), partial(ensure_possible, state, member)
    )


def chance_after(state: Battle, seat: int, choice: Choice) -> Fraction:
    """That this seat's skirmish wins the round, if those who have not answered fight on."""
    lineup, _ = arranged(state, {seat: choice})
    return lineup.chance(lineup.group(lineup.seat(seat).group))


def restylings(state: Battle, prompt: Prompt) -> list[Choice]:
    """The legal ways to stay in one's skirmish with another cliché."""
    member = state.seat(prompt.seat)
    # A lone fighter's options name the group even when it stays.
    staying = FIGHT_ON if prompt.parts else FIGHT_ON | {"group": member.group}
    tries = (staying | {"cliche": cliche} for cliche in member.sheet.trained if cliche != member.cliche)
    return [choice for choice in tries if prompt.allows(choice)]


def advice(state: Battle, prompt: Prompt) -> Choice:
    """The move that does most for the whole party, given what the allies have sealed, and leaves none in the lurch."""
    seat = prompt.seat
    best, (most, staying) = FIGHT_ON, _outlook(arranged(state, {seat: FIGHT_ON})[0])
    for move in (*restylings(state, prompt), *_reinforcements(state, prompt)):
        promise, risks = _outlook(arranged(state, {seat: move})[0])
        deserts = any(risk > max(_SLIGHT, staying.get(ally, 0)) for ally, risk in risks.items() if ally != seat)
        if promise > most + _SLIGHT * (best == FIGHT_ON) and not deserts:
            best, most = move, promise
    # A retreat needs everyone, so a party's seats must all judge the same line-up.
    return RETREAT if _time_to_retreat(state.but(intents={}), {} if prompt.parts else {seat: best}) else best


def promise_of(lineup: Battle) -> float:
    """How well a first round stands, once each fighter in turn has taken the advice."""
    for member in lineup.standing:
        lineup = lineup.but(intents=lineup.intents | {member.id: advice(lineup, round_prompt(lineup, member))})
    return _outlook(arranged(lineup, {})[0])[0]


def next_round(state: Battle) -> Battle | None:
    """As it would begin if this one hurt nobody. None if that is a time to think of retreating."""
    if not state.blows:
        closer = (
            each.but(free_rounds=each.free_rounds - 1 if state.reach(each) == "distant" else 0) for each in state.groups
        )
        state = state.but(groups=tuple(closer), seats=tuple(each.but(doubled=False) for each in state.seats))
    seats = tuple(each.but(settled=True, calls_retreat=False) for each in state.seats)
    state = regrouped(state.but(seats=seats, blows=(), round=state.round + 1))
    return None if _time_to_retreat(state, {}) else state


def _reinforcements(state: Battle, prompt: Prompt) -> list[Choice]:
    member = state.seat(prompt.seat)
    others = [group for group in state.groups if group.id != member.group and prompt.parts]
    neediest = sorted(others, key=lambda group: state.dice_against(group) - group.dice)[:_MOST_GROUPS]
    tries = (FIGHT_ON | {"group": group.id, "cliche": cliche} for group in neediest for cliche in member.sheet.trained)
    return [choice for choice in tries if prompt.allows(choice)]


def _outlook(lineup: Battle) -> tuple[float, dict[int, float]]:
    """The share of the enemy likely to lose the round, less that of the party likely to fall; and each one's risk."""
    beaten, risks = 0.0, {}
    for group in lineup.groups:
        pools = {each.id: lineup.pool(each) for each in lineup.rolling(group)}
        dice = sum(pool.size for pool in pools.values())
        exposed = [each for each in lineup.rolling(group) if lineup.exposed(each)]
        lost = _trailing(dice, group.dice, 0)
        # Shooters who hold an enemy off lose nothing by a miss, and leave the others to outnumber the rest.
        beaten += sum(group.numbers) * (1 - (lost if exposed else lost / 2))
        for member in exposed:
            margin = falling_margin(member, pools[member.id].off_style)
            risks[member.id] = _trailing(dice, group.dice, margin) / len(exposed)
    whole = sum(sum(group.numbers) for group in lineup.groups)
    return beaten / whole - sum(risks.values()) / len(lineup.standing), risks


def _trailing(dice: int, against: int, margin: int) -> float:
    """By the normal curve, which is close enough to choose by and costs nothing at any size."""
    return erfc((3.5 * (dice - against) + margin) / sqrt(35 / 6 * (dice + against))) / 2


def _time_to_retreat(state: Battle, choices: dict[int, Choice]) -> bool:
    """When every skirmish is all but lost. It would doom the fallen, so never while there are any."""
    if not state.deadly or state.round == 1 or any(member.fate == "out" for member in state.seats):
        return False
    lineup, _ = arranged(state, choices)
    return all(lineup.reach(group) != "distant" and lineup.chance(group) < _HOPELESS for group in lineup.groups)
