"""The table of everyone's alternatives that a party's card had before there were panels."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from bot.render.cliche.terms import ICONS, group_mark
from bot.render.face import Sight
from bot.render.figures import percent
from bot.render.screen import bold, folded, lines, visible, width
from engine.cliche import lineup, teams
from engine.cliche.battle import Battle
from engine.cliche.orders import FIGHT_ON
from engine.cliche.sheet import Cliche
from engine.cliche.versus import LEAD
from engine.prompt import Choice, Prompt

TABLE_LIMIT = 650
"""The characters that the fullest card has to spare."""
MOST_WEIGHED = 64
"""With more moves than this, not even the best for each group would fit."""
_MOST_DICE = 400
"""With more in a round, the exact chance of every move takes too long. A player's toast still gives their own."""


class _Move(NamedTuple):
    chance: Fraction
    text: str


def battle_choices(sight: Sight[Battle]) -> Markup | None:
    """Every move if they all fit; else the best for each other group; else only the changes of style."""
    state = sight.state
    if sum(state.dice_against(group) + group.dice for group in state.groups) > _MOST_DICE:
        return None
    asked = [prompt for prompt in sight.prompts if prompt.parts]
    count = len(state.groups) * sum(len(state.seat(prompt.seat).sheet.trained) for prompt in asked)
    rows = {prompt.seat: _moves_by_group(state, prompt, count <= MOST_WEIGHED) for prompt in asked}

    def table(most: int) -> Markup | None:
        blocks = []
        for seat, by_group in rows.items():
            own = state.seat(seat).group
            shown = {group: moves if group == own else moves[:most] for group, moves in by_group.items()}
            marks = {group: f"{group_mark(group)} " if len(state.groups) > 1 else "" for group in shown}
            blocks.append((seat, [marks[group] + _joined(moves) for group, moves in shown.items() if moves]))
        return _table(sight.t("cliche-choices"), ((sight.names[seat], block) for seat, block in blocks))

    fitting = (each for each in map(table, (len(ICONS), 1)) if each and width(visible(each)) <= TABLE_LIMIT)
    return next(fitting, None) or table(0)


def contest_choices(sight: Sight[teams.Contest]) -> Markup | None:
    state, blocks = sight.state, []
    if sum(state.pool(fighter).size for fighter in state.standing) > _MOST_DICE:
        return None
    for fighter in (state.seat(prompt.seat) for prompt in sight.prompts if prompt.parts):
        others = (cliche for cliche in fighter.sheet.trained if cliche != fighter.cliche)
        tries: list[tuple[str, Choice]] = [(ICONS[cliche], FIGHT_ON | {"cliche": cliche}) for cliche in others]
        moves = []
        for icon, choice in tries if state.leads(fighter) else [*tries, ("👑", LEAD)]:
            after, _ = teams.arranged(state, {fighter.id: choice})
            moves.append(_move(icon, after.pool(after.seat(fighter.id)).size, after.chance(fighter.side)))
        blocks.append((sight.names[fighter.id], [_joined(moves)] if moves else []))
    return _table(sight.t("cliche-choices"), blocks)


def _moves_by_group(state: Battle, prompt: Prompt, elsewhere_too: bool) -> dict[int, list[_Move]]:
    """The likeliest first. Staying as it stands is on the board already."""
    member = state.seat(prompt.seat)

    def weighed(group: int, cliche: Cliche) -> list[_Move]:
        choice = FIGHT_ON | {"cliche": cliche} | ({} if group == member.group else {"group": group})
        if (group, cliche) == (member.group, member.cliche) or not prompt.allows(choice):
            return []
        after, _ = lineup.arranged(state, {member.id: choice})
        return [_move(ICONS[cliche], after.pool(after.seat(member.id)).size, after.chance(after.group(group)))]

    return {
        group.id: sorted((move for cliche in member.sheet.trained for move in weighed(group.id, cliche)), reverse=True)
        for group in state.groups
        if elsewhere_too or group.id == member.group
    }


def _move(icon: str, dice: int, chance: Fraction) -> _Move:
    return _Move(chance, f"{icon}{dice}🎲 {percent(chance)}")


def _joined(moves: Iterable[_Move]) -> str:
    return " · ".join(move.text for move in moves)


def _table(title: Markup, blocks: Iterable[tuple[str, list[str]]]) -> Markup | None:
    written = [
        (Markup(" ") if len(rows) == 1 else Markup("\n")).join([bold(name), *rows]) for name, rows in blocks if rows
    ]
    return folded(lines(title, *written)) if written else None
