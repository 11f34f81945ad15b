"""Changing a table's settings and its systems' rules."""

from typing import Any

from bot.campaign.actor import Actor
from bot.campaign.permissions import allowed_to, gm
from bot.campaign.scenes.finding import follow_language, redraw_cards
from engine.catalog import systems
from engine.refusal import Refusal


@allowed_to(gm)
async def change_settings(actor: Actor, **changes: Any) -> None:
    await actor.table.change_settings(actor.work.now, **changes)
    if "shared_buttons" in changes:
        await redraw_cards(actor.work, actor.table)


@allowed_to(gm)
async def change_rules(actor: Actor, system: str, **changes: Any) -> None:
    await actor.table.change_rules(system, **changes)


@allowed_to(gm)
async def switch_system(actor: Actor, system: str, on: bool) -> None:
    off = set(actor.table.settings.systems_off) - {system} | (set() if on else {system})
    if off >= systems().keys():
        raise Refusal("refused-last-system")
    await change_settings(actor, systems_off=tuple(sorted(off)))


@allowed_to(gm)
async def send_digests_here(actor: Actor) -> None:
    await actor.table.set_digest_topic(actor.place.topic_id)


async def speak(actor: Actor, language: str) -> None:
    """Anyone sets their own language; a GM sets the chat's with it."""
    own, chats = await actor.work.table_at(actor.player.id), actor.table if actor.is_gm() else None
    await actor.player.set_language(language)
    for table in filter(None, {own, chats}):
        await table.change_settings(actor.work.now, language=language)
        await follow_language(actor.work, table)
