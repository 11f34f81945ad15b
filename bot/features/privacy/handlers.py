"""/forget: a player's data is deleted, after a confirmation."""

from bot.campaign.events import Forgotten
from bot.features.privacy.actions import count_characters, forget
from bot.handlers.presenter import Presenter
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.payload import Payload
from bot.render.screen import Screen, lines

routes = Routes()


class _Forget(Payload, route="forget"):
    pass


@routes.command("forget")
async def ask(visit: Visit, words: str) -> None:
    t, (count, returned) = visit.t, await count_characters(visit.player.id)
    keyboard = [[visit.offer(t.plain("forget-yes"), _Forget())], [visit.back()]]
    asked = t("forget-ask", count=count, days=visit.work.bot_info.backup_days)
    await visit.show(Screen(lines(asked, t("forget-returned", count=returned) if returned else None), keyboard))


@routes.press(_Forget)
async def confirm(visit: Visit, target: _Forget) -> None:
    await forget(visit.work, visit.player.id, visit.player.username)
    await visit.show(Screen(visit.t("forget-done")))


@routes.event(Forgotten)
async def _forgotten(work: Presenter, forgotten: Forgotten) -> None:
    await work.outbox.forget(forgotten.player)
