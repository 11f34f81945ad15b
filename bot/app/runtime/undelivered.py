"""What follows when Telegram will not take a message: a clock stops, a GM is told, or it goes another way."""

from collections.abc import Set

from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.actions.deadlines import OUTAGE_AFTER, meet_due
from bot.features.scenes.views.card_messages import card_key, card_message
from bot.features.scenes.views.notices import Notifier
from bot.features.scenes.views.open_panels import PANEL_KEY
from bot.handlers.outbox import EphemeralMessage
from bot.handlers.presenter import Presenter
from bot.render.address import start_link
from bot.render.screen import Button, Screen
from bot.render.texts import Texts
from bot.storage.models import OutboxRow

RETRY_AFTER = 600
"""Seconds. Nothing tells a bot that a group's permissions have changed, so only another try shows it."""


def is_card(row: OutboxRow) -> bool:
    """Any message that is kept up to date, but for a panel."""
    return row.key is not None and not row.key.startswith(PANEL_KEY)


def is_late(row: OutboxRow, now: int) -> bool:
    """Whether a card has taken so long that its scene's clock must not count the time."""
    return is_card(row) and row.scene_id is not None and row.since is not None and now - row.since > OUTAGE_AFTER


async def meet_due_if_asked(work: Presenter, scene_id: int) -> None:
    live = await LiveScene.load(work, scene_id)
    row = await card_message(live) if live and live.card.timer.due else None
    if live and row and row.pending and is_late(row, work.now):
        await live.set_silenced(True)
    else:
        await meet_due(work, scene_id)


async def card_came_late(work: Presenter, row: OutboxRow) -> None:
    live = await LiveScene.load(work, row.scene_id or 0)
    if live and not live.scene.over and row.key == card_key(live):
        await live.set_silenced(False)
        await live.redraw()


async def call_refused(work: Presenter, row: OutboxRow, admins: Set[int] | None) -> None:
    """A card or a further call. With no `admins` the bot is out of the chat, and waits to be added again."""
    live = await LiveScene.load(work, row.scene_id or 0)
    if live is None or live.scene.over or row.key not in (None, card_key(live)):
        await OutboxRow.filter(id=row.id, version=row.version).delete()
        return
    if admins is not None and not live.card.silenced:
        await _tell_gms(work, live, admins)
    await live.set_silenced(True)
    if row.key:
        retry_at = None if admins is None else work.now + RETRY_AFTER
        await OutboxRow.filter(id=row.id).update(pending=False, since=0, retry_at=retry_at)
    else:
        await OutboxRow.filter(id=row.id).delete()
        await live.post_anew()


async def _tell_gms(work: Presenter, live: LiveScene, admins: Set[int]) -> None:
    """Once for a chat, however many of its scenes fall silent."""
    if any(other.card.silenced for other in await LiveScene.running(work, chat_id=live.place.chat_id)):
        return
    gms = await Player.known(admins | set(live.table.settings.gms))
    for gm in (each for each in gms.values() if each.reachable):
        await work.outbox.send(Place(gm.id), Screen(Texts(gm.language)("gm-cannot-write", chat=live.table.title)))


async def file_refused(work: Presenter, row: OutboxRow, bot_username: str) -> None:
    table = await work.table_at(row.chat_id)
    t = Texts(table.settings.language if table else "en")
    await work.outbox.hold_file(row.id, row.asker)
    link = Button(t.plain("file-in-private"), start_link(bot_username, "file"), is_link=True)
    await work.outbox.send(Place(row.chat_id, row.topic_id, row.thread_id), Screen(t("file-refused"), [[link]]))


async def private_chat_closed(work: Presenter, row: OutboxRow) -> None:
    """The player has blocked the bot. The group tells them what the notice would have."""
    live = await LiveScene.load(work, row.scene_id) if row.scene_id else None
    await OutboxRow.filter(id=row.id).delete()
    if player := await work.player(row.chat_id):
        await player.note_private_chat("blocked")
    if live and not live.place.private and row.message_id is None:
        await Notifier(work.outbox, live, work.bot_info.secret).call_in_the_group(row.chat_id)


async def ephemeral_refused(work: Presenter, wanted: EphemeralMessage) -> str | None:
    """Returns a toast, if the player needs to be told where to look."""
    if wanted.in_public:
        await work.outbox.send(wanted.place, wanted.in_public)
    live = await LiveScene.load(work, wanted.panel_of) if wanted.panel_of else None
    player = await work.player(wanted.message.receiver)
    if live is None or player is None or live.scene.over:
        return None
    await player.note(panels="keypad", last_ephemeral=None)
    await live.fall_back_to_keypad()
    return Texts(player.language).plain("panel-refused")
