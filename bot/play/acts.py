"""The journal of what GMs have done."""

from markupsafe import Markup

from bot.play.table import Table
from bot.play.work import Work
from bot.storage.models import ActRow, MoveRow


async def record_act(work: Work, table: Table, actor: int, text: Markup, scene_id: int | None = None) -> None:
    """Call it before the act takes effect, so that a log tells the cause first.

    `text` names a player only by a mention, which is how /forget finds the name.
    """
    last = await MoveRow.filter(scene_id=scene_id).order_by("-id").only("id").first() if scene_id else None
    await ActRow.create(
        table_id=table.id, scene_id=scene_id, after_move=last.id if last else None, at=work.now, actor=actor, text=text
    )


async def act_count(table: Table) -> int:
    """A button that carries it works once, however often it is pressed."""
    return await ActRow.filter(table_id=table.id).count()
