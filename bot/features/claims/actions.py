"""How a character that came with a roster gets a player."""

from tortoise.expressions import Q

from bot.campaign.actor import Actor
from bot.campaign.character import MOST_A_PLAYER, Character, pick
from bot.campaign.gm_actions import action_on, record
from bot.campaign.permissions import allowed_to, gm
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.storage.models import CharacterRow
from bot.uids import fingerprint
from engine.refusal import Refusal


async def ask_for(actor: Actor, character: Character) -> bool:
    """Anyone may. Whether it is theirs at once: a GM's is, unless another's claim is waiting."""
    player = actor.player
    character.ensure_counted()
    if character.owner:
        raise Refusal("claim-refused-owned", then="claim", **character.who)
    is_first = character.claimant in (None, player.id)
    if (
        _is_reserved_for(character, player)
        or character.row.listed_username == player.username
        or (is_first and actor.is_gm())
    ):
        await _give(actor.table, character, player)
        return True
    if not is_first and not actor.is_gm():
        raise Refusal("claim-refused-asked", then="claim", **character.who)
    if character.claimant is None:
        await _ensure_room(actor.table, Q(owner=player.id) | Q(claimant=player.id))
        await character.write(claimant=player.id)
    return False


def _is_reserved_for(character: Character, player: Player) -> bool:
    """A table's file said that it is theirs, so they need nobody's approval."""
    return character.row.reserved_for == fingerprint(player.id)


async def _claimant_or_gm(actor: Actor, character: Character) -> None:
    if character.claimant != actor.player.id:
        await gm(actor, character)


@allowed_to(_claimant_or_gm)
async def drop_request(actor: Actor, character: Character) -> None:
    await character.write(claimant=None)
    await record(actor, action_on(character, "drop"))


@allowed_to(gm)
async def grant(actor: Actor, character: Character, player: Player) -> None:
    await _give(actor.table, character, player)
    await record(actor, action_on(character, "grant"))


async def _give(table: Table, character: Character, player: Player) -> None:
    character.ensure_free()
    await _ensure_room(table, Q(owner=player.id))
    # One who comes back to their character finds it as they left it.
    standing = {} if _is_reserved_for(character, player) else {"approved": True, "claimed": True}
    await character.write(owner=player.id, claimant=None, reserved_for=None, owner_left=False, orders="{}", **standing)
    await pick(player, table, character)


@allowed_to(gm)
async def take_back(actor: Actor, character: Character) -> None:
    character.ensure_free()
    await character.write(owner=None, claimant=None, claimed=True, owner_left=False, orders="{}", last_scene_id=None)
    # Or the one whom a roster named could take it again unasked.
    await character.write(listed_player=None, listed_username=None, requests=None)
    await record(actor, action_on(character, "release"))


async def _ensure_room(table: Table, theirs: Q) -> None:
    if await CharacterRow.filter(theirs, table_id=table.id).count() >= MOST_A_PLAYER:
        raise Refusal("refused-too-many-characters", then="me", most=MOST_A_PLAYER)
