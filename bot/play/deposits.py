"""What a finished scene adds to its characters' camps."""

from collections import defaultdict

from bot.play.camps import CampKeeper
from bot.play.character import Character
from bot.play.clans import keeper_of
from bot.play.table import Table
from engine.catalog import systems
from engine.scene import Scene
from engine.state import Event
from engine.system import Camp


async def deposits_of(table: Table, scene: Scene) -> list[tuple[CampKeeper, list[Event]]]:
    outcome = scene.kind.outcome(scene.state) if scene.over else None
    if outcome is None or not outcome.deposits:
        return []
    seats = outcome.depositors or (scene.state.seats[0].id,) * len(outcome.deposits)
    characters = await Character.where(id__in=[scene.holder(seat).character or 0 for seat in seats])
    clans, by_clan = {each.id: each.clan_id for each in characters}, defaultdict[int | None, list[Event]](list)
    for seat, deposit in zip(seats, outcome.deposits, strict=True):
        by_clan[clans.get(scene.holder(seat).character or 0)].append(deposit)
    return [(await keeper_of(table, clan), deposits) for clan, deposits in by_clan.items()]


def stocked(table: Table, system: str, camp: Camp, deposits: list[Event]) -> Camp:
    for deposit in deposits:
        camp = systems()[system].camp_with(camp, deposit, table.today)
    return camp
