"""A morning is told in its clan's digest, and to each player in private."""

from bot.campaign.character import names_by_uid
from bot.campaign.clans import Clan
from bot.campaign.events import Morning
from bot.features.night.views import digest, tell_mornings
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


async def _send_digest(work: Presenter, morning: Morning) -> None:
    table = await work.table(morning.table_id)
    owner = await work.player(table.home_chat) if table.private else None
    if not table.settings.notify or (owner and "morning" in owner.notes.notices_off):
        return
    t = Texts(table.settings.language)
    names = await names_by_uid(table) if morning.stores_events else {}
    all_stores = (faces()[system].stores_news(t, event, names) for system, event in morning.stores_events)
    if news := [*recovery_lines(t, morning.recoveries), *filter(None, all_stores)]:
        clan = await Clan.at(table, morning.clan_id)
        screen = digest(t, news, clan.name if clan else "")
        await work.outbox.send((clan or table).digest_place, screen, background=True)
