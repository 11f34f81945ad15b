"""/claim: players take the characters that a roster brought, with the GM's approval."""

from markupsafe import Markup
from tortoise.expressions import Q

from bot.handlers.me import show_character
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.acts import record_act
from bot.play.character import MOST_A_PLAYER, Character, pick
from bot.play.player import Player
from bot.render.address import ANYONE, Address, address
from bot.render.card import command_buttons
from bot.render.names import name_key, shown
from bot.render.screen import Button, Screen, flowed, mention
from bot.storage.models import CharacterRow, PlayerRow
from engine.refusal import Refusal

routes = Routes()

A_PAGE = 30


@routes.command("claim")
async def claim(visit: Visit, words: str) -> None:
    if not words:
        return await _list(visit, "claim", 0)
    for character in await Character.where(table_id=visit.table.id):
        if name_key(character.row.name) == name_key(" ".join(words.split())):
            return await _ask_for(visit, character)
    raise Refusal("claim-refused-unknown", then="claim")


@routes.button("claims")
async def turn_page(visit: Visit, target: Address) -> None:
    await _list(visit, "release" if target.word(0) == "release" else "claim", target.row_id(1))


async def _list(visit: Visit, route: str, page: int) -> None:
    """The unowned characters to claim or, for the GM, the owned ones to release."""
    t, releasing = visit.t, route == "release"
    if releasing:
        visit.ensure_gm()
    rows = await CharacterRow.filter(table_id=visit.table.id, owner__isnull=not releasing)
    rows.sort(key=lambda row: name_key(row.name))
    page = min(page, max(0, len(rows) - 1) // A_PAGE)
    here = rows[page * A_PAGE : (page + 1) * A_PAGE]
    turns = [("‹", page - 1, page > 0), ("›", page + 1, len(rows) > (page + 1) * A_PAGE)]
    keyboard = [
        *flowed(visit.button(("⏳ " if row.claimant else "") + shown(row.name), route, row.id) for row in here),
        [visit.button(arrow, "claims", route, to) for arrow, to, exists in turns if exists],
    ]
    if releasing:
        return await visit.show(Screen(t("claim-release-which"), [*keyboard, [visit.back("go", "claim")]]))
    if visit.is_gm() and await CharacterRow.exists(table_id=visit.table.id, owner__isnull=False):
        keyboard.append([visit.button(t.plain("claim-release"), "claims", "release", 0)])
    keyboard += [*([] if rows else command_buttons(t, ["new"], visit.player.id)), [visit.back()]]
    about = "claim-none" if not rows else "claim-which-private" if visit.table.private else "claim-which"
    return await visit.show(Screen(t(about), keyboard))


async def _named(visit: Visit, target: Address) -> Character:
    if not (found := await Character.where(id=target.row_id(0), table_id=visit.table.id)):
        raise Refusal("refused-old-button")
    return found[0]


@routes.button("claim")
async def press_name(visit: Visit, target: Address) -> None:
    await _ask_for(visit, await _named(visit, target))


async def _ask_for(visit: Visit, character: Character) -> None:
    """A GM takes it at once, or is shown the claim that is waiting."""
    row, player = character.row, visit.player
    if row.owner:
        raise Refusal("claim-refused-owned", then="claim", **character.who)
    if row.claimant not in (None, player.id) and not visit.is_gm():
        raise Refusal("claim-refused-asked", then="claim", **character.who)
    if visit.is_gm() and row.claimant in (None, player.id):
        await _hand_over(visit, character, player)
        return await show_character(visit, visit.table, character)
    if row.claimant is None:
        await _ensure_room(visit, Q(owner=player.id) | Q(claimant=player.id))
        await character.write(claimant=player.id)
    t, asker = visit.t, await _player(row.claimant)
    keyboard = [
        Button(t.plain(f"claim-{verdict}"), address("verdict", row.id, asker.id, verdict, owner=ANYONE))
        for verdict in ("yes", "no")
    ]
    return await visit.show(Screen(t("claim-request", player=shown(asker.row.name), **character.who), [keyboard]))


@routes.button("verdict")
async def verdict(visit: Visit, target: Address) -> None:
    agreed = target.word(2) == "yes"
    if agreed or target.number(1) != visit.player.id:
        visit.ensure_gm()
    t, character = visit.t, await _named(visit, target)
    if character.row.owner or character.row.claimant != target.number(1):
        raise Refusal("claim-refused-settled")
    asker = await _player(character.row.claimant)
    if agreed:
        await _hand_over(visit, character, asker)
    else:
        await character.write(claimant=None)
    await _journal(visit, t("claim-act-granted" if agreed else "claim-act-dropped", **character.who))
    player = mention(asker.id, shown(asker.row.name))
    text = t("claim-granted" if agreed else "claim-dropped", player=player, **character.who)
    await visit.show(Screen(text, command_buttons(t, ["me" if agreed else "claim"])))


@routes.button("release")
async def release(visit: Visit, target: Address) -> None:
    visit.ensure_gm()
    t, character = visit.t, await _named(visit, target)
    character.ensure_free()
    if character.row.owner is None:
        raise Refusal("refused-old-button")
    if target.word(1) != str(character.row.owner):
        yes = visit.button(t.plain("claim-release-yes"), "release", character.id, character.row.owner)
        return await visit.show(Screen(t("claim-release-ask", **character.who), [[yes, visit.back("go", "claim")]]))
    await character.write(owner=None, claimant=None, owner_left=False, orders="{}", last_scene_id=None)
    await _journal(visit, text := t("claim-released", **character.who))
    return await visit.show(Screen(text, command_buttons(t, ["claim"])))


async def _hand_over(visit: Visit, character: Character, player: Player) -> None:
    character.ensure_free()
    await _ensure_room(visit, Q(owner=player.id))
    await character.write(owner=player.id, claimant=None, owner_left=False, approved=True, orders="{}")
    await pick(player, visit.table, character)


async def _ensure_room(visit: Visit, theirs: Q) -> None:
    if await CharacterRow.filter(theirs, table_id=visit.table.id).count() >= MOST_A_PLAYER:
        raise Refusal("refused-too-many-characters", then="me", most=MOST_A_PLAYER)


async def _player(player_id: int | None) -> Player:
    if (row := await PlayerRow.get_or_none(id=player_id)) is None:
        raise Refusal("claim-refused-settled")
    return Player(row)


async def _journal(visit: Visit, text: Markup) -> None:
    await record_act(visit.work, visit.table, visit.player.id, text)
