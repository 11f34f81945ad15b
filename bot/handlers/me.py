"""A player's characters: the sheet, switching, renaming and retiring."""

from bot.handlers.casting import GENDERS, owned
from bot.handlers.routes import Routes, all_routes
from bot.handlers.visit import Visit
from bot.play.character import Character, characters_of, in_use, pick
from bot.play.live_scene import LiveScene
from bot.play.table import Table
from bot.render.address import Address
from bot.render.card import command_buttons
from bot.render.face import faces
from bot.render.paging import PAGE, paged
from bot.render.screen import Screen, bold, lines, paragraphs
from bot.storage.models import CharacterRow, TableRow
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT
from engine.sheet import Sheet

routes = Routes()


@routes.command("me")
async def me(visit: Visit, words: str) -> None:
    characters = await characters_of(visit.player, visit.table)
    if len(characters) == 1:
        return await show_character(visit, *await owned(visit, characters[0].id))
    return await _list(visit, characters)


@routes.button("mine")
async def all_mine(visit: Visit, target: Address) -> None:
    await _list(visit, await characters_of(visit.player, visit.table), target.number(0))


async def _list(visit: Visit, characters: list[Character], page: int = 0) -> None:
    page = page if 0 <= page * PAGE < len(characters) else 0
    t, listed = visit.t, characters[page * PAGE : (page + 1) * PAGE]
    titles = dict(await TableRow.filter(id__in=[each.row.table_id for each in listed]).values_list("id", "title"))

    def entry(character: Character) -> str:
        system, home = character.row.system, character.row.table_id
        used = character is in_use(
            [each for each in characters if each.row.system == system], visit.player, visit.table
        )
        head = ("▶️ " if used else "") + bold(character.name)
        head += f" · {titles[home][:20]}" if home != visit.table.id else ""
        dead = t("me-dead", **character.who) if character.sheet.dead else None
        return lines(head, dead or faces()[system].condition(t, character.sheet))

    buttons = [visit.button(each.name, "me", each.id) for each in characters]
    unclaimed = "claim" in all_routes().commands and await CharacterRow.exists(table_id=visit.table.id, owner=None)
    keyboard = [
        *paged(buttons, page, lambda label, to: visit.button(label, "mine", to)),
        *command_buttons(t, ["new", *(["claim"] if unclaimed else [])], visit.player.id),
        [visit.back()],
    ]
    await visit.show(Screen(paragraphs(*map(entry, listed), t("me-pick" if listed else "me-none")), keyboard))


@routes.button("me")
async def open_character(visit: Visit, target: Address) -> None:
    table, character = await owned(visit, target.row_id(0))
    if not character.sheet.dead:
        await pick(visit.player, visit.table, character)
    await show_character(visit, table, character)


async def show_character(visit: Visit, table: Table, character: Character) -> None:
    t, row, face = visit.t, character.row, faces()[character.row.system]
    rules = table.rules(row.system)
    head = lines(
        bold(character.name),
        t("me-from", chat=table.row.title[:40]) if table is not visit.table else None,
        t("me-dead", **character.who) if character.sheet.dead else None,
        t("me-busy") if row.scene_id else None,
        t("me-unapproved") if not row.approved else None,
    )
    commands = ["turn"] if row.scene_id else [] if character.sheet.dead else face.commands_under(rules)
    keyboard = [
        *command_buttons(t, commands, visit.player.id),
        [visit.button(t.plain("me-edit"), "edit", row.id), visit.button(t.plain("me-all"), "mine", 0)],
        [visit.back()],
    ]
    sheet = face.sheet(t, await _present_sheet(visit, character), rules)
    await visit.show(Screen(lines(head, sheet), keyboard))


async def _present_sheet(visit: Visit, character: Character) -> Sheet:
    """A scene works on its own copy."""
    if not (found := await LiveScene.holding(visit.work, character)):
        return character.sheet
    live, seat = found
    sheet: Sheet = live.sight().state.seat(seat).sheet
    return sheet


@routes.button("edit")
async def edit(visit: Visit, target: Address) -> None:
    _, character = await owned(visit, target.row_id(0))
    t, change = visit.t, target.word(1)
    if change == "name":
        return await visit.ask(t("new-ask-name", most=NAME_LIMIT), "rename", character.id)
    if change in GENDERS:
        await character.write(gender=change)
    if change == "retire":
        character.ensure_free()
        keyboard = [
            [visit.button(t.plain("me-retire-yes"), "edit", character.id, "retired"), visit.back("me", character.id)]
        ]
        return await visit.show(Screen(t("me-retire-ask", **character.who), keyboard))
    if change == "retired":
        character.ensure_free()
        await character.row.delete()
        return await _list(visit, await characters_of(visit.player, visit.table))
    gender = character.row.gender
    keyboard = [
        [visit.button(t.plain("me-rename"), "edit", character.id, "name")],
        [visit.button(t.plain("gender-switch", gender=gender), "edit", character.id, "m" if gender == "f" else "f")],
        [visit.button(t.plain("me-retire"), "edit", character.id, "retire"), visit.back("me", character.id)],
    ]
    return await visit.show(Screen(t("new-draft", **character.who), keyboard))


@routes.answer("rename")
async def rename(visit: Visit, target: Address, text: str) -> None:
    try:
        table, character = await owned(visit, target.row_id(0))
    except Refusal as refusal:
        raise Refusal(refusal.key, then="me") from None
    await character.rename(table, text)
    await show_character(visit, table, character)
