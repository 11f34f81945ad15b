"""/forget: a player's data is deleted, after a confirmation."""

from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.forget import forget
from bot.render.address import Address
from bot.render.screen import Screen
from bot.storage.models import CharacterRow

routes = Routes()


@routes.command("forget")
async def ask(visit: Visit, words: str) -> None:
    t, count = visit.t, await CharacterRow.filter(owner=visit.player.id).count()
    keyboard = [[visit.button(t.plain("forget-yes"), "forget")], [visit.back()]]
    await visit.show(Screen(t("forget-ask", count=count), keyboard))


@routes.button("forget")
async def confirm(visit: Visit, target: Address) -> None:
    await forget(visit.work, visit.player.id)
    await visit.show(Screen(visit.t("forget-done")))
