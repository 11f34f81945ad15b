"""A player has at most one panel with buttons in the group and one in private. A newer one closes the older."""

from markupsafe import Markup

from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene
from bot.handlers.outbox import Outbox
from bot.render.screen import Screen
from bot.storage.models import OutboxRow
from bot.storage.statements import select_one

PANEL_KEY = "panel:"


class OpenPanels:
    """Those of a group's scene. An outbox row remembers the private one, as a notice has no id until it is sent."""

    def __init__(self, outbox: Outbox, live: LiveScene, player: int) -> None:
        self._outbox, self._live, self._player = outbox, live, player
        self._key, self._private = f"{PANEL_KEY}{live.id}:{player}", Place(player)

    @property
    def follows_in_private(self) -> bool:
        panel = self._live.watched_panels.get(self._player)
        return panel is not None and panel.chat_id == self._player

    async def has_private(self) -> bool:
        return await self._outbox.is_kept(self._key)

    async def show_private(self, screen: Screen, message_id: int | None = None, background: bool = False) -> None:
        """On that message, or else on a new one."""
        row = await select_one(OutboxRow, "key = ?", self._key)
        if row and not (message_id and row.message_id == message_id):
            await self._take_the_buttons()
        if message_id is None and self.follows_in_private:
            self._live.drop_panel(self._player)
            await self._live.save()
        await self.redraw_private(screen, message_id, background)

    async def redraw_private(self, screen: Screen, message_id: int | None = None, background: bool = False) -> None:
        kept = any(not button.is_link for row in screen.keyboard for button in row)
        await self._outbox.keep(
            self._key, self._private, screen, message_id, kept, scene_id=self._live.id, background=background
        )

    async def close_private(self) -> None:
        if await self.has_private():
            await self._take_the_buttons()

    async def close_ephemeral(self, unless: int | None = None) -> None:
        """`unless` is the id of one that stays."""
        live, panel = self._live, self._live.card.panels.get(self._player)
        if panel is None or panel.chat_id == self._player or panel.message_id == unless:
            return
        live.drop_panel(self._player)
        await live.save()
        self._outbox.send_ephemeral(Place(panel.chat_id), self._player, Screen(Markup()), panel.message_id)

    async def _take_the_buttons(self) -> None:
        await self._outbox.keep(self._key, self._private, Screen(Markup()), kept=False)
        await self._outbox.let_go(self._key)


async def with_private_panels(live: LiveScene) -> list[int]:
    """Also those who have only been asked to help."""
    rows = await OutboxRow.filter(chat_id__gt=0, scene_id=live.id, kept=True).values_list("chat_id")
    return [player for (player,) in rows]
