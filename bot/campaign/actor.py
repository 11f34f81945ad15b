"""The player who asks for an action, and where."""

from abc import ABC, abstractmethod

from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from engine.refusal import Refusal


class Actor(ABC):
    work: UnitOfWork
    player: Player
    place: Place
    table: Table
    """The chat's own, locked."""

    @abstractmethod
    def admins_of(self, chat_id: int) -> frozenset[int]:
        """Empty if Telegram will not say."""

    def admins(self, table: Table | None = None) -> frozenset[int]:
        table = table or self.table
        return self.admins_of(table.home_chat) or table.last_admins

    def is_gm(self, table: Table | None = None) -> bool:
        table = table or self.table
        if table.private:
            return table.home_chat == self.player.id
        return self.player.id in table.settings.gms or self.player.id in self.admins(table)

    def ensure_gm(self) -> None:
        if not self.is_gm():
            # With a next step named, a typed answer is not asked for again.
            raise Refusal("refused-not-gm", then="start")
