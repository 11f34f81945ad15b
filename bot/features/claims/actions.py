"""How a character that came with a roster gets a player."""

from tortoise.expressions import Q

from bot.campaign.character import MOST_A_PLAYER, Character, pick
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.storage.models import CharacterRow
from bot.uids import fingerprint
from engine.refusal import Refusal


async def request(table: Table, character: Character, player: Player) -> None:
    await _ensure_room(table, Q(owner=player.id) | Q(claimant=player.id))
    await character.write(claimant=player.id)


def is_reserved_for(character: Character, player: Player) -> bool:
    """A table's file said that it is theirs, so they need nobody's approval."""
    return character.row.reserved_for == fingerprint(player.id)


async def drop_request(character: Character) -> None:
    await character.write(claimant=None)


async def grant(table: Table, character: Character, player: Player) -> None:
    character.ensure_free()
    await _ensure_room(table, Q(owner=player.id))
    # One who comes back to their character finds it as they left it.
    standing = {} if is_reserved_for(character, player) else {"approved": True, "claimed": True}
    await character.write(owner=player.id, claimant=None, reserved_for=None, owner_left=False, orders="{}", **standing)
    await pick(player, table, character)


async def take_back(character: Character) -> None:
    character.ensure_free()
    await character.write(owner=None, claimant=None, claimed=True, owner_left=False, orders="{}", last_scene_id=None)


async def _ensure_room(table: Table, theirs: Q) -> None:
    if await CharacterRow.filter(theirs, table_id=table.id).count() >= MOST_A_PLAYER:
        raise Refusal("refused-too-many-characters", then="me", most=MOST_A_PLAYER)
