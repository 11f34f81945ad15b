"""/rope: a command of the system's own."""

from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.screen import Screen

routes = Routes()


@routes.command("rope")
async def rope(visit: Visit, words: str) -> None:
    await visit.show(Screen(visit.t("tug-rope"), [[visit.back()]]))
