"""A GM picks the table's own fields that members see, and reads the rest in private."""

from bot.campaign.character import Character
from bot.features.characters.views.sheet import own_fields_text
from bot.features.transfer.actions.own_fields import show_own_field
from bot.features.transfer.views.private import OwnFields, send_privately
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.address import code
from bot.render.buttons import Go, OpenOwnFields
from bot.render.paging import clipped, paged
from bot.render.screen import Screen, bold, lines
from engine.refusal import Refusal

routes = Routes()


@routes.press(OwnFields)
async def _choose(visit: Visit, target: OwnFields) -> None:
    visit.ensure_gm()
    for heading in visit.table.roster_memory.own_fields:
        if code({"field": heading}) == target.field:
            await show_own_field(visit, heading, bool(target.shown))
    buttons = [
        visit.offer(
            clipped(f"{'👁' if is_shown else '🔒'} {heading}"),
            OwnFields(target.page, code({"field": heading}), int(not is_shown)),
        )
        for heading, is_shown in visit.table.roster_memory.own_fields.items()
    ]
    keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, OwnFields(page)))
    await visit.show(Screen(visit.t("own-fields-about"), [*keyboard, [visit.back(Go("export"))]]))


@routes.press(OpenOwnFields)
async def _open(visit: Visit, target: OpenOwnFields) -> None:
    visit.ensure_gm()
    if (character := await Character.at(visit.table, target.character)) is None:
        raise Refusal("refused-old-button")
    listed = character.row.listed_player
    player = visit.reader("own-fields-player", player=listed) if listed else None
    text = lines(bold(character.name), player, own_fields_text(character, character.own_fields))
    await send_privately(visit, Screen(text), "own-fields-in-private")
