"""Deletes all that is stored of one player. Scenes shared with others keep their story, but not who played."""

import re

from tortoise.expressions import Q

from bot.play.character import Character
from bot.play.handover import hand_over
from bot.play.live_scene import ENTRIES, LiveScene
from bot.play.work import Work
from bot.storage.models import ActRow, AttendanceRow, CharacterRow, MoveRow, PlayerRow, PostRow, SceneRow, TableRow
from engine.advance import Handover
from engine.intervention import Halt, Leave
from engine.lobby import Gathering, LobbySetup


async def forget(work: Work, player: int) -> None:
    characters = await CharacterRow.filter(owner=player)
    # Stored documents are searched for the id as text. What merely resembles it is then left alone.
    digits = str(player)
    scenes = (
        await SceneRow.filter(
            Q(scene__contains=digits) | Q(card__contains=digits) | Q(id__in=[each.scene_id or 0 for each in characters])
        )
        .order_by("table_id", "id")
        .only("id", "table_id")
    )
    tables = await TableRow.filter(Q(chat_id=player) | Q(settings__contains=digits)).only("id")
    homes = {each.table_id for each in scenes} | {each.table_id for each in characters}
    for table_id in sorted(homes | {each.id for each in tables}):
        table = await work.table(table_id)
        if player in table.settings.gms:
            await table.change_settings(work.now, gms=tuple(gm for gm in table.settings.gms if gm != player))
    for row in scenes:
        if live := await LiveScene.load(work, row.id):
            await _leave(live, player, {each.id for each in characters})
            await _erase_from(live, player)
    await _delete_private(player)
    await CharacterRow.filter(owner=player).delete()
    await CharacterRow.filter(claimant=player).update(claimant=None)
    await AttendanceRow.filter(player=player).delete()
    await MoveRow.filter(actor=player).update(actor=None)
    # An undo would bring the player back, so it stops here.
    await MoveRow.filter(before__contains=f'"player":{player},').update(before=None)
    await _erase_from_acts(player)
    await PlayerRow.filter(id=player).delete()


async def _leave(live: LiveScene, player: int, characters: set[int]) -> None:
    """The player's own characters are withdrawn; a seat played for someone else goes back."""
    if live.place.private and not live.scene.over:
        await live.play(Halt(reason="gm"))
    for seat, holder in live.scene.holders.items():
        if live.scene.over:
            return
        if holder.character in characters:
            if live.scene.state.seat(seat).standing:
                await live.play(Leave(seat=seat, reason="gone"))
            if not live.scene.over:
                await live.play(Handover(seat, {"player": None, "character": None}))
        elif holder.player == player:
            owners = [each.row.owner for each in await Character.where(id=holder.character or 0)]
            await hand_over(live, seat, owners[0] if owners else None)


async def _erase_from(live: LiveScene, player: int) -> None:
    card, scene = live.card, live.scene
    live.scene = scene.but(holders={seat: each for seat, each in scene.holders.items() if each.player != player})
    by_player = {name: getattr(card, name) for name in ("seen", "back_at", "focus")}
    live.card = card.but(**{name: {k: v for k, v in held.items() if k != player} for name, held in by_player.items()})
    if card.invited == player:
        await _erase_invitation(live)
    await (live.save() if live.scene.over else live.redraw())


async def _erase_invitation(live: LiveScene) -> None:
    """A lobby holds the name of the one who was challenged."""
    live.card = live.card.but(invited=None)
    if isinstance(live.scene.state, Gathering):
        live.scene = live.scene.but(state=live.scene.state.but(invited=""))
    moves = MoveRow.filter(scene_id=live.row.id)
    await moves.filter(before__contains='"invited":').update(before=None)
    for move in await moves.filter(entries__contains='"invited":'):
        entries = [
            entry.but(setup=entry.setup.but(invited="")) if isinstance(entry.setup, LobbySetup) else entry
            for entry in ENTRIES.validate_json(move.entries)
        ]
        await MoveRow.filter(id=move.id).update(entries=ENTRIES.dump_json(entries).decode())


async def _delete_private(player: int) -> None:
    """The private table, and all that was played in that chat, with a group's characters too."""
    tables = [table.id for table in await TableRow.filter(chat_id=player).only("id")]
    scenes = [scene.id for scene in await SceneRow.filter(chat_id=player).only("id")]
    await MoveRow.filter(scene_id__in=scenes).delete()
    await ActRow.filter(Q(scene_id__in=scenes) | Q(table_id__in=tables)).delete()
    await SceneRow.filter(id__in=scenes).delete()
    await CharacterRow.filter(table_id__in=tables).delete()
    await TableRow.filter(id__in=tables).delete()
    # The rest are deleted as they are delivered.
    await PostRow.filter(chat_id=player, kept=True).delete()


async def _erase_from_acts(player: int) -> None:
    await ActRow.filter(actor=player).update(actor=None)
    link = f'<a href="tg://user?id={player}">'
    for act in await ActRow.filter(text__contains=link):
        await ActRow.filter(id=act.id).update(text=re.sub(f"{re.escape(link)}[^<]*</a>", "?", act.text))
