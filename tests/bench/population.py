"""A database of groups, each with ten characters and one fight in play."""

import sqlite3
import time
from contextlib import closing
from itertools import cycle

from bot.play.calendar import DAY
from bot.play.card_state import CardState, Timer
from bot.play.player import Notes
from bot.play.table import Table
from bot.render.address import address, code
from bot.storage.database import database
from bot.storage.models import AttendanceRow, BindingRow, CharacterRow, PartRow, PlayerRow, PostRow, SceneRow, TableRow
from engine.advance import begin
from engine.catalog import systems
from engine.dice import LiveDice
from engine.scene import Holder, Scene
from engine.state import Seat, Setup

CHARACTERS_A_TABLE = 10
SCENES_PLAYED = 1000
"""As many in a large database as in a small one, so that the scenes of both are equally far on."""
CARD = 1
YEAR = 365 * 24 * 3600


def duel_of(system):
    rules = system.rules()
    opening = next(each for each in system.openings(rules) if not each.party)
    sheet = next(iter(system.builds(rules).values()))
    seats = tuple(Seat(id=n, name=f"Боец {n}", gender="m", sheet=sheet, side=n) for n in (1, 2))
    setup = Setup(kind=opening.kind, seats=seats, rules=rules, terms=opening.terms)
    return system.name, sheet.model_dump_json(), begin(setup, {n: Holder(player=n) for n in (1, 2)}, LiveDice(1)).scene


async def populate(path, tables):
    now = int(time.time())
    cats = systems()["cats"]
    tired = next(iter(cats.builds(cats.rules()).values())).shifted("spirit", spent=2).model_dump_json()
    models = (TableRow, BindingRow, PlayerRow, CharacterRow, SceneRow, AttendanceRow, PartRow, PostRow)
    rows = {model: [] for model in models}
    async with database(f"sqlite://{path}"):
        for number, (system, sheet, scene) in zip(range(1, tables + 1), cycle(map(duel_of, systems().values()))):
            table = Table.new_row(-number, "Group", "ru", now)
            table.id, table.night_at = number, now + YEAR
            # On the keypad every press costs one edit, as the bare bot's does.
            table.settings = Table(table).settings.but(shared_buttons=True).model_dump_json()
            rows[TableRow].append(table)
            rows[BindingRow].append(Table.first_binding(table))
            ids = range(number * CHARACTERS_A_TABLE, (number + 1) * CHARACTERS_A_TABLE)
            seen_today = Notes(chats={-number: now // DAY}).model_dump_json(exclude_defaults=True)
            for each in ids:
                busy = {"system": system, "sheet": sheet, "scene_id": number}
                columns = busy if each in ids[:2] else {"system": "cats", "sheet": tired}
                rows[PlayerRow].append(PlayerRow(id=each, name="Player", language="ru", notes=seen_today))
                rows[CharacterRow].append(
                    CharacterRow(id=each, table_id=number, owner=each, name=f"Боец {each}", gender="m", **columns)
                )
            holders = {seat: Holder(player=ids[seat - 1], character=ids[seat - 1]) for seat in (1, 2)}
            # Both players count as at the table, so that the card is never posted anew.
            card = CardState(language="ru", seen=dict.fromkeys(ids[:2], now + YEAR), timer=Timer(deadline=now + YEAR))
            documents = {"scene": scene.but(holders=holders).model_dump_json(), "card": card.model_dump_json()}
            times = {"moved_at": now, "due_at": now + YEAR}
            rows[SceneRow].append(
                SceneRow(id=number, table_id=number, system=system, chat_id=-number, **documents, **times)
            )
            for model in (AttendanceRow, PartRow):
                rows[model] += [model(scene_id=number, player=player) for player in ids[:2]]
            card_post = {"key": f"card:{number}:1", "message_id": CARD, "kept": True, "pending": False}
            rows[PostRow].append(PostRow(chat_id=-number, text="", **card_post))
        for model, made in rows.items():
            await model.bulk_create(made, batch_size=1000)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def next_presses(path, count):
    """A legal move in each of that many scenes, the least played first, as (chat, player, callback data)."""
    dice, presses = LiveDice(1), []
    stride = max(1, sql(path, "select count(*) from scenes")[0][0] // SCENES_PLAYED)
    least_played = "order by (select count(*) from moves where scene_id = scenes.id), id"
    for scene_id, stored in sql(
        path, f"select id, scene from scenes where not over and id % ? = 0 {least_played} limit ?", stride, count
    ):
        scene = Scene.model_validate_json(stored)
        prompt = scene.prompts[scene.awaited[0]]
        choice = scene.kind.by_tactics(scene.state, prompt, dice)
        move = ("key", code(choice)) if choice in prompt.options else ("seal",)
        presses.append((-scene_id, scene.holder(prompt.seat).player, address(move[0], scene_id, scene.step, *move[1:])))
    return presses
