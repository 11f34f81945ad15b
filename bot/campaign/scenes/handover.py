"""A seat passes to another player, or to its tactics."""

from bot.campaign.character import Character
from bot.campaign.scenes.live_scene import LiveScene
from engine.referee.inputs import Handover


async def hand_over(live: LiveScene, seat: int, player: int | None) -> None:
    """The newcomer inherits no secret and gets a whole deadline. An owner gets the character's orders back."""
    character, step = live.scene.controller(seat).character, live.scene.step
    own = await Character.where(id=character, owner=player) if character and player else []
    was_awaited = seat in live.scene.awaited
    await live.play(Handover(seat, {"player": player, "orders": own[0].orders if own else {}}))
    # A seat that was not awaited before has been called by the move itself.
    if live.scene.step == step and was_awaited and seat in live.scene.awaited:
        live.restart_timer()
        await live.post_anew(calling=True)
