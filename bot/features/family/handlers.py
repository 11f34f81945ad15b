"""/family: a character's kin and age, and the proposals that change them."""

from typing import get_args

from bot.campaign.character import Character, named
from bot.campaign.lives.ages import OLDEST
from bot.campaign.lives.deaths import all_lives
from bot.campaign.lives.family import Family
from bot.campaign.lives.requests import Tie
from bot.campaign.names import name_key
from bot.campaign.permissions import speaker, speaks_for
from bot.campaign.table import Table
from bot.features.characters.views.news import proclaim, tell, tell_gms
from bot.features.family import actions
from bot.features.family.views import birth_news, family_text, marked, proposal_text, relatives, tree_of
from bot.handlers.acting import acting, govern, in_sight
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.address import code
from bot.render.buttons import OpenFamily, OpenProposal
from bot.render.paging import clipped, paged
from bot.render.payload import Payload, RowId
from bot.render.screen import Button, Picture, Screen, flowed, in_rows, lines, paragraphs
from bot.render.texts import Texts
from engine.catalog import systems
from engine.refusal import Refusal

routes = Routes()

_TIES: dict[str, Tie] = {tie: tie for tie in get_args(Tie)}
_PROPOSALS_SHOWN = 2


class _Change(Payload, route="kin"):
    character: RowId
    what: str = ""
    """A tie, "age", "lives" or "all". With none, it lists them."""
    page: RowId = 0


class _Propose(Payload, route="propose"):
    character: RowId
    tie: str
    choice: RowId
    """The other character, 0 for none; for a litter, its size."""


class _Answer(Payload, route="consent"):
    character: RowId
    seen: str
    """The `code` of the proposal that was shown."""
    agreed: bool


class _SetLives(Payload, route="lives"):
    character: RowId
    left: int


@routes.command("family")
async def _family(visit: Visit, words: str) -> None:
    if words and (character := await named(visit.table, words)):
        return await _show(visit, visit.table, character)
    if words:
        raise Refusal("claim-refused-unknown", then="family")
    for system in visit.table.systems:
        if systems()[system].lifecycle and (found := await acting(visit, system)):
            return await _show(visit, *found)
    raise Refusal("family-refused-nobody", then="new")


@routes.press(OpenFamily)
async def _open(visit: Visit, target: OpenFamily) -> None:
    await _show(visit, *await in_sight(visit, target.character))


async def _show(visit: Visit, table: Table, character: Character, news: str | None = None) -> None:
    t, everyone = visit.t, await Character.of_table(table)
    mine, by_uid = speaks_for(visit, table, character), {each.uid: each for each in everyone}
    proposers = [
        each
        for each in everyone
        if (made := each.requests.proposal) and made.to in by_uid and character.uid in (each.uid, made.to)
    ]
    keyboard = [
        [visit.offer(clipped(t.plain("family-proposal", name=each.name)), OpenProposal(each.id))]
        for each in (proposers[:_PROPOSALS_SHOWN] if mine else ())
    ]
    tools = {"all": bool(relatives(character, everyone)), "": bool(_changes(visit, table, character))}
    keyboard += flowed(
        visit.offer(t.plain(f"family-do-{what or 'change'}"), _Change(character.id, what))
        for what, offered in tools.items()
        if offered
    )
    text = paragraphs(family_text(t, table, character, everyone), news)
    drawn = visit.wants_pictures and tools["all"]
    tree = Picture(tree_of(t, table, character, everyone), str(text), visit.player.id) if drawn else None
    await visit.show_shareable(Screen(text, [*keyboard, [visit.back()]], picture=tree), OpenFamily(character.id))


def _changes(visit: Visit, table: Table, character: Character) -> list[str]:
    mine, grown = speaks_for(visit, table, character), actions.is_grown(table, character) and character.counted
    offered = {
        "mother": mine,
        "father": mine,
        "mate": mine and (grown or bool(character.kin.mate)),
        "litter": mine and grown,
        "age": actions.may_set_age(visit, table, character) and not character.dead,
        "lives": all_lives(table, character) > 1 and not character.dead and visit.is_gm(table),
    }
    return [what for what, allowed in offered.items() if allowed and systems()[character.system].lifecycle]


@routes.press(_Change)
async def _change(visit: Visit, target: _Change) -> None:
    t, what, (table, character) = visit.t, target.what, await in_sight(visit, target.character)
    back, changes = [visit.back(OpenFamily(character.id))], _changes(visit, table, character)
    if what not in ("", "all", *changes):
        raise Refusal("refused-old-button")
    if what == "age":
        return await visit.ask_for(t("family-ask-age", name=character.name, most=OLDEST), target)
    text, everyone = t(f"family-ask-{what or 'change'}", name=character.name), await Character.of_table(table)
    family = {each.uid: each.kin for each in everyone}

    def turn(label: str, page: int) -> Button:
        return visit.offer(label, _Change(character.id, what, page))

    if not what:
        keyboard = flowed(visit.offer(t.plain(f"family-do-{each}"), _Change(character.id, each)) for each in changes)
    elif what == "all":
        kin = [each for listed in relatives(character, everyone).values() for each in listed]
        keyboard = paged([visit.offer(marked(each), OpenFamily(each.id)) for each in kin], target.page, turn)
    elif what == "lives":
        counts = range(1, all_lives(table, character) + 1)
        keyboard = in_rows((visit.offer(str(left), _SetLives(character.id, left)) for left in counts), 5)
    elif what == "litter":
        actions.ensure_tie(table, family, character, "litter", await _partner(table, character))
        keyboard = [[visit.offer(str(n), _Propose(character.id, what, n)) for n in range(1, actions.MOST_KITS + 1)]]
    else:
        fitting = _fitting(table, family, character, _TIES[what], everyone)
        buttons = [visit.offer(marked(each), _Propose(character.id, what, each.id)) for each in fitting]
        keyboard = paged(buttons, target.page, turn)
        if getattr(character.kin, what) in family:
            back.insert(0, visit.offer(t.plain("family-untie", tie=what), _Propose(character.id, what, 0)))
        elif not fitting:
            text = lines(text, t("family-nobody-fits"))
    return await visit.show(Screen(text, [*keyboard, back]))


def _fitting(
    table: Table, family: Family, character: Character, tie: Tie, everyone: list[Character]
) -> list[Character]:
    """Clanmates first."""
    found, gender = [], {"mother": "f", "father": "m"}.get(tie)
    for other in everyone:
        if gender in (None, other.gender) and other.uid != getattr(character.kin, tie):
            try:
                actions.ensure_tie(table, family, character, tie, other)
            except Refusal:
                continue
            found.append(other)
    return sorted(found, key=lambda each: (each.clan_id != character.clan_id, name_key(each.name)))


async def _partner(table: Table, character: Character) -> Character:
    """With no living mate, a parent is alone."""
    mates = await Character.where(table_id=table.id, uid=character.kin.mate) if character.kin.mate else []
    return next((each for each in mates if each.counted), character)


@routes.reply(_Change)
async def _age(visit: Visit, target: _Change, text: str) -> None:
    table, character = await in_sight(visit, target.character)
    await actions.set_age(visit, character, text)
    await _show(visit, table, character)


@routes.press(_SetLives)
async def _lives(visit: Visit, target: _SetLives) -> None:
    table, character = await in_sight(visit, target.character)
    await govern(visit, table.id)
    await actions.set_lives(visit, character, target.left)
    await _show(visit, table, character)


@routes.press(_Propose)
async def _propose(visit: Visit, target: _Propose) -> None:
    tie, (table, character) = _TIES.get(target.tie), await in_sight(visit, target.character)
    await speaker(visit, character)
    if tie and tie != "litter" and not target.choice:
        await actions.untie(visit, character, tie)
        return await _show(visit, table, character)
    kits = target.choice if tie == "litter" else 0
    other = await (_partner(table, character) if kits else Character.at(table, target.choice))
    if tie is None or other is None or kits > actions.MOST_KITS:
        raise Refusal("refused-old-button")
    before = character.requests.proposal
    await actions.propose(visit, character, tie, other, kits)
    if actions.may_agree(visit, table, character, other):
        return await _agree(visit, table, character, other)

    def words(t: Texts, owner: int | str) -> Screen:
        return _question(t, character, other, owner)

    by_gm = other.owner is None or other is character
    if character.requests.proposal != before:
        await (tell_gms(visit, table, other, words) if by_gm else tell(visit, table, other, [other.owner], words))
    return await _show(visit, table, character, visit.t("family-sent-gm" if by_gm else "family-sent", name=other.name))


def _seen(character: Character) -> str:
    return code(character.requests.proposal.model_dump()) if character.requests.proposal else ""


def _question(t: Texts, character: Character, other: Character, owner: int | str, answers: bool = True) -> Screen:
    if (made := character.requests.proposal) is None:
        raise Refusal("family-refused-settled")
    labels = {True: "family-yes", False: "family-no"} if answers else {False: "family-withdraw"}
    keys = [_Answer(character.id, _seen(character), yes).button(t.plain(key), owner) for yes, key in labels.items()]
    return Screen(proposal_text(t, character, made, other), [keys])


@routes.press(OpenProposal)
async def _open_proposal(visit: Visit, target: OpenProposal) -> None:
    table, character = await in_sight(visit, target.character)
    _, other = await actions.addressee(table, character)
    if not (answers := actions.may_agree(visit, table, character, other)):
        await speaker(visit, character)
    screen = _question(visit.t, character, other, visit.player.id, answers)
    await visit.show(Screen(screen.text, [*screen.keyboard, [visit.back(OpenFamily(character.id))]]))


@routes.press(_Answer)
async def _answer(visit: Visit, target: _Answer) -> None:
    table, character = await in_sight(visit, target.character)
    made, other = await actions.addressee(table, character)
    if target.seen != _seen(character):
        raise Refusal("family-refused-settled")
    if target.agreed:
        await _agree(visit, table, character, other)
    else:
        await actions.drop_proposal(visit, character, other)
        await _show(visit, table, other, visit.t("family-dropped"))
    if not (target.agreed and made.tie == "litter"):
        key = "family-agreed" if target.agreed else "family-declined"

        def words(t: Texts, owner: int | str) -> Screen:
            onward = OpenFamily(character.id).button(t.plain("go-family"), owner)
            return Screen(t(key, name=character.name, other=other.name), [[onward]])

        await tell(visit, table, character, [character.owner], words)


async def _agree(visit: Visit, table: Table, character: Character, other: Character) -> None:
    kits = await actions.agree(visit, character, other)
    news = birth_news(Texts(table.settings.language), [character, other], kits) if kits else None
    if not (news and await proclaim(visit, table, kits[0], news)):
        await _show(visit, table, character if speaks_for(visit, table, character) else other)
