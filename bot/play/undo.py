"""Taking back a scene's last move, with all that it did to characters and the camp."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.play import cast
from bot.play.character import Character
from bot.play.live_scene import ENTRIES, LiveScene
from bot.play.moves import Move, moves_of
from bot.render.card import sight_of
from bot.render.story import since_start, tell_move
from bot.render.texts import Texts
from bot.storage.models import MoveRow
from engine.catalog import systems
from engine.intervention import Dawn, Join, Presence
from engine.refusal import Refusal
from engine.rewind import rewind
from engine.scene import Scene
from engine.sheet import Sheet
from engine.system import Camp


@dataclass(frozen=True)
class Undo:
    live: LiveScene
    moves: list[Move]
    """All that stand."""
    move: Move
    snapshot: Scene
    returning: list[Character]
    """Those whom the move let go."""
    camp: Camp | None

    @classmethod
    async def of(cls, live: LiveScene) -> "Undo":
        """Raises a Refusal if the last move cannot be taken back."""
        moves = await moves_of(live.row.id)
        move = next(move for move in reversed(moves) if not _unseen(move))
        if (before := (await MoveRow.get(id=move.id)).before) is None:
            raise Refusal("refused-undo-nothing", then="gm")
        snapshot = Scene.model_validate_json(before)
        leavers = list(cast.leaving(snapshot, live.scene))
        returning = await Character.where(id__in=leavers)
        if len(returning) < len(leavers):
            raise Refusal("refused-undo-gone", then="gm")
        for character in returning:
            if character.row.scene_id is not None or character.row.last_scene_id != live.row.id:
                raise Refusal("refused-undo-touched", then="gm", **character.who)
        return cls(live, moves, move, snapshot, returning, _camp_before(live))

    def story(self, t: Texts) -> Markup:
        """What will not have happened."""
        scene = self.live.scene
        return tell_move(sight_of(t, self.live.row.system, scene), scene, since_start(self.move.entries))

    async def carry_out(self) -> None:
        live, work, present = self.live, self.live.work, self.live.scene
        undone = [move for move in self.moves if move.id >= self.move.id]
        night_passed = any(isinstance(entry.intervention, Dawn) for move in undone for entry in move.entries)
        progress = rewind(present, self.snapshot, night_passed, work.dice)
        await MoveRow.filter(id__in=[move.id for move in undone]).update(undone=True)
        if progress.entries:
            await MoveRow.create(
                scene_id=live.row.id, at=work.now, entries=ENTRIES.dump_json(progress.entries).decode()
            )
        await self._restore_characters(progress.scene)
        if self.camp is not None:
            await live.table.set_camp(live.row.system, self.camp)
        await self._show(progress.scene)

    async def _restore_characters(self, scene: Scene) -> None:
        live, present = self.live, self.live.scene
        seats = cast.leaving(self.snapshot, present)
        for character in self.returning:
            seat = seats[character.id][0]
            await character.set_sheet(self._brought_in(seat), live.card.hurt_at.get(seat, live.work.now))
        await cast.follow_attendance(live.row.id, present, scene)
        # Those whose joining is undone go home with the sheets that they came with.
        joiners = {each: seat for each, seat in cast.tied(present).items() if each not in cast.tied(scene)}
        going = {each.id: (joiners[each.id], each.sheet) for each in await Character.where(id__in=list(joiners))}
        await cast.let_go(live.work, live.table, live.row.id, going, {}, live.texts)

    def _brought_in(self, seat: int) -> Sheet:
        """A character's own sheet stays as it was until the scene lets it go."""
        entries = [entry for move in self.moves for entry in move.entries]
        seats = list(entries[0].setup.seats) if entries[0].setup else []
        seats += [entry.intervention.seat for entry in entries if isinstance(entry.intervention, Join)]
        return {each.id: each.sheet for each in seats}[seat]

    async def _show(self, scene: Scene) -> None:
        live, was_over = self.live, self.live.scene.over
        hurt = {seat.id for seat in scene.state.seats if seat.sheet.hurt}
        note = str(live.texts("story-undone"))
        live.scene, live.row.moved_at = scene, live.work.now
        live.card = live.card.but(
            story=(*live.card.story, note),
            posting=None,
            focus={},
            hurt_at={seat: at for seat, at in live.card.hurt_at.items() if seat in hurt},
        )
        live.restart_timer()
        if was_over:
            # A final card is out of reach once it has been sent.
            live.card = live.card.but(story=(note,), number=live.card.number + 1)
            await live.move_to(live.place)
        else:
            await live.post_anew()


def _unseen(move: Move) -> bool:
    """A night or a player's absence, which nobody would call a move."""
    return all(isinstance(entry.intervention, Dawn | Presence) for entry in move.entries)


def _camp_before(live: LiveScene) -> Camp | None:
    """None if the scene added nothing to it."""
    scene, name, table = live.scene, live.row.system, live.table
    deposits = scene.kind.outcome(scene.state).deposits if scene.over else ()
    if not deposits:
        return None
    expected = live.card.camp_before
    for deposit in deposits:
        expected = expected and systems()[name].camp_with(expected, deposit, table.today)
    if expected != table.camp(name):
        raise Refusal("refused-undo-camp", then="gm")
    return live.card.camp_before
