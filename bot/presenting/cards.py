"""Keeps a scene's card in step with its play: when to edit, when to post anew, and whom to call."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from bot.play.happenings import AskedAgain, Changed, Moved, Reminded, Rewound, SceneHappening
from bot.play.live_scene import LiveScene
from bot.play.story import Passage, backdrop
from bot.presenting.outbox import Outbox
from bot.render.card import Card, show_card_button, sight_of
from bot.render.figures import moment
from bot.render.screen import TEXT_LIMIT, Screen, in_rows, visible, width
from bot.render.story import tell_passage
from bot.render.texts import Texts
from bot.storage.models import PostRow
from bot.storage.statements import select_one
from engine.scene import Scene

STORY_LIMIT = 1800
MENTIONS_THAT_NOTIFY = 5


class _Told(NamedTuple):
    passage: Passage
    text: Markup


def card_key(live: LiveScene, number: int | None = None) -> str:
    """Of its present card's post."""
    return f"card:{live.id}:{number or live.card.number}"


async def card_post(live: LiveScene) -> PostRow | None:
    return await select_one(PostRow, "key = ?", card_key(live))


async def is_card(live: LiveScene, message_id: int) -> bool:
    """False only for a message known not to be the present card."""
    post = await card_post(live)
    return post is None or post.message_id in (None, message_id)


class CardKeeper:
    def __init__(self, outbox: Outbox, live: LiveScene) -> None:
        self._outbox, self._live, self._t = outbox, live, Texts(live.language)
        self._number = live.card.number

    def screen(self) -> Screen:
        """What the card should show now."""
        scene = self._live.scene
        return self._card(scene, self._told(scene, self._live.story)).screen()

    async def show(self, happening: SceneHappening) -> None:
        scene, story = happening.scene, self._live.story
        match happening:
            case Moved():
                await self._move(happening, story)
            case Changed():
                await self._draw(scene, self._told(scene, story), happening.can_wait)
            case AskedAgain():
                told = self._told(scene, story)
                await self._retire(scene, told[:-1])
                await self._draw(scene, told[-1:])
                if happening.calls_all:
                    await self._call_the_rest(scene)
            case Rewound(before=before):
                if before.over:
                    self._number += 1  # A final card is out of reach once it has been sent.
                else:
                    await self._retire(before, self._told(before, story))
                await self._draw(scene, self._told(scene, [Passage(undone=True)]))
            case Reminded():
                await self._remind(scene, happening.deadline)

    async def adopt(self, message_id: int) -> None:
        """Makes a menu the card."""
        await self._outbox.give_up(self._live.place, message_id)
        await self._outbox.keep(self._key, self._live.place, Screen(Markup()), message_id=message_id)

    @property
    def _key(self) -> str:
        return card_key(self._live, self._number)

    async def _move(self, move: Moved, story: Sequence[Passage]) -> None:
        scene, before = move.scene, move.before
        if move.in_place_of:
            await self.adopt(move.in_place_of)
        if before and before.kind_name != scene.kind_name:
            story = [passage.but(within=passage.within or backdrop(before)) for passage in story]
        earlier, latest = self._told(scene, story), self._told(scene, [move.passage])
        if before and (move.called or self._too_long(scene, earlier + latest)):
            await self._retire(before, earlier)
            earlier = []
        await self._draw(scene, earlier + latest, lazy=bool(before and before.step == scene.step and not latest))
        if move.called:
            await self._call_the_rest(scene)

    def _told(self, scene: Scene, story: Sequence[Passage]) -> list[_Told]:
        """Those that have anything to tell."""
        sight = sight_of(self._t, self._live.system, scene)
        return [_Told(passage, text) for passage in story if (text := tell_passage(sight, scene, passage))]

    def _too_long(self, scene: Scene, story: list[_Told]) -> bool:
        if len(story) < 2:
            return False
        length = sum(width(visible(each.text)) for each in story)
        if length <= STORY_LIMIT / 3:
            return False
        return length > STORY_LIMIT or width(visible(self._card(scene, story).screen().text)) > TEXT_LIMIT

    async def _draw(self, scene: Scene, story: list[_Told], lazy: bool = False) -> None:
        """Queues the card if it has changed. A lazy edit waits a moment for others."""
        live, screen = self._live, self._card(scene, story).screen()
        drawn = crc32(f"{self._key}{screen.text}{screen.keyboard}".encode())
        if drawn != live.card.drawn:
            asks = None if scene.over else live.id
            await self._outbox.keep(
                self._key, live.place, screen, kept=bool(asks), lazy=lazy, scene_id=asks, clock_waits=live.card.silenced
            )
            await live.note_shown(self._number, drawn, [each.passage for each in story])

    async def _retire(self, scene: Scene, story: list[_Told]) -> None:
        await self._outbox.keep(self._key, self._live.place, self._card(scene, story).retired(), kept=False)
        self._number += 1

    async def _remind(self, scene: Scene, deadline: int) -> None:
        live, t = self._live, self._t
        show, until = [[show_card_button(t, live.id)]], moment(live.table.local(deadline))
        for seats in in_rows(scene.awaited, MENTIONS_THAT_NOTIFY):
            text = t("card-reminder", names=self._calls(scene, seats), count=len(seats), deadline=until)
            await self._outbox.send(live.place, Screen(text, show), scene_id=live.id)

    async def _call_the_rest(self, scene: Scene) -> None:
        for seats in in_rows(scene.awaited, MENTIONS_THAT_NOTIFY)[1:]:
            text = self._t("card-also-awaited", names=self._calls(scene, seats))
            await self._outbox.send(self._live.place, Screen(text), scene_id=self._live.id)

    def _calls(self, scene: Scene, seats: list[int]) -> Markup:
        return self._card(scene, []).calls(sight_of(self._t, self._live.system, scene), seats)

    def _card(self, scene: Scene, story: list[_Told]) -> Card:
        live, card = self._live, self._live.card
        return Card(
            self._t,
            live.system,
            scene,
            live.id,
            [each.text for each in story],
            in_group=not live.place.private,
            deadline=live.table.local(card.timer.deadline) if card.timer.deadline else None,
            posting=card.posting,
            paused=card.paused,
        )
