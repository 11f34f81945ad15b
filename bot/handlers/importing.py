"""/import: a file, its preview, and the GM's confirmation."""

import asyncio
from dataclasses import replace
from functools import partial
from io import BytesIO

from aiogram import Bot
from aiohttp import ClientError
from markupsafe import Markup

from bot.files.arrival import Arrival
from bot.files.cells import LARGEST_FILE, MEGABYTE, Page, ensure_small, is_workbook, read_workbook
from bot.files.faults import Faults
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.acts import record_act
from bot.play.player import Question
from bot.render.address import Address, code
from bot.render.card import command_buttons
from bot.render.names import shown
from bot.render.screen import Screen, paragraphs, visible
from bot.storage.models import CharacterRow
from engine.refusal import Refusal

routes = Routes()


@routes.command("import")
async def begin(visit: Visit, words: str) -> None:
    visit.ensure_gm()
    if not await _took_file(visit):
        await _await_file(visit, visit.t("import-about", most=LARGEST_FILE // MEGABYTE))


@routes.button("import-ask")
async def ask(visit: Visit, target: Address) -> None:
    visit.ensure_gm()
    await visit.ask(visit.t("import-ask"), "import")


@routes.answer("import")
async def answer(visit: Visit, target: Address, text: str) -> None:
    if not visit.is_gm():
        raise Refusal("refused-not-gm", then="start")
    if not await _took_file(visit):
        raise Refusal("import-refused-no-file", then="import")


async def _await_file(visit: Visit, text: Markup) -> None:
    """A screen that can be answered with a file, as well as by its buttons."""
    t = visit.t
    question = Question(chat_id=visit.place.chat_id, texts=(visible(text),), route="import", arguments=())
    await visit.player.note(question=question, upload="")
    send = visit.button(t.plain("import-send"), "import-ask")
    await visit.show(Screen(text, [[send], [visit.button(t.plain("import-templates"), "go", "export"), visit.back()]]))


async def _took_file(visit: Visit) -> bool:
    messages = (visit.message, visit.message.reply_to_message) if visit.message else ()
    document = next((message.document for message in messages if message and message.document), None)
    if document and (arrival := await _read(visit, document.file_id, document.file_size or 0)):
        await _preview(visit, arrival, document.file_id)
    return document is not None


async def _read(visit: Visit, file_id: str, size: int = 0) -> Arrival | None:
    """With None, the GM has been told what is wrong with the file."""
    try:
        ensure_small(size)
        file = visit.look_up(("file", file_id), partial(_download, file_id))
        if isinstance(file, Refusal):
            raise file
        return await Arrival.read(visit.t, visit.table, file)
    except Refusal as refusal:
        await _await_file(visit, Faults([visit.t.plain(refusal.key, **refusal.details)]).text(visit.t))
    except Faults as faults:
        await _await_file(visit, faults.text(visit.t))
    return None


async def _download(file_id: str, bot: Bot) -> bytes | list[Page] | Refusal:
    """A workbook is slow to open, so that too is done here, while no table is locked."""
    try:
        await bot.download(file_id, content := BytesIO())
        data = content.getvalue()
        ensure_small(len(data))
        return await asyncio.to_thread(read_workbook, data) if is_workbook(data) else data
    except Refusal as refusal:
        return refusal
    except ClientError:  # Its text holds the file's address, and so the token: it must not reach the log.
        return Refusal("refused-telegram")


async def _preview(visit: Visit, arrival: Arrival, file_id: str) -> None:
    t, summary = visit.t, arrival.summary(visit.t)
    await visit.player.note(upload=file_id)
    yes = visit.button(t.plain("import-yes"), "import", _file_code(visit, file_id), code({"shown": summary}))
    keyboard = [[replace(yes, style="success"), visit.button(t.plain("import-no"), "go", "import")]]
    await visit.show(Screen(paragraphs(t("import-preview"), summary), keyboard))


def _file_code(visit: Visit, file_id: str) -> str:
    return code({"table": visit.table.id, "file": file_id})


@routes.button("import")
async def confirm(visit: Visit, target: Address) -> None:
    visit.ensure_gm()
    file_id = visit.player.notes.upload
    if not file_id or target.word(0) != _file_code(visit, file_id):
        raise Refusal("import-refused-old")
    if not (arrival := await _read(visit, file_id)):
        return
    if target.word(1) != code({"shown": (summary := arrival.summary(visit.t))}):
        visit.toast(visit.reader.plain("import-moved"), alert=True)
        await _preview(visit, arrival, file_id)
        return
    t = visit.t
    await arrival.write(visit.work.now, visit.player.id)
    await visit.player.note(upload="")
    done = t("import-done", gm=shown(visit.player.row.name))
    await record_act(visit.work, visit.table, visit.player.id, t("import-act"))
    unowned = await CharacterRow.exists(table_id=visit.table.id, owner=None)
    text = paragraphs(done, summary, t("import-claim") if unowned else None)
    await visit.show(Screen(text, command_buttons(t, ["claim", "start"] if unowned else ["start"])))
