"""Keeps a scene's card in step with its play: when to edit it, and when to post it anew."""

from collections.abc import Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from markupsafe import Markup

from bot.campaign.events import AskedAgain, Changed, Moved, Reminded, Rewound, SceneEvent
from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.scenes.calls import AT_THE_TABLE
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.story import StoryEntry, backdrop
from bot.features.scenes.actions.invitations import may_invite
from bot.features.scenes.views.card import Card
from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.retelling import retold
from bot.features.scenes.views.sights import rested
from bot.features.scenes.views.story import scene_face, without_repeats
from bot.handlers.bot_info import BotInfo
from bot.handlers.outbox import Outbox
from bot.render.address import start_link
from bot.render.screen import TEXT_LIMIT, Screen, visible, width
from bot.render.texts import Texts
from bot.storage.models import OutboxRow
from bot.storage.statements import select_one
from engine.referee.scene import Scene

STORY_LIMIT = 1800
MENTIONS_THAT_NOTIFY = 5
MOVE_IN_PRIVATE = "move"
"""After /start, with the id of a scene."""


class _Told(NamedTuple):
    entry: StoryEntry
    text: Markup


def card_key(live: LiveScene, number: int | None = None, mirror: int = 0) -> str:
    """Of its present card's outbox row. Mirrors count from 1."""
    return f"card:{live.id}:{number or live.card.number}" + (f":{mirror}" if mirror else "")


async def card_message(live: LiveScene, mirror: int = 0) -> OutboxRow | None:
    return await select_one(OutboxRow, "key = ?", card_key(live, mirror=mirror))


async def is_card(live: LiveScene, message_id: int, chat_id: int | None = None) -> bool:
    """False only for a message known not to be the present card, or its mirror in that chat."""
    for mirror, place in enumerate(live.places):
        if chat_id in (None, place.chat_id):
            row = await card_message(live, mirror)
            if row is None or row.message_id in (None, message_id):
                return True
    return False


class CardUpdater:
    def __init__(self, outbox: Outbox, live: LiveScene, bot_info: BotInfo | None = None) -> None:
        self._outbox, self._live, self._t = outbox, live, Texts(live.language)
        self._bot_info, self._number = bot_info or BotInfo(), live.card.number
        self._asked: list[Player] = []
        self._last: tuple[Card, Screen] | None = None

    async def screen(self) -> Screen:
        """What the card should show now."""
        scene = self._live.scene
        await self._meet_the_asked(scene)
        return self._card(scene, self._told(scene, self._live.story)).screen()

    async def show(self, event: SceneEvent) -> None:
        scene, story = event.scene, self._live.story
        await self._meet_the_asked(scene)
        match event:
            case Moved():
                await self._move(event, story)
            case Changed() | Reminded():
                await self._draw(scene, self._told(scene, story))
            case AskedAgain():
                told = self._told(scene, story)
                # What a role-play post has answered stays above that post.
                kept = told[:-1] if event.calls_all else []
                await self._retire(scene, kept)
                await self._draw(scene, told[len(kept) :])
            case Rewound(before=before):
                if before.over:
                    self._number += 1  # A final card is out of reach once it has been sent.
                else:
                    await self._retire(before, self._told(before, story))
                await self._draw(scene, self._told(scene, [StoryEntry(undone=True)]))

    async def adopt(self, message_id: int) -> None:
        """Makes a menu the card."""
        await self._outbox.give_up(self._live.place, message_id)
        await self._outbox.keep(self._key, self._live.place, Screen(Markup()), message_id=message_id)

    @property
    def _key(self) -> str:
        return card_key(self._live, self._number)

    @property
    def _mirrors(self) -> list[tuple[str, Place]]:
        """No clock waits for one of these."""
        mirrors = enumerate(self._live.card.mirrors, 1)
        return [(card_key(self._live, self._number, mirror), place) for mirror, place in mirrors]

    async def _move(self, move: Moved, story: Sequence[StoryEntry]) -> None:
        scene, before = move.scene, move.before
        if move.only_sealed and self._keys == "panels" and not self._live.place.private:
            return
        if move.in_place_of:
            await self.adopt(move.in_place_of)
        if before and before.kind_name != scene.kind_name:
            story = [entry.but(within=entry.within or backdrop(before)) for entry in story]
        entry = without_repeats(scene_face(self._live.system, scene.kind_name), story, move.story_entry)
        earlier, latest = self._told(scene, story), self._told(scene, [entry])
        if before and self._too_long(scene, earlier + latest):
            await self._retire(before, earlier)
            earlier = []
        elif before and move.called:
            # Only a new message notifies, so the card moves down with its story.
            await self._retire(before, [])
        if move.called:
            await self._invite_to_private()
        await self._draw(scene, earlier + latest, lazy=bool(before and before.step == scene.step and not latest))

    async def _meet_the_asked(self, scene: Scene) -> None:
        players = set() if self._live.place.private else {scene.controller(seat).player for seat in scene.prompts}
        self._asked = [met for player in players if player and (met := await self._live.work.player(player))]

    @property
    def _keys(self) -> Literal["keypad", "panels", "both"]:
        live = self._live
        if live.table.settings.shared_buttons:
            return "keypad"
        failed = live.card.keypad_step == live.scene.step or any(each.notes.panels == "keypad" for each in self._asked)
        # Telegram does not say where an ephemeral message lands among a post's comments.
        return "both" if failed or live.place.thread_id else "panels"

    async def _invite_to_private(self) -> None:
        """Once for each player, on the card that calls them."""
        for player in self._asked if self._keys != "keypad" else ():
            if player.never_invited:
                await player.note_private_chat("offered")
                self._live.note_inviting(self._number)

    def _told(self, scene: Scene, story: Sequence[StoryEntry]) -> list[_Told]:
        """Those that have anything to tell."""
        sight = sight_of(self._t, self._live.system, scene)
        return [_Told(entry, text) for entry in story if (text := retold(self._live.id, sight, scene, entry))]

    def _too_long(self, scene: Scene, story: list[_Told]) -> bool:
        if len(story) < 2:
            return False
        length = sum(width(visible(each.text)) for each in story)
        if length <= STORY_LIMIT / 3:
            return False
        return length > STORY_LIMIT or width(visible(self._screen(scene, story).text)) > TEXT_LIMIT

    def _screen(self, scene: Scene, story: list[_Told]) -> Screen:
        """A card that has just been measured is not drawn again to be sent."""
        card = self._card(scene, story)
        if self._last is None or self._last[0] != card:
            self._last = card, card.screen()
        return self._last[1]

    async def _draw(self, scene: Scene, story: list[_Told], lazy: bool = False) -> None:
        """Queues the card if it has changed. A lazy edit waits a moment for others."""
        live, screen = self._live, self._screen(scene, story)
        drawn = crc32(f"{self._key}{screen.text}{screen.keyboard}".encode())
        if drawn != live.card.drawn:
            asks = None if scene.over else live.id
            await self._outbox.keep(
                self._key, live.place, screen, kept=bool(asks), lazy=lazy, scene_id=asks, clock_waits=live.card.silenced
            )
            for key, place in self._mirrors:
                await self._outbox.keep(key, place, screen, kept=bool(asks), lazy=lazy)
            await live.note_shown(self._number, drawn, [each.entry for each in story])

    async def _retire(self, scene: Scene, story: list[_Told]) -> None:
        """The present card keeps that story, or is deleted if it is left with none."""
        retired = self._card(scene, story).retired() if story else None
        for key, place in ((self._key, self._live.place), *self._mirrors):
            await (self._outbox.keep(key, place, retired, kept=False) if retired else self._outbox.remove(key, place))
        self._number += 1

    def _card(self, scene: Scene, story: list[_Told]) -> Card:
        live, card = self._live, self._live.card
        inviting = card.inviting == self._number or self._keys == "both"
        shows_the_morning = scene.over and scene_face(live.system, scene.kind_name).brief
        return Card(
            self._t,
            live.system,
            rested(scene, (each.entry for each in story)) if shows_the_morning else scene,
            live.id,
            [each.text for each in story],
            in_group=not live.place.private,
            deadline=live.table.local(card.timer.deadline) if card.timer.deadline else None,
            posting=card.posting,
            paused=card.paused,
            keys=self._keys,
            secret=self._bot_info.secret,
            private_link=start_link(self._bot_info.username, f"{MOVE_IN_PRIVATE}{live.id}") if inviting else "",
            invites=may_invite(live),
            noticed={player.id for player in self._asked if player.hears("move")} | self._poster_at_the_table(scene),
        )

    def _poster_at_the_table(self, scene: Scene) -> set[int]:
        live = self._live
        player = scene.controller(live.card.posting).player if live.card.posting else None
        return {player} if player and live.card.seen.get(player, 0) >= live.work.now - AT_THE_TABLE else set()
