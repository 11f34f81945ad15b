"""Which clan camps in a chat that has just been linked."""

from bot.campaign.clans import Clan
from bot.features.clans.views.buttons import MarkPlace
from bot.handlers.visit import Visit
from bot.render.address import ANYONE
from bot.render.screen import Screen, flowed


async def camp_question(visit: Visit) -> Screen | None:
    """For a chat that has just been linked, if any clan still lacks a camp."""
    t, homeless = visit.t, [clan for clan in await Clan.of_table(visit.table) if clan.camp_place is None]
    buttons = (
        MarkPlace(f"camp.{clan.id}").button(t.plain("place-camp-of", clan=clan.name), ANYONE) for clan in homeless
    )
    return Screen(t("place-whose-camp"), flowed(buttons)) if homeless else None
