from engine.cats.rules import CatRules
from tests.bot.games.cats.clan import clan, sheet_of
from tests.bot.world import worded
from tests.engine.cats.cats import cat


async def begun(world, stakes, **sheets):
    group, host, guest, *others = await clan(world, **sheets)
    await host.say("/fight", group)
    await host.press(stakes, group)
    await guest.press(worded("join-alone"), group)
    await host.press(worded("lobby-start"), group)
    return group, host, guest, *others


async def test_a_sealed_bid_shows_only_in_its_own_toast_and_real_wounds_stay(world):
    group, ash, fern = await begun(world, "Real fight", Ash=cat(4, knacks=("flurry",)), Fern=cat(spirit=2))
    assert "Ash" in await fern.press(worded("cats-fight-swat"), group)
    await ash.press(worded("cats-fight-swat"), group)
    shown = world.everything_shown()
    assert (await ash.press("+3", group)).startswith("✏️ Swat 7 · −3 Int")
    assert "you have 2 in hand" in await fern.press("+3", group)
    assert "does not have that knack" in await fern.press(worded("cats-knack-flurry"), group)
    assert world.everything_shown() == shown
    await ash.press(worded("pad-seal"), group)
    await fern.press(worded("pad-seal"), group)
    assert "3 damage" in group.card.text
    await fern.give_in(group)
    assert (await sheet_of(world, "Fern")).wounds == 3


async def test_training_leaves_no_wounds(world):
    group, ash, fern = await begun(world, "Training", Ash=cat(4), Fern=cat())
    for player, label in [(ash, "Swat"), (ash, "Seal"), (fern, "Seal"), *[(fern, "Yield")] * 2]:
        await player.press(label, group)
    assert "Fern loses" in group.transcript
    assert await sheet_of(world, "Fern") == cat()


async def test_a_fight_goes_on_past_a_sleeper_and_takes_in_a_latecomer(world):
    group, ash, _, reed = await begun(world, "Real fight", Ash=cat(4), Fern=cat(), Reed=cat(6))
    await ash.press(worded("cats-fight-wait"), group)
    await reed.press(worded("card-join"), group)
    assert "A bite can kill" in group.last.text
    await reed.press(worded("join-with", name="Fern"), group)
    await world.skip(hours=25)
    assert group.card.mentions == [reed.id]


async def test_when_all_say_enough_the_round_ends_in_a_draw(world):
    group, ash, fern = await begun(world, "Training", Ash=cat(4), Fern=cat())
    for player, label in [(fern, "Enough"), (ash, "Enough"), (ash, "Wait"), (fern, "Wait")]:
        await player.press(label, group)
    assert "all agreed to stop" in group.card.text


async def test_twelve_long_names_in_one_tangle_fit_a_card_and_a_thirteenth_cat_is_refused(world):
    knacks = tuple(CatRules().content.knacks)
    sheets = {"🐈" * 22 + f"{n:02}": cat(15 - n, 15, 15, knacks, pounce=1, wrestle=n) for n in range(13)}
    group, host, *guests, late = await clan(world, **sheets)
    players = {player.id: player for player in (host, *guests)}
    await host.say("/fight", group)
    await host.press(worded("cats-stakes-real"), group)
    for guest in guests:
        await guest.press(worded("join-alone"), group)
    assert "12" in await late.press(worded("join-alone"), group)
    await host.press(worded("lobby-start"), group)
    await host.press(worded("cats-fight-pounce"), group)
    while "round 2" not in group.card.text or "In the tangle" not in group.card.text.split("End of round 1")[-1]:
        card = group.card
        await players[card.mentions[0]].press("Seal" if "✅ Seal" in card.labels else "tangle", card)
    assert sum(label.startswith("🎯") for label in group.card.labels) == 12
