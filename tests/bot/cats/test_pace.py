"""The same fight of three against two, with and without orders. docs/pace.md publishes the figures."""

from collections import Counter
from pathlib import Path

from bot.play.live_scene import ENTRIES
from bot.storage.models import MoveRow
from engine.cats.fight.events import Attacked, Contested, Squeezed, Waited
from engine.cats.rules import CatRules
from tests.bot.cats.clan import clan

PACE = Path(__file__).parents[3] / "docs" / "pace.md"
FIGHTER = CatRules().content.builds["fighter"].sheet()
NAMES = ("Ash", "Fern", "Reed", "Moth", "Burr")
POUNCERS = ("Moth", "Reed")


async def border_fight(world, with_orders):
    group, *players = await clan(world, **dict.fromkeys(NAMES, FIGHTER))
    ash, fern, reed, moth, burr = players
    await ash.say("/fight", group)
    await ash.press("Training", group)
    for player, side in [(fern, "With Ash"), (reed, "With Ash"), (moth, "Accept"), (burr, "With Moth")]:
        await player.press(side, group)
    if with_orders:
        await ash.say("/orders", group)
        for player in players:
            await player.press("🛡 1", group)
            await player.press("Repeat", group)
    world.roll(90, 70, 50, 80, 60)
    await ash.press("Start", group)
    return group, {player.id: player for player in players}


def presses(player, card):
    """Attack the first foe, bid 1 on every attack and dodge, and hold on in a tangle."""
    if any("Claws" in label for label in card.labels):
        return ["Seal"]
    if any("Seal" in label for label in card.labels):
        return [*(["+1"] if "+1" in card.labels else []), "Seal"]
    wanted = ["Pounce" if player.name in POUNCERS else "Swat", "tangle", "Wait", "free"]
    return [next(label for word in wanted for label in card.labels if word in label)]


def fight_card(group):
    return next(message for message in reversed(group.from_bot) if "· round" in message.text)


async def journal():
    moves = await MoveRow.all().order_by("id")
    return [event for move in moves for entry in ENTRIES.validate_json(move.entries) for event in entry.events]


async def measured(world, with_orders):
    group, players = await border_fight(world, with_orders)
    counts, present = Counter(), None
    earlier_calls, first_event = world.api.calls.copy(), len(await world.inside(journal()))
    while awaited := fight_card(group).mentions:
        if present not in awaited:
            present = awaited[0]
            counts["waits"] += 1
            await world.skip(minutes=30)
        for label in presses(players[present], fight_card(group)):
            await players[present].press(label, fight_card(group))
            counts["presses"] += 1
        await world.skip(seconds=10)
    events = (await world.inside(journal()))[first_event:]
    turns = [event for event in events if isinstance(event, Attacked | Contested | Squeezed | Waited)]
    methods = world.api.calls - earlier_calls
    return turns, [counts["waits"], counts["presses"], methods["sendMessage"], methods["editMessageText"]]


async def test_orders_shorten_the_same_fight_by_the_published_figures(world):
    turns, without = await measured(world, with_orders=False)
    same_turns, with_orders = await measured(world, with_orders=True)
    assert turns == same_turns
    assert with_orders[0] < without[0]
    rows = [
        f"| {name} | {len(turns)} | " + " | ".join(f"{count / len(turns):.1f}" for count in counts) + " |"
        for name, counts in [("Without orders", without), ("With orders", with_orders)]
    ]
    assert "\n".join(rows) in PACE.read_text("utf-8"), rows
