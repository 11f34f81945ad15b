"""Every action refuses a member, another cat's player and a guest chat's admin, whoever calls it."""

import inspect
import re
from pathlib import Path
from types import UnionType
from typing import get_args

import pytest

import bot
from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.clans import Clan
from bot.campaign.permissions import ACTIONS
from bot.campaign.place import Place
from bot.campaign.scenes.live_scene import LiveScene
from bot.handlers.routes import all_routes
from engine.refusal import Refusal
from tests.bot.community.forest import HUNTER, chat_of, found, link

NOT_YOURS = {
    "refused-not-gm",
    "refused-not-admin",
    "refused-not-your-character",
    "refused-invite-not-host",
    "cats-refused-ceremony-not-yours",
}


class Someone(Actor):
    def __init__(self, world):
        self.world = world

    def admins_of(self, chat_id):
        members = self.world.telegram.chats[chat_id].members
        return frozenset(user.id for user, status in members.items() if status == "creator")


def arguments(action, known):
    """Fern's cat, clan, scene and seat, and None for what no rule reads."""
    for parameter in list(inspect.signature(action).parameters.values())[1:]:
        if parameter.kind is not parameter.VAR_KEYWORD:
            wanted = parameter.annotation
            yield known.get(parameter.name) or known.get(get_args(wanted)[0] if type(wanted) is UnionType else wanted)


@pytest.mark.parametrize("who", ["a member", "another cat's player", "a guest chat's admin"])
async def test_each_action_refuses(world, who):
    forest, ash, fern, moth = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER, Moth=HUNTER)
    river, reed = await chat_of(world, "River", Reed=HUNTER)
    await link(ash, forest, reed, river)
    await found(ash, forest, "Oak", "Fern", "Moth")
    await fern.say("/hunt", forest)
    world.telegram.join(member := world.user("Bob"), forest)
    for each in (member, moth):
        await each.say("/start", forest)
    player, chat = {"a member": (member, forest), "another cat's player": (moth, forest)}.get(who, (reed, river))

    async def refusals(work):
        actor = Someone(world)
        actor.work, actor.player, actor.place = work, await work.player(player.id), Place(chat.id)
        actor.table = await work.table_at(chat.id)
        (cat,), live = await Character.where(name="Fern"), await LiveScene.load(work, 1)
        known = {Character: cat, Clan: await Clan.at(actor.table, cat.clan_id), LiveScene: live}
        known |= {"seat": 1, "chat_id": forest.id}
        found = {}
        for action in ACTIONS:
            with pytest.raises(Refusal) as raised:
                await action(actor, *arguments(action, known))
            found[f"{action.__module__}.{action.__name__}"] = raised.value.key
        return found

    all_routes()
    refused = await world.inside(world.app.write(refusals))
    assert len(refused) > 50
    assert {name: key for name, key in refused.items() if key not in NOT_YOURS} == {}


def test_handlers_and_views_leave_the_changing_to_actions():
    changes = r"\.(write|set_sheet|change_settings|change_rules|make_camp|set_stores|disband|carry_out)\("
    root = Path(bot.__file__).parent
    sources = (path for folder in ("features", "games") for path in (root / folder).rglob("*.py"))
    changing = {
        str(path.relative_to(root))
        for path in sources
        if "actions" not in str(path)
        and re.search(f"(?<!actions)(?<!stdin)(?<!buffer){changes}", path.read_text("utf-8"))
    }
    # An import's preview also writes what it showed, and only `import_file` asks it to.
    assert changing == {"features/transfer/views/preview.py", "features/transfer/views/clans.py"}
