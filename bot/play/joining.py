"""A character comes into a running scene."""

from collections import Counter

from bot.play.character import Character
from bot.play.live_scene import LiveScene
from engine.advance import Arrival
from engine.refusal import Refusal
from engine.state import NATURAL_SIDE, OWN_SIDE


async def join(live: LiveScene, character: Character, side: int, player: int) -> None:
    if live.card.paused:
        raise Refusal("refused-paused")
    character.ensure_can_play()
    character.sheet.ensure_fit()
    if side == NATURAL_SIDE:
        side = await _natural_side(live, character)
    await live.play(Arrival(character.seat(side), character.holder()), player)


async def _natural_side(live: LiveScene, character: Character) -> int:
    """Against a lone side; else with the outnumbered, and of equals with those who were challenged."""
    state = live.scene.state
    sides = live.scene.kind.open_sides(state)
    if OWN_SIDE not in sides:
        return next(iter(sides), OWN_SIDE)
    players = Counter(seat.side for seat in state.standing if not seat.npc)
    return min(reversed(players), key=players.__getitem__) if len(players) > 1 else OWN_SIDE
