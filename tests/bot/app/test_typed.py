"""Commands as people type them, and what an edit does."""

import pytest

from bot.features.typed.handlers.spelling import aliases, bare_command, slashed_command
from bot.handlers.routes import all_routes
from bot.render.texts import LANGUAGES
from tests.bot.world import worded


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/R d100", ("roll", "d100")),
        ("/rd20+4 adv", ("roll", "d20+4 adv")),
        ("/rolld%", ("roll", "d%")),
        ("/roll(d8+2)*2", ("roll", "(d8+2)*2")),
        ("/roll3d6@turnkeeper_bot + 1", ("roll", "3d6 + 1")),
        ("/Бросок3к6", ("roll", "3к6")),
        ("/d20", ("roll", "d20")),
        ("/2к6+1 прыжок", ("roll", "2к6+1 прыжок")),
        ("/битвал(4)/с(6)", ("battle", "л(4)/с(6)")),
        ("/бой@turnkeeper_bot", ("fight", "")),
        ("/быстрая_охота", ("quickhunt", "")),
        ("/новый персонаж", ("new", "")),
        ("/новый кот Уголёк", ("new", "кот Уголёк")),
        ("/hunt!", ("hunt", "")),
        *((other, None) for other in ("/rollback", "/random", "/r/cats", "/start_game", "/", "/2", "hunt")),
    ],
)
def test_a_command_is_read_short_glued_and_in_russian(typed, meant):
    assert slashed_command(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Охота!", ("hunt", "")),
        ("бой", ("fight", "")),
        ("чей ход?", ("turn", "")),
        ("2d6 + 1", ("roll", "2d6 + 1")),
        ("кинь 3к6", ("roll", "3к6")),
        *((talk, None) for talk in ("me too", "roll over", "охота была славная", "отмена", "я видел к20", "12", "")),
    ],
)
def test_a_bare_word_is_a_command_only_when_it_is_plainly_one(typed, meant):
    assert bare_command(typed) == meant


def test_every_alias_leads_to_its_own_command():
    for alias, command in (each for language in LANGUAGES for each in aliases(language)):
        assert command in all_routes().commands
        assert slashed_command(f"/{alias}") == (command, ""), alias


async def test_a_group_rolls_however_the_command_is_written_but_not_for_another_bot(world):
    ann = world.user("Ann")
    group = await world.group(ann)
    for typed in ("/r d100", "/roll3d6", "/бросок 3к6", "/ролл 3к6"):
        await ann.say(typed, group)
    group.privacy_mode = False
    for typed in ("/бросок@other_bot 3к6", "/roll3d6@other_bot", "2d6", "охота"):
        await ann.say(typed, group)
    assert [said.text.split("\n")[0] for said in group.from_bot[1:]] == [
        "🎲 Ann rolls 1d100",
        *["🎲 Ann rolls 3d6"] * 3,
    ]


async def test_in_private_a_word_does_what_it_means_unless_it_answers_a_question(world):
    ann = world.user("Ann")
    for word, command in {"охота": "/hunt", "hunt": "/hunt", "бой": "/fight"}.items():
        assert (await ann.say(word)).text == (await ann.say(command)).text
    assert "Ann rolls 2d6" in (await ann.say("2d6")).text
    await ann.say("/new cat")
    await ann.press(worded("new-type"))
    assert "Охота" in (await ann.say("Охота")).text


async def edit(world, message, text):
    """Gives what the bot said to it."""
    before = len(message.chat.from_bot)
    world.telegram.edit(message, text)
    await world.quiet()
    return [said.text for said in message.chat.from_bot[before:]]


@pytest.mark.parametrize("in_group", [True, False])
async def test_a_refused_roll_can_be_mended_by_an_edit_but_is_made_only_once(world, in_group):
    ann = world.user("Ann")
    chat = await world.group(ann) if in_group else ann.chat
    message = world.telegram.say(ann, chat, "/roll 2d6 +")
    await world.quiet()
    assert await edit(world, message, "/roll 2d6 +") == []
    assert await edit(world, message, "/roll 0d6") == ["Roll at least one die."]
    assert await edit(world, message, "/hunt") == []
    await world.restart()
    world.roll(2, 5)
    assert await edit(world, message, "/roll 2d6 + 1") == ["🎲 Ann rolls 2d6+1\n[2, 5] + 1 = 8"]
    for again in ("/roll 2d6 + 2", "/roll 2d6 +", "/roll 2d6"):
        assert await edit(world, message, again) == []


async def test_a_roll_that_was_made_is_not_made_again_by_way_of_a_bad_edit(world):
    ann = world.user("Ann")
    message = world.telegram.say(ann, ann.chat, "/roll d20")
    await ann.say("/roll d0")
    for text in ("/roll d20 +", "/roll d20 + 1", "d20"):
        assert await edit(world, message, text) == []
