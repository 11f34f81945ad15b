"""A table's version of the cats' rules."""

from engine.cats.content import CatContent
from engine.cats.sheet import Cat
from engine.model import expect
from engine.refusal import Refusal
from engine.rules import Rules
from engine.sheet import Sheet


class CatRules(Rules[CatContent]):
    tag: str = "cats.rules"
    house: CatContent = CatContent()
    pick_prey: bool = False
    """Warriors choose their prey too, as apprentices always do."""
    pile: bool = True
    meals_a_day: int = 2
    hunts_a_day: int = 10
    spoils_after: int = 3
    growth: bool = False
    herbs: bool = True
    npc_healer: bool = False
    trails: bool = False
    """A hunt begins with a trail, under the day's season and weather."""
    fox: bool = False
    routine: bool = False
    """A hunter may leave a whole hunt to its orders."""
    records: bool = False
    weekly_goal: int = 0
    """Portions for the pile from Monday to Sunday; 0 for no goal."""
    life: bool = False
    """Duties, needs and the dawn."""
    illness: bool = False
    nine_lives: bool = True
    """A leader's."""

    def ensure_may_hunt(self, cat: Cat) -> None:
        if not self.content.standing(cat.rank).hunts:
            raise Refusal("cats-refused-rank-hunt", then="me", rank=cat.rank)

    def ensure_may_fight(self, sheet: Sheet) -> None:
        rank = expect(Cat, sheet).rank
        if not self.content.standing(rank).fights:
            raise Refusal("cats-refused-rank-fight", then="me", rank=rank)

    def may_mentor(self, sheet: Sheet) -> bool:
        return self.content.budget(expect(Cat, sheet).rank) == "warrior"

    def takes_mentor(self, sheet: Sheet) -> bool:
        """Apprentices of every sort, but not those too young to leave the camp."""
        rank = expect(Cat, sheet).rank
        return self.content.budget(rank) == "apprentice" and self.content.standing(rank).hunts

    def leads(self, sheet: Sheet) -> bool:
        return isinstance(sheet, Cat) and self.content.standing(sheet.rank).leads
