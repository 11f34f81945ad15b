"""/import: a file, its preview, and the GM's confirmation."""

from functools import partial
from weakref import WeakKeyDictionary

from aiogram import Bot
from aiogram.client.session.base import BaseSession
from markupsafe import Markup

from bot.files.arrival import Arrival, basis_of
from bot.files.cells import LARGEST_FILE, MEGABYTE, ensure_small
from bot.files.download import download
from bot.files.faults import Faults
from bot.files.readers import ReaderFailed, Readers, read_apart
from bot.files.reading import Basis, Reading
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.acts import Deed, record
from bot.play.character import Character, has_unowned
from bot.play.scenes import follow_language
from bot.render.address import code
from bot.render.buttons import Go
from bot.render.card import command_buttons
from bot.render.payload import Payload
from bot.render.screen import Screen, paragraphs
from engine.refusal import Refusal

routes = Routes()

_MOST_READINGS = 3
_READERS: WeakKeyDictionary[BaseSession, Readers] = WeakKeyDictionary()
"""Each running bot has its own."""


class _AskForFile(Payload, route="import-ask"):
    pass


class _SentFile(Payload, route="import"):
    pass


class _Confirm(Payload, route="import"):
    file: str
    shown: str


@routes.command("import")
async def begin(visit: Visit, words: str) -> None:
    visit.ensure_gm()
    if not await _took_file(visit):
        await _await_file(visit, visit.t("import-about", most=LARGEST_FILE // MEGABYTE))


@routes.press(_AskForFile)
async def ask(visit: Visit, target: _AskForFile) -> None:
    visit.ensure_gm()
    await visit.ask_for(visit.t("import-ask"), _SentFile())


@routes.reply(_SentFile)
async def answer(visit: Visit, target: _SentFile, text: str) -> None:
    if not visit.is_gm():
        raise Refusal("refused-not-gm", then="start")
    if not await _took_file(visit):
        raise Refusal("import-refused-no-file", then="import")


async def _await_file(visit: Visit, text: Markup) -> None:
    """A screen that can be answered with a file, as well as by its buttons."""
    t = visit.t
    await visit.await_reply(text, _SentFile())
    await visit.player.note(upload="")
    send, templates = (
        visit.offer(t.plain("import-send"), _AskForFile()),
        visit.offer(t.plain("import-templates"), Go("export")),
    )
    await visit.announce(Screen(text, [[send], [templates, visit.back_to()]]))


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
        arrival = await _arrival(visit, file_id)
    except Refusal as refusal:
        faults = Faults([visit.t.plain(refusal.key, **refusal.details)])
    except Faults as found:
        faults = found
    else:
        if arrival is None:
            raise Refusal("import-refused-restless", then="import")
        return arrival
    await _await_file(visit, faults.text(visit.t))
    return None


async def _arrival(visit: Visit, file_id: str) -> Arrival | None:
    """Play goes on while a file is read, so it is read again if the table has changed in a way that matters to it."""
    t, table = visit.t, visit.table
    characters = await Character.of_table(table)
    now = basis_of(t, table, characters)
    for attempt in range(_MOST_READINGS):
        then, outcome = visit.look_up(("file", file_id, attempt), partial(_fetch, visit.player.id, file_id, now))
        if isinstance(outcome, Exception):
            raise outcome
        if outcome.holds(then, now):
            return Arrival.of(t, table, characters, outcome)
    return None


async def _fetch(player: int, file_id: str, basis: Basis, bot: Bot) -> tuple[Basis, Reading | Exception]:
    """What is raised from here is no fault of the file's, so the GM is not asked to mend it and a preview stands."""
    async with _READERS.setdefault(bot.session, Readers()).turn(player):
        file = await download(bot, file_id)
        try:
            return basis, await read_apart(file, basis)
        except (Refusal, Faults, ReaderFailed) as error:
            return basis, error


async def _preview(visit: Visit, arrival: Arrival, file_id: str) -> None:
    t, summary = visit.t, arrival.summary(visit.t)
    await visit.player.note(upload=file_id)
    yes = _Confirm(_file_code(visit, file_id), code({"shown": summary}))
    keyboard = [
        [yes.button(t.plain("import-yes"), visit.player.id, "success"), visit.offer(t.plain("import-no"), Go("import"))]
    ]
    await visit.announce(Screen(paragraphs(t("import-preview"), summary), keyboard))


def _file_code(visit: Visit, file_id: str) -> str:
    return code({"table": visit.table.id, "file": file_id})


@routes.press(_Confirm)
async def confirm(visit: Visit, target: _Confirm) -> None:
    visit.ensure_gm()
    file_id = visit.player.notes.upload
    if not file_id or target.file != _file_code(visit, file_id):
        raise Refusal("import-refused-old")
    if not (arrival := await _read(visit, file_id)):
        return
    if target.shown != code({"shown": (summary := arrival.summary(visit.t))}):
        visit.toast(visit.reader.plain("import-moved"), alert=True)
        await _preview(visit, arrival, file_id)
        return
    t, language = visit.t, visit.table.settings.language
    await arrival.write(visit.work.now, visit.player.id)
    if visit.table.settings.language != language:
        await follow_language(visit.work, visit.table)
    await visit.player.note(upload="")
    done = t("import-done", gm=visit.player.name)
    await record(visit.work, visit.table, visit.player.id, Deed(what="import"))
    unowned = await has_unowned(visit.table)
    text = paragraphs(done, summary, t("import-claim") if unowned else None)
    await visit.announce(Screen(text, command_buttons(t, ["claim", "start"] if unowned else ["start"])))
