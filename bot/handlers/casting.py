"""Which character a player acts with, and how it enters a scene."""

from functools import partial
from itertools import count

from markupsafe import Markup

from bot.handlers.visit import Visit
from bot.play.card_state import CardState
from bot.play.character import Character, characters_of, has_unowned, in_use, pick, taken_names
from bot.play.clans import clans_for_a_newcomer
from bot.play.live_scene import LiveScene
from bot.play.names import name_key
from bot.play.table import Table
from bot.presenting.links import scene_link
from bot.render.buttons import BeginDraft, Go, JoinClan, OpenPanel, TakeReady
from bot.render.payload import Payload
from bot.render.screen import Screen, flowed, paragraphs
from bot.telegram.lookups import is_in_any
from engine.catalog import systems
from engine.dice import LiveDice
from engine.refusal import Refusal
from engine.sheet import Gender, Sheet
from engine.state import Setup

GENDERS: tuple[Gender, ...] = ("f", "m")


class LeftTheChat(Refusal):
    """Telling it also withdraws the player from that table."""

    def __init__(self, table: Table, character: Character) -> None:
        super().__init__("refused-left-chat", then="start", chat=table.title[:40], **character.who)
        self.table_id = table.id


async def acting(visit: Visit, system: str) -> tuple[Table, Character] | None:
    """The player's character in use here, read under the lock of its own table."""
    character = in_use(await characters_of(visit.player, visit.table, system), visit.player, visit.table)
    return await at_home(visit, character) if character else None


async def called_to(visit: Visit, live: LiveScene) -> tuple[Table, Character] | None:
    """The player's character that a gathering calls for: the one in use, if there are several."""
    kind, state = live.scene.kind, live.scene.state
    wanted, name = kind.wanted(state), kind.wanted_name(state)
    if not (wanted or name):
        return None
    own = await characters_of(visit.player, visit.table, live.system)
    free = (each for each in own if each.approved and each.scene_id is None)
    able = [each for each in free if (wanted(each.sheet) if wanted else each.row.name == name)]
    character = in_use(able, visit.player, visit.table)
    return await at_home(visit, character) if character else None


async def at_home(visit: Visit, character: Character) -> tuple[Table, Character]:
    if character.table_id == visit.table.id:
        return visit.table, character
    table = await visit.work.table(character.table_id)
    ensure_still_member(visit, table, character)
    if not (found := await Character.at(table, character.id)):
        raise Refusal("refused-old-button")
    return table, found


def ensure_still_member(visit: Visit, table: Table, character: Character) -> None:
    """A large group sends no word of those who leave it."""
    seen = [chat for chat in table.titles if visit.player.last_seen_in(table.ids_of(chat)) is not None]
    chats = {chat: chat in seen or not seen for chat in table.titles}
    if not visit.look_up(("member", table.id), partial(is_in_any, chats=chats, player=visit.player.id)):
        raise LeftTheChat(table, character)


async def owned(visit: Visit, character_id: int) -> tuple[Table, Character]:
    """A character that a button names, if the player may use it here."""
    for character in await characters_of(visit.player, visit.table):
        if character.id == character_id:
            return await at_home(visit, character)
    raise Refusal("refused-not-your-character")


async def ready_to_play(visit: Visit, system: str, command: str) -> tuple[Table, Character] | None:
    """A character that can begin a scene. With None, the player has been offered one or shown its running scene."""
    visit.table.ensure_plays(system)
    visit.table.ensure_open(visit.place)
    found = await acting(visit, system)
    if found is None:
        await visit.player.note(errand=visit.errand)
        await offer_character(visit, system, TakeReady(system, command))
        return None
    table, character = found
    live, _ = await LiveScene.holding(visit.work, character) or (None, None)
    if live and visit.place in live.places:
        visit.toast(visit.reader.plain("refused-busy", **character.who))
        await live.post_anew()
        return None
    if live and not live.place.private:
        await _point_to(visit, live, character)
        return None
    table.ensure_plays(system)
    character.ensure_can_play()
    return found


async def offer_character(visit: Visit, system: str, ready: Payload, warning: Markup | None = None) -> None:
    """To a player who has none. Those that wait on the table's roster come first."""
    t, waiting = visit.t, await has_unowned(visit.table, system)
    own = visit.offer(t.plain("new-own"), BeginDraft(system))
    keyboard = [
        [Go("claim").button(t.plain("new-claim"), visit.player.id, "primary")] if waiting else [],
        [visit.offer(t.plain(f"{system}-take-ready"), ready)],
        [own, visit.back_to()] if visit.place.private else [own],
    ]
    await visit.show(
        Screen(paragraphs(t(f"{system}-need-character"), t("new-claim-about") if waiting else None, warning), keyboard)
    )


async def _point_to(visit: Visit, live: LiveScene, character: Character) -> None:
    t = visit.t
    way = [OpenPanel(live.id).button(t.plain("card-my-move"))] if visit.place.private else []
    await visit.announce(Screen(t("busy-elsewhere", **character.who), [way, scene_link(t, live, visit.player)]))


async def begin_scene(
    visit: Visit, table: Table, character: Character, setup: Setup, invited: int | None = None
) -> LiveScene:
    """`character` holds seat 1."""
    replacing = visit.close_menu()
    card = CardState(language=visit.t.language, invited=invited)
    holders = {1: character.holder()}
    return await LiveScene.begin(
        visit.work, table, visit.place, character.system, setup, holders, card, visit.player.id, replacing
    )


async def suggested_name(visit: Visit, system: str, gender: Gender, unlike: str = "") -> str:
    taken = await taken_names(visit.table) | {name_key(unlike)}
    names = [name.strip() for name in visit.t.plain(f"{system}-names-{gender}").split(",")]
    rounds = ([f"{name} {number}" if number > 1 else name for name in names] for number in count(1))
    free = ([name for name in each if name_key(name) not in taken] for each in rounds)
    return LiveDice().pick(next(filter(None, free)))


async def create_character(visit: Visit, system: str, name: str, gender: Gender, sheet: Sheet) -> Character:
    table = visit.table
    table.ensure_plays(system)
    approved = not table.settings.approval or visit.is_gm()
    if not approved:
        visit.go_public()  # The GM must see that it waits.
    character = await Character.create(
        table, visit.player.id, system, name, gender, sheet, approved, visit.place.chat_id
    )
    await pick(visit.player, table, character)
    clans = await clans_for_a_newcomer(table, visit.place)
    if len(clans) == 1:
        await character.set_clan(clans[0].id)
    elif clans:
        buttons = flowed(visit.offer(clan.name, JoinClan(character.id, clan.id)) for clan in clans)
        await visit.say(Screen(visit.t("clan-join-which", **character.who), buttons))
    return character


async def ready_character(visit: Visit, system: str, for_a_fight: bool = False) -> Character:
    gender, game, rules = LiveDice().pick(GENDERS), systems()[system], visit.table.rules(system)
    sheets = game.fighters(rules) if for_a_fight else list(game.builds(rules).values())[:1]
    # In turn, so that those who come together differ.
    sheet = sheets[len(await taken_names(visit.table)) % len(sheets)]
    return await create_character(visit, system, await suggested_name(visit, system, gender), gender, sheet)


def system_named(name: str) -> str:
    if name not in systems():
        raise Refusal("refused-old-button")
    return name
