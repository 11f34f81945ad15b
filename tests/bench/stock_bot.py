"""The bot with the ORM's queries in place of its fixed statements."""

import re
import sys

from tortoise.expressions import F, Q
from tortoise.functions import Coalesce

from bot.app.cli import main
from bot.storage import statements

_CONSTANTS = {"TRUE": True, "FALSE": False, "NULL": None}


def through_the_orm():
    """Each fixed statement as the query that one would write for it."""

    async def select(model, where, *values, lock=False):
        conditions, order, limit = re.fullmatch(r"(.+?)(?: ORDER BY (.+?))?(?: LIMIT (\d+))?", where).groups()
        query = model.filter(**_columns(conditions, " AND ", iter(values)))
        query = query.order_by(*order.split(", ")) if order else query
        return await (query.limit(int(limit)) if limit else query)

    async def insert(model, **columns):
        await model.create(**columns)

    async def save(row, *columns):
        await row.save(update_fields=columns)

    async def update(model, changes, where, *values):
        given = iter(values)
        columns = _columns(changes, r", (?=\w+ = )", given)
        either = [Q(**_columns(each, " AND ", given)) for each in where.split(" OR ")]
        return await model.filter(Q(*either, join_type="OR")).update(**columns)

    async def delete(model, where, *values):
        return await model.filter(**_columns(where, " AND ", iter(values))).delete()

    for function in (select, insert, save, update, delete):
        setattr(statements, function.__name__, function)


def _columns(clause, separator, values):
    columns = {}
    for part in re.split(separator, clause):
        name, value = re.fullmatch(r"(\w+) (?:=|IS) (.+)", part).groups()
        if value == "?":
            columns[name] = next(values)
        elif value in _CONSTANTS:
            columns[name] = _CONSTANTS[value]
        elif value == f"{name} + 1":
            columns[name] = F(name) + 1
        elif value == f"COALESCE({name}, ?)":
            columns[name] = Coalesce(name, next(values))
        else:
            raise NotImplementedError(f"Say how the ORM would write {part!r}")
    return columns


if __name__ == "__main__":
    through_the_orm()
    sys.exit(main(["run"]))
