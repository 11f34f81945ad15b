"""The gathering before any fight: the host names the stakes, others accept, and it turns into the fight itself."""

from collections import Counter
from typing import Literal, Self

from engine.dice import Dice
from engine.kind import Kind, Moved
from engine.length import LENGTHS, length_of
from engine.model import expect
from engine.prompt import Choice, Prompt, number, word
from engine.referee.intervention import Aside, EditSheet, Intervention, Leave, Presence
from engine.refusal import Refusal
from engine.rules import AnyRules
from engine.state import OWN_SIDE, Outcome, Seat, Setup, State, Today
from engine.system import Opening, Opponent

HOST = 1


class LobbySetup(Setup):
    tag: str = "lobby.setup"
    kind: str = "lobby"
    openings: tuple[Opening, ...]
    opponents: tuple[Opponent, ...] = ()
    alone: bool = False
    """Nobody else can come, as in a private chat."""
    invited: str = ""
    """The name of the one who was challenged."""

    def uninvited(self) -> Self:
        return self.but(invited="")


class Gathering(State[Seat]):
    tag: str = "lobby"
    rules: AnyRules
    today: Today
    openings: tuple[Opening, ...]
    opponents: tuple[Opponent, ...]
    alone: bool
    invited: str
    opening: Opening | None = None
    """Fixed before anyone may accept, so that nobody's consent is stretched."""
    ambusher: int | None = None
    ending: Literal["started", "cancelled", "expired"] | None = None
    last_seat_id: int = 0
    """An opponent who leaves is forgotten, but its id is never given again."""

    @property
    def next_seat_id(self) -> int:
        return max(super().next_seat_id, self.last_seat_id + 1)

    @property
    def ready(self) -> bool:
        return self.opening is not None and (self.opening.party or len(self.sides_standing) > 1)

    @property
    def full(self) -> bool:
        return self.opening is not None and len(self.standing) >= self.opening.most_seats

    @property
    def opponents_in(self) -> list[Seat]:
        return [seat for seat in self.standing if seat.npc]

    @property
    def terms(self) -> Choice:
        """What a guest accepts. Who else the players bring is not part of it: latecomers are always welcome."""
        if self.opening is None:
            return {}
        opponents = "" if self.opening.harmless else " ".join(seat.npc for seat in self.opponents_in)
        return self.opening.terms | {"kind": self.opening.kind, "ambusher": self.ambusher or 0, "opponents": opponents}


START: Choice = {"act": "start"}
CANCEL: Choice = {"act": "cancel"}
EXPIRE: Choice = {"act": "expire"}
"""Only a deadline gives this answer: it has no button."""
STEP_OUT: Choice = {"act": "step_out"}


class Lobby(Kind[Gathering]):
    name = "lobby"

    def start(self, setup: Setup, dice: Dice) -> Moved[Gathering]:
        setup = expect(LobbySetup, setup)
        setup.rules.ensure_may_fight(setup.seats[0].sheet)
        setup.seats[0].sheet.ensure_fit()
        state = Gathering(
            seats=setup.seats,
            rules=setup.rules,
            today=setup.today,
            openings=setup.openings,
            opponents=setup.opponents,
            alone=setup.alone,
            invited=setup.invited,
        )
        return (_opened(state, setup.openings[0]) if len(setup.openings) == 1 else state), []

    def prompts(self, state: Gathering) -> tuple[Prompt, ...]:
        if state.ending:
            return ()
        if state.opening is None:
            openings: list[Choice] = [{"act": "open", "opening": index} for index in range(len(state.openings))]
            return (Prompt(HOST, "terms", EXPIRE, (*openings, CANCEL, EXPIRE)),)
        accepted = sum(not seat.npc for seat in state.standing) > 1
        default = START if state.ready and accepted else EXPIRE
        return (Prompt(HOST, "gather", default, (*([START] if state.ready else []), CANCEL, EXPIRE)),)

    def resolve(self, state: Gathering, choices: dict[int, Choice], dice: Dice) -> Moved[Gathering]:
        choice = choices[HOST]
        if choice["act"] == "open":
            return _opened(state, state.openings[number(choice, "opening")]), []
        return state.but(
            ending={"start": "started", "cancel": "cancelled", "expire": "expired"}[word(choice, "act")]
        ), []

    def suggested(self, view: Gathering, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        """The next step towards the most harmless fight. The default would let the challenge lapse."""
        if view.opening is None:
            safest = next((index for index, each in enumerate(view.openings) if each.harmless), 0)
            return {"act": "open", "opening": safest}, None
        opponents = (aside for aside in self.asides(view, HOST) if aside["act"] == "add")
        return START if view.ready else next(opponents, CANCEL), None

    def view(self, state: Gathering, viewer: int | None) -> Gathering:
        """Without those who stepped out, so that one who comes back is not numbered as its own namesake."""
        return state.but(seats=state.standing)

    def gathering(self, state: Gathering) -> bool:
        return not state.alone

    def lethal(self, state: Gathering) -> bool:
        opening = state.opening
        return opening is not None and opening.mortal and not opening.harmless and state.rules.death

    def terms(self, state: Gathering) -> Choice:
        return state.terms

    def uninvited(self, state: Gathering) -> Gathering:
        return state.but(invited="")

    def declined(self, state: Gathering, choice: Choice) -> Intervention | None:
        return Leave(seat=HOST, reason="removed") if choice == CANCEL else None

    def accepted(self, state: Gathering) -> Intervention | None:
        return Aside(seat=state.seats[-1].id, choice=START) if state.ready else None

    def open_sides(self, state: Gathering) -> tuple[int, ...]:
        if state.opening is None or state.alone:
            return ()
        return state.sides_standing if state.opening.party else (OWN_SIDE, *state.sides_standing)

    def join(self, state: Gathering, seat: Seat, dice: Dice) -> Moved[Gathering]:
        state.rules.ensure_may_fight(seat.sheet)
        seat.sheet.ensure_fit()
        return _seated(state, seat), []

    def leave(self, state: Gathering, seat: int, dice: Dice) -> Moved[Gathering]:
        if seat == HOST:
            return state.but(ending="cancelled"), []
        seats = (each.but(standing=False) if each.id == seat else each for each in state.seats)
        return state.but(
            seats=tuple(each for each in seats if each.standing or not each.npc),
            last_seat_id=state.next_seat_id - 1,
            ambusher=None if state.ambusher == seat else state.ambusher,
        ), []

    def intervene(self, state: Gathering, intervention: Intervention, dice: Dice) -> Moved[Gathering]:
        # A stored journal may hold these for an opponent who had been dismissed.
        if isinstance(intervention, EditSheet | Presence) and not state.has_seat(intervention.seat):
            return state, [intervention]
        return super().intervene(state, intervention, dice)

    def edited(self, state: Gathering, seat: int, dice: Dice) -> Moved[Gathering]:
        sheet = state.seat(seat).sheet
        try:
            state.rules.ensure_may_fight(sheet)
            sheet.ensure_fit()
        except Refusal:
            return self.leave(state, seat, dice)
        return self.leave(state, seat, dice) if sheet.dead else (state, [])

    def asides(self, state: Gathering, seat: int | None) -> tuple[Choice, ...]:
        opening = state.opening
        if opening is None:
            return ()
        ambush = opening.ambush and not opening.party
        if seat is None:
            named: list[Choice] = [{"act": "ambush", "seat": each.id} for each in state.standing]
            return (*named, {"act": "ambush", "seat": 0}) if ambush else ()
        if seat != HOST:
            return (*([START] if state.ready else []), STEP_OUT)
        # Once harm has been agreed to, the host may bring opponents only against the host's own side.
        allied = all(each.npc or each.side == state.seat(HOST).side for each in state.standing)
        found = _opponent_changes(state) if not opening.party and (allied or opening.harmless) else []
        # An ambush is part of what the others accept, so the host may only drop it once they have.
        if ambush and state.ambusher == HOST:
            found.append({"act": "ambush", "seat": 0})
        elif ambush and all(each.npc for each in state.standing if each.id != HOST):
            found.append({"act": "ambush", "seat": HOST})
        return (*found, *_other_lengths(state, opening))

    def aside(self, state: Gathering, seat: int | None, choice: Choice, dice: Dice) -> Moved[Gathering]:
        match choice["act"]:
            case "start":
                return state.but(ending="started"), []
            case "ambush":
                return state.but(ambusher=number(choice, "seat") or None), []
            case "until" if state.opening:
                terms = state.opening.terms | {"until": choice["until"]}
                return state.but(opening=state.opening.but(terms=terms)), []
            case "add":
                return _with_opponent(state, word(choice, "opponent")), []
            case "dismiss":
                return self.leave(state, number(choice, "seat"), dice)
        assert seat is not None
        return self.leave(state, seat, dice)

    def sequel(self, state: Gathering) -> Setup | None:
        if state.ending != "started" or state.opening is None:
            return None
        return Setup(
            kind=state.opening.kind,
            seats=state.standing,
            rules=state.rules,
            terms=state.opening.terms,
            ambusher=state.ambusher,
            today=state.today,
        )

    def outcome(self, state: Gathering) -> Outcome:
        return Outcome(sheets={seat.id: seat.sheet for seat in state.seats})

    def keeps(self, state: Gathering, seat: int) -> bool:
        return any(each.id == seat for each in state.standing)


def _opened(state: Gathering, opening: Opening) -> Gathering:
    nothing_to_gather = state.alone and opening.party
    return state.but(opening=opening, openings=(), ending="started" if nothing_to_gather else None)


def _seated(state: Gathering, seat: Seat) -> Gathering:
    if state.opening and state.full:
        raise Refusal("refused-scene-full", most=state.opening.most_seats)
    return state.but(seats=(*state.seats, seat))


def _other_lengths(state: Gathering, opening: Opening) -> list[Choice]:
    """Once others have accepted, the fight can only be made shorter."""
    if "until" not in opening.terms:
        return []
    present, accepted = length_of(opening.terms), sum(not seat.npc for seat in state.standing) > 1
    offered = LENGTHS[: LENGTHS.index(present)] if accepted else LENGTHS
    return [{"act": "until", "until": length} for length in offered if length != present]


def _opponent_changes(state: Gathering) -> list[Choice]:
    """Each names its result, so a double press has one effect."""
    present = Counter(seat.npc for seat in state.opponents_in)
    added: list[Choice] = [
        {"act": "add", "opponent": each.id, "count": present[each.id] + 1} for each in state.opponents
    ]
    dismissed: list[Choice] = [{"act": "dismiss", "seat": seat.id} for seat in state.opponents_in[-1:]]
    return added + dismissed


def _with_opponent(state: Gathering, opponent_id: str) -> Gathering:
    """Opponents stand together, against everyone else."""
    opponent = next(each for each in state.opponents if each.id == opponent_id)
    seat_id = state.next_seat_id
    side = next((seat.side for seat in state.opponents_in), seat_id)
    seat = Seat(
        id=seat_id, name=opponent.name, gender=opponent.gender, sheet=opponent.sheet, side=side, npc=opponent.id
    )
    return _seated(state, seat)
