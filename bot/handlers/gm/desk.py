"""What all the GM's tools share: the check at the door, and the announcement of an act."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from markupsafe import Markup

from bot.handlers.routes import AnswerHandler, ButtonHandler, CommandHandler, Routes
from bot.handlers.visit import Visit
from bot.play.acts import record_act
from bot.play.character import Character
from bot.play.live_scene import LiveScene
from bot.render.address import Address, address
from bot.render.names import shown
from bot.render.screen import Button, Screen, lines, mention
from bot.storage.models import CharacterRow, PlayerRow, SceneRow
from engine.refusal import Refusal

P = ParamSpec("P")


def _for_gms(handler: Callable[Concatenate[Visit, P], Awaitable[None]]) -> Any:
    @wraps(handler)
    async def guarded(visit: Visit, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not visit.is_gm():
            # With a next step named, a typed answer is not asked for again.
            raise Refusal("refused-not-gm", then="start")
        await handler(visit, *args, **kwargs)

    return guarded


class GmRoutes(Routes):
    def command(self, name: str) -> Callable[[CommandHandler], CommandHandler]:
        serve = super().command(name)
        return lambda handler: serve(_for_gms(handler))

    def button(self, name: str, table: bool = True) -> Callable[[ButtonHandler], ButtonHandler]:
        serve = super().button(name)
        return lambda handler: serve(_for_gms(handler))

    def answer(self, name: str) -> Callable[[AnswerHandler], AnswerHandler]:
        serve = super().answer(name)
        return lambda handler: serve(_for_gms(handler))


def stale() -> Refusal:
    return Refusal("refused-gm-stale", then="gm")


async def announce(visit: Visit, text: Markup, live: LiveScene | None = None, last: bool = True) -> None:
    """Journals an act, and tells it in place of the menu. Unless it is `last`, another menu follows it."""
    await record_act(visit.work, visit.table, visit.player.id, text, live.row.id if live else None)
    told = lines(visit.t("gm-by", name=shown(visit.player.row.name)), text)
    again = [[Button(visit.t.plain("go-gm"), address("go", "gm"))]] if last else []
    await visit.show(Screen(told, again))
    if live and not live.scene.over and live.place != visit.place:
        await visit.work.outbox.send(live.place, Screen(told))


async def table_scene(visit: Visit, scene_id: int) -> LiveScene:
    """One of this table's, wherever it is shown. Another table's is not even locked."""
    ours = await SceneRow.exists(id=scene_id, table_id=visit.table.id)
    if not ours or not (live := await LiveScene.load(visit.work, scene_id)):
        raise stale()
    return live


async def running_scene(visit: Visit, target: Address) -> LiveScene:
    live = await table_scene(visit, target.row_id(0))
    if live.scene.over:
        raise Refusal("refused-scene-over", then="gm")
    return live


async def table_character(visit: Visit, character_id: int) -> Character:
    if not (found := await Character.where(id=character_id, table_id=visit.table.id)):
        raise stale()
    return found[0]


async def table_players(visit: Visit) -> dict[int, str]:
    """The names of this GM, the appointed ones, and everyone with a character here."""
    owners = await CharacterRow.filter(table_id=visit.table.id, owner_left=False).values_list("owner")
    known = {visit.player.id, *visit.table.settings.gms, *(owner for (owner,) in owners if owner)}
    return {row.id: shown(row.name) for row in await PlayerRow.filter(id__in=known).order_by("name", "id")}


async def player_mention(player: int) -> Markup:
    row = await PlayerRow.get_or_none(id=player)
    return mention(player, shown(row.name) if row else "?")
