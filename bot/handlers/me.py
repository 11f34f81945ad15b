"""A player's characters: the sheet, switching, renaming and retiring."""

from bot.handlers.casting import GENDERS, owned
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.character import Character, characters_of, has_unowned, in_use, pick
from bot.play.live_scene import LiveScene
from bot.play.membership import titles_of
from bot.play.table import Table
from bot.presenting.views import seen
from bot.render.buttons import EditCharacter, OpenCharacter
from bot.render.card import command_buttons
from bot.render.face import faces
from bot.render.paging import PAGE, paged
from bot.render.payload import Payload, RowId
from bot.render.screen import Button, Screen, bold, lines, paragraphs
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT
from engine.sheet import Sheet

routes = Routes()


class _AllMine(Payload, route="mine"):
    page: int


class _TypedName(Payload, route="rename"):
    character: RowId


@routes.command("me")
async def me(visit: Visit, words: str) -> None:
    characters = await characters_of(visit.player, visit.table)
    if len(characters) == 1:
        return await show_character(visit, *await owned(visit, characters[0].id))
    return await _list(visit, characters)


@routes.press(_AllMine)
async def all_mine(visit: Visit, target: _AllMine) -> None:
    await _list(visit, await characters_of(visit.player, visit.table), target.page)


async def _list(visit: Visit, characters: list[Character], page: int = 0) -> None:
    page = page if 0 <= page * PAGE < len(characters) else 0
    t, listed = visit.t, characters[page * PAGE : (page + 1) * PAGE]
    titles = await titles_of(each.table_id for each in listed)

    def entry(character: Character) -> str:
        system, home = character.system, character.table_id
        used = character is in_use([each for each in characters if each.system == system], visit.player, visit.table)
        head = ("▶️ " if used else "") + bold(character.name)
        head += f" · {titles[home][:20]}" if home != visit.table.id else ""
        dead = t("me-dead", **character.who) if character.sheet.dead else None
        return lines(head, dead or faces()[system].condition(t, character.sheet))

    buttons = [visit.offer(each.name, OpenCharacter(each.id)) for each in characters]
    keyboard = [
        *paged(buttons, page, lambda label, to: visit.offer(label, _AllMine(to))),
        *command_buttons(t, ["new", *(["claim"] if await has_unowned(visit.table) else [])], visit.player.id),
        [visit.back_to()],
    ]
    await visit.show(Screen(paragraphs(*map(entry, listed), t("me-pick" if listed else "me-none")), keyboard))


@routes.press(OpenCharacter)
async def open_character(visit: Visit, target: OpenCharacter) -> None:
    table, character = await owned(visit, target.character)
    if not character.sheet.dead:
        await pick(visit.player, visit.table, character)
    await show_character(visit, table, character)


async def show_character(visit: Visit, table: Table, character: Character) -> None:
    t, face, rules = visit.t, faces()[character.system], table.rules(character.system)
    head = lines(
        bold(character.name),
        t("me-from", chat=table.title[:40]) if table is not visit.table else None,
        t("me-dead", **character.who) if character.sheet.dead else None,
        t("me-busy") if character.scene_id else None,
        t("me-unapproved") if not character.approved else None,
    )
    playable = () if character.sheet.dead else face.commands_in(rules, visit.place.private)
    commands = ["turn"] if character.scene_id else playable
    keyboard = [
        *command_buttons(t, commands, visit.player.id),
        [visit.offer(t.plain("me-edit"), EditCharacter(character.id)), visit.offer(t.plain("me-all"), _AllMine(0))],
        [visit.back_to()],
    ]
    sheet = face.sheet(t, await _present_sheet(visit, character), rules)
    await visit.show_shareable(Screen(lines(head, sheet), keyboard), OpenCharacter(character.id))


async def _present_sheet(visit: Visit, character: Character) -> Sheet:
    """A scene works on its own copy."""
    if not (found := await LiveScene.holding(visit.work, character)):
        return character.sheet
    live, seat = found
    sheet: Sheet = seen(live, visit.t).state.seat(seat).sheet
    return sheet


@routes.press(EditCharacter)
async def edit(visit: Visit, target: EditCharacter) -> None:
    table, character = await owned(visit, target.character)
    t, change = visit.t, target.change

    def changing(label: str, what: str) -> Button:
        return visit.offer(label, EditCharacter(character.id, what))

    back = visit.back_to(OpenCharacter(character.id))
    if change == "name":
        return await visit.ask_for(t("new-ask-name", most=NAME_LIMIT), _TypedName(character.id))
    if change in GENDERS:
        await character.set_gender(change)
    if change == "retire":
        character.ensure_free()
        yes = changing(t.plain("me-retire-yes"), "retired")
        return await visit.show(Screen(t("me-retire-ask", **character.who), [[yes, back]]))
    if change == "retired":
        await character.delete(table)
        return await _list(visit, await characters_of(visit.player, visit.table))
    keyboard = [
        [changing(t.plain("me-rename"), "name")],
        [changing(t.plain("gender-switch", gender=character.gender), "m" if character.gender == "f" else "f")],
        [changing(t.plain("me-retire"), "retire"), back],
    ]
    return await visit.show(Screen(t("new-draft", **character.who), keyboard))


@routes.reply(_TypedName)
async def rename(visit: Visit, target: _TypedName, text: str) -> None:
    try:
        table, character = await owned(visit, target.character)
    except Refusal as refusal:
        refusal.then = "me"
        raise
    await character.rename(table, text)
    await show_character(visit, table, character)
