"""Gives each character and clan its uid, and rewrites what formats 1 to 3 stored in another shape."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from tortoise import migrations
from tortoise.migrations import operations as ops

from bot.uids import new_uid
from engine.catalog import systems
from engine.model import revive
from engine.referee.scene import Scene
from engine.sheet import Sheet
from engine.stores import Stores

_ROWS_AT_ONCE = 500
_DAY = 24 * 3600


async def _rows(db: Any, table: str, columns: str, where: str = "TRUE") -> AsyncIterator[dict[str, Any]]:
    after = "TRUE"
    while rows := await db.execute_query_dict(
        f"SELECT id, {columns} FROM {table} WHERE ({where}) AND {after} ORDER BY id LIMIT {_ROWS_AT_ONCE}"
    ):
        for row in rows:
            yield row
        after = f"id > {rows[-1]['id']}"


async def _set(db: Any, table: str, row_id: int, column: str, value: object) -> None:
    mark = "?" if db.capabilities.dialect == "sqlite" else "$1"
    await db.execute_query(f"UPDATE {table} SET {column} = {mark} WHERE id = {row_id}", [value])


async def _give_uids(db: Any) -> None:
    for table in ("characters", "clans"):
        async for row in _rows(db, table, "uid"):
            await _set(db, table, row["id"], "uid", new_uid())


async def _note_origins(db: Any) -> None:
    await db.execute_query("UPDATE clans SET origin_chat = camp_chat")
    await db.execute_query("UPDATE characters SET origin_chat = (SELECT camp_chat FROM clans WHERE id = clan_id)")


async def _note_claims(db: Any) -> None:
    """Nothing says who made a character. Where a file has ever come in, none is taken for its player's own."""
    imported = """SELECT table_id FROM acts WHERE deed LIKE '%"what":"import"%' OR (deed IS NULL AND text LIKE '📥%')"""
    groups = "SELECT table_id FROM bindings WHERE role = 'home'"
    await db.execute_query(
        f"UPDATE characters SET claimed = TRUE WHERE owner IS NULL OR (table_id IN ({imported}) AND table_id IN ({groups}))"
    )


async def _rewrite_tables(db: Any) -> None:
    async for table in _rows(db, "tables", "settings, rules, camps, night_at"):
        own = f"table_id = {table['id']}"
        uids = {row["name"]: row["uid"] async for row in _rows(db, "characters", "name, uid", own)}
        clans = [("clans", clan) async for clan in _rows(db, "clans", "camps", own)]
        # One row that was broken already must not keep the whole database from opening.
        with suppress(ValueError, TypeError, AttributeError):
            settings = json.loads(table["settings"])
            last_night = settings.pop("last_night", None) or table["night_at"] - _DAY
            await _set(db, "tables", table["id"], "last_night_at", last_night)
            await _set(db, "tables", table["id"], "settings", _text(settings))
        for name, row in (("tables", table), *clans):
            with suppress(ValueError, TypeError, AttributeError):
                await _set(db, name, row["id"], "camps", _keyed(row["camps"], uids, json.loads(table["rules"])))


def _keyed(stored: str, uids: dict[str, str], rules: dict[str, Any]) -> str:
    camps = json.loads(stored)
    for name in camps.keys() & systems().keys():
        camp = revive(Stores, camps[name]).keyed_by_uid(uids, systems()[name].rules(rules.get(name)))
        camps[name] = camp.model_dump(mode="json")
    return _text(camps)


async def _rewrite_cards(db: Any) -> None:
    """Format 1 kept the story there, as HTML. Undo kept copies of the camps, and now finds a catch by its id."""
    async for scene in _rows(db, "scenes", "card, story"):
        with suppress(ValueError, TypeError, AttributeError):
            card = json.loads(scene["card"])
            if (story := card.pop("story", None)) and scene["story"] is None:
                await _set(db, "scenes", scene["id"], "story", _text([{"written": piece} for piece in story]))
            kept = {key: value for key, value in card.items() if key not in ("camp_before", "camps_before", "hurt_at")}
            await _set(db, "scenes", scene["id"], "card", _text(kept))


async def _rewrite_acts(db: Any) -> None:
    """Format 1 kept only the announcement, with the player's name inside a mention."""
    async for act in _rows(db, "acts", "text, subject", "deed IS NULL"):
        pieces = re.split(rf'<a href="tg://user\?id={act["subject"]}">[^<]*</a>', act["text"])
        await _set(db, "acts", act["id"], "deed", _text({"what": "written", "written": pieces}))
    await db.execute_query("UPDATE acts SET text = '' WHERE text <> ''")


async def _prepare_for_undo(db: Any) -> None:
    await db.execute_query("UPDATE characters SET hurt_at_before = hurt_at")
    await db.execute_query(
        """UPDATE moves SET seating = TRUE WHERE entries LIKE '%"setup":{%' OR entries LIKE '%"tag":"join"%'"""
    )


async def _free_the_fallen(db: Any) -> None:
    """Format 1 held them until their scene ended."""
    systems()
    async for row in _rows(db, "scenes", "scene, moved_at", 'NOT "over"'):
        with suppress(ValueError, LookupError):
            scene = Scene.model_validate_json(row["scene"])
            for seat, controller in scene.controllers.items():
                if controller.character and not scene.kind.keeps(scene.state, seat):
                    held = f"id = {controller.character} AND scene_id = {row['id']}"
                    async for character in _rows(db, "characters", "sheet, hurt_at", held):
                        await _free(db, character, scene.kind.parting(scene.state, seat), row["moved_at"])


async def _free(db: Any, character: dict[str, Any], sheet: Sheet, at: int) -> None:
    wounded = sheet.harm > sheet.model_validate_json(character["sheet"]).harm
    hurt_at = (at if wounded else character["hurt_at"] or at) if sheet.hurt else None
    columns = {"sheet": sheet.model_dump_json(), "hurt_at": hurt_at, "scene_id": None, "missed_nights": "[]"}
    for column, value in columns.items():
        await _set(db, "characters", character["id"], column, value)


def _text(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


async def _fill(apps: Any, editor: Any) -> None:
    for step in (
        _give_uids,
        _note_origins,
        _note_claims,
        _rewrite_tables,
        _rewrite_cards,
        _rewrite_acts,
        _prepare_for_undo,
        _free_the_fallen,
    ):
        await step(editor.client)


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0006_identity")]

    operations = [ops.RunPython(_fill)]
