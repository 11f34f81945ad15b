"""/hunt, /quickhunt and /patrol."""

from bot.campaign.character import Character
from bot.campaign.table import Table
from bot.features.scenes.views.starting import begin_scene, ready_to_play
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from engine.cats.hunt.kind import Hunt
from engine.cats.hunt.patrol import Patrol
from engine.cats.rules import CatRules
from engine.cats.territory import open_trails, sky_of
from engine.model import expect
from engine.prompt import Choice
from engine.refusal import Refusal
from engine.state import Setup

routes = Routes()


@routes.command("hunt")
async def hunt(visit: Visit, words: str) -> None:
    await _set_out(visit, "hunt", {})


@routes.command("quickhunt")
async def quick_hunt(visit: Visit, words: str) -> None:
    await _set_out(visit, "quickhunt", {"routine": 1})


@routes.command("patrol")
async def _patrol(visit: Visit, words: str) -> None:
    if visit.place.private:
        raise Refusal("cats-refused-patrol-alone", then="hunt")
    await _set_out(visit, "patrol", {}, Patrol.name)


async def _set_out(visit: Visit, command: str, terms: Choice, kind: str = Hunt.name) -> None:
    if found := await ready_to_play(visit, "cats", command):
        table, cat = found
        rules, local = hunting_terms(visit, table, cat)
        setup = Setup(kind=kind, seats=(cat.seat(),), rules=rules, terms=terms | local, today=table.today)
        await begin_scene(visit, table, cat, setup)


def hunting_terms(visit: Visit, table: Table, cat: Character) -> tuple[CatRules, Choice]:
    """What follows from who hunts, and where. A hunting ground has its trail even at a table that plays without."""
    rules, terms = expect(CatRules, table.rules("cats")), Choice(counts_if_kept=1, free_if_tired=1)
    if table is not visit.table and not table.settings.private_stakes:
        terms["harmless"] = 1
    if cat.clan_id:
        terms["for_clan"] = 1
    trail = table.mark_at(visit.place).removeprefix("cats.")
    if trail in rules.content.trails:
        rules = rules.but(trails=True)
        terms |= {"trail": trail} if trail in open_trails(rules.content, sky_of(rules.content, table.today)) else {}
    return rules, terms
