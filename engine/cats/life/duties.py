"""Which duties a cat may take now, and which encounter each of them holds."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from engine.cats.life.encounter import Encounter, Need, Role
from engine.cats.life.library import encounters
from engine.cats.life.memory import DUTIES, Clanmate, Duty
from engine.cats.life.needs import border_to_walk, shortages
from engine.cats.life.roles import Member, duties_a_day, roles_of
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.cats.territory import Sky, sky_of
from engine.dice import Dice, LiveDice
from engine.refusal import Refusal
from engine.state import Today

FRESH_AFTER = 15
"""Days of the cat's own play until it may meet an encounter again."""
MOST_CHAINS = 3
PUPIL_LESSONS = 8
_FOR_A_LEADER = 12
_MEETS: dict[Duty, Need] = {"hunt": "prey", "border": "borders", "herbs": "herbs"}

Reason = Literal["chain", "lesson", "patrol", "need"]
_REASONS: tuple[Reason | None, ...] = ("chain", "lesson", "patrol", "need", None)
_TURNS: tuple[Duty | None, ...] = ("camp", "lesson", None)


@dataclass(frozen=True)
class Context:
    """One cat in its clan, now."""

    member: Member
    pile: Pile
    rules: CatRules
    today: Today
    partners: tuple[Member, ...] = ()
    """Its living mentor and apprentices."""
    alone: bool = False
    """At a private table, where the bot plays the rest of the clan."""

    @property
    def cat(self) -> Cat:
        return self.member.cat

    @cached_property
    def sky(self) -> Sky:
        return sky_of(self.rules.content, self.today)

    @cached_property
    def needs(self) -> set[Need]:
        return shortages(self.pile, self.rules)

    @cached_property
    def roles(self) -> frozenset[Role]:
        roles = roles_of(self.cat, self.rules)
        teaches = self.has_pupil or any(each.mentor == self.member.uid for each in self.partners)
        return roles | {"mentor"} if teaches else roles

    @property
    def has_pupil(self) -> bool:
        given = self.cat.life.pupil
        return self.alone and given is not None and given < PUPIL_LESSONS and self.rules.may_mentor(self.cat)

    @property
    def waiting_partner(self) -> Member | None:
        """One who has done their half of a lesson."""
        return next((each for each in self.partners if each.cat.life.lesson_waits), None)

    def bot_plays(self, mate: Clanmate) -> bool:
        """Denmates are nameless cats of any clan. The others hold a place that in a group is a player's."""
        if mate in ("leader", "healer"):
            return self.alone and self.cat.rank != {"leader": "leader", "healer": "medicine_cat"}[mate]
        if mate == "mentor":
            return self.alone and not self.member.mentor and "apprentice" in self.roles
        return self.has_pupil if mate == "pupil" else True

    def dice(self, purpose: str) -> Dice:
        """The same all day, and no use for foreseeing a check."""
        nights = self.pile.life.days
        return LiveDice(f"{self.today.seed}:{self.today.day}:{nights}:{self.member.uid}:{purpose}")


@dataclass(frozen=True)
class Offer:
    duty: Duty
    reason: Reason | None = None
    """Why it is wanted today."""
    plain: bool = False
    """A hunt with no encounter: the ordinary scene."""


@dataclass(frozen=True)
class Offered:
    offers: tuple[Offer, ...]
    why_not: Refusal | None = None
    """Why none of them is an encounter."""


def called_to(context: Context, found: Offered) -> Offer | None:
    """The day's hook. A small clan is always short of something, so lessons and the camp have days of their own."""
    if found.why_not:
        return None
    day = context.pile.life.days

    def urgency(offer: Offer) -> tuple[int, bool, int, bool]:
        pressing = _REASONS.index(offer.reason)
        return min(pressing, _REASONS.index("need")), offer.duty != _TURNS[day % len(_TURNS)], pressing, offer.plain

    alike = [each for each in found.offers if urgency(each) == min(map(urgency, found.offers))]
    return alike[day // len(_TURNS) % len(alike)]


def offered(context: Context) -> Offered:
    try:
        ensure_able(context)
    except Refusal as refusal:
        return Offered((), refusal)
    found = _candidates(context)
    offers = tuple(
        Offer(duty, _reason(context, duty, found.get(duty, {})), plain=duty not in found)
        for duty in DUTIES
        if duty in found or (duty == "hunt" and _may_hunt(context))
    )
    return Offered(offers, None if found else Refusal("cats-refused-duties-done"))


def ensure_able(context: Context) -> None:
    if not context.rules.life:
        raise Refusal("cats-refused-no-life", then="day")
    if context.cat.dead:
        raise Refusal("cats-refused-duty-dead")
    if context.member.busy:
        raise Refusal("cats-refused-duty-busy")
    context.cat.ensure_fit()


def picked(context: Context, duty: Duty) -> str:
    """The encounter that the cat has open for that duty, or else a new one."""
    ensure_able(context)
    found = _candidates(context)
    if duty not in found:
        raise Refusal("cats-refused-no-such-duty" if found else "cats-refused-duties-done", then="day")
    return context.dice(duty).weighted({key: _weight(context, key, each) for key, each in found[duty].items()})


def still_open(context: Context, duty: Duty) -> str | None:
    """What the cat has opened, unless its day is spent or a clanmate has moved that chain on."""
    key = context.cat.life.opened.get(duty, "")
    encounter = encounters(context.rules.content).get(key)
    fits = encounter and encounter.duty == duty and _is_for(context, key, encounter)
    return key if fits and duty in _duties_left(context) else None


def _candidates(context: Context) -> dict[Duty, dict[str, Encounter]]:
    """A duty with nothing new in it rests. Only a cat that would have no duty all day meets a repeat."""
    life, left, library = context.cat.life, _duties_left(context), encounters(context.rules.content)
    fitting = {
        key: each
        for key, each in library.items()
        if each.duty in left and _is_for(context, key, each) and _suits_the_day(context, each)
    }
    day = life.days + (not life.done)
    fresh = {key: each for key, each in fitting.items() if day - life.seen.get(key, -FRESH_AFTER) >= FRESH_AFTER}
    if not life.done and all(each.duty == "hunt" for each in fresh.values()):
        stale = [key for key in life.seen if key in fitting and fitting[key].duty != "hunt"]
        fresh |= {key: fitting[key] for key in stale[:1]}
    found: dict[Duty, dict[str, Encounter]] = {}
    for duty in left:
        own = {key: each for key, each in fresh.items() if each.duty == duty}
        if opened := still_open(context, duty):
            own = {opened: library[opened]}
        elif steps := {key: each for key, each in own.items() if each.chain}:
            own = steps
        elif duty == "hunt" and context.dice("a plain hunt").roll(2) == 1:
            own = {}
        if own:
            found[duty] = own
    return found


def _duties_left(context: Context) -> list[Duty]:
    """Each once a day. A hunt's encounter is besides the day's one or two."""
    done = context.cat.life.done
    spare = sum(duty != "hunt" for duty in done) < duties_a_day(context.roles)
    return [duty for duty in DUTIES if duty not in done and (_may_hunt(context) if duty == "hunt" else spare)]


def _may_hunt(context: Context) -> bool:
    cat, rules = context.cat, context.rules
    return rules.content.standing(cat.rank).hunts and cat.today.hunts < rules.hunts_a_day


def _is_for(context: Context, key: str, encounter: Encounter) -> bool:
    if context.roles.isdisjoint(encounter.roles) or (encounter.mate and not context.bot_plays(encounter.mate)):
        return False
    clan = context.pile.life
    if encounter.chain:
        chain = clan.chains.get(encounter.chain)
        return chain is not None and chain.step == key and chain.dawns > 0
    taken = key in clan.chains or key in clan.resting or len(clan.chains) >= MOST_CHAINS
    return not (taken and encounter.begins_chain)


def _suits_the_day(context: Context, encounter: Encounter) -> bool:
    return (
        (not encounter.seasons or context.sky.season in encounter.seasons)
        and (not encounter.weather or context.sky.weather in encounter.weather)
        and (not encounter.need or encounter.need in context.needs)
    )


def _weight(context: Context, key: str, encounter: Encounter) -> int:
    """The more an encounter is about this cat and this day, the sooner it comes."""
    apt = (
        key not in context.cat.life.seen,
        bool(encounter.who),
        bool(encounter.seasons or encounter.weather or encounter.need),
        encounter.begins_chain,
        encounter.duty == "border" and encounter.trail == border_to_walk(context.pile.life, context.rules),
    )
    # A leader is a warrior too, and its own few encounters would be lost among a warrior's many.
    return int(3 ** sum(apt)) * (_FOR_A_LEADER if encounter.who == ("leader",) else 1)


def _reason(context: Context, duty: Duty, found: dict[str, Encounter]) -> Reason | None:
    if any(each.chain for each in found.values()):
        return "chain"
    if duty == "lesson" and context.waiting_partner:
        return "lesson"
    if duty == "border" and context.pile.life.patrol:
        return "patrol"
    if not found and (context.cat.today.hunts or not context.cat.life.done):
        # Or a hungry clan would send a poor hunter on plain hunts all day and every day, and never into a story.
        return None
    return "need" if _MEETS.get(duty) in context.needs else None
