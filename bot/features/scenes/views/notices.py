"""Calls to players: in private to those who hear the bot there, and by a mention in the group to the others."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.campaign.character import Character
from bot.campaign.events import AskedAgain, LeftTheTable, Moved, Reminded, Rewound, SceneEvent
from bot.campaign.place import Place
from bot.campaign.player import Notice, Player
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.actions.seating import wanted_by
from bot.features.scenes.views.card import show_card_button
from bot.features.scenes.views.card_messages import MENTIONS_THAT_NOTIFY
from bot.features.scenes.views.links import place_for, scene_link
from bot.features.scenes.views.panel_messages import PanelRequest, panel_screen
from bot.features.scenes.views.sights import face_of, seen
from bot.handlers.outbox import Outbox
from bot.render.buttons import AnswerCall
from bot.render.figures import moment
from bot.render.screen import Screen, in_rows, lines, mention, paragraphs
from bot.render.texts import Texts

MOST_WANTED = 10
"""Players whom one gathering calls for."""


class Notifier:
    """Serves one scene in a group, after its card has been drawn."""

    def __init__(self, outbox: Outbox, live: LiveScene, secret: str) -> None:
        self._outbox, self._live, self._secret, self._t = outbox, live, secret, Texts(live.language)

    async def call(self, event: SceneEvent) -> None:
        match event:
            case Moved(called=seats) if seats:
                await self._call_to_move(seats)
            case Moved(before=None):
                await self._call_the_wanted()
            case AskedAgain(calls_all=True):
                await self._call_to_move(event.scene.awaited)
            case Rewound() if not self._live.card.paused:
                await self._call_to_move(event.scene.awaited)
            case LeftTheTable():
                await self._call_late(event.seats)
            case Reminded():
                await self._remind(event.deadline)

    async def _call_to_move(self, seats: Sequence[int]) -> None:
        """The card has mentioned as many as one message notifies."""
        unheard = await self._notify(seats, "move")
        await self._mention(unheard[MENTIONS_THAT_NOTIFY:], "card-also-awaited", way_to_card=False)

    async def _call_late(self, seats: Sequence[int]) -> None:
        await self._mention([seat for seat in await self._notify(seats, "move") if seat in seats], "card-awaited")

    async def _remind(self, deadline: int) -> None:
        unheard = await self._notify(self._live.scene.awaited, "reminder")
        await self._mention(unheard, "card-reminder", deadline=moment(self._live.table.local(deadline)))

    async def _mention(self, seats: Sequence[int], key: str, way_to_card: bool = True, **arguments: Markup) -> None:
        """Each in the chat where they play the scene."""
        live, by_place = self._live, defaultdict[Place, list[int]](list)
        for seat in seats:
            by_place[place_for(live, await live.work.player(live.scene.controller(seat).player or 0))].append(seat)
        keyboard = [[show_card_button(self._t, live.id)]] if way_to_card else []
        for place, there in by_place.items():
            for some in in_rows(there, MENTIONS_THAT_NOTIFY):
                text = self._t(key, names=self._mentions(some), count=len(some), **arguments)
                await self._outbox.send(
                    place, Screen(text, keyboard), scene_id=live.id if place == live.place else None
                )

    async def _notify(self, seats: Sequence[int], notice: Notice) -> list[int]:
        """Sends each player their panel. Returns the awaited seats whose players do not hear it."""
        live, unheard = self._live, []
        by_player = defaultdict[int, list[int]](list)
        for seat in live.scene.awaited:
            by_player[live.scene.controller(seat).player or 0].append(seat)
        for player_id, own in by_player.items():
            player = await live.work.player(player_id)
            if player is None or not player.hears(notice):
                unheard += own
            elif set(own) & set(seats):
                heading = Texts(player.language)(f"notice-{notice}", chat=live.table.title[:40])
                screen = panel_screen(PanelRequest(live, player, Place(player.id)), self._secret, heading)
                await self._tell(player, screen, live.id)
        return unheard

    async def _call_the_wanted(self) -> None:
        live = self._live
        wanted: dict[int, Character] = {}
        for character in await wanted_by(live):
            if len(wanted) < MOST_WANTED and await self._may_see(character.owner or 0):
                wanted.setdefault(character.owner or 0, character)
        unheard = []
        for owner, character in wanted.items():
            if (player := await live.work.player(owner)) and player.hears("wanted"):
                await self._tell(player, self._plea(Texts(player.language), character))
            else:
                unheard.append(mention(owner, character.name))
        for some in in_rows(unheard, MENTIONS_THAT_NOTIFY):
            await self._outbox.send(live.place, Screen(self._t("card-wanted", names=Markup(", ").join(some))))

    async def _may_see(self, player_id: int) -> bool:
        """A table's other chats learn nothing of a scene."""
        live = self._live
        if len(live.table.titles) == 1:
            return True
        player = await live.work.player(player_id)
        return player is not None and player.last_seen_in(live.table.ids_of(live.place.chat_id)) is not None

    def _plea(self, t: Texts, character: Character) -> Screen:
        live = self._live
        sight, face = seen(live, t), face_of(live)
        head = lines(t("notice-wanted", chat=live.table.title[:40]), face.title(sight), face.board(sight))
        answer = AnswerCall(live.id, character.id).button(t.plain("notice-help", **character.who), style="primary")
        return Screen(paragraphs(head, face.stakes(sight)), [[answer], scene_link(t, live)])

    async def _tell(self, player: Player, screen: Screen, scene_id: int | None = None) -> None:
        asleep = await player.is_asleep(self._live.work.now)
        await self._outbox.send(Place(player.id), screen, background=asleep, scene_id=scene_id)

    def _mentions(self, seats: Iterable[int]) -> Markup:
        scene, names = self._live.scene, seen(self._live, self._t).names
        return Markup(", ").join(mention(scene.controller(seat).player or 0, names[seat]) for seat in seats)
