"""One transaction's worth of play."""

from bot.play.outbox import Outbox
from bot.play.table import Table
from bot.storage.models import TableRow
from bot.storage.statements import select_one
from engine.dice import Dice


class Work:
    """Every input to a table goes through its lock, one at a time. The lock lasts until the commit."""

    def __init__(self, now: int, dice: Dice) -> None:
        self.now, self.dice = now, dice
        self.outbox = Outbox()
        self._tables: dict[int, Table] = {}

    async def table(self, table_id: int) -> Table:
        table = self._tables.get(table_id) or await self._lock("id = ?", table_id)
        if table is None:
            raise LookupError(f"table {table_id} is gone")
        return table

    async def table_at(self, chat_id: int) -> Table | None:
        held = (table for table in self._tables.values() if table.row.chat_id == chat_id)
        return next(held, None) or await self._lock("chat_id = ?", chat_id)

    async def new_table(self, chat_id: int, title: str, language: str) -> Table:
        # Another worker may be making the same one.
        await TableRow.bulk_create([Table.new_row(chat_id, title, language, self.now)], ignore_conflicts=True)
        table = await self.table_at(chat_id)
        assert table
        return table

    async def _lock(self, where: str, value: int) -> Table | None:
        row = await select_one(TableRow, where, value, lock=True)
        return self._tables.setdefault(row.id, Table(row)) if row else None
