"""What comes of a choice."""

from dataclasses import dataclass
from typing import Literal

from engine.cats.check import Check
from engine.cats.growth import with_experience
from engine.cats.life.clan import MOST_DEEDS, Chain, Clan, Deed
from engine.cats.life.duties import FRESH_AFTER, Context, ensure_able, still_open
from engine.cats.life.encounter import Effects
from engine.cats.life.memory import MOST_REGARD, Duty, Life, Memory
from engine.cats.life.needs import herbs_gathered
from engine.cats.life.situation import Situation, Way, situation_of
from engine.cats.pile import Piece, Pile
from engine.cats.records import with_catch
from engine.cats.sheet import Cat
from engine.cats.stats import wounded
from engine.dice import Dice
from engine.prompt import Choice
from engine.refusal import Refusal

MOST_SEEN = 60
LESSON_WAITS = 3
TRAINING_A_DAY = 2
_MARKS = {True: 5, None: 3, False: 2}
"""By whether the check was passed. Even a walk that went badly leaves some scent."""


@dataclass(frozen=True)
class Invitation:
    """A real scene, which begins only if the player says so."""

    kind: Literal["hunt", "heal", "fight"]
    opponent: str = ""


@dataclass(frozen=True)
class Result:
    """The numbers are what has really changed."""

    cat: Cat
    pile: Pile
    situation: Situation
    deed: Deed
    check: Check | None
    difficulty: int | None
    wounds: int
    herbs: int
    marks: int
    """On the border of `situation.trail`."""
    prey: str | None
    training: int
    experience: int
    sent_patrol: bool
    chain: Literal["goes_on", "ended"] | None
    invitation: Invitation | None


def choose(context: Context, duty: Duty, key: str, choice: str, bid: Choice, dice: Dice) -> Result:
    """`key` is the encounter that was shown, and `bid` the `check.choice` of one of its tries, or empty with none."""
    ensure_able(context)
    if still_open(context, duty) != key:
        raise Refusal("cats-refused-duty-gone", then="day")
    situation, before, rules = situation_of(context, key), context.cat, context.rules
    way = situation.ways.get(choice)
    check = next((each.check for each in way.tries if each.check.choice == bid), None) if way else None
    if way is None or (way.tries and check is None):
        raise Refusal("refused-old-button")
    difficulty = dice.between(*way.difficulty) if way.difficulty else None
    passed = check.total >= difficulty if check and difficulty is not None else None
    deed = Deed(cat=context.member.uid, duty=duty, encounter=key, choice=choice, passed=passed)
    option = situation.encounter.options[choice]
    effects = option.lose if passed is False else option.win
    cat = _after_check(context, way, check, passed, dice).but(life=_lived(context, situation, deed, effects))
    pile = context.pile.but(life=_carried_on(_served(context, situation, deed, effects), situation, deed, effects))
    if effects.prey and duty == "hunt":
        cat = with_catch(cat, effects.prey, rules)
    if effects.prey and rules.pile:
        unique = f"duty:{deed.cat}:{context.today.day}:{cat.life.days}:{duty}"
        pile = pile.with_piece(Piece.caught(effects.prey, deed.cat, context.today.day, unique, rules))
    was, now = context.pile.life, pile.life
    return Result(
        cat=cat,
        pile=pile,
        situation=situation,
        deed=deed,
        check=check,
        difficulty=difficulty,
        wounds=cat.wounds - before.wounds,
        herbs=now.herbs - was.herbs,
        marks=was.faded.get(situation.trail, 0) - now.faded.get(situation.trail, 0),
        prey=effects.prey,
        training=cat.life.training - before.life.training,
        experience=cat.experience - before.experience,
        sent_patrol=effects.patrol,
        chain="goes_on" if effects.next else "ended" if situation.encounter.chain else None,
        invitation=_invitation(context, cat, effects.offer),
    )


def _after_check(context: Context, way: Way, check: Check | None, passed: bool | None, dice: Dice) -> Cat:
    if check is None:
        return context.cat
    cat = check.paid(context.cat)
    return with_experience(cat, context.rules) if passed else wounded(cat, way.risk, dice)


def _lived(context: Context, situation: Situation, deed: Deed, effects: Effects) -> Life:
    life, roles = context.cat.life, context.roles
    first, lesson = not life.done, deed.duty == "lesson"
    earlier = [(key, day) for key, day in life.seen.items() if key != deed.encounter]
    life = life.but(
        done=(*life.done, deed.duty),
        opened={duty: key for duty, key in life.opened.items() if duty != deed.duty},
        days=life.days + first,
        seen=dict(earlier[1 - MOST_SEEN :]) | {deed.encounter: life.days + first},
        warrior_days=life.warrior_days + (first and context.rules.may_mentor(context.cat)),
    )
    if not roles.isdisjoint({"apprentice", "healer_apprentice"}):
        life = life.but(training=life.training + TRAINING_A_DAY * first + lesson * (1 + bool(deed.passed)))
    if lesson and context.partners:
        life = life.but(lesson_waits=LESSON_WAITS)
    if lesson and context.has_pupil:
        life = life.but(pupil=(life.pupil or 0) + 1)
    if situation.mate:
        regard = (situation.memory.regard if situation.memory else 0) + bool(deed.passed) + effects.regard
        regard = max(-MOST_REGARD, min(MOST_REGARD, regard))
        memory = Memory(regard=regard, encounter=deed.encounter, failed=deed.passed is False)
        life = life.but(memories=life.memories | {situation.mate: memory})
    return life


def _served(context: Context, situation: Situation, deed: Deed, effects: Effects) -> Clan:
    clan, herbs, marks = context.pile.life, effects.herbs, effects.border
    if deed.duty == "herbs":
        herbs += {True: herbs_gathered(context.sky.season), None: 1, False: 0}[deed.passed]
    if deed.duty == "border":
        marks += _MARKS[deed.passed]
    clan = clan.with_herbs(herbs).marked(situation.trail, marks)
    return clan.but(deeds=(*clan.deeds, deed)[-MOST_DEEDS:], patrol=situation.trail if effects.patrol else clan.patrol)


def _carried_on(clan: Clan, situation: Situation, deed: Deed, effects: Effects) -> Clan:
    first = situation.encounter.chain or situation.id
    if effects.next:
        cats = clan.chains[first].cats if first in clan.chains else ()
        chain = Chain(step=effects.next, cats=tuple(dict.fromkeys((*cats, deed.cat))))
        return clan.but(chains=clan.chains | {first: chain})
    if not situation.encounter.chain:
        return clan
    chains = {key: chain for key, chain in clan.chains.items() if key != first}
    return clan.but(chains=chains, resting=clan.resting | {first: FRESH_AFTER})


def _invitation(context: Context, cat: Cat, offer: str | None) -> Invitation | None:
    """Only to what this cat can take up."""
    rules, standing = context.rules, context.rules.content.standing(cat.rank)
    if offer == "hunt":
        return Invitation("hunt") if standing.hunts and cat.today.hunts < rules.hunts_a_day else None
    if offer == "heal":
        return Invitation("heal") if cat.hurt and not cat.today.treated and rules.herbs else None
    return Invitation("fight", offer) if offer and standing.fights else None
