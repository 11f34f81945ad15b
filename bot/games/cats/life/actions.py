"""What a cat does with its day, and the GM's choice to have days at all."""

from bot.campaign import chronicle
from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.clans import stores_owner
from bot.campaign.events import DayChanged
from bot.campaign.permissions import allowed_to, gm, owner
from bot.campaign.table import Table
from bot.storage.models import CharacterRow
from bot.storage.statements import select
from engine.cats.check import Check
from engine.cats.life import care, illness, outcome, situation
from engine.cats.life.duties import Context
from engine.cats.life.events import DutyDone, Tended, Turned
from engine.cats.life.hunting import Hunted, hunt_for_clan
from engine.cats.life.memory import Duty
from engine.cats.life.needs import founded
from engine.cats.life.roles import Member
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.chronicle import Note
from engine.model import expect
from engine.prompt import Choice

_WITH_LIFE = {"life": True, "growth": True, "trails": True, "routine": True, "records": True, "pile": True}
_FIRST_GOAL = 40


@allowed_to(gm)
async def switch_life(actor: Actor, on: bool) -> None:
    """Switching it off leaves the single switches as they are, so that nobody's growth or records stop."""
    table = actor.table
    goal = expect(CatRules, table.rules("cats")).weekly_goal or _FIRST_GOAL
    await table.change_rules("cats", **({**_WITH_LIFE, "weekly_goal": goal} if on else {"life": False}))


async def pile_of(table: Table, character: Character) -> Pile:
    return founded(expect(Pile, (await stores_owner(table, character.clan_id)).stores("cats")))


def member_of(character: Character, mentor: str = "") -> Member:
    return Member(character.uid, expect(Cat, character.sheet), mentor, character.scene_id is not None)


async def context_of(table: Table, character: Character) -> Context:
    """A lesson is shared only within a clan, whose dawn brings its halves together."""
    store_owner = await stores_owner(table, character.clan_id)
    tied = "table_id = ? AND (id = ? OR mentor_id = ?) ORDER BY id"
    found = map(Character, await select(CharacterRow, tied, table.id, character.mentor_id or 0, character.id))
    living = [each for each in found if (each.clan_id, each.system) == (character.clan_id, "cats") and each.counted]
    mentor = next((each.uid for each in living if each.id == character.mentor_id), "")
    partners = tuple(member_of(each, character.uid if each.mentor_id == character.id else "") for each in living)
    pile, rules = founded(expect(Pile, store_owner.stores("cats"))), expect(CatRules, store_owner.rules("cats"))
    return Context(member_of(character, mentor), pile, rules, table.today, partners, table.private)


@allowed_to(owner)
async def open_duty(actor: Actor, character: Character, context: Context, duty: Duty) -> situation.Situation:
    cat, found = situation.begin(context, duty)
    if cat != character.sheet:
        await character.set_sheet(cat, actor.work.now)
    return found


@allowed_to(owner)
async def choose(
    actor: Actor, character: Character, context: Context, shown: situation.Situation, choice: str, bid: Choice
) -> outcome.Result:
    result = outcome.choose(context, shown.encounter.duty, shown.id, choice, bid, actor.work.dice)
    note = Note(event=DutyDone(deed=result.deed), about=character.uid, lasting=result.chain is not None)
    await _store(actor, character, result.cat, result.pile, [note])
    return result


@allowed_to(owner)
async def hunt(actor: Actor, character: Character, context: Context) -> Hunted:
    hunted = hunt_for_clan(context, character.seat(), actor.work.dice)
    await _store(actor, character, hunted.cat, hunted.pile, [])
    return hunted


@allowed_to(owner)
async def cure(actor: Actor, healer: Character, patient: Character, context: Context, bid: Choice) -> illness.Cure:
    tried = illness.cure(context.member, member_of(patient), context.pile, context.rules, bid, actor.work.dice)
    if patient.id != healer.id:
        await patient.set_sheet(tried.cats[patient.uid], actor.work.now)
    note = Note(event=Turned(cat=patient.uid, how="cured"), about=patient.uid, lasting=False)
    await _store(actor, healer, tried.cats[healer.uid], tried.pile, [note] if tried.cured else [])
    return tried


@allowed_to(owner)
async def call_healer(actor: Actor, character: Character, context: Context) -> None:
    clan = context.pile.life.called(character.uid, care.CALL_WAITS)
    await _store(actor, character, context.cat, context.pile.but(life=clan), [])


@allowed_to(owner)
async def tend(
    actor: Actor, character: Character, patient: Character, context: Context, at: care.Bedside, check: Check
) -> care.Cared:
    """`character` is the healer, or else the patient itself."""
    done = care.treat(context, at, check, patient.uid, actor.work.dice)
    own, healer = done.state.patient.sheet, ""
    if patient.id != character.id:
        await patient.set_sheet(own, actor.work.now)
        own, healer = done.state.cat(at.healer), character.uid
    note = Note(event=Tended(), about=patient.uid, other=healer, lasting=False)
    await _store(actor, character, own, done.pile, [note])
    return done


async def _store(actor: Actor, character: Character, cat: Cat, pile: Pile, notes: list[Note]) -> None:
    table = await actor.work.table(character.table_id)
    await character.set_sheet(cat, actor.work.now)
    await actor.player.note_played(table, actor.place.chat_id)
    await (await stores_owner(table, character.clan_id)).set_stores("cats", pile)
    await chronicle.append(table, character.clan_id, "cats", notes)
    actor.work.events.append(DayChanged(table.id, character.clan_id, "cats", wakes=True))
