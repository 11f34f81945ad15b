"""Plays a journal again, to check it or to rebuild a state."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.catalog import kinds
from engine.dice import ScriptedDice, ScriptError
from engine.kind import Kind
from engine.referee.journal import Entry
from engine.refusal import Refusal
from engine.state import Event, Setup, State


class Disagreement(Exception):
    """The journal is not what the rules give, from its entry number `position` (the first is 1)."""

    def __init__(self, position: int, reason: str) -> None:
        super().__init__(f"entry {position}: {reason}")
        self.position, self.reason = position, reason


def replay(entries: Iterable[Entry]) -> Iterator[tuple[Kind[Any], State[Any]]]:
    """The kind and the state after each entry."""
    kind: Kind[Any] | None = None
    state: Any = None
    for position, entry in enumerate(entries, 1):
        dice = ScriptedDice(entry.dice)
        try:
            if entry.setup:
                if kind is not None:
                    _ensure_sequel(position, kind, state, entry.setup)
                kind = kinds()[entry.setup.kind]
                state, events = kind.start(entry.setup, dice)
            elif kind is None:
                raise Disagreement(position, "the scene has not begun")
            elif entry.intervention:
                state, events = kind.intervene(state, entry.intervention, dice)
            else:
                _ensure_asked(position, kind, state, entry)
                state, events = kind.resolve(state, entry.choices, dice)
        except (ScriptError, Refusal) as error:
            raise Disagreement(position, f"the rules do not allow it ({error})") from error
        if dice.left:
            raise Disagreement(position, f"the dice {list(dice.left)} were never rolled")
        if tuple(events) != entry.events:
            raise Disagreement(position, _difference(events, entry.events))
        yield kind, state


def _difference(given: Sequence[Event], recorded: Sequence[Event]) -> str:
    """The first value that differs."""
    for ours, theirs in zip(given, recorded, strict=False):
        left: Any = ours.model_dump(mode="json")
        right: Any = theirs.model_dump(mode="json")
        place = ours.tag
        while left != right and isinstance(left, dict) and isinstance(right, dict):
            key = next(key for key in (*left, *right) if left.get(key, ...) != right.get(key, ...))
            place, left, right = f"{place} {key}", left.get(key, ...), right.get(key, ...)
        if left != right:
            return f"{place}: the rules give {left!r}, the journal has {right!r}"
    return f"the number of events: the rules give {len(given)}, the journal has {len(recorded)}"


def _ensure_sequel(position: int, kind: Kind[Any], state: State[Any], setup: Setup) -> None:
    sequel = None if state.halted or kind.prompts(state) else kind.sequel(state)
    if sequel is None:
        raise Disagreement(position, "a new scene begins, but the one before it does not lead to any")
    given, recorded = sequel.model_dump(mode="json"), setup.model_dump(mode="json")
    if differing := [field for field in given | recorded if given.get(field) != recorded.get(field)]:
        raise Disagreement(position, f"setup {differing[0]}: not what the scene before it leads to")


def _ensure_asked(position: int, kind: Kind[Any], state: State[Any], entry: Entry) -> None:
    prompts = () if state.halted else kind.prompts(state)
    if alone := tuple(prompt for prompt in prompts if prompt.independent and prompt.seat in entry.choices):
        prompts = alone
    if not prompts or {prompt.seat for prompt in prompts} != entry.choices.keys():
        raise Disagreement(position, "these seats were not the ones asked")
    for prompt in prompts:
        prompt.ensure_legal(entry.choices[prompt.seat])
