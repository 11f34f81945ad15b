"""Fixed SQL for what every press does: building such a query through the ORM costs more than running it."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from re import sub
from typing import Any, TypeVar

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.sqlite.client import SqliteClient
from tortoise.models import Model

RowT = TypeVar("RowT", bound=Model)


async def select(model: type[RowT], where: str, *values: Any, lock: bool = False) -> list[RowT]:
    """`where` is a literal with a ? for each value, and may end in ORDER BY and LIMIT."""
    locking = " FOR UPDATE" if lock and model._meta.db.capabilities.support_for_update else ""
    _, rows = await _run(model, f'SELECT * FROM "{model._meta.db_table}" WHERE {where}{locking}', values)
    return [model._init_from_db(**row) for row in rows]


async def select_one(model: type[RowT], where: str, *values: Any, lock: bool = False) -> RowT | None:
    return next(iter(await select(model, where, *values, lock=lock)), None)


async def insert(model: type[Model], **columns: Any) -> None:
    """Columns that are left out get no default, so give each that cannot be null."""
    names, marks = ", ".join(f'"{name}"' for name in columns), ", ".join("?" * len(columns))
    await _run(model, f'INSERT INTO "{model._meta.db_table}" ({names}) VALUES ({marks})', tuple(columns.values()))


async def save(row: Model, *columns: str) -> None:
    changes = ", ".join(f'"{name}" = ?' for name in columns)
    await update(type(row), changes, "id = ?", *(getattr(row, name) for name in columns), row.pk)


async def save_all(rows: Sequence[Model], *columns: str) -> None:
    """Rows of one model, in one trip to the database."""
    if rows:
        meta, changes = rows[0]._meta, ", ".join(f'"{name}" = ?' for name in columns)
        statement = _in_dialect(meta.db, f'UPDATE "{meta.db_table}" SET {changes} WHERE id = ?')
        await meta.db.execute_many(statement, [[*(getattr(row, name) for name in columns), row.pk] for row in rows])


async def update(model: type[Model], changes: str, where: str, *values: Any) -> int:
    """Returns how many rows it changed."""
    changed, _ = await _run(model, f'UPDATE "{model._meta.db_table}" SET {changes} WHERE {where}', values)
    return changed


async def delete(model: type[Model], where: str, *values: Any) -> int:
    deleted, _ = await _run(model, f'DELETE FROM "{model._meta.db_table}" WHERE {where}', values)
    return deleted


async def forget_highest_ids(*models: type[Model]) -> None:
    """SQLite remembers the highest id that a table has ever had, even where ids are given and not counted."""
    for model in models:
        if isinstance(client := model._meta.db, SqliteClient):
            await client.execute_query("DELETE FROM sqlite_sequence WHERE name = ?", [model._meta.db_table])


async def _run(model: type[Model], statement: str, values: tuple[Any, ...]) -> tuple[int, Any]:
    client = model._meta.db
    return await client.execute_query(_in_dialect(client, statement), list(values))


def _in_dialect(client: BaseDBAsyncClient, statement: str) -> str:
    return statement if isinstance(client, SqliteClient) else _numbered(statement)


@cache
def _numbered(statement: str) -> str:
    numbers = count(1)
    return sub(r"\?", lambda _: f"${next(numbers)}", statement)
