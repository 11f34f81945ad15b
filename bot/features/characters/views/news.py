"""Word for those who are not here: in private where the bot may write, and in the chat only where it may not."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.campaign.character import Character
from bot.campaign.clans import Clan
from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.handlers.visit import Visit
from bot.render.address import ANYONE
from bot.render.screen import Keyboard, Screen, italic, lines, mention
from bot.render.texts import Texts

Words = Callable[[Texts, int | str], Screen]
"""A message in a language, with buttons for that owner."""
_MOST_MENTIONED = 3


async def tell(visit: Visit, table: Table, about: Character, players: Iterable[int | None], words: Words) -> None:
    """It is enough that one of them hears."""
    others = [each for each in (await Player.known(players)).values() if each.id != visit.player.id]
    if reachable := [each for each in others if each.reachable]:
        await visit.work.outbox.send_to_each(
            {each.id: _from(table, each, words(Texts(each.language), each.id)) for each in reachable}
        )
    elif others:
        screen = words(Texts(table.settings.language), ANYONE if others[1:] else others[0].id)
        called = Markup(", ").join(mention(each.id, each.name) for each in others[:_MOST_MENTIONED])
        place = await _place_of(visit, table, about, others[0])
        await visit.work.outbox.send(place, replace(screen, text=lines(called, screen.text)))


async def tell_gms(visit: Visit, table: Table, about: Character, words: Words) -> None:
    """If the bot has met none of them, their chat hears."""
    if gms := await Player.known([*visit.admins(table), *table.settings.gms]):
        return await tell(visit, table, about, gms, words)
    return await visit.work.outbox.send(table.digest_place, words(Texts(table.settings.language), ANYONE))


async def tell_each(
    visit: Visit,
    pairs: Sequence[tuple[Character, Player]],
    key: str,
    keyboard: Callable[[Texts, Sequence[Player]], Keyboard],
) -> None:
    """The message takes `$player` and the character. Those who must hear in one chat share a message."""
    table, places = visit.table, defaultdict[Place, list[tuple[Character, Player]]](list)
    for character, player in pairs:
        place = Place(player.id) if player.reachable else await _place_of(visit, table, character, player)
        places[place].append((character, player))
    for place, here in places.items():
        t = Texts(here[0][1].language if place.private else table.settings.language)
        told = (t(key, player=mention(player.id, player.name), **character.who) for character, player in here)
        screen = Screen(lines(*told), keyboard(t, [player for _, player in here]))
        await visit.work.outbox.send(place, _from(table, here[0][1], screen) if place.private else screen)


async def tell_of_fate(visit: Visit, about: Character, text: Markup, told_in: Iterable[Place]) -> None:
    """Of what has been done to a character: to its player in private, and in their chat unless that has heard."""
    table, player = visit.table, await visit.work.player(about.owner) if about.owner else None
    if player is None or about.row.owner_left:
        place = (await Clan.at(table, about.clan_id) or table).digest_place
    else:
        place = await _place_of(visit, table, about, player)
        if player.reachable and player.id != visit.player.id:
            await visit.work.outbox.send(Place(player.id), _from(table, player, Screen(text)))
    if all(each.chat_id != place.chat_id for each in told_in):
        await visit.work.outbox.send(place, Screen(text))


async def proclaim(visit: Visit, table: Table, about: Character, screen: Screen, in_place: bool = True) -> bool:
    """In the clan's camp. Whether it has taken the place of the pressed menu, as it may if the camp is here."""
    clan, here = await Clan.at(table, about.clan_id), Place(visit.place.chat_id, visit.place.topic_id)
    camped = clan and clan.camp_place
    place = (clan or table).digest_place if camped or here.chat_id not in table.chats else here
    if in_place and place == here:
        await visit.announce(screen)
        return True
    await visit.work.outbox.send(place, screen)
    return False


def _from(table: Table, reader: Player, screen: Screen) -> Screen:
    return replace(screen, text=lines(italic(title) if (title := reader.name_for(table)) else None, screen.text))


async def _place_of(visit: Visit, table: Table, about: Character, player: Player) -> Place:
    """In the table's chat where the player was last seen."""
    chat, clan = player.usual_chat(table), await Clan.at(table, about.clan_id)
    known = (visit.place, (clan or table).digest_place, table.digest_place)
    return next((place for place in known if place.chat_id == chat), Place(chat))
