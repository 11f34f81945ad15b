"""Gives each character and clan its uid, and rewrites what format 3 knew only by name."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from tortoise import migrations
from tortoise.migrations import operations as ops

from bot.uids import new_uid
from engine.catalog import systems
from engine.model import revive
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


async def _drop_copies_of_camps(db: Any) -> None:
    """Undo kept them, with their hunters' names. It now finds a catch by its id."""
    async for scene in _rows(db, "scenes", "card"):
        with suppress(ValueError, AttributeError):
            card = json.loads(scene["card"]).items()
            kept = {key: value for key, value in card if key not in ("camp_before", "camps_before", "hurt_at")}
            await _set(db, "scenes", scene["id"], "card", _text(kept))


def _text(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


async def _fill(apps: Any, editor: Any) -> None:
    for step in (_give_uids, _note_origins, _note_claims, _rewrite_tables, _drop_copies_of_camps):
        await step(editor.client)


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0006_identity")]

    operations = [ops.RunPython(_fill)]
