"""The link from a private message to a scene's card, which has no address until it has been sent."""

import orjson

from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.scenes.views.card_messages import card_key
from bot.render.address import message_link
from bot.render.screen import Button
from bot.render.texts import Texts
from bot.storage.models import OutboxRow
from bot.storage.statements import select_one

_MARK = "post://"
_LONGEST_TITLE = 40


def scene_link(t: Texts, live: LiveScene, player: Player | None = None) -> list[Button]:
    """A row of its own. It leads to the card or the mirror in the chat where that player was last seen."""
    place = place_for(live, player)
    key = card_key(live, mirror=live.places.index(place))
    return [Button(t.plain("panel-to-scene"), _MARK + key, is_link=True)] if message_link(place.chat_id, 1) else []


def place_for(live: LiveScene, player: Player | None) -> Place:
    return max(live.places, key=lambda place: player.notes.chats.get(place.chat_id, 0) if player else 0)


def chat_title(live: LiveScene, player: Player) -> str:
    """Of the chat where that player follows the scene, which need not be its table's home."""
    return live.table.titles.get(place_for(live, player).chat_id, live.table.title)[:_LONGEST_TITLE]


async def linked_card(row: OutboxRow) -> OutboxRow | None:
    key = (row.markup or "").partition(f'"url":"{_MARK}')[2].partition('"')[0]
    return await select_one(OutboxRow, "key = ?", key) if key else None


def with_link(markup: str | None, card: OutboxRow | None) -> str | None:
    """A link to a card that is gone, or not sent yet, is left out."""
    if markup is None or f'"url":"{_MARK}' not in markup:
        return markup
    link = message_link(card.chat_id, card.message_id, card.topic_id) if card and card.message_id else None
    rows = []
    for row in orjson.loads(markup)["inline_keyboard"]:
        if not row[0].get("url", "").startswith(_MARK):
            rows.append(row)
        elif link:
            rows.append([row[0] | {"url": link}])
    return orjson.dumps({"inline_keyboard": rows}).decode() if rows else None
