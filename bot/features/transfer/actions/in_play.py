"""What running scenes have done to their characters, whose rows are written only at the end."""

from collections.abc import Iterable

from bot.campaign.character import Character
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.unit_of_work import UnitOfWork
from engine.sheet import Sheet


async def sheets_in_play(work: UnitOfWork, characters: Iterable[Character]) -> dict[int, tuple[Sheet, int | None]]:
    """By character id: the sheet if its scene were stopped now, so with no wounds of training, and when it was hurt."""
    found: dict[int, tuple[Sheet, int | None]] = {}
    for character in characters:
        if not character.scene_id or (live := await LiveScene.load(work, character.scene_id)) is None:
            continue
        scene = live.scene
        # One that left and came back has its latest seat.
        if seat := max(
            (seat for seat, controller in scene.controllers.items() if controller.character == character.id), default=0
        ):
            sheet = scene.kind.outcome(scene.state.but(halted=True)).sheets.get(seat, character.sheet)
            hurt_at = work.now if sheet.harm > character.sheet.harm else character.row.hurt_at
            found[character.id] = sheet, hurt_at if sheet.hurt else None
    return found
