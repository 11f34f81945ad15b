"""What a cat does outside a scene."""

from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.clans import stores_owner
from bot.campaign.events import DayChanged
from bot.campaign.lives.deaths import take_sheet
from bot.campaign.permissions import allowed_to, gm, owner
from bot.campaign.scenes.card_state import CardState
from bot.campaign.scenes.live_scene import LiveScene
from engine.cats import growth
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat, Skill
from engine.cats.trial import TrialSetup, referee
from engine.model import expect
from engine.referee.scene import Controller


@allowed_to(owner)
async def eat(actor: Actor, character: Character, prey: str) -> int:
    """From its clan's pile. Gives the points that it got back."""
    table, hungry = await actor.work.table(character.table_id), expect(Cat, character.sheet)
    store_owner = await stores_owner(table, character.clan_id)
    pile, rules = expect(Pile, store_owner.stores("cats")), expect(CatRules, store_owner.rules("cats"))
    pile = pile.but(week=pile.week_of(table.today.day))
    pile, fed = pile.feed(hungry, prey, rules, character.uid, shared=not table.private)
    await store_owner.set_stores("cats", pile)
    await character.set_sheet(fed, actor.work.now)
    actor.work.events.append(DayChanged(table.id, character.clan_id, "cats"))
    return hungry.spent - fed.spent


@allowed_to(owner)
async def learn(actor: Actor, character: Character, lesson: growth.Lesson, rules: CatRules) -> None:
    character.ensure_can_play()
    await character.set_sheet(growth.learned(expect(Cat, character.sheet), lesson, rules), actor.work.now)


@allowed_to(owner)
async def declare_dead(actor: Actor, character: Character) -> None:
    table = await actor.work.table(character.table_id)
    await take_sheet(actor.work, table, character, character.sheet.but(dead=True))


@allowed_to(gm)
async def call_check(actor: Actor, cats: list[Character], skill: Skill, language: str) -> LiveScene:
    # The GM's seat comes first, so that a GM whose own cat is called sets the difficulty before bidding.
    seats = (referee(1), *(cat.seat().but(id=seat) for seat, cat in enumerate(cats, 2)))
    controllers = {1: Controller(player=actor.player.id)} | {seat: cat.controller() for seat, cat in enumerate(cats, 2)}
    table, card = actor.table, CardState(language=language)
    setup = TrialSetup(seats=seats, rules=table.rules("cats"), today=table.today, mode="called", skill=skill)
    return await LiveScene.begin(actor.work, table, actor.place, "cats", setup, controllers, card, actor.player.id)
