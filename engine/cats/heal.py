"""Healing: a wounded cat calls, and a healer checks Ponder against its wounds."""

from collections.abc import Callable
from typing import Literal

from engine.cats.bids import Bids
from engine.cats.check import Check, chosen_check, knacks_for
from engine.cats.growth import with_experience
from engine.cats.pile import HerbUsed
from engine.cats.recovery import heal_one
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, Ability, Cat
from engine.dice import Dice
from engine.kind import Kind, Moved
from engine.model import expect
from engine.prompt import Choice, Prompt
from engine.refusal import Refusal
from engine.state import Event, Outcome, Seat, Setup, State

BOT_HEALER = "healer"
"""The build that the self-running healer has."""
CLAN_HEALER = "clan_healer"
"""Its name in a lone player's clan life."""
TREAT_SELF: Choice = {"act": "self"}
CALL_BOT: Choice = {"act": "bot"}
CANCEL: Choice = {"act": "cancel"}
EXPIRE: Choice = {"act": "expire"}
STEP_BACK: Choice = {"act": "step_back"}


class Attendee(Seat):
    sheet: Cat


class Treated(Event):
    tag: str = "cats.heal.treated"
    healer: int
    check: Check
    wounds: int
    healed: dict[Ability, int]
    woke: bool
    healer_fainted: bool


class HealState(State[Attendee]):
    tag: str = "cats.heal"
    rules: CatRules
    alone: bool
    """Nobody else can come, as in a private chat."""
    healer: int | None = None
    ending: Literal["healed", "failed", "cancelled", "expired"] | None = None

    @property
    def patient(self) -> Attendee:
        return self.seats[0]

    @property
    def has_clan_healer(self) -> bool:
        """Unless the player's own cat holds that place."""
        return self.alone and self.rules.life and self.patient.sheet.rank != "medicine_cat"

    def first_seat(self, seat_id: int) -> int:
        name = self.seat(seat_id).name
        return next((each.id for each in self.seats[1:] if each.name == name and each.id < seat_id), seat_id)

    def cat(self, seat: int) -> Cat:
        return self.seat(seat).sheet

    def with_cat(self, seat: int, cat: Cat) -> "HealState":
        return self.with_seat(self.seat(seat).but(sheet=cat))


def points_healed(check: int, wounds: int) -> int:
    if check >= 2 * wounds:
        return min(2, wounds)
    return 1 if check >= wounds else 0


def can_heal(cat: Cat, rules: CatRules) -> bool:
    return not cat.fainted and not cat.dead and bool(knacks_for(cat, rules.content, "healing"))


def treatments(state: HealState, healer: int) -> list[Check]:
    """The cheapest bids for one point and for two; a hopeless try only where there is no other."""
    wounds = state.patient.sheet.wounds
    found = _bids(state.cat(healer), state.rules).cheapest(lambda total: points_healed(total, wounds))
    return [check for check in found if check.total >= wounds] or found


class Heal(Kind[HealState]):
    name = "cats.heal"

    def start(self, setup: Setup, dice: Dice) -> Moved[HealState]:
        patient, rules = Attendee(**dict(setup.seats[0])), expect(CatRules, setup.rules)
        if not patient.sheet.hurt:
            raise Refusal("cats-refused-not-hurt")
        if not rules.herbs:
            raise Refusal("cats-refused-no-herbs")
        if patient.sheet.today.treated:
            raise Refusal("cats-refused-treated")
        state = HealState(seats=(patient,), rules=rules, alone=bool(setup.terms.get("alone")))
        if state.alone and not healers_at_hand(state):
            raise Refusal("cats-refused-no-healer")
        return state, []

    def prompts(self, state: HealState) -> tuple[Prompt, ...]:
        if state.ending:
            return ()
        if state.healer is None:
            return (Prompt(state.patient.id, "call", EXPIRE, (*healers_at_hand(state), CANCEL, EXPIRE)),)
        checks = treatments(state, state.healer)
        bids = tuple(check.choice for check in checks)
        free = not checks[0].price and checks[0].total >= state.patient.sheet.wounds
        options = bids if free and len(bids) == 1 else (*bids, STEP_BACK)
        return (Prompt(state.healer, "treat", bids[0] if free else STEP_BACK, options),)

    def resolve(self, state: HealState, choices: dict[int, Choice], dice: Dice) -> Moved[HealState]:
        ((seat, choice),) = choices.items()
        if choice == TREAT_SELF:
            return state.but(healer=seat), []
        if choice == CALL_BOT:
            build = state.rules.content.builds[BOT_HEALER]
            healer = Seat(id=state.next_seat_id, name="", gender="m", sheet=build.sheet(), npc=BOT_HEALER)
            return _seated(state, healer.but(gender="f", npc=CLAN_HEALER) if state.has_clan_healer else healer)
        if choice == STEP_BACK:
            return _without_healer(state), []
        if choice in (CANCEL, EXPIRE):
            return state.but(ending="cancelled" if choice == CANCEL else "expired"), []
        return _treated(state, seat, chosen_check(state.cat(seat), state.rules.content, "ponder", choice), dice)

    def gathering(self, state: HealState) -> bool:
        return state.healer is None and not state.alone

    def open_sides(self, state: HealState) -> tuple[int, ...]:
        return (state.patient.side,) if self.gathering(state) and not state.ending else ()

    def join(self, state: HealState, seat: Seat, dice: Dice) -> Moved[HealState]:
        seat.sheet.ensure_fit()
        if not can_heal(expect(Cat, seat.sheet), state.rules):
            raise Refusal("cats-refused-no-lore")
        return _seated(state, seat)

    def leave(self, state: HealState, seat: int, dice: Dice) -> Moved[HealState]:
        return (state.but(ending="cancelled") if seat == state.patient.id else _without_healer(state)), []

    def edited(self, state: HealState, seat: int, dice: Dice) -> Moved[HealState]:
        if state.patient.sheet.dead or not state.patient.sheet.hurt:
            return state.but(ending="cancelled"), []
        unable = seat == state.healer and not can_heal(state.cat(seat), state.rules)
        return (_without_healer(state) if unable else state), []

    def keeps(self, state: HealState, seat: int) -> bool:
        return state.seat(seat).standing

    def by_tactics(self, view: HealState, prompt: Prompt, dice: Dice) -> Choice:
        if view.healer is None:
            return next(iter(healers_at_hand(view)), prompt.default)
        wounds = view.patient.sheet.wounds
        return max(treatments(view, view.healer), key=lambda check: points_healed(check.total, wounds)).choice

    def suggested(self, view: HealState, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        """Never a try that must fail, as a patient has one a day."""
        if view.healer is not None:
            check = _prudent(view, view.healer)
            return (check.choice if check else prompt.default), None
        if CALL_BOT in prompt.options:
            return CALL_BOT, None
        return (TREAT_SELF if TREAT_SELF in prompt.options and _prudent(view, prompt.seat) else CANCEL), None

    def wanted(self, state: HealState) -> Callable[[object], bool] | None:
        if state.ending or not self.gathering(state):
            return None
        rules, wounds = state.rules, state.patient.sheet.wounds
        return lambda cat: isinstance(cat, Cat) and can_heal(cat, rules) and _bids(cat, rules).best_total() >= wounds

    def outcome(self, state: HealState) -> Outcome:
        winners = (state.patient.id,) if state.ending == "healed" else ()
        used = (HerbUsed(),) if state.rules.life and state.ending in ("healed", "failed") else ()
        return Outcome(sheets={seat.id: seat.sheet for seat in state.seats}, winners=winners, deposits=used)


def _bids(healer: Cat, rules: CatRules) -> Bids:
    return Bids(healer, rules.content, "ponder", knacks_for(healer, rules.content, "healing", "ponder"))


def safe_treatments(state: HealState, healer: int) -> list[Check]:
    """Those that heal, and leave the healer a point."""
    cat, wounds = state.cat(healer), state.patient.sheet.wounds
    return [check for check in treatments(state, healer) if check.total >= wounds and not check.takes_last_point(cat)]


def _prudent(state: HealState, healer: int) -> Check | None:
    wounds = state.patient.sheet.wounds
    return max(safe_treatments(state, healer), key=lambda check: points_healed(check.total, wounds), default=None)


def healers_at_hand(state: HealState) -> list[Choice]:
    """The healers who need no waiting for."""
    itself = can_heal(state.patient.sheet, state.rules)
    return [*([TREAT_SELF] if itself else []), *([CALL_BOT] if state.rules.npc_healer else [])]


def _seated(state: HealState, healer: Seat) -> Moved[HealState]:
    return state.but(seats=(*state.seats, Attendee(**dict(healer))), healer=healer.id), []


def _without_healer(state: HealState) -> HealState:
    seats = tuple(seat.but(standing=seat.id == state.patient.id) for seat in state.seats)
    return state.but(seats=seats, healer=None)


def _treated(state: HealState, healer: int, check: Check, dice: Dice) -> Moved[HealState]:
    before = state.patient.sheet
    points, paid = points_healed(check.total, before.wounds), check.paid(state.cat(healer))
    state = state.with_cat(healer, with_experience(paid, state.rules) if points else paid)
    cat = state.patient.sheet
    for _ in range(points):
        cat = heal_one(cat, dice)
    state = state.with_cat(state.patient.id, cat.but(today=cat.today.but(treated=True)))
    treated = Treated(
        healer=healer,
        check=check,
        wounds=before.wounds,
        healed={pool: back for pool in ABILITIES if (back := before.pool(pool).lost - cat.pool(pool).lost)},
        woke=before.fainted and not cat.fainted,
        healer_fainted=state.cat(healer).fainted,
    )
    return state.but(ending="healed" if points else "failed"), [treated]
