"""Yielding cannot be taken back, and its button lies beside others, so it takes a second press."""

from dataclasses import replace

from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.views.card_messages import card_key
from bot.features.scenes.views.open_panels import OpenPanels
from bot.features.scenes.views.sights import face_of, seen
from bot.handlers.visit import Visit
from bot.render.address import code
from bot.render.buttons import CloseForm, Pick
from bot.render.screen import Screen
from engine.prompt import Choice


def needs_asking(visit: Visit, live: LiveScene, target: Pick) -> bool:
    """A press that no longer fits is passed over, like any other."""
    scene, yielding, seat = live.scene, face_of(live).yielding, target.seat
    if target.sure or yielding is None or target.key != code(yielding) or scene.over or live.card.paused:
        return False
    playing = seat in scene.seats_of(visit.player.id) and scene.in_play(seat)
    return playing and (
        target.ahead or scene.fits(target.step, seat) or yielding in scene.kind.asides(scene.state, seat)
    )


async def ask_on_panel(visit: Visit, live: LiveScene, target: Pick) -> None:
    """In place of the pressed panel, and never in public, as the answer may be a sealed one."""
    t, outbox = visit.reader, visit.work.outbox
    stay = CloseForm(target.scene, target.step, target.seat, target.ahead).button(t.plain("yield-no"), style="primary")
    leave = replace(target, sure=True).button(t.plain("yield-yes"), style="danger")
    screen = Screen(t("yield-ask", **seen(live, t).who(target.seat)), [[stay], [leave]])
    if live.place.private:
        await live.note_shown(live.card.number, 0, live.story)
        await outbox.keep(card_key(live), live.place, screen, scene_id=live.id)
    elif visit.place.private and visit.pressed:
        await OpenPanels(outbox, live, visit.player.id).show_private(screen, visit.pressed)
    else:
        outbox.send_ephemeral(
            visit.place, visit.player.id, screen, visit.pressed_ephemeral, visit.cause, panel_of=live.id
        )


async def warned_first(visit: Visit, live: LiveScene, seat: int, choice: Choice) -> bool:
    """Whether this press on the shared keypad only warns. A pop-up is all that one player can be shown there."""
    here = f"{live.id} {live.scene.step}"
    if choice != face_of(live).yielding or visit.player.notes.warned == here:
        return False
    await visit.player.note(warned=here)
    visit.toast(visit.reader.plain("yield-press-again", **seen(live, visit.reader).who(seat)), alert=True)
    return True
