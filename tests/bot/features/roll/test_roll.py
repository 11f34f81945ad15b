from tests.bot.community.forest import HUNTER, chat_of
from tests.bot.community.test_nothing_lost import forget
from tests.bot.world import worded


async def test_a_typed_roll_shows_its_dice_and_anyone_may_roll_it_again(world):
    ann, bob = world.user("Аня", "ru"), world.user("Боб", "ru")
    group = await world.group(ann, bob)
    world.roll(2, 5, 6, 6)
    assert (await ann.say("/roll 2к6 + 3 прыжок", group)).text == "🎲 Аня бросает 2к6+3\nпрыжок\n[2, 5] + 3 = 10"
    await bob.press(worded("roll-again"), group)
    assert group.last.text == "🎲 Боб бросает 2к6+3\nпрыжок\n[6, 6] + 3 = 15"
    assert "= 10" in group.from_bot[-2].text


async def test_nonsense_is_refused_and_leads_to_the_dice_buttons(world):
    ann = world.user()
    assert "2d6+3" in (await ann.say("/roll banana")).text
    await ann.press(worded("go-roll"))
    world.roll(17)
    await ann.press("d20")
    assert ann.chat.last.text == "🎲 Ann rolls 1d20\n17"


async def test_the_largest_roll_fits_one_message(world):
    said = await world.user().say("/roll 100d1000000kh1" + "*999999" * 26)
    assert said.text.count(",") == 99


async def test_a_repeated_roll_is_one_message_and_again_repeats_it_all(world):
    ann = world.user()
    world.roll(1, 2, 3, 4, 5, 6, *[1] * 6)
    assert (await ann.say("/roll 3 2d6")).text == "🎲 Ann rolls 3#2d6\n[1, 2] = 3\n[3, 4] = 7\n[5, 6] = 11"
    await ann.press(worded("roll-again"))
    assert ann.chat.last.text.count("[1, 1] = 2") == 3
    assert (await ann.say("/roll 20#5d1000000kh1" + "*999999" * 4)).text.count("=") == 20


async def test_a_labelled_roll_names_the_character_counts_its_tries_and_is_logged_until_forgotten(world):
    group, ash, fern = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)
    ash.name = "Ann"
    world.roll(3, 19, 5, 7)
    await ash.say("/roll d20 the <leap>", group)
    await ash.press(worded("roll-again"), group)
    assert group.last.text == "🎲 Ash rolls 1d20\nthe <leap>\n🔁 Try 2\n19"
    await fern.press(worded("roll-again"), group)
    assert "Try" not in group.last.text
    await ash.say("/roll d8 in private")

    async def log():
        await fern.press(worded("log-rolls"), await fern.say("/log", group))
        return group.last.document.content.decode()

    assert [each in await log() for each in ("the <leap>\n3", "Try 2\n19", "in private")] == [True, True, False]
    await forget(ash)
    assert [name in await log() for name in ("Ash", "Fern")] == [False, True]
