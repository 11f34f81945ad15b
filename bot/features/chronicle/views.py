"""A chronicle's entries, told day by day."""

from collections.abc import Sequence
from itertools import groupby

from babel.dates import format_date
from markupsafe import Markup

from bot.campaign.character import cast_of
from bot.campaign.chronicle import Entry
from bot.campaign.table import Table
from bot.render.face import faces
from bot.render.screen import bold, lines
from bot.render.texts import Texts


async def days_told(t: Texts, table: Table, entries: Sequence[Entry]) -> list[Markup]:
    """Characters go by their present names. A note about one who has gone to another table is left out."""
    cast, days = await cast_of(table), []
    known = (each for each in entries if all(uid in cast for uid in (each.about, each.other) if uid))
    for day, own in groupby(known, key=lambda entry: entry.day):
        told = (faces()[each.system].chronicle_line(t, each, cast, table.rules(each.system)) for each in own)
        if body := lines(*told):
            days.append(lines(bold(format_date(day, "long", locale=t.language)), body))
    return days
