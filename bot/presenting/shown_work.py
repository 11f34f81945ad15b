"""A transaction's work, together with the messages that tell of it."""

from bot.play.happenings import ChatMoved, Forgotten, Morning, SceneHappening
from bot.play.work import Work
from bot.presenting.cards import CardKeeper
from bot.presenting.outbox import Outbox
from bot.render.face import faces
from bot.render.night import digest, recovery_lines
from bot.render.texts import Texts
from engine.dice import Dice


class ShownWork(Work):
    def __init__(self, now: int, dice: Dice) -> None:
        super().__init__(now, dice)
        self.outbox = Outbox(now)

    async def present(self) -> None:
        """Turns what has happened so far into posts, in order."""
        while self.happenings:
            match happening := self.happenings.pop(0):
                case SceneHappening():
                    await CardKeeper(self.outbox, self.scenes[happening.scene_id]).show(happening)
                case Morning():
                    await self._send_digest(happening)
                case ChatMoved():
                    await self.outbox.follow_chat(happening.old_chat, happening.new_chat)
                case Forgotten():
                    await self.outbox.forget(happening.player)

    async def _send_digest(self, morning: Morning) -> None:
        table = await self.table(morning.table_id)
        if not table.settings.notify:
            return
        t = Texts(table.settings.language)
        camps = (faces()[system].camp_news(t, event) for system, event in morning.camp_events)
        if news := [*recovery_lines(t, morning.recoveries), *filter(None, camps)]:
            await self.outbox.send(table.digest_place, digest(t, news), background=True)
