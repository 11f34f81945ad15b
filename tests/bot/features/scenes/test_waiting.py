"""Nobody waits: calls, deadlines, reminders, quiet hours, absence and orders."""

from tests.bot.group_fight import awaited, clan, group_fight, make_cat, running_scenes, start_fight
from tests.bot.world import worded


async def set_pace(admin, group, *labels):
    await admin.say("/settings", group)
    for label in ("Order of play", *labels):
        await admin.press(label, group.last)


async def test_a_player_at_the_table_sees_the_card_edited_and_one_who_is_not_gets_a_new_one(world):
    group, ash, fern = await group_fight(world, 2)
    card = group.card
    await ash.press(worded("cats-fight-wait"), group)
    assert group.card is card
    await world.skip(minutes=10)
    await fern.press(worded("cats-fight-wait"), group)
    assert group.card.mentions == [ash.id]
    assert group.card is not card
    assert card not in group.from_bot
    assert "Ash waits" in group.card.text


async def test_one_reminder_comes_before_the_deadline_and_then_the_default_is_taken(world):
    group, ash, _ = await group_fight(world, 2)
    await world.skip(hours=17)
    assert "Time runs out" not in group.transcript
    await world.skip(hours=2)
    assert group.last.mentions == [ash.id]
    await world.skip(hours=4)
    assert group.transcript.count("Time runs out") == 1
    assert await awaited(world) == ["Ash"]
    await world.skip(hours=1, minutes=1)
    assert "Ash ran out of time" in group.card.text
    assert await awaited(world) == ["Fern"]


async def test_when_all_miss_their_second_deadline_together_nobody_wins(world):
    group, players = await clan(world, 2)
    for player in players:
        await player.say("/new fighter", group)
        await player.press(group.last.labels[0], group.last)
    await players[0].say("/battle", group)
    await players[0].press(worded("cliche-stakes-sparring"), group)
    await players[1].press(worded("join-alone"), group)
    await players[1].press(worded("lobby-start"), group)
    for _ in range(2):
        await world.skip(hours=25)
    assert "Nobody wins" in group.transcript
    assert await running_scenes(world) == []


async def test_quiet_hours_stop_the_clock(world):
    group, players = await clan(world, 2)
    await set_pace(players[0], group, "Quiet hours", "23-8")
    await start_fight(world, group, players)
    # From 09:00, 14 h pass before the hush; the reminder is 4 h after it, and the deadline 10 h.
    await world.skip(hours=26, minutes=50)
    assert "Time runs out" not in group.transcript
    await world.skip(minutes=20)
    assert "Time runs out" in group.transcript
    await world.skip(hours=5, minutes=40)
    assert await awaited(world) == ["Ash"]
    await world.skip(minutes=20)
    assert await awaited(world) == ["Fern"]


async def test_downtime_extends_the_deadline_by_its_length(world):
    await group_fight(world, 2)
    await world.skip(hours=20)
    await world.restart(hours=30)
    await world.skip(hours=3, minutes=50)
    assert await awaited(world) == ["Ash"]
    await world.skip(minutes=20)
    assert await awaited(world) == ["Fern"]


async def test_an_unanswered_lobby_expires_and_frees_its_host(world):
    group, (ash,) = await clan(world, 1)
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-training"), group)
    await world.skip(hours=25)
    assert "Nobody answered" in group.transcript
    assert await running_scenes(world) == []


async def test_a_player_who_asks_to_be_waited_for_gets_those_days(world):
    group, ash, _ = await group_fight(world, 2)
    await ash.say("/away")
    await ash.press(worded("away-days", days=3))
    await world.skip(days=3, hours=23)
    assert await awaited(world) == ["Ash"]
    await world.skip(hours=2)
    assert await awaited(world) == ["Fern"]
    assert "Ash ran out of time" in group.card.text


async def test_the_others_play_on_without_a_player_who_is_away_until_they_are_back(world):
    group, ash, fern = await group_fight(world, 2)
    await ash.say("/away")
    await ash.press(worded("away-play-on"))
    await fern.press(worded("cats-fight-wait"), group)
    assert await awaited(world) == ["Fern"]
    await ash.press(worded("away-back"))
    await fern.press(worded("cats-fight-wait"), group)
    assert await awaited(world) == ["Ash"]


async def test_with_posts_first_the_next_player_is_called_after_the_post_or_the_button(world):
    group, (ash, fern) = await clan(world, 2)
    await set_pace(ash, group, "Post comes first")
    await start_fight(world, group, [ash, fern])
    await world.skip(minutes=10)
    await ash.press(worded("cats-fight-wait"), group)
    assert group.card.mentions == []
    assert "Ash who is writing" in await fern.press(worded("card-posted"), group)
    await ash.say("Ash circles, tail low.", group, reply_to=group.card)
    assert group.last.mentions == [fern.id]
    await world.skip(minutes=10)
    await fern.press(worded("cats-fight-wait"), group)
    assert group.card.mentions == []
    await fern.press(worded("card-posted"), group)
    assert group.last.mentions == [ash.id]


async def test_a_post_that_never_comes_holds_nobody_for_ever(world):
    group, (ash, fern) = await clan(world, 2)
    await set_pace(ash, group, "Post comes first")
    await start_fight(world, group, [ash, fern])
    await world.skip(minutes=10)
    await ash.press(worded("cats-fight-wait"), group)
    await world.skip(hours=6, minutes=1)
    assert group.last.mentions == [fern.id]


async def test_role_play_posts_get_no_answer(world):
    group, ash, _ = await group_fight(world, 2)
    group.privacy_mode = False
    before = world.everything_shown()
    await ash.say("Ash hisses.", group)
    await ash.say("And again.", group, reply_to=group.card)
    await ash.say("/fight@another_bot", group)
    assert world.everything_shown() == before


async def test_orders_given_from_the_card_answer_at_once_and_show_only_in_a_toast(world):
    group, ash, fern = await group_fight(world, 2)
    card = group.card
    await ash.press(worded("cats-fight-swat"), card)
    await fern.press("Orders", card)
    pad = group.last
    shown = str(pad)
    assert "Boldly" in await fern.press(worded("stance-name-bold"), pad)
    assert await awaited(world) == ["Ash"]
    assert str(pad) == shown
    assert "Dodging: Ask me each time" in await ash.press(worded("orders-peek"), pad)


async def test_a_draft_changes_nothing_that_others_see_and_a_sealed_choice_can_be_changed(world):
    group, ash, fern = await group_fight(world, 2)
    await ash.press(worded("cats-fight-swat"), group)
    before = world.everything_shown()
    await ash.press("4", group)
    assert world.everything_shown() == before
    await ash.press(worded("pad-seal"), group)
    await ash.press("1", group)
    await ash.press(worded("pad-seal"), group)
    await fern.press(worded("pad-seal"), group)
    assert "+1 stamina = 5" in group.card.text


async def test_turn_in_private_lists_every_scene_of_the_player(world):
    _, ash, fern = await group_fight(world, 2)
    for player in (ash, fern):
        await player.say("/duel")
        await player.press(worded("dragons-take-ready"))
    assert "“Clan”" in (await fern.say("/turn")).text
    assert "To move: Ash" in fern.chat.last.text
    assert "To move: you" in (await ash.say("/turn")).text
    await ash.press("Ash, Fern")
    await ash.press(worded("stance-name-bold"))
    assert any("Swat" in label for label in ash.chat.last.labels)


async def test_a_latecomer_joins_from_the_card_without_moving_the_turn_or_staling_its_buttons(world):
    group, ash, _ = await group_fight(world, 2)
    card, reed = group.card, world.user("Reed")
    await make_cat(reed, group)
    await reed.press(worded("card-join"), card)
    assert "Claws are sheathed" in group.last.text
    await reed.press(worded("join-with", name="Fern"), group)
    assert await ash.press(worded("cats-fight-wait"), card) == ""
    assert await awaited(world) == ["Fern"]


async def test_in_private_a_groups_cat_only_trains(world):
    _, (ash,) = await clan(world, 1)
    card = await ash.say("/fight")
    assert "Training" in card.text
    assert "Real fight" not in str(card)
