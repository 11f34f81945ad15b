"""Play many seeded scenes between self-running characters, and print win rates and lengths."""

import argparse
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pkgutil import resolve_name
from typing import Any

from pydantic import ValidationError
from tqdm import tqdm

from bot.config import SetupError
from bot.render.stats import typed_value
from bot.render.texts import Texts
from engine.catalog import all_stats, kinds, systems
from engine.prompt import Choice
from engine.referee.simulate import CONFIDENCE, Rate, Summary, contenders, match_setup, play, summarise
from engine.refusal import Refusal
from engine.rules import Rules
from engine.state import Setup
from engine.stats import BadStat
from engine.system import Opening, System

MOST_GAMES = 1_000_000
_GAMES, _LONG_RUNS = 200, 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scene",
        nargs="?",
        help="a system, one kind of its scenes as SYSTEM.KIND, or life for clan life (default: every system)",
    )
    parser.add_argument(
        "sides",
        nargs="*",
        help="a build or opponent for each side, allies joined by + (default: each build against the first)",
    )
    parser.add_argument(
        "-n", "--games", type=int, help=f"for each line of the table (default: {_GAMES}, or {_LONG_RUNS} of life)"
    )
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same figures (default: 1)")
    parser.add_argument(
        "--terms", action="append", default=[], metavar="NAME=VALUE", help="a lobby's offer, or a scene's variant"
    )
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a table's setting")
    parser.add_argument(
        "--stat", action="append", default=[], metavar="NAME=VALUE", help="a change to the first character's sheet"
    )
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")


def main(arguments: argparse.Namespace) -> int:
    owner = next((system for system in systems().values() if arguments.scene in system.simulations), None)
    if arguments.games is None:
        arguments.games = _LONG_RUNS if owner else _GAMES
    if not 1 <= arguments.games <= MOST_GAMES:
        raise SetupError(f"--games must be from 1 to {MOST_GAMES}, not {arguments.games}.")
    if owner:
        print(_own_simulation(owner, arguments))
        return 0
    scenes = [arguments.scene] if arguments.scene else list(systems())
    setups = [setup for scene in scenes for setup in _setups(scene, arguments)]
    # The bar appears only on a terminal, and only once a run has taken a second.
    with tqdm(total=len(setups) * arguments.games, unit="game", delay=1, leave=False, disable=None) as progress:
        results = [(setup, _played(setup, arguments.games, arguments.seed, progress)) for setup in setups]
    print(_as_json(results, arguments.seed) if arguments.json else _as_table(results, arguments.seed))
    return 0


def _own_simulation(system: System[Any, Any], arguments: argparse.Namespace) -> str:
    if arguments.sides or arguments.terms or arguments.stat:
        raise SetupError(f"{arguments.scene} takes no sides, --terms or --stat.")
    report, rules = resolve_name(system.simulations[arguments.scene]), _rules(system, _pairs(arguments.set))
    lines = list(tqdm(report(rules, arguments.games, arguments.seed), unit="line", delay=1, leave=False, disable=None))
    if arguments.json:
        return json.dumps({"seed": arguments.seed, "runs": arguments.games, "lines": lines}, indent=2)
    table = _aligned([tuple(lines[0]), *(tuple(line.values()) for line in lines)])
    return "\n".join([*table, f"Runs a line: {arguments.games}. Seed: {arguments.seed}."])


def _setups(scene: str, arguments: argparse.Namespace) -> list[Setup]:
    known = {name: system for system in systems().values() for name in (system.name, *(k.name for k in system.kinds))}
    _ensure_among("scene", scene, known)
    system = known[scene]
    rules = _rules(system, _pairs(arguments.set))
    opening = _opening(system, rules, scene, _pairs(arguments.terms))
    builds = list(system.builds(rules))
    if arguments.sides:
        matches = [[side.split("+") for side in arguments.sides]]
        _ensure_playable(matches[0], opening, contenders(system, rules))
    else:
        matches = [[[build]] if opening.party else [[build], builds[:1]] for build in builds]
    setups = (match_setup(system, rules, opening.kind, opening.terms, sides) for sides in matches)
    return [_with_stats(setup, system.name, _pairs(arguments.stat)) if arguments.stat else setup for setup in setups]


def _with_stats(setup: Setup, system: str, changes: Choice) -> Setup:
    t, stats, (first, *others) = Texts("en"), all_stats()[system], setup.seats
    listed = {stat.key: stat for stat in stats.listed(setup.rules)}
    for name in changes:
        _ensure_among(f"{system} stat", name, listed)
    try:
        values = {name: typed_value(t, listed[name], str(typed)) for name, typed in changes.items()}
        return setup.but(seats=(first.but(sheet=stats.sheet(values, setup.rules, first.sheet)), *others))
    except BadStat as bad:
        raise SetupError(f"--stat {bad.stat}: {t.plain(bad.key, **bad.details)}") from None


def _rules(system: System[Any, Any], changes: Choice) -> Rules[Any]:
    values = {setting.name: setting.values for setting in system.settings}
    for name in changes:
        _ensure_among(f"{system.name} setting", name, values)
    try:
        rules: Rules[Any] = system.rules(changes)
    except ValidationError as error:
        raise SetupError(f"--set {error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.") from None
    for name in changes:
        _ensure_among(f"value of {name}", str(getattr(rules, name)), map(str, values[name]))
    return rules


def _opening(system: System[Any, Any], rules: Rules[Any], scene: str, terms: Choice) -> Opening:
    offered = [opening for opening in system.openings(rules) if scene in (system.name, opening.kind)]
    if not offered:
        # A kind that no lobby leads to is played alone.
        kind = system.kinds[0].name if scene == system.name else scene
        variants = kinds()[kind].variants(rules)
        for name in terms.keys() & variants.keys():
            _ensure_among(name, str(terms[name]), variants[name])
        fixed: Choice = {name: terms[name] for name in variants if name in terms}
        offered = [Opening(kind=kind, terms=fixed, party=True, most_seats=1)]
    for opening in offered:
        if terms.items() <= {name: str(value) for name, value in opening.terms.items()}.items():
            return opening
    choices = "; ".join(_spelled(opening.terms) or "none" for opening in offered)
    raise SetupError(f"{scene} has no terms {_spelled(terms)}. Choose from: {choices}.")


def _ensure_playable(sides: Sequence[Sequence[str]], opening: Opening, known: Iterable[str]) -> None:
    names = [name for side in sides for name in side]
    for name in names:
        _ensure_among("build or opponent", name, known)
    if opening.party != (len(sides) == 1):
        raise SetupError(f"{opening.kind} takes {'one side' if opening.party else 'two sides or more'}.")
    if len(names) > opening.most_seats:
        raise SetupError(f"{opening.kind} seats at most {opening.most_seats}, not {len(names)}.")


def _ensure_among(what: str, given: str, known: Iterable[str]) -> None:
    if given not in (listed := list(known)):
        raise SetupError(f"There is no {what} {given!r}. Choose from: {', '.join(listed)}.")


def _pairs(given: Sequence[str]) -> Choice:
    if malformed := [pair for pair in given if "=" not in pair]:
        raise SetupError(f"Write {malformed[0]!r} as NAME=VALUE.")
    return {name: value for name, _, value in (pair.partition("=") for pair in given)}


def _played(setup: Setup, games: int, seed: int, progress: "tqdm[Any]") -> Summary:
    played = []
    try:
        for game in play(setup, games, seed):
            played.append(game)
            progress.update()
    except Refusal as refusal:
        reason = Texts("en").plain(refusal.key, **refusal.details)
        raise SetupError(
            f"{setup.kind} cannot be played by {' v '.join(_sides(setup))}. {reason} See --stat."
        ) from None
    return summarise(played, len(_sides(setup)))


def _as_json(results: Sequence[tuple[Setup, Summary]], seed: int) -> str:
    matches = [
        {"kind": setup.kind, "terms": setup.terms, "sides": _sides(setup), **asdict(summary)}
        for setup, summary in results
    ]
    return json.dumps({"seed": seed, "confidence": CONFIDENCE, "matches": matches}, indent=2)


def _as_table(results: Sequence[tuple[Setup, Summary]], seed: int) -> str:
    rows = [
        ("scene", "sides", f"wins ({CONFIDENCE:.0%} interval)", "no winner", "steps: mean", "median", "90%", "most")
    ]
    for setup, summary in results:
        steps = summary.steps
        rows.append(
            (
                f"{setup.kind} {_spelled(setup.terms)}".strip(),
                " v ".join(_sides(setup)),
                " v ".join(map(_rate, summary.wins)),
                f"{summary.no_winner.share:.1%}",
                *(f"{steps.mean:.1f}", f"{steps.median:.0f}", f"{steps.p90:.0f}", str(steps.longest)),
            )
        )
    return "\n".join(
        [*_aligned(rows), f"Games a line: {results[0][1].games}. Seed: {seed}. A step is a turn or a sealed round."]
    )


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _rate(rate: Rate) -> str:
    return f"{rate.share:.1%} ({100 * rate.low:.1f}-{100 * rate.high:.1f})"


def _sides(setup: Setup) -> list[str]:
    sides = dict.fromkeys(seat.side for seat in setup.seats)
    return ["+".join(seat.name for seat in setup.seats if seat.side == side) for side in sides]


def _spelled(terms: Choice) -> str:
    return " ".join(f"{name}={value}" for name, value in terms.items())
