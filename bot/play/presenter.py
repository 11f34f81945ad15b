"""Keeps a scene's card and clock in step with its play: when to edit, when to post anew, and whom to call."""

from zlib import crc32

from markupsafe import Markup

from bot.play.card_state import CardState, Timer
from bot.play.outbox import Place
from bot.play.table import Table
from bot.play.work import Work
from bot.render.card import Card, show_card_button, sight_of
from bot.render.figures import moment
from bot.render.screen import TEXT_LIMIT, Screen, in_rows, visible, width
from bot.render.texts import Texts
from bot.storage.models import PostRow, SceneRow
from bot.storage.statements import save, select_one
from engine.scene import Scene

AT_THE_TABLE = 180
"""Seconds after a press during which a player needs no call."""
STORY_LIMIT = 1800
MENTIONS_THAT_NOTIFY = 5


class Presenter:
    def __init__(self, work: Work, table: Table, row: SceneRow, scene: Scene, card: CardState) -> None:
        self.work, self.table, self.row, self.scene, self.card = work, table, row, scene, card

    @property
    def place(self) -> Place:
        return Place(self.row.chat_id, self.row.topic_id)

    @property
    def texts(self) -> Texts:
        return self.table.texts if self.row.chat_id == self.table.row.chat_id else Texts(self.card.language)

    @property
    def solo(self) -> bool:
        """Nobody else can be kept waiting, so no deadline runs."""
        return self.place.private or (len(self.scene.players) < 2 and not self.scene.kind.gathering(self.scene.state))

    @property
    def card_key(self) -> str:
        return f"card:{self.row.id}:{self.card.number}"

    def note_seen(self, player: int) -> None:
        self.card = self.card.but(seen=self.card.seen | {player: self.work.now})

    async def adopt(self, message_id: int) -> None:
        await self.work.outbox.give_up(self.place, message_id)
        await self.work.outbox.keep(self.card_key, self.place, self._card().screen(), message_id=message_id)

    async def is_card(self, message_id: int) -> bool:
        """False only for a message known not to be the present card."""
        post = await select_one(PostRow, "key = ?", self.card_key)
        return post is None or post.message_id in (None, message_id)

    async def show_move(self, before: Scene | None, story: Markup, actor: int | None) -> None:
        scene, opened = self.scene, before is None or before.step != self.scene.step
        # Within a step, a seat is asked anew when its sealed choice falls through, as when its target leaves.
        waiting = before.awaited if before and not opened else ()
        asked = [seat for seat in scene.awaited if seat not in waiting and scene.holder(seat).player != actor]
        to_call = self._to_call(asked) if before else []
        mover = next(iter(scene.seats_of(actor)), None) if actor and self.table.settings.posts_first else None
        if opened:
            self.card = self.card.but(posting=mover if to_call and story else None)
        if opened or asked or self.solo or not self.card.timer.due:
            self.restart_timer()
        earlier = self.card.story
        self.card = self.card.but(story=(*earlier, str(story)) if story else earlier)
        calling = bool(to_call) and not self.card.posting
        if before and (calling or self._full()):
            await self._retire(before, earlier)
            self.card = self.card.but(story=self.card.story[len(earlier) :])
        await self.redraw(lazy=not opened and not story)
        if calling:
            await self._call_the_rest()

    async def post_anew(self, place: Place | None = None) -> None:
        """Brings the card to the bottom of the chat, and calls whoever it awaits."""
        await self._retire(self.scene, self.card.story[:-1])
        self.card = self.card.but(story=self.card.story[-1:])
        await self.move_to(place or self.place)

    async def move_to(self, place: Place) -> None:
        """Draws the card there. Its message must have been retired, or be out of reach."""
        if place != self.place:
            self.row.chat_id, self.row.topic_id = place.chat_id, place.topic_id
            await save(self.row, "chat_id", "topic_id")
        self.card = self.card.but(drawn=0)
        await self.redraw()

    async def end_posting(self) -> None:
        self.card = self.card.but(posting=None)
        self.restart_timer()
        await self.post_anew()
        await self._call_the_rest()

    async def remind(self) -> None:
        timer, t = self.card.timer, self.texts
        assert timer.deadline
        self.card = self.card.but(timer=timer.but(reminder=None))
        show = [[show_card_button(t, self.row.id)]]
        for seats in in_rows(self.scene.awaited, MENTIONS_THAT_NOTIFY):
            deadline = moment(self.table.local(timer.deadline))
            text = t("card-reminder", names=self._calls(seats), count=len(seats), deadline=deadline)
            await self.work.outbox.send(self.place, Screen(text, show))
        await self.save()

    def wait_for(self, player: int, until: int | None) -> None:
        """With None, the player is back."""
        others = {who: back for who, back in self.card.back_at.items() if who != player}
        was_away = self.card.back_at.get(player, 0) > self.work.now
        self.card = self.card.but(back_at=others | ({player: until} if until else {}))
        if (until or was_away) and set(self.scene.seats_of(player)) & set(self.scene.awaited):
            self.restart_timer()

    def restart_timer(self) -> None:
        scene, card, now, settings = self.scene, self.card, self.work.now, self.table.settings
        if scene.over or self.solo or card.paused or card.silenced:
            timer = Timer()
        elif card.posting:
            timer = Timer.for_post(now, settings)
        elif scene.kind.gathering(scene.state):
            timer = Timer.started(now, settings, remind=False)
        else:
            back = max(card.back_at.get(scene.holder(seat).player or 0, 0) for seat in scene.awaited)
            timer = Timer.started(now, settings, back)
        self.card, self.row.owed = card.but(timer=timer), 0

    async def redraw(self, lazy: bool = False) -> None:
        """Queues the card if it has changed, and saves the scene. A lazy edit waits a moment for others."""
        screen = self._card().screen()
        drawn = crc32(f"{self.card_key}{screen.text}{screen.keyboard}".encode())
        if drawn != self.card.drawn:
            self.card = self.card.but(drawn=drawn)
            await self.work.outbox.keep(self.card_key, self.place, screen, kept=not self.scene.over, lazy=lazy)
        await self.save()

    async def save(self) -> None:
        row = self.row
        row.scene, row.card = self.scene.model_dump_json(), self.card.model_dump_json()
        row.over = self.scene.over
        row.due_at = self.work.now if row.owed and not row.over else self.card.timer.due
        await save(row, "scene", "card", "over", "due_at", "owed", "moved_at")

    def _card(self, scene: Scene | None = None, story: tuple[str, ...] | None = None) -> Card:
        card = self.card
        return Card(
            self.texts,
            self.row.system,
            scene or self.scene,
            self.row.id,
            [Markup(piece) for piece in (card.story if story is None else story)],
            in_group=not self.place.private,
            deadline=self.table.local(card.timer.deadline) if card.timer.deadline else None,
            posting=card.posting,
            paused=card.paused,
        )

    def _to_call(self, asked: list[int]) -> list[int]:
        scene, since = self.scene, self.work.now - AT_THE_TABLE
        if self.place.private or self.card.paused or scene.kind.gathering(scene.state):
            return []
        return [seat for seat in asked if self.card.seen.get(scene.holder(seat).player or 0, 0) < since]

    def _full(self) -> bool:
        story = self.card.story
        if len(story) < 2:
            return False
        told = sum(width(visible(piece)) for piece in story)
        return told > STORY_LIMIT or (
            told > STORY_LIMIT / 3 and width(visible(self._card().screen().text)) > TEXT_LIMIT
        )

    async def _retire(self, scene: Scene, story: tuple[str, ...]) -> None:
        await self.work.outbox.keep(self.card_key, self.place, self._card(scene, story).retired(), kept=False)
        self.card = self.card.but(number=self.card.number + 1)

    async def _call_the_rest(self) -> None:
        for seats in in_rows(self.scene.awaited, MENTIONS_THAT_NOTIFY)[1:]:
            await self.work.outbox.send(self.place, Screen(self.texts("card-also-awaited", names=self._calls(seats))))

    def _calls(self, seats: list[int]) -> Markup:
        return self._card().calls(sight_of(self.texts, self.row.system, self.scene), seats)
