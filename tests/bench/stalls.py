"""The dearest press and the longest stall of the loop, over the worst cases."""

from pathlib import Path
from statistics import median

from tests.bench.population import sql
from tests.bench.stage import staged
from tests.bench.worst_cases import all_cases, ordinary_fight

WORTH_NAMING = 100
"""Milliseconds. A case's line names each act that cost more."""


async def _costs(database, cases, with_bystander):
    """The usual cost, and the worst of each case. Each measure has a new bot, so that no cache is warm."""
    async with staged(database, with_bystander) as stage:
        await ordinary_fight(stage)
        usual = await stage.idle_wait() if with_bystander else median(cost for cost, _ in stage.costs)
        worst = {}
        for name, play in cases.items():
            stage.costs = []
            await play(stage)
            by_act = {words: cost for cost, words in sorted(stage.costs)}
            ranked = sorted(by_act.items(), key=lambda pair: -pair[1])
            named = [ranked[0], *(pair for pair in ranked[1:] if pair[1] > WORTH_NAMING)]
            print(f"  {name}: " + ", ".join(f"{cost:.0f} {words}" for words, cost in named), flush=True)
            worst[name] = ranked[0][1]
    assert not sql(database, "select 1 from updates where failed")
    return usual, max(worst.values())


async def worst_presses(folder, only=""):
    cases = {name: play for name, play in all_cases().items() if only.lower() in name.lower()}
    print("CPU ms until the answer:")
    ordinary, dearest = await _costs(Path(folder, "presses.db"), cases, with_bystander=False)
    print("A bystander's longest wait, ms:")
    idle, longest = await _costs(Path(folder, "stalls.db"), cases, with_bystander=True)
    return [
        ("Dearest press, CPU ms / an ordinary one", dearest, ordinary),
        ("Longest stall of the loop, ms for a /roll / on an idle bot", longest, idle),
    ]
