"""Logs and journals as files. They may be long, so they are made outside any transaction, a few moves at a time."""

from collections.abc import AsyncIterator
from datetime import datetime

from bot.campaign.gm_actions import acts_after
from bot.campaign.player import Player
from bot.campaign.scenes.finding import hidden_from
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.scenes.moves import moves_backwards
from bot.campaign.table import Table
from bot.features.gm.views.gm_action import tell_action
from bot.features.log.views.journal import journal_file
from bot.features.log.views.text import LoggedAct, acts_log, logged_move, scene_log
from bot.features.scenes.views.sights import seen
from bot.render.texts import Texts
from engine.referee.journal import since_start

MOST_MOVES_LOGGED = 10_000
_ACTS_AT_ONCE = 25


async def scene_log_file(t: Texts, table: Table, live: LiveScene, last_move: int) -> tuple[datetime, bytes]:
    """With the time at which the scene began. What led to its last setup, such as a lobby, is left out.

    So are the moves after `last_move`, which `live` has not seen.
    """
    sight, began = seen(live, t), live.moved_at
    course: list[tuple[int, str | LoggedAct]] = []
    async for move in moves_backwards(live.id, last_move):
        course.append((move.id, logged_move(sight, live.scene, since_start(move.entries))))
        if any(entry.setup for entry in move.entries):
            began = move.at
            break
    course += [placed async for placed in _logged_acts(t, table, live.id)]
    in_order = [piece for _, piece in sorted(course, key=lambda placed: placed[0])]
    return table.local(began), scene_log(sight, live.scene, table.local(began), in_order)


async def acts_log_file(t: Texts, table: Table, chat_id: int | None = None) -> bytes:
    """With a chat, without the acts in scenes that it was not invited to."""
    return acts_log(t, [act async for _, act in _logged_acts(t, table, None, chat_id)])


async def scene_journal_file(scene_id: int) -> bytes:
    moves = [[entry.model_dump_json() for entry in move.entries] async for move in moves_backwards(scene_id)]
    return journal_file([entry for move in reversed(moves) for entry in move])


async def _logged_acts(
    t: Texts, table: Table, scene_id: int | None, chat_id: int | None = None
) -> AsyncIterator[tuple[int, LoggedAct]]:
    """Each with the id of the move that it followed."""
    last = 0
    while acts := await acts_after(last, _ACTS_AT_ONCE, table.id, scene_id):
        players = await Player.known(player for act in acts for player in (act.actor, act.subject))
        hidden = await hidden_from(table, chat_id, [act.scene_id or 0 for act in acts]) if chat_id else ()
        for act in (each for each in acts if each.scene_id not in hidden):
            gm, subject = players.get(act.actor or 0), players.get(act.subject or 0)
            text = tell_action(t, act.action, subject)
            yield act.after_move, LoggedAct(table.local(act.at), gm.name if gm else "?", text)
        last = acts[-1].id
