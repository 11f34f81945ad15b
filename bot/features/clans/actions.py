"""Founding, filling and disbanding clans, and marking places."""

from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.clans import Clan, clans_for_a_newcomer
from bot.campaign.gm_actions import GmAction, Recorded, action_on, record
from bot.campaign.permissions import allowed_to, gm, owner
from bot.campaign.place import Place
from engine.refusal import Refusal


@allowed_to(gm)
async def found(actor: Actor, typed: str) -> tuple[Clan, Recorded]:
    clan = await Clan.found(actor.table, typed)
    return clan, await record(actor, GmAction(what="found", clan=clan.row.name))


@allowed_to(gm)
async def rename(actor: Actor, clan: Clan, typed: str) -> None:
    await clan.rename(typed)


@allowed_to(gm)
async def disband(actor: Actor, clan: Clan) -> Recorded:
    await clan.disband()
    return await record(actor, GmAction(what="disband", clan=clan.row.name))


@allowed_to(gm)
async def set_rule(actor: Actor, clan: Clan, system: str, name: str, value: object) -> None:
    await clan.change_rules(system, **{name: value})


@allowed_to(gm)
async def take_in(actor: Actor, clan: Clan, character: Character | None) -> None:
    """One who has no clan or, with None, all of them."""
    if character is None:
        await clan.take_in_the_clanless()
    elif character.clan_id is None:
        await character.write(clan_id=clan.id)


@allowed_to(gm)
async def move(actor: Actor, character: Character, clan: Clan | None) -> Recorded:
    if character.clan_id == (clan and clan.id):
        raise Refusal("refused-gm-same", then="clan")
    await character.write(clan_id=clan and clan.id)
    return await record(actor, action_on(character, "move").but(clan=clan.row.name if clan else ""))


@allowed_to(owner)
async def join(actor: Actor, character: Character, clan_id: int) -> Clan:
    """A new character's answer to which of this chat's clans it is in."""
    offered = await clans_for_a_newcomer(actor.table, actor.place) if character.table_id == actor.table.id else []
    clan = next((each for each in offered if each.id == clan_id), None)
    if clan is None or character.clan_id:
        raise Refusal("refused-old-button")
    await character.write(clan_id=clan.id)
    return clan


@allowed_to(gm)
async def set_camp(actor: Actor, clan: Clan, place: Place | None) -> None:
    await clan.make_camp(place)


@allowed_to(gm)
async def mark(actor: Actor, place: Place, mark: str) -> None:
    await actor.table.set_mark(place, mark)
