"""Pictures or text: a player's own choice, and a GM's for the whole table."""

from bot.features.settings.actions import change_settings
from bot.features.settings.handlers.settings import ChoosePictures, back_to_settings, for_anyone
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.screen import Screen

routes = Routes()


@routes.press(ChoosePictures)
async def _choose(visit: Visit, target: ChoosePictures) -> None:
    t = visit.t
    if target.whose == "table":
        await change_settings(visit, pictures=target.wanted)
    elif target.whose == "own":
        await visit.player.note(pictures=target.wanted)
        visit.toast(visit.reader.plain("pictures-chosen", on=int(target.wanted)))
    # Anyone may press here, so the player's own buttons show no state.
    own = [for_anyone(t.plain("pictures-own", on=int(on)), ChoosePictures("own", on)) for on in (True, False)]
    on = visit.table.settings.pictures
    table = [for_anyone(t.plain("pictures-table", on=int(on)), ChoosePictures("table", not on))]
    await visit.show(Screen(t("pictures-about"), [own, [] if visit.table.private else table, back_to_settings(visit)]))
