"""The step from one day of a clan to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cats.growth import path_is_walked, with_experience
from engine.cats.life.clan import Chain, Clan
from engine.cats.life.duties import FRESH_AFTER, PUPIL_LESSONS
from engine.cats.life.events import Ate, BordersFaded, ChainMoved, Dawned, LessonShared, Turned
from engine.cats.life.illness import ILL_NIGHTS, falls_ill
from engine.cats.life.library import encounters
from engine.cats.life.needs import appetite, faint_borders, founded
from engine.cats.life.roles import Member, goes_out, roles_of
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.cats.territory import sky_of
from engine.dice import Dice
from engine.state import Event, Today

ACTIVE_NIGHTS = 2
CHAIN_WAITS = 4
"""Days of play for which a step stays open."""
PUPIL_AFTER = 7
"""Days with a duty, as a lone warrior."""
OMENS = 16
_CATS_A_FADE = 5
"""A larger clan has longer borders."""
_HERBS_A_WILT = 6


@dataclass(frozen=True)
class Dawn:
    pile: Pile
    cats: dict[str, Cat]
    """By uid, only those that have changed."""
    events: list[Event]
    """None at all if nobody played."""


def dawn(members: Sequence[Member], pile: Pile, rules: CatRules, today: Today, dice: Dice, alone: bool = False) -> Dawn:
    """`today` is the day that begins. It comes before the night's recovery, which clears what each cat did."""
    if not rules.life:
        return Dawn(pile, {}, [])
    living, season = [each for each in members if not each.cat.dead], sky_of(rules.content, today).season
    events: list[Event] = []
    cats = _lessons_shared(living, rules, events)
    for member in living:
        if not member.busy:
            cats[member.uid] = _slept(member, cats[member.uid], rules, season, dice, alone, events)
    active = [cats[each.uid] for each in living if _played(each.cat) or cats[each.uid].life.active]
    pile = founded(pile)
    # A scene keeps its cats' sheets as they were, so their last day of play would count every night.
    if pile.life.deeds or any(_played(each.cat) and not each.busy for each in living):
        pile = _eaten(pile, rules, events)
        led = any("leader" in roles_of(each.cat, rules) for each in living)
        clan = _chains_moved(_worn(pile.life, len(active), rules, alone, events), rules, led, events)
        clan = clan.but(days=clan.days + 1, quiet=False)
        omen = (clan.days + today.seed) * 7 % OMENS + 1
        events.append(Dawned(day=today.day, number=clan.days, sky=sky_of(rules.content, today), omen=omen))
    else:
        clan, events = pile.life.but(quiet=True, fed=None), []
    hunters = sum(goes_out(roles_of(cat, rules)) for cat in active)
    clan = clan.but(
        appetite=appetite(hunters, len(active) - hunters, season) if rules.pile else 0,
        patients=sum(cat.hurt or cat.life.ill > 0 for cat in active),
        calls={uid: left - 1 for uid, left in clan.calls.items() if left > 1 and uid in cats and cats[uid].hurt},
        patrol=None,
        deeds=(),
    )
    changed = {each.uid: cats[each.uid] for each in living if cats[each.uid] is not each.cat}
    return Dawn(pile.but(life=clan), changed, events)


def _played(cat: Cat) -> bool:
    """Only what takes a press of its player, as standing orders can fight for a cat that is away."""
    return bool(cat.life.done or cat.today.hunts)


def _lessons_shared(members: Sequence[Member], rules: CatRules, events: list[Event]) -> dict[str, Cat]:
    cats = {each.uid: each.cat for each in members}
    waiting = {each.uid: each for each in members if each.cat.life.lesson_waits and not each.busy}
    for uid, apprentice in waiting.items():
        if apprentice.mentor in waiting:
            own, mentor = cats[uid], with_experience(cats[apprentice.mentor], rules)
            cats[uid] = own.but(life=own.life.but(lesson_waits=0, training=own.life.training + 1))
            cats[apprentice.mentor] = mentor.but(life=mentor.life.but(lesson_waits=0))
            events.append(LessonShared(mentor=apprentice.mentor, apprentice=uid))
    return cats


def _slept(member: Member, cat: Cat, rules: CatRules, season: str, dice: Dice, alone: bool, events: list[Event]) -> Cat:
    """For a cat that did not play, counts only run out."""
    before, played, uid = cat.life, _played(member.cat), member.uid
    if not (played or before.active or before.lesson_waits or before.ill):
        return cat
    life = before.but(
        active=ACTIVE_NIGHTS if played else max(0, before.active - 1),
        lesson_waits=max(0, before.lesson_waits - 1),
        ill=max(0, before.ill - 1) if rules.illness else 0,
    )
    if before.ill and not life.ill:
        events.append(Turned(cat=uid, how="recovered"))
    if played and not before.ill and falls_ill(rules, season, dice):
        life = life.but(ill=ILL_NIGHTS)
        events.append(Turned(cat=uid, how="fell_ill"))
    if not life.ceremony_told and path_is_walked(cat, rules):
        life = life.but(ceremony_told=True)
        events.append(Turned(cat=uid, how="earned_ceremony"))
    if alone and life.pupil is None and life.warrior_days >= PUPIL_AFTER and "warrior" in roles_of(cat, rules):
        life = life.but(pupil=0)
        events.append(Turned(cat=uid, how="given_pupil"))
    if life.pupil == PUPIL_LESSONS:
        life = life.but(pupil=PUPIL_LESSONS + 1)
        events.append(Turned(cat=uid, how="trained_pupil"))
    return cat.but(life=life)


def _eaten(pile: Pile, rules: CatRules, events: list[Event]) -> Pile:
    """The oldest pieces go first. The weekly goal counts what was brought, and loses nothing."""
    wanted, eaten, pieces = pile.life.appetite if rules.pile else 0, 0, 0
    if not wanted:
        return pile.but(life=pile.life.but(fed=None))
    while eaten < wanted and pieces < len(pile.pieces):
        eaten, pieces = eaten + max(0, pile.pieces[pieces].size), pieces + 1
    events.append(Ate(portions=eaten, appetite=wanted))
    return pile.but(pieces=pile.pieces[pieces:], life=pile.life.but(fed=eaten >= wanted))


def _worn(clan: Clan, active: int, rules: CatRules, alone: bool, events: list[Event]) -> Clan:
    """Borders fade, and a large store of herbs wilts."""
    known = faint_borders(clan, rules)
    clan = clan.but(faded={trail: far for trail, far in clan.faded.items() if trail in rules.content.trails})
    for trail in rules.content.trails:
        clan = clan.marked(trail, -1 - active // _CATS_A_FADE)
    # The cats that the bot plays leave a lone player one border to see to.
    for trail in sorted(faint_borders(clan, rules), key=lambda trail: -clan.faded[trail])[1:] if alone else ():
        clan = clan.marked(trail, clan.faded[trail])
    if trails := tuple(trail for trail in faint_borders(clan, rules) if trail not in known):
        events.append(BordersFaded(trails=trails))
    return clan.with_herbs(-(clan.herbs // _HERBS_A_WILT))


def _chains_moved(clan: Clan, rules: CatRules, led: bool, events: list[Event]) -> Clan:
    """Unless a player's cat leads the clan, a leader's step is settled within a day."""
    library, chains = encounters(rules.content), dict[str, Chain]()
    resting = {first: days - 1 for first, days in clan.resting.items() if days > 1}
    for first, chain in clan.chains.items():
        # A house file may have dropped it.
        if chain.step not in library:
            continue
        moved = ChainMoved(chain=first, step=chain.step, how="opened", cats=chain.cats)
        verdict = library[chain.step].roles == ("leader",)
        if chain.dawns >= (1 if verdict and not led else CHAIN_WAITS):
            events.append(moved.but(how="settled" if verdict else "cold"))
            resting[first] = FRESH_AFTER
            continue
        if not chain.dawns:
            events.append(moved)
        chains[first] = chain.but(dawns=chain.dawns + 1)
    return clan.but(chains=chains, resting=resting)
