"""One transaction's worth of play."""

from bot.campaign.events import CampaignEvent
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.storage.models import AdminRow, ChatLinkRow, TableRow
from bot.storage.statements import select, select_one
from engine.dice import Dice


class UnitOfWork:
    """Every input to a table goes through its lock, one at a time. The lock lasts until the commit."""

    def __init__(self, now: int, dice: Dice) -> None:
        self.now, self.dice = now, dice
        self.events: list[CampaignEvent] = []
        self.loaded: dict[tuple[type, int], object] = {}
        """Its scenes, by class and id, so that each has one copy."""
        self.players: dict[int, Player] = {}
        """Likewise."""
        self._tables: dict[int, Table] = {}

    def close(self) -> None:
        """Its scenes point back at it. Left so, all that it loaded would wait for the garbage collector's pauses."""
        self.loaded.clear()

    async def player(self, player_id: int) -> Player | None:
        if player_id not in self.players and (player := await Player.at(player_id)):
            self.players[player_id] = player
        return self.players.get(player_id)

    async def table(self, table_id: int) -> Table:
        if (table := await self.table_if_any(table_id)) is None:
            raise LookupError(f"table {table_id} is gone")
        return table

    async def table_if_any(self, table_id: int) -> Table | None:
        """A private table may be deleted while another worker waits for its lock."""
        if table_id not in self._tables and (row := await select_one(TableRow, "id = ?", table_id, lock=True)):
            table = self._tables[table_id] = Table(row, await select(ChatLinkRow, "table_id = ?", table_id))
            if not table.reaches(table.home_chat):
                table.last_admins = frozenset(each.player for each in await AdminRow.filter(table_id=table_id))
        return self._tables.get(table_id)

    async def table_at(self, chat_id: int) -> Table | None:
        """Also by the id that the chat had before it became a supergroup."""
        link = await select_one(ChatLinkRow, "id = ?", chat_id)
        return await self.table_if_any(link.table_id) if link else None

    def forget_table(self, table: Table) -> None:
        """After its chats have changed, so that it is read again."""
        self._tables.pop(table.id, None)

    async def new_table(self, chat_id: int, title: str, language: str) -> Table:
        # Another worker may be making the same one.
        await TableRow.bulk_create([Table.new_row(chat_id, title, language, self.now)], ignore_conflicts=True)
        row = await TableRow.get(chat_id=chat_id)
        await ChatLinkRow.bulk_create([Table.first_chat_link(row)], ignore_conflicts=True)
        self._tables.pop(row.id, None)
        return await self.table(row.id)
