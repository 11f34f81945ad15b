"""The code by which a chat asks to join a table."""

import secrets

from bot.campaign.calendar import DAY
from bot.campaign.place import Place
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from bot.storage.models import InvitationRow
from engine.refusal import Refusal

MOST_CHATS = 12
CODE_LASTS = DAY
_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


class Invitation:
    """A code only lets one chat ask. Nothing is shown to that chat until a GM of the table has agreed."""

    def __init__(self, row: InvitationRow) -> None:
        self.row, self.id, self.code, self.table_id = row, row.id, row.code, row.table_id
        self.was_unused = row.asked_from is None

    @classmethod
    async def issued(cls, work: UnitOfWork, table: Table) -> "Invitation":
        """It takes the place of those that have run out, and of any that nobody has used."""
        ensure_room(table)
        await InvitationRow.filter(table_id=table.id, asked_from=None).delete()
        await InvitationRow.filter(table_id=table.id, expires_at__lte=work.now).delete()
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))
        return cls(await InvitationRow.create(table_id=table.id, code=code, expires_at=work.now + CODE_LASTS))

    @classmethod
    async def used(cls, work: UnitOfWork, code: str, place: Place) -> "Invitation":
        row = await InvitationRow.filter(code=code.strip().upper()[:16], expires_at__gt=work.now).first()
        if row is None or row.asked_from not in (None, place.chat_id):
            raise Refusal("refused-link-code", then="link")
        invitation = cls(row)
        await row.update_from_dict({"asked_from": place.chat_id, "asked_in_topic": place.topic_id}).save()
        return invitation

    @classmethod
    async def open(cls, work: UnitOfWork, invitation_id: int) -> "Invitation":
        row = await InvitationRow.filter(id=invitation_id, expires_at__gt=work.now, asked_from__isnull=False).first()
        if row is None:
            raise Refusal("refused-link-gone", then="link")
        return cls(row)

    @property
    def asked_from(self) -> Place:
        return Place(self.row.asked_from, self.row.asked_in_topic)

    @property
    def agreed(self) -> bool:
        return self.row.agreed

    async def agree(self) -> None:
        await self.row.update_from_dict({"agreed": True}).save()

    async def close(self) -> None:
        await self.row.delete()


def ensure_room(table: Table) -> None:
    if len(table.titles) >= MOST_CHATS:
        raise Refusal("refused-too-many-chats", then="link", most=MOST_CHATS)
