"""Players who see only Telegram, never repeat a move, and write down everything that they did."""

import asyncio
import itertools

from bot.app.playground.chats import BOT, User
from bot.features.gm.views.buttons import Pause
from bot.render.address import Address

_LOOKS_BACK = 30
_START = "▶️ Start"
_SHARED_BUTTONS = "set:*:pace:shared_buttons:0"
"""Duels are played on the keypad, where two players race for each move. Hunters play on panels."""


class Crowd:
    def __init__(self, telegram, chance):
        self.telegram, self.chance = telegram, chance
        self.pressed = {}
        """The code of the choice, by scene and step."""
        self.seen = {}
        """The card and the toasts of each of those, to explain a failure."""
        self.rolls = {}
        """The chat, by the roll's label."""
        self.sleepers = []
        """Players whose cat stays in a paused hunt throughout, and so keeps a list of every night."""
        self.plays = []
        self._left_alone = set()
        self._ids = itertools.count(5_000_000_000)

    async def gather(self, size):
        await asyncio.gather(*(seat() for _ in range(size) for seat in (self._hunter, self._duellists)))

    async def _hunter(self):
        user = User(next(self._ids), "Ash", "en")
        chat = self.telegram.private_chat(user)
        await self._ask(user, chat, "/hunt")
        await self._first_button(user, chat)
        self.plays.append((chat, [user], "/hunt"))

    async def _duellists(self):
        sleeper, *users = (User(next(self._ids), name, "en") for name in ("Moth", "Fern", "Reed"))
        chat = self.telegram.group("Clan", sleeper, *users, kind="supergroup")
        chat.members[BOT] = "member"
        await self._ask(sleeper, chat, "/settings")
        await self._press_and_wait(sleeper, chat, _SHARED_BUTTONS)
        for user in users:
            await self._ask(user, chat, f"/new dragon {user.name}")
            await self._first_button(user, chat)
        await self._ask(sleeper, chat, "/hunt")
        await self._first_button(sleeper, chat)
        self._left_alone.add(hunt := Address.parse(chat.card.keyboard[0][0]["callback_data"]).number(0))
        await self._ask(sleeper, chat, "/gm")
        await self._press_and_wait(sleeper, chat, Pause(hunt, paused=True).button("", sleeper.id).data)
        self.sleepers.append(sleeper.id)
        self.plays.append((chat, users, "/duel"))

    async def _ask(self, user, chat, text):
        before = len(chat.from_bot)
        self.telegram.say(user, chat, text)
        await self.telegram.until(lambda: len(chat.from_bot) > before)

    async def _first_button(self, user, chat):
        await self._press_and_wait(user, chat, chat.card.keyboard[0][0]["callback_data"])

    async def _press_and_wait(self, user, chat, data):
        before = chat.transcript
        self.telegram.press(user, chat.card, data)
        await self.telegram.until(lambda: chat.transcript != before)

    async def play(self):
        async with asyncio.TaskGroup() as group:
            for play in self.plays:
                group.create_task(self._play(*play))

    async def _play(self, chat, users, command):
        idle = 0
        while True:
            if self.chance.random() < 0.15:
                self.rolls[label := f"roll{len(self.rolls)}x"] = chat
                self.telegram.say(users[0], chat, f"/roll 5d100 {label}")
            card = self._open_card(chat)
            idle = 0 if card else idle + 1
            if card:
                self._press(card, users)
            elif idle % 4 == 0:
                self.telegram.say(users[0], chat, command)
            await self._heard()
            await asyncio.sleep(self.chance.uniform(0.02, 0.1))

    def _press(self, card, users):
        buttons = {key["text"]: key["callback_data"] for row in card.keyboard for key in row}
        first = next(data for data in buttons.values() if not data.startswith("advice:"))
        if first.startswith("side:") and _START not in buttons:
            self.telegram.press(users[-1], card, first)
            return
        target = Address.parse(data := buttons.get(_START, first))
        self.pressed[step := (target.number(0), target.number(1))] = target.arguments[-1]
        # In a duel both press at once, and only the one whose turn it is may move.
        self.seen[step] = str(card), [self.telegram.press(user, card, data) for user in users]

    def _open_card(self, chat):
        for message in itertools.islice(reversed(chat.messages.values()), _LOOKS_BACK):
            targets = (Address.parse(key["callback_data"]) for row in message.keyboard for key in row)
            if target := next((each for each in targets if each.route in ("key", "pick")), None):
                scene, step = target.number(0), target.number(1)
                if scene not in self._left_alone and (scene, step) not in self.pressed:
                    return message
        return None

    async def _heard(self):
        last = self.telegram.next_update_id
        await self.telegram.until(lambda: not self.telegram.updates or self.telegram.updates[0]["update_id"] >= last)
