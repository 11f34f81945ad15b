from bot.campaign.clans import MOST_CLANS
from bot.storage.models import CharacterRow
from tests.bot.community.forest import HUNTER, bring_a_catch, character, chat_of, clans_by_name, found, mark
from tests.bot.group_fight import running_scenes, stored
from tests.bot.hunting import change_setting
from tests.bot.world import button, worded
from tests.engine.cats.cats import cat

TIRED = HUNTER.shifted("spirit", spent=2)


async def two_clans(world, sheet=TIRED):
    group, ash, fern, reed, moth = await chat_of(
        world, "Forest", **dict.fromkeys(("Ash", "Fern", "Reed", "Moth"), sheet)
    )
    await found(ash, group, "Oak", "Ash", "Fern")
    await found(ash, group, "River", "Reed", "Moth")
    return group, ash, fern, reed, moth


async def test_a_group_without_clans_is_not_told_of_them(world):
    group, ash = await chat_of(world, "Forest", Ash=HUNTER)
    screens = [await ash.say(command, group) for command in ("/start", "/me", "/pile")]
    assert not any("🏕" in str(screen) for screen in screens)


async def test_a_cat_stocks_and_eats_its_own_clans_pile_and_eating_leaves_the_goal_alone(world):
    group, ash, fern, reed, _ = await two_clans(world)
    await bring_a_catch(ash, group)
    pile = await fern.say("/pile", group)
    assert "Oak" in pile.text
    meal = button(worded("cats-pile-eat"), pile)
    assert "not the pile of Reed's clan" in await reed.press(meal)
    assert "empty" in (await reed.say("/pile", group)).text.lower()
    await fern.press(meal)
    clans = await clans_by_name(world, group)
    oak, river = clans["Oak"][0], clans["River"][0]
    eater, hunter = (await character(world, "Fern")).uid, (await character(world, "Ash")).uid
    assert (oak.pieces, list(oak.week.meals), list(oak.week.catches)) == ((), [eater], [hunter])
    assert oak.week.total == oak.week.brought[hunter] > 0 == river.week.total
    await fern.say("/clan", group)
    await fern.press(worded("clan-view-week"), group)
    assert "Ash · 🐾" in group.last.text
    assert "Fern · 🐾 — · 🍖" in group.last.text


async def test_a_catch_that_arrives_meanwhile_spoils_no_meal_and_a_double_press_is_one(world):
    group, ash, fern, *_ = await two_clans(world, HUNTER.shifted("spirit", spent=8))
    for _ in range(2):
        world.roll(1)
        await bring_a_catch(ash, group)
    meal = button(worded("cats-pile-eat"), await fern.say("/pile", group))
    await bring_a_catch(ash, group)
    await fern.press(meal)
    assert "changed" in await fern.press(meal)
    assert (await character(world, "Fern")).sheet.today.meals == 1


async def test_an_undone_catch_leaves_its_clans_pile(world):
    group, ash, *_ = await two_clans(world)
    await bring_a_catch(ash, group)
    await ash.say("/undo", group)
    await ash.press(worded("undo-yes"), group)
    assert (await clans_by_name(world, group))["Oak"][0].pieces == ()


async def test_a_clan_cats_quick_hunt_feeds_the_clan_first(world):
    group, ash, *_ = await two_clans(world, HUNTER.shifted("spirit", spent=8).shifted("strength", spent=8))
    await change_setting(ash, "Clan cats", "Quick hunt", chat=group)
    await ash.say("/quickhunt", group)
    assert len((await clans_by_name(world, group))["Oak"][0].pieces) == 1


async def test_each_clan_gets_its_own_digest_in_its_camp_and_has_its_own_goal(world):
    group, ash, _, reed, _ = await two_clans(world)
    camp = world.telegram.topic(group)
    await mark(ash, group, "River", topic=camp)
    await ash.say("/clan", group, topic=camp)
    await ash.press(worded("clan-manage"), group)
    await ash.press(worded("cats-setting-weekly_goal"), group)
    await ash.press("60", group.last)
    assert "0 of 60" in (await reed.say("/pile", group)).text
    assert "of 60" not in (await ash.say("/pile", group)).text
    await world.night()
    digests = {message.topic: message.text for message in group.from_bot[-2:]}
    assert ["Reed" in digests[camp], "Ash" in digests[camp]] == [True, False]
    assert ["Reed" in digests[None], "Ash" in digests[None]] == [False, True]


async def test_accept_puts_each_cat_on_its_clans_side(world):
    group, ash, fern, reed, moth = await two_clans(world)
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-real"), group)
    for player in (fern, reed, moth):
        await player.press(worded("join-alone"), group)
    (live,) = await running_scenes(world)
    assert [seat.side for seat in live.scene.state.seats] == [1, 1, 3, 3]


async def test_clanmates_who_train_are_still_opponents(world):
    group, ash, fern, *_ = await two_clans(world)
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-training"), group)
    await fern.press(worded("join-alone"), group)
    assert (await running_scenes(world))[0].scene.state.sides_standing == (1, 2)


async def test_only_a_gm_moves_a_cat_and_it_is_announced(world):
    group, ash, fern, *_ = await two_clans(world)
    assert not any("Move" in label for label in (await fern.say("/me Moth", group)).labels)
    await ash.say("/me Moth", group)
    await ash.press(worded("clan-move"), group)
    await ash.press("Oak", group.last)
    assert "Moth joins Oak" in group.last.text
    assert (await clans_by_name(world, group))["Oak"][1] == ["Ash", "Fern", "Moth"]


async def test_the_first_clan_can_take_in_everyone_with_their_pile(world):
    group, ash, _ = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)
    await bring_a_catch(ash, group)
    await found(ash, group, "Oak")
    await ash.press(worded("clan-take-all"), group)
    pile, members = (await clans_by_name(world, group))["Oak"]
    assert (len(pile.pieces), members) == (1, ["Ash", "Fern"])
    await ash.press(worded("clan-disband"), group.last)
    await ash.press(worded("clan-disband"), group.last)
    assert [row.clan_id for row in await stored(world, CharacterRow.all)] == [None, None]


async def test_clans_names_are_distinct_and_their_number_is_limited(world):
    group, ash = await chat_of(world, "Forest", Ash=HUNTER)
    for number in range(MOST_CLANS):
        await found(ash, group, f"<b>{number}")
        if not number:
            await found(ash, group, "<B>0")
            assert "already" in group.last.text
    await found(ash, group, "One more")
    assert f"at most {MOST_CLANS} clans" in group.last.text


async def test_a_closed_topic_begins_no_scene_and_a_hunting_ground_has_its_trail(world):
    group, ash = await chat_of(world, "Forest", Ash=HUNTER)
    gossip, river = world.telegram.topic(group), world.telegram.topic(group)
    await mark(ash, group, worded("place-closed"), topic=gossip)
    await mark(ash, group, worded("cats-trail-river"), topic=river)
    assert "closed this place" in (await ash.say("/hunt", group, topic=gossip)).text
    await ash.say("/hunt", group, topic=river)
    assert (await running_scenes(world))[0].scene.state.trail == "river"


async def test_the_overview_says_who_is_hurt_until_when_who_is_busy_and_who_has_gone_quiet(world):
    group, ash, fern, reed = await chat_of(world, "Forest", Ash=HUNTER, Fern=cat((3, 0, 3)), Reed=HUNTER)
    await reed.say("/start")
    await stored(world, lambda: CharacterRow.filter(name="Fern").update(hurt_at=0))
    await fern.say("/me", group)
    await world.skip(hours=48)
    await ash.say("/hunt", group)
    overview = await ash.say("/clan", group)
    assert "Fern · well by 17.01" in overview.text
    assert "In a scene (1): Ash" in overview.text
    await ash.press(worded("clan-view-players"), overview)
    assert overview.text.endswith("Reed · Reed · not seen yet\nFern · Fern · 2 d ago\nAsh · Ash · today")
    assert not any("Players" in label for label in (await fern.say("/clan", group)).labels)


async def test_a_deleted_cat_leaves_the_standings_and_the_group_is_told(world):
    group, ash, *_ = await two_clans(world)
    await bring_a_catch(ash, group)
    await ash.say("/me")
    for label in ("me-edit", "me-retire", "me-retire-yes"):
        await ash.press(worded(label))
    assert "has deleted the character Ash" in group.last.text
    pile, _ = (await clans_by_name(world, group))["Oak"]
    assert "Ash" not in pile.model_dump_json()
    assert pile.week.total > 0
