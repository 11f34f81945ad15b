"""The stand-in's ephemeral messages, as aiogram sends and reads them."""

from datetime import timedelta

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BotCommand, BufferedInputFile, EphemeralMessageParameters, Update

from bot.app.playground.chats import BOT
from bot.telegram.client import connected

KEYS = {"inline_keyboard": [[{"text": "Go", "callback_data": "go"}]]}


class Room:
    def __init__(self, world, bot):
        self.world, self.bot, self.telegram = world, bot, world.telegram
        self.ann, self.bob = world.user(), world.user("Bob")
        self.chat = self.telegram.group("Clan", self.ann, self.bob, kind="supergroup")
        self.chat.members[BOT] = "member"

    async def ephemeral_message(self, press, user=None, replace=None, chat=None):
        parameters = EphemeralMessageParameters(
            receiver_user_id=(user or self.ann).id,
            callback_query_id=press and press.id,
            replace_callback_query_message=replace,
        )
        where = (chat or self.chat).id
        return await self.bot.send_message(where, "Psst", reply_markup=KEYS, ephemeral_message_parameters=parameters)

    def screen(self, user):
        return [message.text for message in self.telegram.ephemeral.seen_by(user, self.chat)]

    def update(self):
        return Update.model_validate(self.telegram.updates[-1], context={"bot": self.bot})

    async def mistake(self, request, reason):
        with pytest.raises(TelegramBadRequest, match=reason):
            await request
        assert self.world.api.faults.pop()


@pytest.fixture
async def room(stopped_world):
    async with connected(stopped_world.settings()) as bot:
        room = Room(stopped_world, bot)
        await bot.send_message(room.chat.id, "Card", reply_markup=KEYS)
        yield room


async def test_only_the_presser_sees_it_and_it_can_be_pressed_edited_and_deleted(room):
    sent = await room.ephemeral_message(room.ann.tap("Go", room.chat))
    assert (sent.message_id, sent.receiver_user.id) == (0, room.ann.id)
    assert (room.screen(room.ann), room.screen(room.bob)) == (["Card", "Psst"], ["Card"])
    (panel,) = room.chat.ephemeral[room.ann]
    room.ann.tap("Go", panel)
    assert room.update().callback_query.message.ephemeral_message_id == sent.ephemeral_message_id
    with pytest.raises(ValueError, match="Bob cannot see"):
        room.bob.tap("Go", panel)
    await sent.edit_ephemeral_reply_markup()
    await sent.edit_ephemeral_text("Hush")
    assert (panel.text, panel.labels, panel.edits) == ("Hush", [], 2)
    await sent.delete_ephemeral()
    assert room.screen(room.ann) == ["Card"]
    with pytest.raises(TelegramBadRequest, match="not found"):
        await sent.edit_ephemeral_text("Gone")


async def test_a_bot_has_15_seconds_from_a_press_unless_it_is_an_admin(room):
    press = room.ann.tap("Go", room.chat)
    room.world.clock.skip(timedelta(seconds=16))
    for cause in (press, None):
        with pytest.raises(TelegramBadRequest):
            await room.ephemeral_message(cause)
    room.chat.members[BOT] = "administrator"
    await room.ephemeral_message(None)
    assert room.screen(room.ann) == ["Card", "Psst"]


async def test_anothers_press_and_a_private_chat_are_the_bots_mistakes(room):
    press = room.ann.tap("Go", room.chat)
    await room.mistake(room.ephemeral_message(press, room.bob), "another user's")
    await room.ann.say("Hello")
    await room.mistake(room.ephemeral_message(press, chat=room.ann.chat), "groups only")


async def test_it_can_stand_in_place_of_a_public_message_only(room):
    await room.ephemeral_message(room.ann.tap("Go", room.chat), replace=True)
    assert (room.screen(room.ann), room.screen(room.bob)) == (["Psst"], ["Card"])
    press = room.ann.tap("Go", room.chat.ephemeral[room.ann][-1])
    await room.mistake(room.ephemeral_message(press, replace=True), "can be replaced")


async def test_an_ephemeral_command_is_hidden_and_gets_only_a_prompt_ephemeral_reply(room):
    await room.bot.set_my_commands([BotCommand(command="me", description="Me", is_ephemeral=True)])
    room.telegram.say(room.ann, room.chat, "/me")
    command = room.update().message
    await command.reply("Fern")
    await command.reply_document(BufferedInputFile(b"Fern", "cat.txt"), caption="File")
    assert (room.screen(room.ann), room.screen(room.bob)) == (["Card", "/me", "Fern", "File"], ["Card"])
    await room.mistake(command.answer("Fern", reply_parameters=command.as_reply_parameters()), "needs ephemeral")
    room.world.clock.skip(timedelta(seconds=16))
    with pytest.raises(TelegramBadRequest, match="not found"):
        await command.reply("Late")


async def test_a_persons_reply_to_one_is_ephemeral_too(room):
    await room.ephemeral_message(room.ann.tap("Go", room.chat))
    room.telegram.say(room.ann, room.chat, "Fern", reply_to=room.chat.ephemeral[room.ann][-1])
    assert (room.update().message.message_id, room.screen(room.bob)) == (0, ["Card"])


async def test_a_persons_mode_wins_over_everyones(room):
    room.telegram.ephemeral.mode, room.telegram.ephemeral.modes[room.ann] = "refused", "lost"
    sent = await room.ephemeral_message(room.ann.tap("Go", room.chat))
    assert await sent.edit_ephemeral_text("Hush")
    assert room.screen(room.ann) == ["Card"]
    with pytest.raises(TelegramBadRequest, match="unavailable"):
        await room.ephemeral_message(room.bob.tap("Go", room.chat), room.bob)


async def test_the_id_of_one_that_has_vanished_goes_to_the_next(room):
    first = await room.ephemeral_message(room.ann.tap("Go", room.chat))
    room.telegram.ephemeral.vanish(room.ann, room.chat)
    second = await room.ephemeral_message(room.bob.tap("Go", room.chat), room.bob)
    assert (second.ephemeral_message_id, room.screen(room.ann)) == (first.ephemeral_message_id, ["Card"])
    with pytest.raises(TelegramBadRequest, match="not found"):
        await first.edit_ephemeral_text("Hush")
