"""/claim: players take the characters that a roster brought, with the GM's approval."""

from bot.campaign.character import Character, CharacterSummary, list_characters, named
from bot.campaign.names import shown
from bot.campaign.player import Player
from bot.features.characters.views.sheet import show_character
from bot.features.claims import actions as claims
from bot.handlers.commands import pending_buttons
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.address import ANYONE, code
from bot.render.buttons import ApproveClaims, Go, command_buttons
from bot.render.payload import Payload, RowId
from bot.render.screen import Screen, flowed, lines, mention, paragraphs
from bot.uids import fingerprint
from engine.refusal import Refusal

routes = Routes()

A_PAGE = 30
_CLAIMS_AT_ONCE = 50


class _Page(Payload, route="claims"):
    purpose: str
    page: RowId


class _Claim(Payload, route="claim"):
    character: RowId


class _Verdict(Payload, route="verdict"):
    character: RowId
    asker: int
    verdict: str


class _Release(Payload, route="release"):
    character: RowId
    confirmed_owner: int = 0


@routes.command("claim")
async def claim(visit: Visit, words: str) -> None:
    if not words:
        many_wait = sum(bool(each.claimant) for each in await list_characters(visit.table)) > 1
        return await (_approve_all(visit, ApproveClaims()) if many_wait and visit.is_gm() else _list(visit, "claim", 0))
    if character := await named(visit.table, words):
        return await _ask_for(visit, character)
    raise Refusal("claim-refused-unknown", then="claim")


@routes.press(_Page)
async def turn_page(visit: Visit, target: _Page) -> None:
    await _list(visit, "release" if target.purpose == "release" else "claim", target.page)


async def _list(visit: Visit, purpose: str, page: int) -> None:
    """The unowned characters to claim or, for the GM, the owned ones to release."""
    t, releasing = visit.t, purpose == "release"
    if releasing:
        visit.ensure_gm()
    everyone = await list_characters(visit.table)
    own = fingerprint(visit.player.id), visit.player.username
    mine = {each.id for each in everyone if each.reserved_for == own[0] or each.listed_username == own[1]}
    listed = sorted((each for each in everyone if bool(each.owner) == releasing), key=lambda each: each.id not in mine)
    page = min(page, max(0, len(listed) - 1) // A_PAGE)
    here, payload = listed[page * A_PAGE : (page + 1) * A_PAGE], _Release if releasing else _Claim

    def marked(each: CharacterSummary) -> str:
        return ("⭐ " if each.id in mine else "⏳ " if each.claimant else "") + shown(each.name)

    turns = [("‹", page - 1, page > 0), ("›", page + 1, len(listed) > (page + 1) * A_PAGE)]
    keyboard = [
        *flowed(visit.offer(marked(each), payload(each.id)) for each in here),
        [visit.offer(arrow, _Page(purpose, to)) for arrow, to, exists in turns if exists],
    ]
    if releasing:
        return await visit.show(Screen(t("claim-release-which"), [*keyboard, [visit.back(Go("claim"))]]))
    if (waiting := sum(bool(each.claimant) for each in listed)) and visit.is_gm():
        keyboard.append([visit.offer(t.plain(ApproveClaims.route, count=waiting), ApproveClaims())])
    if visit.is_gm() and any(each.owner for each in everyone):
        keyboard.append([visit.offer(t.plain("claim-release"), _Page("release", 0))])
    keyboard += [*([] if listed else command_buttons(t, ["new"], visit.player.id)), [visit.back()]]
    about = "claim-none" if not listed else "claim-which-private" if visit.table.private else "claim-which"
    reserved = t("claim-reserved") if any(each.id in mine for each in here) else None
    return await visit.show(Screen(lines(t(about), reserved), keyboard))


async def _named(visit: Visit, character_id: int) -> Character:
    if not (character := await Character.at(visit.table, character_id)):
        raise Refusal("refused-old-button")
    return character


@routes.press(_Claim)
async def press_name(visit: Visit, target: _Claim) -> None:
    await _ask_for(visit, await _named(visit, target.character))


async def _ask_for(visit: Visit, character: Character) -> None:
    """A GM takes it at once, or is shown the claim that is waiting."""
    if await claims.ask_for(visit, character):
        return await show_character(visit, visit.table, character)
    t, asker = visit.t, await _claimant(character)
    keyboard = [
        _Verdict(character.id, asker.id, word).button(t.plain(f"claim-{word}"), ANYONE) for word in ("yes", "no")
    ]
    waiting = sum(bool(each.claimant) for each in await list_characters(visit.table))
    all_at_once = [ApproveClaims().button(t.plain(ApproveClaims.route, count=waiting), ANYONE)] if waiting > 1 else []
    return await visit.announce(Screen(t("claim-request", player=asker.name, **character.who), [keyboard, all_at_once]))


async def _approve_all(visit: Visit, target: ApproveClaims) -> None:
    visit.ensure_gm()
    t, waiting = visit.t, await Character.where(table_id=visit.table.id, owner=None, claimant__isnull=False)
    askers = await Player.known(each.claimant for each in waiting[:_CLAIMS_AT_ONCE])
    pairs = [(each, asker) for each in waiting[:_CLAIMS_AT_ONCE] if (asker := askers.get(each.claimant or 0))]
    if not pairs:
        raise Refusal("claim-refused-settled")
    listed = lines(*(f"▫️ {character.name} — {asker.name}" for character, asker in pairs))
    if target.seen != (seen := code({str(character.id): asker.id for character, asker in pairs})):
        yes = ApproveClaims(seen).button(t.plain("claims-all-yes", count=len(pairs)), ANYONE, "success")
        one_by_one = visit.offer(t.plain("claims-one-by-one"), _Page("claim", 0))
        return await visit.announce(Screen(paragraphs(t("claims-all-ask"), listed), [[yes], [one_by_one]]))
    for character, asker in pairs:
        await claims.grant(visit, character, asker)
    left = len(waiting) - len(pairs)
    more = [ApproveClaims().button(t.plain(ApproveClaims.route, count=left), ANYONE)] if left else []
    return await visit.announce(Screen(paragraphs(t("claims-all-done"), listed), [*command_buttons(t, ["me"]), more]))


routes.press(ApproveClaims)(_approve_all)


@routes.press(_Verdict)
async def verdict(visit: Visit, target: _Verdict) -> None:
    agreed = target.verdict == "yes"
    t, character = visit.t, await _named(visit, target.character)
    if character.owner or character.claimant != target.asker:
        raise Refusal("claim-refused-settled")
    asker = await _claimant(character)
    await (claims.grant(visit, character, asker) if agreed else claims.drop_request(visit, character))
    text = t("claim-granted" if agreed else "claim-dropped", player=mention(asker.id, asker.name), **character.who)
    onward = await pending_buttons(visit, asker.id) if agreed else []
    await visit.announce(Screen(text, [onward, *command_buttons(t, ["me" if agreed else "claim"])]))


@routes.press(_Release)
async def release(visit: Visit, target: _Release) -> None:
    visit.ensure_gm()
    t, character = visit.t, await _named(visit, target.character)
    character.ensure_free()
    if character.owner is None:
        raise Refusal("refused-old-button")
    if target.confirmed_owner != character.owner:
        yes = visit.offer(t.plain("claim-release-yes"), _Release(character.id, character.owner))
        return await visit.show(Screen(t("claim-release-ask", **character.who), [[yes, visit.back(Go("claim"))]]))
    await claims.take_back(visit, character)
    return await visit.announce(Screen(t("claim-released", **character.who), command_buttons(t, ["claim"])))


async def _claimant(character: Character) -> Player:
    if (asker := (await Player.known([character.claimant])).get(character.claimant or 0)) is None:
        raise Refusal("claim-refused-settled")
    return asker
