"""/log: this chat's scenes and its GMs' acts, as files. Anyone may ask."""

from collections.abc import Sequence

from tortoise.queryset import QuerySet

from bot.files.journal import journal_file
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.moves import moves_of
from bot.render.address import Address, address
from bot.render.card import sight_of
from bot.render.log import LoggedAct, acts_log, scene_log
from bot.render.names import shown
from bot.render.paging import clipped
from bot.render.scene_label import scene_label
from bot.render.screen import Button, Screen
from bot.storage.models import ActRow, MoveRow, PlayerRow, SceneRow
from engine.lobby import Lobby
from engine.refusal import Refusal
from engine.scene import Scene
from engine.state import Event

routes = Routes()

_PAGE = 8


@routes.command("log")
async def log(visit: Visit, words: str) -> None:
    await _list(visit, 0)


@routes.button("logs")
async def turn_page(visit: Visit, target: Address) -> None:
    await _list(visit, target.row_id(0))


def _played_here(visit: Visit) -> QuerySet[SceneRow]:
    if visit.place.private:
        return SceneRow.filter(chat_id=visit.place.chat_id)
    # Not by the chat's id, which changes when a group becomes a supergroup.
    return SceneRow.filter(table_id=visit.table.id, chat_id__lt=0)


async def _list(visit: Visit, skipped: int) -> None:
    t = visit.t
    rows = await _played_here(visit).order_by("-id").offset(skipped).limit(_PAGE + 1)
    acts = await ActRow.exists(table_id=visit.table.id)
    if not rows and not acts:
        raise Refusal("refused-log-empty")
    if len(rows) == 1 and not skipped and not await ActRow.exists(table_id=visit.table.id, scene_id=None):
        return await _send(visit, rows[0])
    keyboard = []
    for row in rows[:_PAGE]:
        scene = Scene.model_validate_json(row.scene)
        label = f"{visit.table.local(row.moved_at):%d.%m} {scene_label(sight_of(t, row.system, scene), scene)}"
        keyboard.append([Button(clipped(label), address("log", row.id))])
    turns = [
        *([visit.button(t.plain("log-newer"), "logs", max(0, skipped - _PAGE))] if skipped else []),
        *([visit.button(t.plain("log-older"), "logs", skipped + _PAGE)] if rows[_PAGE:] else []),
    ]
    last = [*([Button(t.plain("log-acts"), address("log-acts"))] if acts else []), visit.back()]
    return await visit.show(Screen(t("log-which"), [*keyboard, turns, last]))


async def _row(visit: Visit, target: Address) -> SceneRow:
    if not (row := await _played_here(visit).get_or_none(id=target.row_id(0))):
        raise Refusal("refused-old-button")
    return row


@routes.button("log")
async def send_log(visit: Visit, target: Address) -> None:
    await _send(visit, await _row(visit, target))


async def _send(visit: Visit, row: SceneRow) -> None:
    t, scene, moves = visit.t, Scene.model_validate_json(row.scene), await moves_of(row.id)
    sight = sight_of(t, row.system, scene)
    entries = [(move.id, entry) for move in moves for entry in move.entries]
    # A lobby tells no story, and all that came before the last setup is one.
    start = max(place for place, (_, entry) in enumerate(entries) if entry.setup)
    events: dict[int, list[Event]] = {}
    for move_id, entry in [] if scene.kind_name == Lobby.name else entries[start:]:
        events.setdefault(move_id, []).extend(entry.told)
    acts = await ActRow.filter(scene_id=row.id).order_by("id")
    placed: list[tuple[int, Sequence[Event] | LoggedAct]] = [*events.items()]
    placed += zip((act.after_move or 0 for act in acts), await _logged(visit, acts), strict=True)
    began = visit.table.local((await MoveRow.get(id=entries[start][0])).at)
    content = scene_log(sight, scene, began, [piece for _, piece in sorted(placed, key=lambda each: each[0])])
    journal = [[Button(t.plain("log-journal"), address("journal", row.id))]] if scene.over else []
    caption = t("log-caption", scene=scene_label(sight, scene))
    await visit.say(Screen(caption, journal, file=(f"scene-{began:%Y-%m-%d}-{row.id}.txt", content)))


async def _logged(visit: Visit, acts: list[ActRow]) -> list[LoggedAct]:
    names = {row.id: shown(row.name) for row in await PlayerRow.filter(id__in={act.actor or 0 for act in acts})}
    return [LoggedAct(visit.table.local(act.at), names.get(act.actor, "?"), act.text) for act in acts]


@routes.button("log-acts")
async def send_acts(visit: Visit, target: Address) -> None:
    if not (acts := await ActRow.filter(table_id=visit.table.id).order_by("id")):
        raise Refusal("refused-log-empty")
    content = acts_log(visit.t, await _logged(visit, acts))
    await visit.say(Screen(visit.t("log-acts-caption"), file=("gm-acts.txt", content)))


@routes.button("journal")
async def send_journal(visit: Visit, target: Address) -> None:
    row = await _row(visit, target)
    if not row.over:
        # Its dice include what is still hidden.
        raise Refusal("refused-journal-running")
    content = journal_file([entry for move in await moves_of(row.id) for entry in move.entries])
    await visit.say(Screen(visit.t("log-journal-caption"), file=(f"journal-{row.id}.json", content)))
