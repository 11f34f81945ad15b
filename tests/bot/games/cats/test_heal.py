import pytest

from tests.bot.games.cats.clan import clan, give_cat, sheet_of
from tests.bot.world import button, worded
from tests.engine.cats.cats import cat

WOUNDED = cat((3, 0, 2), 4, (4, 0, 3))
HEALER = cat(knacks=("herb_lore", "disease_lore"), ponder=1)
DYING = cat((3, 0, 3), (4, 0, 4), (4, 2, 2)).but(near_death=True)


async def test_a_healer_finds_a_call_and_treats_the_patient_once_a_day(world):
    group, fern, moth = await clan(world, Fern=WOUNDED, Moth=HEALER)
    assert "Nobody is waiting" in (await moth.say("/heal", group)).text
    await fern.say("/heal", group)
    await moth.say("/heal", group)
    await moth.press(worded("cats-heal-treat", name="Fern"), group)
    assert group.card.labels[:2] == ["One wound · free", "Two wounds · −3 Int"]
    assert "Moth" in await fern.press("Two wounds", group)
    await moth.press("Two wounds", group)
    assert ((await sheet_of(world, "Fern")).wounds, (await sheet_of(world, "Moth")).spent) == (3, 3)
    assert "treated today" in (await fern.say("/heal", group)).text
    await world.night()
    await fern.say("/heal", group)
    assert "A healer with" in group.card.text


async def test_a_cat_without_a_lore_is_told_why_it_cannot_answer_a_call(world):
    group, fern, ash, _ = await clan(world, Fern=WOUNDED, Ash=cat(), Moth=HEALER)
    await fern.say("/heal", group)
    assert "Herb Lore" in await ash.press(worded("join-party"), group)
    assert "no wounds" in (await ash.say("/heal", group)).text


async def test_an_unanswered_call_expires_and_frees_the_patient(world):
    group, fern, moth = await clan(world, Fern=WOUNDED, Moth=HEALER)
    await fern.say("/heal", group)
    await moth.say("/heal", group)
    await world.skip(hours=25)
    assert any("No healer came" in message.text for message in group.from_bot)
    assert "no longer waiting" in await moth.press(worded("cats-heal-treat", name="Fern"), group)
    assert "Fern hunts" in (await fern.say("/hunt", group)).text


async def test_alone_the_bot_healer_treats(world):
    fern = world.user("Fern")
    await fern.say("/start")
    await give_cat(world, fern, fern.chat, "Fern", WOUNDED)
    await fern.say("/heal")
    await fern.press(worded("cats-heal-bot"))
    assert (await sheet_of(world, "Fern")).wounds == 3


async def test_only_its_player_declares_a_cat_near_death_dead_and_is_asked_twice(world):
    group, fern, ash = await clan(world, Fern=DYING, Ash=cat())
    await fern.say("/heal", group)
    await fern.press(worded("cats-death-declare"), group)
    await ash.press(worded("cats-death-confirm"), group)
    assert not (await sheet_of(world, "Fern")).dead
    await fern.press(worded("cats-death-confirm"), group)
    assert (await sheet_of(world, "Fern")).dead


async def test_a_cat_that_has_woken_can_no_longer_be_declared_dead(world):
    group, fern = await clan(world, Fern=DYING)
    await fern.say("/heal", group)
    await fern.press(worded("cats-death-declare"), group)
    last_word = button(worded("cats-death-confirm"), group)
    await world.night()
    assert "only while it is near death" in await fern.press(last_word)


async def test_a_healer_who_steps_back_and_returns_keeps_its_name(world):
    group, fern, moth = await clan(world, Fern=WOUNDED, Moth=HEALER)
    await fern.say("/heal", group)
    await moth.press(worded("join-party"), group)
    await moth.press(worded("cats-heal-step-back"), group)
    await moth.press(worded("join-party"), group)
    assert "Moth" in group.card.text
    assert "Moth 2" not in group.card.text


@pytest.mark.parametrize("way", ["card", "command"])
async def test_a_healer_answers_a_call_though_its_player_has_another_cat_in_use(world, way):
    group, fern, ash = await clan(world, Fern=WOUNDED, Ash=cat())
    await give_cat(world, ash, group, "Moth", HEALER)
    await fern.say("/heal", group)
    if way == "command":
        await ash.say("/heal", group)
    await ash.press(worded("join-party" if way == "card" else "cats-heal-treat"), group)
    await ash.press("Two wounds", group)
    assert (await sheet_of(world, "Moth")).spent == 3
