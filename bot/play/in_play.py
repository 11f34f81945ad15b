"""What running scenes have done to their characters, whose rows are written only at the end."""

from collections.abc import Iterable

from bot.play.cast import tied
from bot.play.character import Character
from bot.play.live_scene import LiveScene
from bot.play.work import Work
from engine.sheet import Sheet


async def sheets_in_play(work: Work, characters: Iterable[Character]) -> dict[int, tuple[Sheet, int | None]]:
    """By character id: the sheet if its scene were stopped now, so with no wounds of training, and when it was hurt."""
    busy = {each.id: each for each in characters if each.scene_id}
    found: dict[int, tuple[Sheet, int | None]] = {}
    for scene_id in sorted({each.scene_id or 0 for each in busy.values()}):
        if (live := await LiveScene.load(work, scene_id)) is None:
            continue
        state = live.scene.state
        sheets = live.scene.kind.outcome(state.but(halted=True)).sheets
        for character, seat in tied(live.scene).items():
            if character in busy:
                sheet = sheets.get(seat) or state.seat(seat).sheet
                hurt_at = busy[character].row.hurt_at or live.card.hurt_at.get(seat)
                found[character] = sheet, hurt_at if sheet.hurt else None
    return found
