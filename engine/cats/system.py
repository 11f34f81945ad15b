"""The cats, as shared code sees them."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, ClassVar

from engine.cats.content import PLANS, Build
from engine.cats.fight.kind import Fight
from engine.cats.fight.orders import ORDERS, QUICK_ORDERS, STANCES
from engine.cats.fight.state import MOST_FIGHTERS
from engine.cats.heal import Heal
from engine.cats.hunt.fox import FoxFight
from engine.cats.hunt.kind import Hunt
from engine.cats.hunt.patrol import Patrol
from engine.cats.hunt.routine import ORDERS as HUNT_ORDERS
from engine.cats.life.dawn import dawn
from engine.cats.life.events import notes_of, week_notes
from engine.cats.life.roles import Member
from engine.cats.lifetime.lifecycle import LIFECYCLE
from engine.cats.pile import Pile, Spoiled
from engine.cats.recovery import after_night
from engine.cats.reprieve import REPRIEVE
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, SKILLS, Cat, Skill
from engine.cats.stats import STATS
from engine.cats.trial import Trial
from engine.chronicle import Note
from engine.dice import Dice
from engine.length import TO_HALF
from engine.model import expect
from engine.rules import Setting
from engine.state import Today
from engine.stores import Daybreak, Resident, Stores, StoresNight
from engine.system import Budget, Opening, Opponent, Sleeper, System

_FIGHTING_SKILLS: tuple[Skill, ...] = ("swat", "pounce", "wrestle", "jump")


class Cats(System[Cat, CatRules]):
    name = "cats"
    demo = "bot.games.cats.demo.actions:found"
    kinds = (Hunt(), Fight(), Heal(), FoxFight(), Patrol(), Trial())
    rules_type = CatRules
    stats = STATS
    reprieve = REPRIEVE
    lifecycle = LIFECYCLE
    face = "bot.games.cats.views.face:FACE"
    locales = "locales"
    handlers = "bot.games.cats.handlers"
    simulations: ClassVar[Mapping[str, str]] = {"life": "engine.cats.life.simulate:report"}
    settings = (
        Setting("death"),
        Setting("pick_prey"),
        Setting("pile"),
        Setting("meals_a_day", (1, 2, 3, 5)),
        Setting("hunts_a_day", (3, 5, 10, 20)),
        Setting("spoils_after", (1, 2, 3, 7)),
        Setting("growth"),
        Setting("herbs"),
        Setting("npc_healer"),
        Setting("trails"),
        Setting("fox"),
        Setting("routine"),
        Setting("records"),
        Setting("nine_lives"),
        Setting("life"),
        Setting("illness"),
        Setting("weekly_goal", (0, 10, 20, 40, 60, 100, 200, 400)),
    )
    clan_settings = ("weekly_goal",)
    new_private_settings: ClassVar[Mapping[str, Any]] = {"life": True, "weekly_goal": 10}
    private_settings: ClassVar[Mapping[str, Any]] = {
        "growth": True,
        "npc_healer": True,
        "trails": True,
        "fox": True,
        "routine": True,
        "records": True,
        "weekly_goal": 40,
    }
    orders = (*ORDERS, *HUNT_ORDERS)
    quick_orders = QUICK_ORDERS
    stances = STANCES

    def order_pads(self, rules: CatRules) -> dict[str, tuple[Setting, ...]]:
        return {"fight": ORDERS} | ({"hunt": HUNT_ORDERS} if rules.routine else {})

    def builds(self, rules: CatRules) -> dict[str, Cat]:
        return {build_id: build.sheet() for build_id, build in rules.content.builds.items()}

    def fighters(self, rules: CatRules) -> list[Cat]:
        """Those with most of their skill levels in what a fight checks, a table's own builds among them."""
        cats = self.builds(rules).values()
        found = [cat for cat in cats if 2 * sum(map(cat.skill, _FIGHTING_SKILLS)) > sum(cat.skills.values())]
        return found or super().fighters(rules)

    def plans(self, rules: CatRules) -> dict[str, tuple[Budget, ...]]:
        content = rules.content
        return {
            rank: (
                Budget("abilities", allowance.abilities, ABILITIES, 1, allowance.highest_ability),
                Budget("skills", allowance.skills, SKILLS, 0, allowance.highest_skill),
                Budget("knacks", allowance.knacks, tuple(f"knack.{knack}" for knack in content.knacks), 0, 1),
            )
            for rank, allowance in zip(PLANS, map(content.allowance, PLANS), strict=True)
        }

    def bought(self, plan: str, points: Mapping[str, int], rules: CatRules) -> Cat:
        skills = {skill: points[skill] for skill in SKILLS if points[skill]}
        knacks = [knack for knack in rules.content.knacks if points[f"knack.{knack}"]]
        scores = {ability: points[ability] for ability in ABILITIES}
        return Build.model_validate({"rank": plan, "skills": skills, "knacks": knacks, **scores}).sheet()

    def openings(self, rules: CatRules) -> tuple[Opening, ...]:
        return tuple(
            Opening(
                kind=Fight.name,
                terms={"stakes": stakes} | TO_HALF,
                harmless=stakes == "training",
                most_seats=MOST_FIGHTERS,
            )
            for stakes in ("training", "real")
        )

    def opponents(self, rules: CatRules) -> tuple[Opponent, ...]:
        return tuple(
            Opponent(id=opponent_id, name=build.name, gender=build.gender, sheet=build.sheet())
            for opponent_id, build in rules.content.opponents.items()
        )

    def night(self, sleepers: Mapping[int, Sleeper[Cat]], rules: CatRules, dice: Dice) -> dict[int, Cat]:
        return {cat_id: after_night(sleeper.sheet, sleeper.hurt_for, dice) for cat_id, sleeper in sleepers.items()}

    def new_stores(self) -> Pile:
        return Pile()

    def has_days(self, rules: CatRules) -> bool:
        return rules.life

    def dawn(
        self, residents: Sequence[Resident], stores: Stores, rules: CatRules, today: Today, dice: Dice, alone: bool
    ) -> Daybreak:
        begun = dawn(list(map(Member.of, residents)), expect(Pile, stores), rules, today, dice, alone)
        return Daybreak(begun.pile, begun.cats, notes_of(begun.events))

    def week_figures(self, stores: Stores, monday: date, rules: CatRules) -> dict[str, int]:
        pile = expect(Pile, stores)
        prey = {"prey": pile.week_of(monday).total} if rules.pile else {}
        return prey | ({"herbs": pile.life.herbs} if rules.life else {})

    def stores_night(self, stores: Stores, today: Today, rules: CatRules) -> StoresNight:
        pile, news = expect(Pile, stores).week_closed(today.day, rules)
        fresh = pile.fresh_on(today.day, rules)
        spoiled = len(pile.pieces) - len(fresh.pieces)
        if rules.life:
            told = spoiled and not pile.life.quiet
            notes = [note for ended in news for note in week_notes(ended)]
            return StoresNight(fresh, notes=notes + [Note(event=Spoiled(count=spoiled), lasting=False)] * bool(told))
        return StoresNight(fresh, [Spoiled(count=spoiled), *news] if spoiled else [*news])


SYSTEM = Cats()
