"""A morning is told on its clan's card or in its digest, and to each player in private."""

from functools import partial

from bot.campaign.character import names_by_uid
from bot.campaign.clans import Clan
from bot.campaign.events import DayBegan, DayChanged, Morning
from bot.features.night.views.card import begin_card, update_card, wants_mornings
from bot.features.night.views.digest import digest, tell_mornings
from bot.handlers.presenter import Presenter
from bot.handlers.routes import Routes
from bot.render.face import faces
from bot.render.recovery import recovery_lines
from bot.render.texts import Texts

routes = Routes()


@routes.event(Morning)
async def _tell(work: Presenter, morning: Morning) -> None:
    await _send_digest(work, morning)
    await tell_mornings(work.outbox, await work.table(morning.table_id), morning.recoveries)


@routes.event(DayBegan)
async def _begin_day(work: Presenter, day: DayBegan) -> None:
    """Deferred, so that the card comes below a digest."""
    work.defer(day, partial(begin_card, work, day))


@routes.event(DayChanged)
async def _follow_day(work: Presenter, day: DayChanged) -> None:
    work.defer(day, partial(update_card, work, day))


async def _send_digest(work: Presenter, morning: Morning) -> None:
    table = await work.table(morning.table_id)
    if not await wants_mornings(work, table):
        return
    t = Texts(table.settings.language)
    names = await names_by_uid(table) if morning.stores_events else {}
    all_stores = (faces()[system].stores_news(t, event, names) for system, event in morning.stores_events)
    untold = (each for each in morning.recoveries if each.system not in morning.on_cards or each.fate_open)
    if news := [*recovery_lines(t, untold), *filter(None, all_stores)]:
        clan = await Clan.at(table, morning.clan_id)
        screen = digest(t, news, clan.name if clan else "")
        await work.outbox.send((clan or table).digest_place, screen, background=True)
