"""The tests' own way to find a button by its message's key."""

import pytest

from bot.app.playground.chats import BOT, Chat, Message, User
from bot.app.playground.markup import Node
from bot.render.texts import Texts
from tests.bot.world import button, worded

EN, RU = Texts("en").plain, Texts("ru").plain
ANN, BOB = User(1, "Ann", "en"), User(2, "Боб", "ru")


def pressed(label, reader, *texts):
    """The index of the button that is found, in Ann's group."""
    chat = Chat(-1, "group", "Clan", {ANN: "creator", BOB: "member"})
    keyboard = [[{"text": text, "callback_data": str(index)} for index, text in enumerate(texts)]]
    return int(button(label, Message(1, chat, BOT, 1, Node(), keyboard=keyboard), reader).data)


def test_it_is_in_the_language_of_the_reader_or_the_group_or_as_given():
    start = worded("lobby-start")
    assert pressed(start, ANN, RU("lobby-start"), EN("lobby-start")) == 1
    assert pressed(start, BOB, "…", RU("lobby-start")) == pressed(start, BOB, "…", EN("lobby-start")) == 1
    assert pressed(worded("lobby-start", "ru"), ANN, EN("lobby-start"), RU("lobby-start")) == 1
    with pytest.raises(AssertionError, match="no button"):
        pressed(start, ANN, RU("lobby-start"))


def test_only_the_arguments_that_are_given_must_match():
    texts = [EN("settings-more", screen=screen, screens=20) for screen in (12, 1)]
    assert pressed(worded("settings-more"), ANN, "…", *texts) == 1
    assert pressed(worded("settings-more", screen=1), ANN, "…", *texts) == 2


def test_a_label_may_be_adorned_but_a_bare_one_wins():
    text = EN("lobby-start")
    assert pressed(worded("lobby-start"), ANN, "…", f"✓ {text}") == 1
    assert pressed(worded("lobby-start"), ANN, f"✓ {text}", text) == 1


def test_a_key_that_is_gone_is_named():
    with pytest.raises(AssertionError, match="no message 'lobby-gone'"):
        pressed(worded("lobby-gone"), ANN, "…")
