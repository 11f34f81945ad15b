"""Two weeks of a Russian community: forty players, and three clans in a forum and two linked chats."""

import os
import re
from itertools import cycle, islice
from pathlib import Path

import pytest

from bot.campaign.character import Character
from tests.bot.community.forest import character, clans_by_name
from tests.bot.features.scenes.panels.playing import marked, panel
from tests.bot.group_fight import running_scenes
from tests.bot.hunting import change_setting
from tests.bot.world import Key, worded

pytestmark = [pytest.mark.panels, pytest.mark.soak, pytest.mark.usefixtures("files_read_here")]

CLANS = {
    "Лесное": "Дубрава Клён Щепка Роса Шалфей Ольха Ястреб Мох Вяз Зола Кора Сойка Уголёк Тис",
    "Речное": "Заря Камыш Капля Осока Мята Выдра Окунь Галька Туман Ряска Плёс Тина Малёк",
    "Горное": "Гроза Кремень Искра Лавина Вереск Беркут Скала Иней Эхо Ветер Гранит Тропа Пух",
}
RANKS = ("предводительница", "глашатай", "оруженосец", "королева", "целитель")
STATS = {"оруженосец": "4;5;5;Бесшумный Шаг", "целитель": "2;5;4;Знание Трав", "котёнок": "1;1;1;"}
WARRIORS = ("4;4;3;Финт", "3;4;4;Бесшумный Шаг", "5;3;3;", "3;5;3;Финт")


def spreadsheet():
    rows = ["Имя;Племя;Должность;Луны;Наставник;Сила;Ум;Дух;ОУ"]
    for clan, names in CLANS.items():
        rows.append(f"{clan} племя;;;;;;;;")
        names = names.split()
        for place, name in enumerate(names):
            rank = RANKS[place] if place < len(RANKS) else "котёнок" if name == names[-1] else "воитель"
            mentor = names[1] if rank == "оруженосец" else ""
            rows.append(f"{name};{clan};{rank};{12 + place};{mentor};{STATS.get(rank, WARRIORS[place % 4])}")
    return "\n".join(rows).encode("utf-8-sig")


class Community:
    def __init__(self, world):
        self.world, self.gm = world, world.user("Ведущая", "ru")
        self.cats = {
            clan: {name: world.user(f"Игрок {name}"[:20], "ru") for name in names.split()}
            for clan, names in CLANS.items()
        }
        self.players = {name: player for cats in self.cats.values() for name, player in cats.items()}
        self.chats, self.gm_presses = {}, 0

    async def gm_press(self, label, where):
        self.gm_presses += 1
        await self.gm.press(label, where)

    async def move_in(self):
        world, gm = self.world, self.gm
        self.forum = forum = await world.group(gm, *self.cats["Лесное"].values(), title="Три племени")
        self.camp, self.grounds = world.telegram.topic(forum), world.telegram.topic(forum)
        self.chats["Лесное"] = forum
        await gm.say("/import", forum, file=("племена.csv", spreadsheet()), reply_to=forum.last)
        await self.gm_press(worded("import-yes"), forum)
        for topic, label in ((self.camp, "Лесное"), (self.grounds, "🌲")):
            await gm.say("/clan", forum, topic=topic)
            await self.gm_press(worded("place-this"), forum.last)
            await self.gm_press(label, forum.last)
        for clan in ("Речное", "Горное"):
            admin, *others = self.cats[clan].values()
            chat = self.chats[clan] = await world.group(admin, gm, *others, title=f"{clan} племя")
            await gm.say("/link", forum)
            await self.gm_press(worded("link-new-code"), forum)
            await admin.say(re.search(r"/link \w+", forum.last.text)[0], chat)
            await self.gm_press(worded("link-agree"), forum)
            await admin.press(worded("link-do"), chat)
            await self.gm_press(clan, chat.last)
        for name, player in self.players.items():
            await player.say(f"/claim {name}", self.chat_of(player))
        await gm.say("/claim", forum)
        await self.gm_press(worded("claims-all-yes", count=40), forum)

    def chat_of(self, player):
        return next(self.chats[clan] for clan, cats in self.cats.items() if player in cats.values())

    def card(self, player, live):
        chat = self.chat_of(player)
        return next(each for each in reversed(chat.from_bot) if f"'panel::{live.id}'" in str(each.keyboard))

    async def look_in(self, player, live):
        """Opens the panel, and presses what is marked until nothing is."""
        chat = self.chat_of(player)
        await self.world.skip(minutes=4)
        await player.press(Key(self.card(player, live), f"panel::{live.id}"))
        while keys := marked(panel(player, chat)):
            await player.press(keys[0])

    async def play_out(self):
        """Gives the rounds of look-ins that it took."""
        for rounds in range(30):
            if not await running_scenes(self.world):
                return rounds
            for player in self.players.values():
                for live in await running_scenes(self.world):
                    if any(live.scene.state.seat(seat).standing for seat in live.scene.seats_of(player.id)):
                        await self.look_in(player, live)
        raise AssertionError("a scene does not end")

    async def patrol(self, clan, day):
        warriors = list(self.cats[clan].items())[len(RANKS) : -1]
        due = [warriors[(3 * day + step) % len(warriors)] for step in range(3)]
        leader, *others = [player for name, player in due if not (await character(self.world, name)).sheet.fainted]
        chat = self.chats[clan]
        card = await leader.say("/патруль", chat, topic=self.grounds if chat is self.forum else None)
        for other in others:
            await other.press(worded("join-party"), card)
        await self.play_out()
        await leader.say("/куча", chat)
        if meals := [key for row in chat.last.keyboard for key in row if key["callback_data"].startswith("eat:")]:
            await leader.press(Key(chat.last, meals[0]["callback_data"]))

    async def lesson(self, prey):
        """The apprentice trains with her mentor, and then hunts."""
        mentor, pupil, forum = self.players["Клён"], self.players["Щепка"], self.forum
        for icon in islice(prey, 3):
            card = await pupil.say("/охота", forum, topic=self.grounds if icon == "🐿" else self.camp)
            await pupil.press(worded("card-my-move"), card)
            picks = [key for row in panel(pupil, forum).keyboard for key in row if icon in key["text"]]
            await pupil.press(
                Key(panel(pupil, forum), picks[0]["callback_data"]) if picks else marked(panel(pupil, forum))[0]
            )
            await self.play_out()
        await mentor.say("/бой", forum, topic=self.camp)
        await mentor.press(worded("cats-stakes-training"), forum)
        await mentor.press(worded("length-pick", length="blood"), forum)
        await pupil.press(worded("join-alone"), forum)
        await mentor.press(worded("lobby-start"), forum)
        await self.play_out()

    async def border_battle(self):
        forest, river = (list(self.cats[clan].values())[5:8] for clan in ("Лесное", "Речное"))
        await forest[0].say("/бой", self.forum, topic=self.grounds)
        await forest[0].press(worded("cats-stakes-real"), self.forum)
        lobby = self.forum.card
        await forest[0].press(worded("invite-chat"), lobby)
        await forest[0].press("Речное", panel(forest[0], self.forum))
        for player in (forest[1], *river, forest[2]):
            await player.press(worded("join-alone"), self.chat_of(player))
        await forest[0].press(worded("lobby-start"), lobby)
        (live,) = await running_scenes(self.world)
        assert [seat.side for seat in live.scene.state.seats] == [1, 1, 3, 3, 3, 1]
        return await self.play_out()

    async def heal(self, clan):
        """The clan's worst hurt cat that its healer can help. Gives the wounds before and after."""
        cats = [await character(self.world, name) for name in self.cats[clan]]
        patient = max(cats, key=lambda each: each.sheet.wounds if each.sheet.wounds <= 8 else 0)
        chat, healer = self.chats[clan], list(self.cats[clan].values())[RANKS.index("целитель")]
        await self.players[patient.name].say("/лечение", chat)
        await healer.press(worded("join-party"), chat)
        await self.play_out()
        return patient.sheet.wounds, (await character(self.world, patient.name)).sheet.wounds


@pytest.fixture
def home(world):
    """With TRANSCRIPTS set to a folder, its chats are written there to be read."""
    yield (community := Community(world))
    for clan, chat in community.chats.items() if "TRANSCRIPTS" in os.environ else ():
        Path(os.environ["TRANSCRIPTS"], f"{clan}.txt").write_text(chat.transcript, "utf-8")


async def test_a_community_moves_in_and_lives_a_fortnight(world, home):
    await home.move_in()
    assert home.gm_presses <= 15
    forum, gm, hills = home.forum, home.gm, home.chats["Горное"]
    assert {clan: len(members) for clan, (_, members) in (await clans_by_name(world, forum)).items()} == {
        "Лесное": 14,
        "Речное": 13,
        "Горное": 13,
    }
    assert all(each.owner for each in await world.inside(Character.where()))
    await change_setting(gm, worded("cats-name"), worded("cats-setting-growth"), chat=forum)
    prey = cycle("🐭🐹🐦🐿")
    for day in range(14):
        for clan in CLANS:
            await home.patrol(clan, day)
        if day == 3:
            assert await home.border_battle() <= 14
            assert "Ольха" not in hills.transcript
            before, after = await home.heal("Речное")
            assert after < before
        if day <= 11:
            await home.lesson(prey)
        if day == 11:
            await home.players["Щепка"].say("/рост", forum, topic=home.camp)
            await home.players["Щепка"].press(worded("cats-grow-become"), forum)
            await home.players["Щепка"].press(worded("cats-ceremony-keep"), forum)
            await home.players["Дубрава"].press(worded("cats-ceremony-hold"), forum)
            assert (await character(world, "Щепка")).sheet.rank == "warrior"
        if day == 12:
            await home.players["Гроза"].say("/link", hills)
            for label in ("unlink-chat", "unlink-do"):
                await home.players["Гроза"].press(worded(label), hills)
        if day % 4 == 0:
            await gm.say("/племя", forum, topic=home.camp)
        await world.night()
    clans = await clans_by_name(world, forum) | await clans_by_name(world, hills)
    assert [list(await clans_by_name(world, chat)) for chat in (forum, hills)] == [["Лесное", "Речное"], ["Горное"]]
    for clan, (pile, members) in clans.items():
        assert sorted(members) == sorted(CLANS[clan].split())
        assert pile.pieces
        uids = [(await character(world, name)).uid for name in members]
        assert {piece.hunter for piece in pile.pieces} <= set(uids)
    digests = [each for each in forum.from_bot if each.silent and "🏕" in each.text]
    assert {(each.topic, "Лесное" in each.text) for each in digests} == {(home.camp, True)}
