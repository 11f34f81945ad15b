"""/log: this chat's scenes and its GMs' acts, as files. Anyone may ask."""

from bot.campaign.gm_actions import has_acts
from bot.campaign.scenes.fates import last_move
from bot.campaign.scenes.finding import one_played_in, played_in
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.scenes.moves import count_moves
from bot.features.log.views.files import MOST_MOVES_LOGGED, acts_log_file, scene_journal_file, scene_log_file
from bot.features.log.views.text import rolls_log
from bot.features.roll.actions import latest
from bot.features.scenes.views.sights import label_of
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import OfScene
from bot.render.paging import clipped
from bot.render.payload import Payload, RowId
from bot.render.screen import Screen, flowed
from engine.refusal import Refusal

routes = Routes()

_PAGE = 8
_MOST_ROLLS = 200


class _Page(Payload, route="logs"):
    skipped: RowId


class _Log(OfScene, route="log"):
    pass


class _Journal(OfScene, route="journal"):
    pass


class _Acts(Payload, route="log-acts"):
    pass


class _Rolls(Payload, route="log-rolls"):
    pass


@routes.command("log")
async def log(visit: Visit, words: str) -> None:
    await _list(visit, 0)


@routes.press(_Page)
async def turn_page(visit: Visit, target: _Page) -> None:
    await _list(visit, target.skipped)


async def _list(visit: Visit, skipped: int) -> None:
    t, table = visit.t, visit.table
    scenes, acts = await played_in(visit.work, table, skipped, _PAGE + 1, visit.place.chat_id), await has_acts(table)
    rolled = await latest(table, visit.place.chat_id, 1)
    if not (scenes or acts or rolled):
        raise Refusal("refused-log-empty")
    if len(scenes) == 1 and not skipped and not rolled and not await has_acts(table, outside_scenes=True):
        return await _send(visit, scenes[0])
    keyboard = [
        [_Log(live.id).button(clipped(f"{table.local(live.moved_at):%d.%m} {label_of(live, t)}"))]
        for live in scenes[:_PAGE]
    ]
    turns = [
        *([visit.offer(t.plain("log-newer"), _Page(max(0, skipped - _PAGE)))] if skipped else []),
        *([visit.offer(t.plain("log-older"), _Page(skipped + _PAGE))] if scenes[_PAGE:] else []),
    ]
    others = {"log-rolls": _Rolls() if rolled else None, "log-acts": _Acts() if acts else None}
    last = flowed([*(each.button(t.plain(key)) for key, each in others.items() if each), visit.back()])
    return await visit.show(Screen(t("log-which"), [*keyboard, turns, *last]))


async def _named(visit: Visit, target: OfScene) -> LiveScene:
    if not (live := await one_played_in(visit.work, visit.table, target.scene, visit.place.chat_id)):
        raise Refusal("refused-old-button")
    return live


async def _ensure_short(live: LiveScene) -> None:
    if await count_moves(live.id) > MOST_MOVES_LOGGED:
        raise Refusal("refused-log-long", most=MOST_MOVES_LOGGED)


@routes.press(_Log)
async def send_log(visit: Visit, target: _Log) -> None:
    await _send(visit, await _named(visit, target))


async def _send(visit: Visit, live: LiveScene) -> None:
    t, table = visit.t, visit.table
    await _ensure_short(live)
    last = await last_move(live.id) or 0
    began, content = visit.look_up(("log", live.id), lambda _: scene_log_file(t, table, live, last))
    journal = [[_Journal(live.id).button(t.plain("log-journal"))]] if live.scene.over else []
    caption = t("log-caption", scene=label_of(live, t))
    await visit.say(Screen(caption, journal, file=(f"scene-{began:%Y-%m-%d}-{live.id}.txt", content)))


@routes.press(_Acts)
async def send_acts(visit: Visit, target: _Acts) -> None:
    t, table = visit.t, visit.table
    if not await has_acts(table):
        raise Refusal("refused-log-empty")
    content = visit.look_up("acts", lambda _: acts_log_file(t, table, visit.place.chat_id))
    await visit.say(Screen(t("log-acts-caption"), file=("gm-acts.txt", content)))


@routes.press(_Rolls)
async def _send_rolls(visit: Visit, target: _Rolls) -> None:
    if not (rolls := await latest(visit.table, visit.place.chat_id, _MOST_ROLLS)):
        raise Refusal("refused-log-empty")
    content = rolls_log((visit.table.local(each.at), each.told) for each in rolls)
    await visit.say(Screen(visit.t("log-rolls-caption", most=_MOST_ROLLS), file=("rolls.txt", content)))


@routes.press(_Journal)
async def send_journal(visit: Visit, target: _Journal) -> None:
    live = await _named(visit, target)
    if not live.scene.over:
        # Its dice include what is still hidden.
        raise Refusal("refused-journal-running")
    await _ensure_short(live)
    content = visit.look_up("journal", lambda _: scene_journal_file(live.id))
    await visit.say(Screen(visit.t("log-journal-caption"), file=(f"journal-{live.id}.json", content)))
