"""The day's card: a clan's one public message a day, kept in step with its play."""

from typing import Any

from bot.campaign import chronicle
from bot.campaign.character import Character, cast_of, in_use
from bot.campaign.clans import Clan, stores_owner
from bot.campaign.events import DayBegan, DayChanged
from bot.campaign.stores import StoresOwner
from bot.campaign.table import Table
from bot.handlers.presenter import Presenter
from bot.render.face import DayView, faces
from bot.render.texts import Texts
from engine.catalog import systems
from engine.stores import Resident


async def day_view(t: Texts, table: Table, store_owner: StoresOwner, system: str) -> DayView[Any]:
    notes, cast = await chronicle.of_today(table, store_owner.clan_id, system), await cast_of(table)
    known = [each for each in notes if all(uid in cast for uid in (each.about, each.other) if uid)]
    clan = store_owner.name if isinstance(store_owner, Clan) else ""
    return DayView(
        t,
        store_owner.rules(system),
        store_owner.stores(system),
        table.today,
        known,
        cast,
        store_owner.clan_id or 0,
        clan,
    )


async def wants_mornings(work: Presenter, table: Table) -> bool:
    owner = await work.player(table.home_chat) if table.private else None
    return table.settings.notify and not (owner and "morning" in owner.notes.notices_off)


async def begin_card(work: Presenter, day: DayBegan) -> None:
    table = await work.table(day.table_id)
    store_owner = await stores_owner(table, day.clan_id)
    if not table.private:
        await work.outbox.let_go(_key(store_owner, day.system))
    if day.wakes and await wants_mornings(work, table):
        await (_tell_lone_player if table.private else _keep)(work, table, store_owner, day.system)


async def update_card(work: Presenter, day: DayChanged) -> None:
    table = await work.table_if_any(day.table_id)
    if table and not table.private and systems()[day.system].has_days(table.rules(day.system)):
        store_owner = await stores_owner(table, day.clan_id)
        if (day.wakes and table.settings.notify) or await work.outbox.is_kept(_key(store_owner, day.system)):
            await _keep(work, table, store_owner, day.system)


async def repost_card(work: Presenter, table: Table, store_owner: StoresOwner, system: str) -> None:
    """At the foot of the camp, in place of the one further up."""
    await work.outbox.remove(_key(store_owner, system), store_owner.digest_place)
    await work.outbox.let_go(_key(store_owner, system))
    await _keep(work, table, store_owner, system, background=False)


async def _keep(work: Presenter, table: Table, store_owner: StoresOwner, system: str, background: bool = True) -> None:
    card = faces()[system].day_card(await day_view(Texts(table.settings.language), table, store_owner, system))
    await work.outbox.keep(
        _key(store_owner, system), store_owner.digest_place, card, lazy=background, background=background
    )


async def _tell_lone_player(work: Presenter, table: Table, store_owner: StoresOwner, system: str) -> None:
    player = await work.player(table.home_chat)
    own = await Character.where(table_id=table.id, clan_id=store_owner.clan_id, system=system, owner=table.home_chat)
    if player and (character := in_use(own, player, table)):
        day = await day_view(Texts(table.settings.language), table, store_owner, system)
        mentor = next((each.uid for each in own if each.id == character.mentor_id), "")
        resident = Resident(character.uid, character.sheet, mentor, character.scene_id is not None)
        await work.outbox.send(
            store_owner.digest_place, faces()[system].lone_day(day, character.id, resident), background=True
        )


def _key(store_owner: StoresOwner, system: str) -> str:
    return f"day:{store_owner.digest_place.chat_id}:{store_owner.clan_id or 0}:{system}"
