"""Finding a player's or a table's scenes."""

from collections.abc import Collection

from tortoise.expressions import Q, Subquery
from tortoise.queryset import QuerySet

from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from bot.storage.models import AttendanceRow, MirrorRow, SceneRow


async def attended(work: UnitOfWork, player: int, **where: int) -> list[LiveScene]:
    """Those in which the player holds a seat."""
    scene_ids = [scene_id for (scene_id,) in await AttendanceRow.filter(player=player).values_list("scene_id")]
    return await LiveScene.running(work, id__in=scene_ids, **where) if scene_ids else []


async def mirrored_in(work: UnitOfWork, chats: Collection[int]) -> list[LiveScene]:
    """The running ones to which those chats were invited."""
    return await LiveScene.running(work, id__in=_invited(chats))


def _invited(chats: Collection[int]) -> Subquery:
    return Subquery(MirrorRow.filter(chat_id__in=chats).values("scene_id"))


def _shown_in(table: Table, chat_id: int | None) -> Q:
    """In that one of the table's chats or, with None, in any."""
    chats = table.ids_of(chat_id) if chat_id else table.chats
    return Q(chat_id__in=chats) | Q(id__in=_invited(chats))


async def running_ids(table: Table, chat_id: int | None = None) -> list[int]:
    """With a chat, not those of the table's other chats that it was not invited to."""
    scenes = SceneRow.filter(table_id=table.id, over=False)
    ids = [scene_id for (scene_id,) in await scenes.order_by("id").values_list("id")]
    hidden = await hidden_from(table, chat_id, ids) if chat_id else ()
    return [scene_id for scene_id in ids if scene_id not in hidden]


async def hidden_from(table: Table, chat_id: int, scene_ids: Collection[int]) -> set[int]:
    """Those that were played in another group, to which that chat was not invited."""
    if len(table.titles) == 1:
        return set()
    scenes = SceneRow.filter(~_shown_in(table, chat_id), id__in=scene_ids, chat_id__lt=0)
    return {scene_id for (scene_id,) in await scenes.values_list("id")}


async def scene_at(work: UnitOfWork, table: Table, scene_id: int) -> LiveScene | None:
    """One of this table's, wherever it is shown. Another table's is not even locked."""
    return await LiveScene.load(work, scene_id) if await SceneRow.exists(id=scene_id, table_id=table.id) else None


async def last_moved(work: UnitOfWork, table: Table, place: Place, most: int) -> list[LiveScene]:
    """The table's scenes that this chat has seen, finished ones too."""
    scenes = SceneRow.filter(_shown_in(table, place.chat_id), table_id=table.id).order_by("-moved_at", "-id")
    return await _loaded(work, scenes.limit(most))


async def played_in(
    work: UnitOfWork, table: Table, skipped: int, most: int, chat_id: int | None = None
) -> list[LiveScene]:
    """All that this one of the table's chats has seen, the newest first."""
    return await _loaded(work, SceneRow.filter(_shown_in(table, chat_id)).order_by("-id").offset(skipped).limit(most))


async def one_played_in(work: UnitOfWork, table: Table, scene_id: int, chat_id: int | None = None) -> LiveScene | None:
    return next(iter(await _loaded(work, SceneRow.filter(_shown_in(table, chat_id), id=scene_id))), None)


async def _loaded(work: UnitOfWork, scenes: QuerySet[SceneRow]) -> list[LiveScene]:
    found = [await LiveScene.load(work, scene_id) for (scene_id,) in await scenes.values_list("id")]
    return [live for live in found if live]


async def note_post(work: UnitOfWork, chat_id: int, player: int) -> None:
    """A player's own words may be what a call was waiting for."""
    for live in await attended(work, player):
        seat = live.card.posting
        if seat and live.is_shown_in(chat_id) and live.scene.controller(seat).player == player:
            await live.end_posting()


async def redraw_cards(work: UnitOfWork, table: Table) -> None:
    for live in await LiveScene.running(work, chat_id__in=table.chats):
        await live.redraw()


async def follow_language(work: UnitOfWork, table: Table) -> None:
    """After the table's language has changed. In private that goes for scenes with a group's characters too."""
    for live in await LiveScene.running(work, chat_id__in=table.chats):
        live.card = live.card.but(language=table.settings.language)
        await live.redraw()
