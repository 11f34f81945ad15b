"""What characters bring from a scene to their stores. Each brings its own as the scene lets it go."""

from collections import defaultdict
from collections.abc import Mapping

from bot.campaign.character import Character
from bot.campaign.clans import stores_owner, stores_owners
from bot.campaign.stores import StoresOwner
from bot.campaign.table import Table
from engine.referee.scene import Scene
from engine.refusal import Refusal
from engine.state import Event
from engine.stores import Delivery, Stores

Deposits = Mapping[int, list[Event]]
"""By seat."""


def deposits_so_far(scene: Scene) -> Deposits:
    state, kind, found = scene.state, scene.kind, defaultdict[int, list[Event]](list)
    if not scene.over and all(kind.keeps(state, seat.id) for seat in state.seats):
        return {}
    outcome = kind.outcome(state if scene.over else state.but(halted=True))
    seats = outcome.depositors or ((state.seats[0].id,) * len(outcome.deposits) if scene.over else ())
    for seat, deposit in zip(seats, outcome.deposits, strict=False):
        if scene.over or not kind.keeps(state, seat):
            found[seat].append(deposit)
    return found


async def deliver(table: Table, system: str, scene_id: int, scene: Scene, deposits: Deposits) -> set[int | None]:
    """Gives the clans that got something."""
    deliveries = await _deliveries(table, system, scene_id, scene, deposits)
    for clan_id, delivery in deliveries:
        owner = await stores_owner(table, clan_id)
        await owner.set_stores(system, owner.stores(system).with_delivery(delivery, table.today))
    return {clan_id for clan_id, _ in deliveries}


async def stores_without(
    table: Table, system: str, scene_id: int, scene: Scene, deposits: Deposits
) -> dict[StoresOwner, Stores]:
    """As they would be had those never come, wherever they lie now. Raises a Refusal if any is used up."""
    all_stores = {owner: owner.stores(system) for owner in await stores_owners(table)} if deposits else {}
    for _, delivery in await _deliveries(table, system, scene_id, scene, deposits):
        lighter = {
            owner: less for owner, stores in all_stores.items() if (less := stores.without_delivery(delivery.key))
        }
        if not lighter:
            raise Refusal("refused-undo-camp", then="gm")
        all_stores |= lighter
    return all_stores


async def _deliveries(
    table: Table, system: str, scene_id: int, scene: Scene, deposits: Deposits
) -> list[tuple[int | None, Delivery]]:
    """Each with its clan. What a character that is gone had caught goes where its companions' does."""
    if not deposits:
        return []
    ids = [controller.character or 0 for controller in scene.controllers.values()]
    known = {each.id: each for each in await Character.with_ids(ids) if each.table_id == table.id}
    rules, found = getattr(scene.state, "rules", None) or table.rules(system), []
    for seat, brought in deposits.items():
        character = known.get(scene.controller(seat).character or 0)
        uid, clanmate = character.uid if character else "", character or next(iter(known.values()), None)
        for number, deposit in enumerate(brought):
            delivery = Delivery(deposit, uid, f"{uid}:{scene_id}:{seat}:{number}", rules)
            found.append((clanmate.clan_id if clanmate else None, delivery))
    return found
