"""Who may use the GM's tools."""

import pkgutil
from importlib import import_module

import bot.features.gm.handlers
from bot.campaign.player import Player, Question
from bot.handlers.routes import Routes, all_routes
from tests.bot.features.gm.helpers import acts, gm, scene
from tests.bot.group_fight import clan, group_fight, stored
from tests.bot.world import Key, button, worded

NOT_GM = "Only a GM can do that"


def gm_routes(kind):
    modules = (
        import_module(found.name)
        for found in pkgutil.iter_modules(bot.features.gm.handlers.__path__, "bot.features.gm.handlers.")
    )
    return [name for module in modules for name in getattr(getattr(module, "routes", Routes()), kind)]


async def test_a_player_is_refused_at_every_entry_point(world):
    group, _, fern = await group_fight(world, 2)
    buttons, commands, answers = map(gm_routes, ("buttons", "commands", "answers"))
    assert set(buttons) == {name for name in all_routes().buttons if name.startswith("gm-")}
    assert set(commands) == {"gm", "undo"}
    assert answers
    before, shown = await scene(world), world.everything_shown()
    for data in [f"{name}::1:1:1:1" for name in buttons] + [f"go::{name}" for name in commands]:
        assert NOT_GM in await fern.press(Key(group.card, data)), data
    assert world.everything_shown() == shown
    for name in commands:
        assert NOT_GM in (await fern.say(f"/{name}", group)).text
    for name in answers:

        async def ask(route=name):
            question = Question(chat_id=group.id, texts=(group.last.text,), route=route, arguments=("1",))
            await (await Player.met(fern.id, fern.name, "en")).note(question=question)

        await stored(world, ask)
        reply = await fern.say("3", group, reply_to=group.last)
        assert NOT_GM in reply.text
        assert not reply.force_reply
    assert await scene(world) == before
    assert await acts(world) == []


async def test_nonsense_in_any_gm_button_is_refused_and_changes_nothing(world):
    group, ash, _ = await group_fight(world, 2)
    before = await scene(world)
    for name in gm_routes("buttons"):
        for arguments in ("", "x:y:z", "99:99:99:99", "-1.-1:-1:-1"):
            await ash.press(Key(group.last, f"{name}::{arguments}"))
    assert await scene(world) == before
    assert await acts(world) == []


async def test_one_tables_gm_cannot_reach_anothers_scene_or_character(world):
    _, _, fern = await group_fight(world, 2)
    menu = await fern.say("/gm")
    for data in ("gm-halt::1", "gm-sheet::1", "gm-sheet::1.1", "gm-undo::1", "gm-remove::1:1"):
        assert "Things have changed" in await fern.press(Key(menu, data))


async def test_an_appointed_gm_acts_until_dismissed_even_in_an_open_menu(world):
    group, (ash, fern) = await clan(world, 2)
    await gm(ash, group, worded("gm-deputies"), "Fern")
    assert "Fern is now a GM" in group.last.text
    await gm(fern, group, worded("gm-night"))
    confirm = button(worded("gm-night-yes"), group)
    await gm(ash, group, worded("gm-deputies"), "🎩 Fern")
    assert NOT_GM in await fern.press(confirm)


async def test_only_an_admin_appoints(world):
    group, (ash, fern, _) = await clan(world, 3)
    await gm(ash, group, worded("gm-deputies"), "Fern")
    assert "Only the chat's admins" in await gm(fern, group, worded("gm-deputies"))


async def test_someone_with_no_character_is_appointed_by_a_reply(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    group = await world.group(ann, bob)
    assert "as a reply" in (await ann.say("/gm +", group)).text
    await ann.say("/gm +", group, reply_to=world.telegram.say(bob, group, "Hello"))
    assert "The GM's tools" in (await bob.say("/gm", group)).text
