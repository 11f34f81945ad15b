"""A player's panel as a whole message: an ephemeral one in the scene's group, or one in their private chat."""

from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup

from bot.play.live_scene import LiveScene
from bot.play.place import Place
from bot.play.player import Player
from bot.play.seating import own_seats
from bot.presenting.links import scene_link
from bot.presenting.outbox import Outbox
from bot.presenting.retelling import retold
from bot.presenting.views import face_of, seen
from bot.render.buttons import OpenPanel
from bot.render.card_keys import tool_buttons
from bot.render.figures import moment
from bot.render.panel import Panel
from bot.render.screen import TEXT_LIMIT, Keyboard, Screen, flowed, folded, lines, paragraphs, visible, width
from bot.render.texts import Texts
from bot.telegram.ephemeral import Cause

_MOVES_RETOLD = 3
"""In private, where the card is out of sight."""


@dataclass(frozen=True)
class PanelRequest:
    live: LiveScene
    player: Player
    place: Place
    message_id: int | None = None
    """The panel that it takes the place of."""
    cause: Cause | None = None
    seat: int = 0
    """With 0, the one that is awaited."""
    changing: bool = False


async def show_panel(outbox: Outbox, request: PanelRequest, secret: str) -> None:
    screen, place = panel_screen(request, secret), request.place
    if not place.private:
        outbox.whisper(place, request.player.id, screen, request.message_id, request.cause, panel_of=request.live.id)
    elif request.message_id:
        await outbox.replace(place, request.message_id, screen)
    else:
        await outbox.send(place, screen)


def panel_screen(request: PanelRequest, secret: str, heading: Markup | None = None) -> Screen:
    live, private, t = request.live, request.place.private, Texts(request.player.language)
    sight, face = seen(live, t), face_of(live)
    asking, keyboard = _own_part(request, t, secret)
    if private:
        head = lines(heading or t("panel-from", chat=live.table.title[:40]), face.title(sight), face.board(sight))
        story, keyboard = _story(live, t, _MOVES_RETOLD), [*keyboard, scene_link(t, live)]
    else:
        # A panel that has just been opened lies under the card. One that is played on may have pushed it out of sight.
        head, story = Markup(), _story(live, t, 1 if request.message_id else 0)
    text = paragraphs(head, story, asking)
    return Screen(text if width(visible(text)) <= TEXT_LIMIT else paragraphs(head, asking), keyboard)


def _own_part(request: PanelRequest, t: Texts, secret: str) -> tuple[Markup, Keyboard]:
    live, scene, player = request.live, request.live.scene, request.player.id
    if scene.over:
        return t("panel-over"), []
    if not any(scene.kind.keeps(scene.state, seat) for seat in scene.seats_of(player)):
        return t("panel-out"), []
    seats, sight = own_seats(live, player), seen(live, t)
    # Once a seat has answered, the player's next awaited one takes over, unless this one was asked for by name.
    stays = request.changing or request.seat in scene.drafts or request.seat in scene.awaited
    seat = request.seat if request.seat in seats and (stays or seats[0] not in scene.awaited) else seats[0]
    refresh = OpenPanel(live.id).button(t.plain("panel-refresh"))
    if live.card.paused or scene.runs_on:
        return t("card-paused" if live.card.paused else "card-runs-on"), [[refresh]]
    panel = Panel(t, live.system, scene, live.id, seat, secret, request.changing)
    others = flowed(
        OpenPanel(live.id, other, changing=True).button(t.plain("pad-as", name=sight.names[other]))
        for other in seats
        if other != seat
    )
    has_tools = face_of(live).offers_tools(sight, scene.kind.gathering(scene.state))
    tools = tool_buttons(sight, live.id) if has_tools else []
    text = lines(t("pad-as", name=sight.names[seat]) if others else None, panel.text(), _status(live, t, seat))
    return text or t("panel-choose"), [*panel.keyboard(), *others, tools, [] if seat in scene.awaited else [refresh]]


def _status(live: LiveScene, t: Texts, seat: int) -> Markup | None:
    scene, sight, deadline = live.scene, seen(live, t), live.card.timer.deadline
    if seat in scene.awaited:
        timed = deadline and not scene.kind.gathering(scene.state)
        return t("panel-until", deadline=moment(live.table.local(deadline))) if deadline and timed else None
    waiting = t("panel-waiting", names=", ".join(sight.names[each] for each in scene.awaited))
    return lines(waiting, t("panel-post") if live.card.posting == seat else None)


def _story(live: LiveScene, t: Texts, moves: int) -> Markup:
    sight = seen(live, t)
    told = filter(None, (retold(live.id, sight, live.scene, passage) for passage in reversed(live.story)))
    *earlier, latest = [*reversed(list(islice(told, moves)))] or [Markup()]
    return lines(folded(lines(*earlier)) if earlier else None, latest)
