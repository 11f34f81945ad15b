"""A database of groups, each with ten characters and one fight in play."""

import sqlite3
import time
from contextlib import closing
from itertools import cycle

from bot.campaign.calendar import DAY
from bot.campaign.character import MOST_A_TABLE
from bot.campaign.clans import MOST_CLANS
from bot.campaign.player import Notes
from bot.campaign.scenes.card_state import CardState, Timer
from bot.campaign.table import Table
from bot.features.linking.actions.codes import MOST_CHATS
from bot.render.address import address, code
from bot.storage.database import database
from bot.storage.models import (
    AttendanceRow,
    CharacterRow,
    ChatLinkRow,
    ClanRow,
    OutboxRow,
    PartRow,
    PlayerRow,
    SceneRow,
    TableRow,
)
from engine.catalog import systems
from engine.dice import LiveDice
from engine.referee.advance import begin
from engine.referee.scene import Controller, Scene
from engine.state import Seat, Setup

CHARACTERS_A_TABLE = 10
CARD = 1
YEAR = 365 * 24 * 3600


def duel_of(system):
    rules = system.rules()
    opening = next(each for each in system.openings(rules) if not each.party)
    sheet = next(iter(system.builds(rules).values()))
    seats = tuple(Seat(id=n, name=f"Боец {n}", gender="m", sheet=sheet, side=n) for n in (1, 2))
    setup = Setup(kind=opening.kind, seats=seats, rules=rules, terms=opening.terms)
    return (
        system.name,
        sheet.model_dump_json(),
        begin(setup, {n: Controller(player=n) for n in (1, 2)}, LiveDice(1)).scene,
    )


def url_of(database):
    """A file, or the address of a database on a server."""
    return database if "://" in str(database) else f"sqlite://{database}"


async def populate(path, tables, at_the_limits=False, shared_buttons=True):
    """On shared buttons every press costs one edit, as the bare bot's does."""
    now = int(time.time())
    cats = systems()["cats"]
    tired = next(iter(cats.builds(cats.rules()).values())).shifted("spirit", spent=2).model_dump_json()
    models = (TableRow, ChatLinkRow, PlayerRow, CharacterRow, SceneRow, AttendanceRow, PartRow, OutboxRow, ClanRow)
    rows = {model: [] for model in models}
    async with database(url_of(path)):
        for number, (system, sheet, scene) in zip(range(1, tables + 1), cycle(map(duel_of, systems().values()))):
            table = Table.new_row(-number, "Group", "ru", now)
            table.id, table.night_at = number, now + YEAR
            table.settings = Table(table).settings.but(shared_buttons=shared_buttons).model_dump_json()
            rows[TableRow].append(table)
            rows[ChatLinkRow].append(Table.first_chat_link(table))
            ids = range(number * CHARACTERS_A_TABLE, (number + 1) * CHARACTERS_A_TABLE)
            seen_today = Notes(chats={-number: now // DAY}).model_dump_json(exclude_defaults=True)
            for each in ids:
                busy = {"system": system, "sheet": sheet, "scene_id": number}
                columns = busy if each in ids[:2] else {"system": "cats", "sheet": tired}
                rows[PlayerRow].append(PlayerRow(id=each, name="Player", language="ru", notes=seen_today))
                rows[CharacterRow].append(
                    CharacterRow(id=each, table_id=number, owner=each, name=f"Боец {each}", gender="m", **columns)
                )
            controllers = {seat: Controller(player=ids[seat - 1], character=ids[seat - 1]) for seat in (1, 2)}
            # Both players count as at the table, so that the card is never posted anew.
            card = CardState(language="ru", seen=dict.fromkeys(ids[:2], now + YEAR), timer=Timer(deadline=now + YEAR))
            documents = {"scene": scene.but(controllers=controllers).model_dump_json(), "card": card.model_dump_json()}
            times = {"moved_at": now, "due_at": now + YEAR}
            rows[SceneRow].append(
                SceneRow(id=number, table_id=number, system=system, chat_id=-number, **documents, **times)
            )
            for model in (AttendanceRow, PartRow):
                rows[model] += [model(scene_id=number, player=player) for player in ids[:2]]
            card_message = {"key": f"card:{number}:1", "message_id": CARD, "kept": True, "pending": False}
            rows[OutboxRow].append(OutboxRow(chat_id=-number, text="", **card_message))
            if at_the_limits:
                _fill(rows, number, tired)
        for model, made in rows.items():
            await model.bulk_create(made, batch_size=1000)


def _fill(rows, table, sheet):
    """As many chats, clans and characters as a table may have."""
    clans = range(table * MOST_CLANS, (table + 1) * MOST_CLANS)
    rows[ClanRow] += [ClanRow(id=clan, table_id=table, name=f"Племя {clan}") for clan in clans]
    chats = (-(10**6) * chat - table for chat in range(1, MOST_CHATS))
    rows[ChatLinkRow] += [ChatLinkRow(id=chat, table_id=table, role="linked", title="Linked") for chat in chats]
    for number in range(CHARACTERS_A_TABLE, MOST_A_TABLE):
        columns = {"name": f"Кот {number}", "gender": "m", "system": "cats", "clan_id": clans[number % MOST_CLANS]}
        rows[CharacterRow].append(CharacterRow(id=10**6 * number + table, table_id=table, sheet=sheet, **columns))


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def next_presses(path, count):
    """A legal move in each of that many scenes, the least played first, as (chat, player, callback data)."""
    return presses_in(sql(path, least_played(count)))


def least_played(count):
    order = "order by (select count(*) from moves where scene_id = scenes.id), id"
    return f"select id, scene from scenes where not over {order} limit {count}"


def presses_in(scenes):
    dice, presses = LiveDice(1), []
    for scene_id, stored in scenes:
        scene = Scene.model_validate_json(stored)
        prompt = scene.prompts[scene.awaited[0]]
        choice = scene.kind.by_tactics(scene.state, prompt, dice)
        move = ("key", code(choice)) if choice in prompt.options else ("seal",)
        presses.append(
            (-scene_id, scene.controller(prompt.seat).player, address(move[0], scene_id, scene.step, *move[1:]))
        )
    return presses
