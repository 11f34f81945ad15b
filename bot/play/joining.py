"""A character comes into a running scene."""

from collections import Counter

from bot.play.character import Character
from bot.play.live_scene import LiveScene
from engine.inputs import Arrival
from engine.refusal import Refusal
from engine.state import NATURAL_SIDE, OWN_SIDE, Seat


async def join(live: LiveScene, character: Character, side: int, player: int) -> None:
    if live.card.paused:
        raise Refusal("refused-paused")
    character.ensure_can_play()
    character.sheet.ensure_fit()
    if side == NATURAL_SIDE:
        side = await _natural_side(live, character)
    await live.play(Arrival(character.seat(side), character.holder()), player)


async def _natural_side(live: LiveScene, character: Character) -> int:
    """With its clan in a fight between clans. Else against a lone side, or with the outnumbered or the challenged."""
    scene = live.scene
    sides = scene.kind.open_sides(scene.state)
    if OWN_SIDE not in sides:
        return next(iter(sides), OWN_SIDE)
    seats: list[Seat] = [seat for seat in scene.state.standing if not seat.npc]
    if character.clan_id:
        present = await Character.where(id__in=[scene.holder(seat.id).character or 0 for seat in seats])
        clans = {each.id: each.clan_id for each in present}
        side_of = {clans.get(scene.holder(seat.id).character or 0): seat.side for seat in reversed(seats)}
        # Clanmates who have nobody else to fight have come to train, unless the stakes say otherwise.
        if side_of.keys() - {None, character.clan_id} or live.card.mirrors or scene.kind.lethal(scene.state):
            return side_of.get(character.clan_id, OWN_SIDE)
    players = Counter(seat.side for seat in seats)
    return min(reversed(players), key=players.__getitem__) if len(players) > 1 else OWN_SIDE
