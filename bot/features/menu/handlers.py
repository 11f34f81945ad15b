"""The main menu, help and the rule pages."""

from itertools import count, takewhile

from bot.campaign.character import pick
from bot.campaign.clans import has_clans
from bot.features.scenes.views.private import show_linked_panel
from bot.handlers.acting import owned, system_named
from bot.handlers.commands import go_on, pending_command, serve_command
from bot.handlers.routes import Routes, all_routes
from bot.handlers.visit import Visit
from bot.render.address import Address
from bot.render.buttons import Go, GoOn, OpenCharacter, OpenFamily, ShowToAll, ViewCharacter, command_buttons
from bot.render.face import faces
from bot.render.menu import day_commands, play_commands
from bot.render.payload import Payload
from bot.render.screen import Screen, bold, flowed, lines, paragraphs
from engine.refusal import Refusal

routes = Routes()

EVERYDAY = (
    "new",
    "me",
    "turn",
    "orders",
    "notify",
    "away",
    "leave",
    "roll",
    "log",
    "chronicle",
    "rules",
    "lang",
    "forget",
)
FOR_GMS = ("report", "settings", "gm", "undo", "import", "export", "clan", "link")


class _RulePage(Payload, route="rules"):
    system: str
    page: int


@routes.press(Go)
async def go(visit: Visit, target: Go) -> None:
    if target.command not in all_routes().commands:
        raise Refusal("refused-old-button")
    if target.character:
        await pick(visit.player, visit.table, (await owned(visit, target.character))[1])
    await serve_command(visit, target.command, "")


@routes.press(GoOn)
async def _go_on(visit: Visit, target: GoOn) -> None:
    if (pending := pending_command(visit)) is None:
        raise Refusal("refused-old-button")
    await go_on(visit, pending)


@routes.press(ShowToAll)
async def _show_to_all(visit: Visit, target: ShowToAll) -> None:
    if target.inner_route not in (
        Go.route,
        _RulePage.route,
        OpenCharacter.route,
        ViewCharacter.route,
        OpenFamily.route,
    ):
        raise Refusal("refused-old-button")
    visit.go_public()
    await all_routes().buttons[target.inner_route](visit, Address(target.inner_route, "", target.inner_arguments))


@routes.command("start")
async def start(visit: Visit, words: str) -> None:
    if words == "file" and visit.place.private:
        if await visit.work.outbox.release_file(visit.player.id):
            return
        raise Refusal("file-gone")
    if visit.place.private and await show_linked_panel(visit, words):
        return
    if visit.place.private and words in ("notify", "report"):
        await serve_command(visit, words, "")
        return
    t, names, owner = visit.t, visit.table.systems, visit.player.id if visit.place.private else ""
    # In a group the menu stays for everyone, and each press gets a message of its own.
    rows = [day_commands(names), *(play_commands([name]) for name in names)]
    keyboard = [[Go(command).button(t.plain(f"start-{command}"), owner) for command in row] for row in rows if row]
    keyboard += command_buttons(
        t, [*(["clan"] if await has_clans(visit.table) else []), "me", "turn", "rules", "help"], owner
    )
    await visit.show(Screen(t("start"), keyboard))


@routes.command("help")
async def help_page(visit: Visit, words: str) -> None:
    t, served = visit.t, all_routes().commands
    table, private = visit.table, visit.place.private
    sections = [(f"{name}-name", faces()[name].commands_in(table.rules(name), private)) for name in table.systems]
    sections += [("help-everyday", (*day_commands(table.systems), *EVERYDAY)), ("help-gm", FOR_GMS)]
    listed = [(title, [command for command in commands if command in served]) for title, commands in sections]
    text = paragraphs(
        *(
            lines(bold(t.plain(title)), *(f"/{command} — {t.plain(f'command-{command}')}" for command in commands))
            for title, commands in listed
        ),
        t("help-tail"),
        None if visit.place.private else t("help-privacy", bot=visit.context.bot_username),
    )
    shown = {
        *day_commands(table.systems),
        *play_commands(table.systems),
        "me",
        "turn",
        "rules",
        "undo",
        "import",
        "export",
        "clan",
        "link",
    }
    others = [command for _, commands in listed for command in commands if command not in shown]
    keyboard = [*command_buttons(t, others, visit.player.id), [visit.back()]]
    await visit.show_shareable(Screen(text, keyboard), Go("help"))


@routes.command("rules")
async def rules(visit: Visit, words: str) -> None:
    t, names = visit.t, visit.table.systems
    about = lines(*(t("rules-system", name=t.plain(f"{name}-name"), about=t(f"{name}-about")) for name in names))
    buttons = [[visit.offer(t.plain(f"{name}-name"), _RulePage(name, 1))] for name in names]
    await visit.show(Screen(paragraphs(about, t("rules-common")), [*buttons, [visit.back()]]))


@routes.press(_RulePage)
async def rule_page(visit: Visit, target: _RulePage) -> None:
    t, name, page = visit.t, system_named(target.system), target.page
    pages = list(takewhile(lambda number: t.has(f"{name}-rules-{number}"), count(1)))
    if page not in pages:
        raise Refusal("refused-old-button")
    others = (
        visit.offer(t.plain(f"{name}-rules-{each}-title"), _RulePage(name, each)) for each in pages if each != page
    )
    keyboard = [*flowed(others), [visit.back(Go("rules"))]]
    await visit.show_shareable(Screen(t(f"{name}-rules-{page}"), keyboard), target)
