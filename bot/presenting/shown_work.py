"""A transaction's work, together with the messages that tell of it."""

from bot.play.character import names_by_uid
from bot.play.clans import Clan
from bot.play.happenings import ChatLost, ChatMoved, Forgotten, Morning, Moved, Rewound, SceneHappening
from bot.play.place import Place
from bot.play.work import Work
from bot.presenting.cards import CardKeeper
from bot.presenting.identity import Identity
from bot.presenting.notices import Caller, tell_chat_lost, tell_mornings
from bot.presenting.outbox import Outbox
from bot.presenting.panels import PanelRequest, show_panel
from bot.render.face import faces
from bot.render.night import digest, recovery_lines
from bot.render.texts import Texts
from engine.dice import Dice


class ShownWork(Work):
    def __init__(self, now: int, dice: Dice, identity: Identity | None = None) -> None:
        super().__init__(now, dice)
        self.outbox, self.identity = Outbox(now), identity or Identity()
        self._panels: dict[tuple[int, int, int | None], PanelRequest] = {}

    def want_panel(self, request: PanelRequest) -> None:
        """It is drawn once, when all that has happened is known. The first request for a message stands."""
        self._panels.setdefault((request.place.chat_id, request.player.id, request.message_id), request)

    async def present(self) -> None:
        """Turns what has happened so far into posts, in order."""
        while self.happenings:
            match happening := self.happenings.pop(0):
                case SceneHappening():
                    await self._show(happening)
                case Morning():
                    await self._send_digest(happening)
                    await tell_mornings(self.outbox, await self.table(happening.table_id), happening.recoveries)
                case ChatMoved():
                    await self.outbox.follow_chat(happening.old_chat, happening.new_chat)
                case ChatLost():
                    await tell_chat_lost(self.outbox, await self.table(happening.table_id), happening)
                case Forgotten():
                    await self.outbox.forget(happening.player)
        while self._panels:
            await show_panel(self.outbox, self._panels.popitem()[1], self.identity.secret)

    async def _show(self, happening: SceneHappening) -> None:
        live = self.scenes[happening.scene_id]
        await CardKeeper(self.outbox, live, self.identity).show(happening)
        if live.place.private:
            return
        await Caller(self.outbox, live, self.identity.secret).call(happening)
        for player_id, panel in live.watched_panels.items():
            stale = isinstance(happening, Rewound) or (isinstance(happening, Moved) and happening.concerns(player_id))
            if stale and (player := await self.player(player_id)):
                self.want_panel(PanelRequest(live, player, Place(panel.chat_id), panel.message_id))

    async def _send_digest(self, morning: Morning) -> None:
        table = await self.table(morning.table_id)
        owner = await self.player(table.home_chat) if table.private else None
        if not table.settings.notify or (owner and "morning" in owner.notes.notices_off):
            return
        t = Texts(table.settings.language)
        names = await names_by_uid(table) if morning.camp_events else {}
        camps = (faces()[system].camp_news(t, event, names) for system, event in morning.camp_events)
        if news := [*recovery_lines(t, morning.recoveries), *filter(None, camps)]:
            clan = await Clan.at(table, morning.clan_id)
            await self.outbox.send(
                (clan or table).digest_place, digest(t, news, clan.name if clan else ""), background=True
            )
