"""How a character that came with a roster gets a player."""

from tortoise.expressions import Q

from bot.play.character import MOST_A_PLAYER, Character, pick
from bot.play.player import Player
from bot.play.table import Table
from bot.storage.models import CharacterRow
from engine.refusal import Refusal


async def request(table: Table, character: Character, player: Player) -> None:
    await _ensure_room(table, Q(owner=player.id) | Q(claimant=player.id))
    await character.write(claimant=player.id)


async def drop_request(character: Character) -> None:
    await character.write(claimant=None)


async def grant(table: Table, character: Character, player: Player) -> None:
    character.ensure_free()
    await _ensure_room(table, Q(owner=player.id))
    await character.write(owner=player.id, claimant=None, owner_left=False, approved=True, orders="{}")
    await pick(player, table, character)


async def take_back(character: Character) -> None:
    character.ensure_free()
    await character.write(owner=None, claimant=None, owner_left=False, orders="{}", last_scene_id=None)


async def _ensure_room(table: Table, theirs: Q) -> None:
    if await CharacterRow.filter(theirs, table_id=table.id).count() >= MOST_A_PLAYER:
        raise Refusal("refused-too-many-characters", then="me", most=MOST_A_PLAYER)
