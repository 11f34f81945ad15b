"""Fills the rows of 0003 from what format 1 kept in documents and sentences. It changes and drops nothing else."""

import json
import re
from collections.abc import AsyncIterator, Iterable
from typing import Any

from markupsafe import escape
from tortoise import migrations
from tortoise.migrations import operations as ops

from engine.catalog import kinds, reprieve_tags, reprieved_seats
from engine.referee.journal import Entry

_VERDICTS = {
    "🕊 <b>{}</b> lives.": False,
    "💀 <b>{}</b> dies of the blow.": True,
    "🕊 <b>{}</b> остаётся в живых.": False,
    "💀 <b>{}</b> погибает от ран.": True,
}
"""As the release announced them. These are not today's messages, and must never follow those."""
_ROWS_AT_ONCE = 500


async def _rows(db: Any, table: str, columns: str, where: str = "TRUE") -> AsyncIterator[dict[str, Any]]:
    after = "TRUE"
    while rows := await db.execute_query_dict(
        f"SELECT id, {columns} FROM {table} WHERE ({where}) AND {after} ORDER BY id LIMIT {_ROWS_AT_ONCE}"
    ):
        for row in rows:
            yield row
        after = f"id > {rows[-1]['id']}"


async def _insert(db: Any, table: str, columns: str, rows: Iterable[tuple[int | None, ...]]) -> None:
    """Numbers and truth values only, which both databases read alike."""
    if values := ", ".join(str(row).replace("None", "NULL") for row in rows):
        await db.execute_query(f"INSERT INTO {table} ({columns}) VALUES {values}")


async def _bind_chats(db: Any) -> None:
    await db.execute_query(
        "INSERT INTO bindings (id, table_id, role, title) "
        "SELECT chat_id, id, CASE WHEN chat_id > 0 THEN 'private' ELSE 'home' END, SUBSTR(title, 1, 255) FROM tables"
    )
    # A scene that ended before an upgrade to a supergroup still has the group's old id.
    await db.execute_query(
        "INSERT INTO bindings (id, table_id, role, title, became) "
        "SELECT s.chat_id, MIN(t.id), 'home', '', MIN(t.chat_id) FROM scenes s JOIN tables t ON t.id = s.table_id "
        "WHERE s.chat_id < 0 AND s.chat_id NOT IN (SELECT id FROM bindings) GROUP BY s.chat_id"
    )
    async for table in _rows(db, "tables", "settings"):
        gms = _document(table["settings"]).get("gms", ())
        await _insert(db, "appointments", "table_id, player", ((table["id"], int(gm)) for gm in gms))


async def _note_parts(db: Any) -> None:
    async for row in _rows(db, "scenes", "scene, card"):
        card = _document(row["card"])
        players = {card.get("invited"), *card.get("seen", ()), *card.get("back_at", ()), *card.get("focus", ())}
        players |= _holders(row["scene"])
        async for move in _rows(db, "moves", 'actor, "before"', f"scene_id = {row['id']}"):
            players |= {move["actor"], *_holders(move["before"] or "")}
        await _insert(db, "parts", "scene_id, player", {(row["id"], int(player)) for player in players if player})


def _holders(scene: str) -> set[str]:
    return set(re.findall(r'"player":([0-9]+)', scene))


async def _note_subjects(db: Any) -> None:
    async for act in _rows(db, "acts", "text"):
        if named := re.search(r'<a href="tg://user\?id=([0-9]+)">', act["text"]):
            await db.execute_query(f"UPDATE acts SET subject = {named[1]} WHERE id = {act['id']}")
    async for player in _rows(db, "players", "notes"):
        if question := _document(player["notes"]).get("question"):
            await db.execute_query(
                f"UPDATE players SET asked_in = {int(question['chat_id'])} WHERE id = {player['id']}"
            )


async def _note_fates(db: Any) -> None:
    kinds()
    marked = " OR ".join(f"entries LIKE '%\"{tag}\"%'" for tag in reprieve_tags())
    async for move in _rows(db, "moves", "scene_id, at, entries", f"NOT undone AND ({marked})"):
        events = [event for entry in json.loads(move["entries"]) for event in Entry.model_validate(entry).events]
        for seat in reprieved_seats(events):
            async for scene in _rows(db, "scenes", "table_id, scene", f"id = {move['scene_id']}"):
                stored = json.loads(scene["scene"])
                if character := stored["holders"].get(str(seat), {}).get("character"):
                    name = next(each["name"] for each in stored["state"]["seats"] if each["id"] == seat)
                    where = (scene["table_id"], scene["id"], move["id"], seat, character, move["at"])
                    fate = (*where, await _verdict(db, scene["id"], move["id"], name))
                    await _insert(db, "fates", "table_id, scene_id, move_id, seat, character_id, at, dies", [fate])


async def _verdict(db: Any, scene_id: int, move_id: int, name: str) -> bool | None:
    # A right-to-left name was shown between two isolating marks.
    shown = (escape(name), f"\u2068{escape(name)}\u2069")
    verdicts = {sentence.format(each): dies for sentence, dies in _VERDICTS.items() for each in shown}
    async for act in _rows(db, "acts", "text", f"scene_id = {scene_id} AND after_move >= {move_id}"):
        if act["text"] in verdicts:
            return verdicts[act["text"]]
    return None


def _document(stored: str) -> dict[str, Any]:
    """One row that was broken already must not keep the whole database from opening."""
    try:
        return dict(json.loads(stored))
    except (ValueError, TypeError):
        return {}


async def _note_private_chats(db: Any) -> None:
    await db.execute_query("UPDATE players SET private_chat = 'open' WHERE id IN (SELECT chat_id FROM tables)")


async def _fill(apps: Any, editor: Any) -> None:
    for step in (_bind_chats, _note_parts, _note_subjects, _note_fates, _note_private_chats):
        await step(editor.client)


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0003_facts")]

    operations = [ops.RunPython(_fill)]
