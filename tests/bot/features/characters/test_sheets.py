from bot.storage.models import CharacterRow
from engine.cats.sheet import Records
from tests.bot.community.forest import HUNTER, character, chat_of, found
from tests.bot.games.cats.clan import give_cat
from tests.bot.group_fight import running_scenes, stored
from tests.bot.hunting import change_setting
from tests.bot.world import Key, button, worded
from tests.engine.cats.cats import cat

NEARLY_THERE = Records(prey={"mouse": 10, "vole": 1, "hare": 1, "sparrow": 1}, days=4)


async def edit(player, group, label):
    await player.say("/me", group)
    await player.press(worded("me-edit"), group)
    await player.press(worded(label), group)


async def test_anothers_sheet_is_shown_by_name_or_by_reply_with_its_description_and_portrait(world):
    group, ash, fern = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)
    await edit(fern, group, "me-describe")
    assert "at most 1,000" in (await fern.reply("x" * 1001, group)).text
    await fern.say("A <b>grey</b> she-cat", group, reply_to=group.last)
    await edit(fern, group, "me-portrait")
    assert "not a photo" in (await fern.reply("", group, file=("fern.pdf", b"%PDF"))).text
    await fern.say("", group, reply_to=group.last, file=("fern.jpg", b"picture"))
    post = world.telegram.say(fern, group, "Fern yawns.")
    for sheet in (await ash.say("/me fern", group), await ash.say("/me", group, reply_to=post)):
        assert sheet.text.startswith("Fern\nA <b>grey</b> she-cat")
        assert not any("Edit" in label or "Change" in label for label in sheet.labels)
    await ash.press(worded("me-portrait"), group)
    assert group.last.document.content == b"picture"
    group.members_may_send = "text"
    await ash.press(worded("me-portrait"), group)
    assert (group.last.document, group.last.text) == (None, "Fern\nA <b>grey</b> she-cat")


async def test_training_with_the_mentor_finishes_the_path_and_the_leader_holds_the_ceremony(world):
    pupil = cat(2, rank="apprentice").but(records=NEARLY_THERE)
    group, gm, star, ash, paw = await chat_of(
        world, "Forest", Rook=HUNTER, Star=cat(rank="leader"), Ash=cat(5, swat=3), Paw=pupil
    )
    await found(gm, group, "Oak", "Star", "Ash", "Paw")
    await change_setting(gm, "Clan cats", "Growth", chat=group)
    await edit(paw, group, "me-pick-mentor")
    await paw.press("Ash", group.last)
    assert "Paw has a mentor: Ash" in group.last.text
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-training"), group)
    await ash.press(worded("length-pick", length="blood"), group)
    await paw.press(worded("join-alone"), group)
    await ash.press(worded("lobby-start"), group)
    await ash.press(worded("cats-fight-swat"), group)
    for player in (ash, paw):
        await player.press(worded("pad-seal"), group)
    await star.say("/start", group)
    await paw.say("/grow", group)
    await paw.press(worded("cats-grow-become"), group)
    await paw.press(worded("cats-ceremony-keep"), group)
    assert (await character(world, "Paw")).sheet.rank == "apprentice"
    hold = button(worded("cats-ceremony-hold"), group)
    assert "leader or a GM" in await ash.press(Key(hold.message, hold.data.replace(str(star.id), "*")))
    await star.press(hold)
    warrior = await character(world, "Paw")
    assert (warrior.sheet.rank, warrior.sheet.records.lessons, warrior.mentor_id) == ("warrior", 1, None)


async def test_a_name_changed_in_private_is_announced_in_the_group(world):
    group, ash = await chat_of(world, "Forest", Ash=HUNTER)
    await edit(ash, None, "me-rename")
    await ash.say("Ashstar")
    assert group.last.text.endswith("Ash is now Ashstar.")


async def unowned(world, *names):
    players = [world.user(name) for name in ("Gm", *names)]
    group = await world.group(*players)
    for name in names:
        await give_cat(world, players[0], group, name, HUNTER)
    await stored(world, lambda: CharacterRow.all().update(owner=None))
    return group, *players


async def test_a_gm_approves_all_claims_at_once_but_only_those_that_were_shown(world):
    group, gm, *players = await unowned(world, "Ash", "Fern", "Reed")
    for player in players[:2]:
        await player.say(f"/claim {player.name}", group)
    listed = await gm.say("/claim", group)
    assert "GM" in await players[0].press(Key(listed, "claims-all:*"))
    await players[2].say("/claim Reed", group)
    await gm.press(worded("claims-all-yes"), listed)
    assert (await character(world, "Ash")).owner is None
    await gm.press(worded("claims-all-yes", count=3), listed)
    assert [row.owner for row in await stored(world, CharacterRow.all)] == [player.id for player in players]


async def test_a_player_with_no_cat_is_offered_the_roster_first_and_the_hunt_goes_on_after_the_claim(world):
    group, gm, ash = await unowned(world, "Ash")
    offer = await ash.say("/hunt", group)
    assert "roster" in offer.labels[0]
    await ash.press(worded("new-claim"), offer)
    await ash.press("Ash", group.last)
    await gm.press(worded("claims-open"), group)
    await gm.press(worded("claims-all-yes"), group)
    await ash.press(worded("go-on", command="/hunt"), group)
    assert (await running_scenes(world))[0].scene.kind_name == "cats.hunt"


async def test_a_typed_enemy_and_a_challenge_outlive_taking_a_ready_character(world):
    ash, fern = world.user("Ash"), world.user("Fern")
    group = await world.group(ash, fern)
    await ash.say("/battle л(4)/с(6)/т(3)", group)
    await ash.press(worded("cliche-take-ready"), group)
    await ash.say("/duel", group, reply_to=world.telegram.say(fern, group, "Come on, then."))
    await ash.press(worded("dragons-take-ready"), group)
    battle, duel = await running_scenes(world)
    assert "enemy" in battle.scene.state.opening.terms
    assert duel.card.invited == fern.id


async def test_a_sheets_buttons_act_for_the_cat_that_it_shows(world):
    ash = world.user("Ash")
    sheets = []
    for name in ("Older", "Newer"):
        await ash.say(f"/new cat {name}")
        await ash.press(worded("cats-build-hunter"))
        sheets.append(ash.chat.last)
    await ash.press(worded("go-hunt"), sheets[0])
    assert (await running_scenes(world))[0].scene.state.seats[0].name == "Older"


async def test_two_drafts_keep_their_own_points_also_after_going_back(world):
    ash = world.user("Ash")
    older, newer = [await ash.say(f"/new cat {name}") for name in ("Older", "Newer")]
    for menu in (older, newer):
        await ash.press(worded("cats-plan-warrior"), menu)
    await ash.press("1 · Strength", older)
    await ash.press(worded("back"), older)
    await ash.press(worded("cats-plan-warrior"), older)
    await ash.press("1 · Spirit", newer)
    assert [("Older" in older.text, "⊕ 2 · Strength" in older.labels), "⊕ 1 · Strength" in newer.labels] == [
        (True, True),
        True,
    ]


async def test_forgetting_a_player_takes_their_cat_out_of_standings_and_mentorships(world):
    group, ash, paw = await chat_of(world, "Forest", Ash=HUNTER, Paw=cat(rank="apprentice"))
    await edit(paw, group, "me-pick-mentor")
    await paw.press("Ash", group.last)
    await ash.say("/forget")
    await ash.press(worded("forget-yes"))
    assert (await character(world, "Paw")).mentor_id is None
