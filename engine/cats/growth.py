"""Experience, what it buys, and an apprentice's path to warrior."""

from dataclasses import dataclass

from engine.cats.check import KNACK
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, MOST_EXPERIENCE, MOST_KNACKS, SKILLS, Cat, Gain
from engine.refusal import Refusal

CATCHES_A_LESSON = 2
TRAINING = 50
"""The whole path, under clan life."""


@dataclass(frozen=True)
class Lesson:
    """One step of growth. `item` is named as in point-buy."""

    gain: Gain
    item: str
    level: int
    """What the item becomes."""
    cost: int


def with_experience(cat: Cat, rules: CatRules) -> Cat:
    """After a catch, a fight in which damage was dealt, or a successful healing."""
    if not rules.growth or cat.today.experience >= rules.content.limits["experience_a_day"]:
        return cat
    if cat.experience >= MOST_EXPERIENCE:
        return cat
    return cat.but(experience=cat.experience + 1, today=cat.today.but(experience=cat.today.experience + 1))


def ensure_growth(rules: CatRules) -> None:
    if not rules.growth:
        raise Refusal("cats-refused-no-growth", then="settings")


def cost_of(gain: Gain, cat: Cat, rules: CatRules) -> int:
    return 0 if cat.gifts.get(gain) else rules.content.growth[gain].cost


def lessons(cat: Cat, gain: Gain, rules: CatRules) -> list[Lesson]:
    """Those still open to the cat, whether or not it can pay."""
    content = rules.content
    levels: dict[str, int]
    if gain == "abilities":
        levels = {ability: cat.pool(ability).score for ability in ABILITIES}
    elif gain == "skills":
        levels = {skill: cat.skill(skill) for skill in SKILLS}
    else:
        levels = {KNACK + knack: 0 for knack in content.knacks if knack not in cat.knacks}
        levels = levels if len(cat.knacks) < MOST_KNACKS else {}
    cost, highest = cost_of(gain, cat, rules), content.growth[gain].highest
    return [Lesson(gain, item, level + 1, cost) for item, level in levels.items() if level < highest]


def learned(cat: Cat, lesson: Lesson, rules: CatRules) -> Cat:
    """A gift of the warrior's ceremony is used before any experience. A new ability point comes in hand."""
    ensure_growth(rules)
    if lesson not in lessons(cat, lesson.gain, rules):
        raise Refusal("refused-old-button")
    if cat.experience < lesson.cost:
        raise Refusal("cats-refused-little-experience", then="hunt", cost=lesson.cost, points=cat.experience)
    gifts = {gain: left - (gain == lesson.gain) for gain, left in cat.gifts.items()}
    cat = cat.but(experience=cat.experience - lesson.cost, gifts={gain: n for gain, n in gifts.items() if n > 0})
    if lesson.gain == "abilities":
        return cat.but(**{lesson.item: getattr(cat, lesson.item).but(score=lesson.level)})
    if lesson.gain == "skills":
        return cat.but(skills={**cat.skills, lesson.item: lesson.level})
    return cat.but(knacks=(*cat.knacks, lesson.item.removeprefix(KNACK)))


def can_grow(cat: Cat, rules: CatRules) -> bool:
    """Whether there is anything to take right now."""
    open_lessons = (lesson for gain in rules.content.growth for lesson in lessons(cat, gain, rules))
    return path_is_walked(cat, rules) or (rules.growth and any(each.cost <= cat.experience for each in open_lessons))


def with_lesson(cat: Cat) -> Cat:
    """After training with its mentor, which counts once a day."""
    if cat.today.trained:
        return cat
    old = cat.records
    records = old.but(lessons=old.lessons + 1, full_days=old.full_days + (cat.today.catches > 0))
    return cat.but(records=records, today=cat.today.but(trained=True))


def path(cat: Cat, rules: CatRules) -> dict[str, tuple[int, int]]:
    """How far an apprentice has come towards each milestone, and how far it must."""
    records = cat.records
    if rules.life:
        return {"training": (min(cat.life.training + records.days + records.lessons, TRAINING), TRAINING)}
    catches = records.catches + CATCHES_A_LESSON * records.lessons
    done = {"catches": catches, "kinds": len(records.prey), "days": records.days + records.lessons - records.full_days}
    return {milestone: (min(done[milestone], needed), needed) for milestone, needed in rules.content.path.items()}


def path_is_walked(cat: Cat, rules: CatRules) -> bool:
    return rules.growth and cat.rank == "apprentice" and all(done == due for done, due in path(cat, rules).values())


def ceremony_gifts(rules: CatRules) -> dict[Gain, int]:
    """What a new warrior starts with beyond a new apprentice."""
    warrior, apprentice = map(rules.content.allowance, ("warrior", "apprentice"))
    gaps = {gain: getattr(warrior, gain) - getattr(apprentice, gain) for gain in rules.content.growth}
    return {gain: gap for gain, gap in gaps.items() if gap > 0}
