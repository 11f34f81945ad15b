"""What a chat or a topic is: a clan's camp, a system's ground, or closed to play."""

from bot.campaign.clans import Clan
from bot.campaign.place import Place
from bot.campaign.table import CLOSED
from bot.features.clans import actions
from bot.features.clans.views.buttons import MarkPlace
from bot.features.gm.views.tools import GmRoutes
from bot.handlers.visit import Visit
from bot.render.buttons import Go, command_buttons
from bot.render.face import faces
from bot.render.screen import Screen, flowed
from engine.refusal import Refusal

routes = GmRoutes()

_ORDINARY = "plain"
_UNDO = "un"


@routes.press(MarkPlace)
async def _mark(visit: Visit, target: MarkPlace) -> None:
    t, table, here = visit.t, visit.table, Place(visit.place.chat_id, visit.place.topic_id)
    camps = {f"camp.{clan.id}": clan for clan in await Clan.of_table(table)}
    labels = {mark: t.plain("place-camp-of", clan=clan.name) for mark, clan in camps.items()}
    for name in table.systems:
        labels |= {f"{name}.{each}": label for each, label in faces()[name].grounds(t, table.rules(name)).items()}
    labels |= {CLOSED: t.plain("place-closed"), _ORDINARY: t.plain("place-ordinary")}
    if table.private or (target.mark and target.mark.removeprefix(_UNDO) not in labels):
        raise Refusal("refused-old-button")
    camped = [mark for mark, clan in camps.items() if clan.camp_place == here]
    if not target.mark:
        present = {*camped, table.mark_at(here) or ("" if camped else _ORDINARY)}
        buttons = (
            visit.offer(f"✓ {label}" if mark in present else label, MarkPlace(_UNDO + mark if mark in camped else mark))
            for mark, label in labels.items()
        )
        return await visit.show(Screen(t("place-ask"), [*flowed(buttons), [visit.back(Go("clan"))]]))
    if target.mark.startswith(_UNDO):
        if (mark := target.mark.removeprefix(_UNDO)) not in camped:
            raise Refusal("refused-old-button")
        await actions.set_camp(visit, camps[mark], None)
        return await visit.announce(Screen(t("place-camp-struck", clan=camps[mark].name)))
    # A place may be a ground and several clans' camp at once.
    if target.mark in camps:
        await actions.set_camp(visit, camps[target.mark], here)
    else:
        await actions.mark(visit, here, "" if target.mark == _ORDINARY else target.mark)
    for mark in camped if target.mark == _ORDINARY else ():
        await actions.set_camp(visit, camps[mark], None)
    sort = "camp" if target.mark in camps else target.mark if target.mark in (CLOSED, _ORDINARY) else "ground"
    name = camps[target.mark].name if sort == "camp" else labels[target.mark]
    onward = command_buttons(t, ["clan"]) if sort == "camp" else []
    return await visit.announce(Screen(t("place-marked", sort=sort, name=name), onward))
