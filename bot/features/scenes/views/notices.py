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
from bot.features.scenes.views.card_messages import MENTIONS_THAT_NOTIFY, parted_unseen
from bot.features.scenes.views.links import chat_title, place_for, scene_link
from bot.features.scenes.views.open_panels import OpenPanels
from bot.features.scenes.views.panel_messages import PanelRequest, panel_screen
from bot.features.scenes.views.sights import face_of, seen
from bot.handlers.outbox import Outbox
from bot.render.buttons import AnswerCall
from bot.render.screen import Screen, in_rows, lines, mention, paragraphs
from bot.render.texts import Texts

MOST_WANTED = 10
"""Players whom one gathering calls for."""


class Notifier:
    """Serves one scene in a group, after its card has been drawn."""

    def __init__(self, outbox: Outbox, live: LiveScene, secret: str) -> None:
        self._outbox, self._live, self._secret, self._t = outbox, live, secret, Texts(live.language)
        self._noticed: set[int] = set()

    async def call(self, event: SceneEvent) -> set[int]:
        """Gives the players who were sent a notice."""
        match event:
            case Moved():
                await self._bid_farewell(event)
                if event.called:
                    await self._call_to_move(event.called, "move")
                elif event.before is None:
                    await self._call_the_wanted()
            case AskedAgain(calls_all=True):
                await self._call_to_move(event.scene.awaited, "move")
            case Rewound() if not self._live.card.paused:
                await self._call_to_move(event.scene.awaited, "move")
            case LeftTheTable():
                await self._call_to_move(event.seats, "move")
            case Reminded():
                await self._call_to_move(event.scene.awaited, "reminder")
        return self._noticed

    async def call_in_the_group(self, player: int) -> None:
        """In place of a notice that did not arrive."""
        live, scene = self._live, self._live.scene
        seats = scene.seats_of(player)
        if set(seats) & set(scene.awaited):
            await live.post_anew()
        elif seats and (scene.over or not any(seat.id in seats for seat in scene.state.standing)):
            await self._mention(seats, "card-over-for" if scene.over else "card-out")
        elif not seats:
            await self._mention_the_wanted([each for each in await wanted_by(live) if each.owner == player][:1])

    async def _call_to_move(self, seats: Sequence[int], notice: Notice) -> None:
        """The card has mentioned as many as one message notifies."""
        unheard = await self._notify(seats, notice)
        if any(seat in seats for seat in unheard):
            await self._mention(unheard[MENTIONS_THAT_NOTIFY:], "card-also-awaited")

    async def _bid_farewell(self, move: Moved) -> None:
        live, unheard = self._live, []
        for seat in parted_unseen(live, move):
            player = await live.work.player(move.scene.controller(seat).player or 0)
            if player is None or not player.hears("move"):
                unheard.append(seat)
            elif player.id not in self._noticed:
                await self._send_panel(player, "notice-over" if move.scene.over else "notice-out")
        await self._mention(unheard[MENTIONS_THAT_NOTIFY:], "card-over-for" if move.scene.over else "card-out")

    async def _mention(self, seats: Sequence[int], key: str) -> None:
        """Each in the chat where they play the scene."""
        live, by_place = self._live, defaultdict[Place, list[int]](list)
        for seat in seats:
            by_place[place_for(live, await live.work.player(live.scene.controller(seat).player or 0))].append(seat)
        for place, there in by_place.items():
            for some in in_rows(there, MENTIONS_THAT_NOTIFY):
                text = self._t(key, names=self._mentions(some))
                await self._outbox.send(place, Screen(text), scene_id=live.id if place == live.place else None)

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
                await self._send_panel(player, f"notice-{notice}")
        return unheard

    async def _send_panel(self, player: Player, key: str) -> None:
        heading = Texts(player.language)(key, chat=chat_title(self._live, player))
        await self._tell(
            player, panel_screen(PanelRequest(self._live, player, Place(player.id)), self._secret, heading)
        )

    async def _call_the_wanted(self) -> None:
        live = self._live
        wanted: dict[int, Character] = {}
        for character in await wanted_by(live):
            if len(wanted) < MOST_WANTED and await self._may_see(character.owner or 0):
                wanted.setdefault(character.owner or 0, character)
        unheard = []
        for owner, character in wanted.items():
            if (player := await live.work.player(owner)) and player.hears("wanted"):
                await self._tell(player, self._plea(player, character))
            else:
                unheard.append(character)
        await self._mention_the_wanted(unheard)

    async def _mention_the_wanted(self, characters: Sequence[Character]) -> None:
        for some in in_rows(characters, MENTIONS_THAT_NOTIFY):
            names = Markup(", ").join(mention(each.owner or 0, each.name) for each in some)
            await self._outbox.send(self._live.place, Screen(self._t("card-wanted", names=names)))

    async def _may_see(self, player_id: int) -> bool:
        """A table's other chats learn nothing of a scene."""
        live = self._live
        if len(live.table.titles) == 1:
            return True
        player = await live.work.player(player_id)
        return player is not None and player.last_seen_in(live.table.ids_of(live.place.chat_id)) is not None

    def _plea(self, player: Player, character: Character) -> Screen:
        live, t = self._live, Texts(player.language)
        sight, face = seen(live, t), face_of(live)
        head = lines(t("notice-wanted", chat=chat_title(live, player)), face.title(sight), face.board(sight))
        answer = AnswerCall(live.id, character.id).button(t.plain("notice-help", **character.who), style="primary")
        return Screen(paragraphs(head, face.stakes(sight)), [[answer], scene_link(t, live)])

    async def _tell(self, player: Player, screen: Screen) -> None:
        asleep = await player.is_asleep(self._live.work.now)
        await OpenPanels(self._outbox, self._live, player.id).show_private(screen, background=asleep)
        self._noticed.add(player.id)

    def _mentions(self, seats: Iterable[int]) -> Markup:
        scene, names = self._live.scene, seen(self._live, self._t).names
        return Markup(", ").join(mention(scene.controller(seat).player or 0, names[seat]) for seat in seats)
