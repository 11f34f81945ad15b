"""Finding a player's or a table's scenes."""

from tortoise.queryset import QuerySet

from bot.play.live_scene import LiveScene
from bot.play.place import Place
from bot.play.table import Table
from bot.play.work import Work
from bot.storage.models import AttendanceRow, SceneRow


async def attended(work: Work, player: int, **where: int) -> list[LiveScene]:
    """Those in which the player holds a seat."""
    scene_ids = [scene_id for (scene_id,) in await AttendanceRow.filter(player=player).values_list("scene_id")]
    return await LiveScene.running(work, id__in=scene_ids, **where) if scene_ids else []


async def running_ids(table: Table) -> list[int]:
    rows = await SceneRow.filter(table_id=table.id, over=False).order_by("id").values_list("id")
    return [scene_id for (scene_id,) in rows]


async def scene_at(work: Work, table: Table, scene_id: int) -> LiveScene | None:
    """One of this table's, wherever it is shown. Another table's is not even locked."""
    return await LiveScene.load(work, scene_id) if await SceneRow.exists(id=scene_id, table_id=table.id) else None


async def last_moved(work: Work, table: Table, place: Place, most: int) -> list[LiveScene]:
    """The table's scenes in that chat, finished ones too."""
    scenes = SceneRow.filter(table_id=table.id, chat_id=place.chat_id).order_by("-moved_at", "-id")
    return await _loaded(work, scenes.limit(most))


async def played_in(work: Work, table: Table, skipped: int, most: int) -> list[LiveScene]:
    """All that the table's chats have seen, the newest first."""
    return await _loaded(work, SceneRow.filter(chat_id__in=table.chats).order_by("-id").offset(skipped).limit(most))


async def one_played_in(work: Work, table: Table, scene_id: int) -> LiveScene | None:
    return next(iter(await _loaded(work, SceneRow.filter(id=scene_id, chat_id__in=table.chats))), None)


async def _loaded(work: Work, scenes: QuerySet[SceneRow]) -> list[LiveScene]:
    found = [await LiveScene.load(work, scene_id) for (scene_id,) in await scenes.values_list("id")]
    return [live for live in found if live]


async def note_post(work: Work, chat_id: int, player: int) -> None:
    """A player's own words may be what a call was waiting for."""
    for live in await attended(work, player, chat_id=chat_id):
        if live.card.posting and live.scene.holder(live.card.posting).player == player:
            await live.end_posting()


async def redraw_cards(work: Work, table: Table) -> None:
    for live in await LiveScene.running(work, chat_id__in=table.chats):
        await live.redraw()


async def follow_language(work: Work, table: Table) -> None:
    """After the table's language has changed. In private that goes for scenes with a group's characters too."""
    for live in await LiveScene.running(work, chat_id__in=table.chats):
        live.card = live.card.but(language=table.settings.language)
        await live.redraw()
