"""The patrol's card: a line a hunter, and the catch. Each panel is a hunt's own."""

from collections import Counter
from dataclasses import replace

from markupsafe import Markup

from bot.games.cats.views.hunt import HuntFace
from bot.games.cats.views.hunt_stages import attempt_line, present_stage, span, stage_lines
from bot.games.cats.views.offers import fitted
from bot.games.cats.views.terms import prey_name, stamina
from bot.games.cats.views.territory import forecast, sky_label, trail_label
from bot.render.face import Key, PanelView, SceneFace, Sight, flowed_keys
from bot.render.screen import bold, lines, paragraphs
from engine.cats.hunt.events import Attempt, Noted
from engine.cats.hunt.patrol import GO_HOME, MOST_HUNTERS, Hunted, PatrolState, hunt_prompt, signed, unsigned
from engine.cats.hunt.state import HuntState
from engine.prompt import Choice, Prompt, word
from engine.state import Event

_HUNT = HuntFace()
_MARKS = "①②③④⑤⑥"
_MOST_KEYS = 84
"""On the keypad, over all hunters."""


class PatrolFace(SceneFace[PatrolState]):
    takes_orders = False
    joined_at_once = True

    def title(self, sight: Sight[PatrolState]) -> Markup:
        return sight.t("cats-patrol-title", **sight.who(sight.state.seats[0].id))

    def board(self, sight: Sight[PatrolState]) -> Markup:
        state, t, content = sight.state, sight.t, sight.state.rules.content
        ground = trail_label(t, word(state.terms, "trail"), content) if "trail" in state.terms else None
        scenery = " · ".join(filter(None, [ground, sky_label(t, state.sky, content)])) if state.sky else None
        over = state.halted or not (state.standing or state.lonely)
        hunters = (_hunter_lines(sight, hunter.id) for hunter in state.seats)
        return paragraphs(scenery, lines(*hunters), _catch(sight) if over else None)

    def record(self, sight: Sight[PatrolState], event: Event) -> Markup | None:
        if not isinstance(event, Hunted) or not (told := _HUNT.record(_own(sight, event.seat), event.event)):
            return None
        return Markup("{} · {}").format(sight.names[event.seat], told)

    def tell(self, sight: Sight[PatrolState], event: Event) -> Markup | None:
        """The board has all else."""
        if not isinstance(event, Hunted) or not isinstance(event.event, Noted):
            return None
        return sight.t("cats-patrol-path", **sight.who(event.seat)) if event.event.path_done else None

    def question(self, sight: Sight[PatrolState]) -> Markup | None:
        if sight.state.lonely:
            return sight.t("cats-patrol-lonely")
        places = MOST_HUNTERS - len(sight.state.seats)
        return sight.t("cats-patrol-places", count=places) if places else None

    def keypad_hint(self, sight: Sight[PatrolState]) -> Markup | None:
        """What each hunter's panel would say, in short."""
        state = sight.state
        if state.lonely:
            return None
        choosing = state.sky and any(prompt.name == "trail" for prompt in sight.prompts)
        return Markup("\n") + paragraphs(
            forecast(sight.t, state.sky, state.rules) if state.sky and choosing else None,
            *(_position(sight, _thinned(sight, prompt)) for prompt in sight.prompts),
        )

    def keys(self, sight: Sight[PatrolState]) -> list[list[Key]]:
        if sight.state.lonely:
            return [[Key(sight.t.plain("cats-patrol-home"), GO_HOME)]]
        rows = []
        for prompt in sight.prompts:
            own = _signed(prompt.seat, _HUNT.keys(_own(sight, prompt.seat, _thinned(sight, prompt))))
            if len(sight.prompts) > 1:
                mark = _mark(sight, prompt.seat)
                keys = [replace(key, label=fitted(f"{mark} {key.label}")) for row in own for key in row]
                own = flowed_keys(keys)
            rows += own
        return rows

    def ask(self, view: PanelView[PatrolState]) -> Markup | None:
        sight, seat = view.sight, view.prompt.seat
        if sight.state.lonely:
            return paragraphs(self.farewell(sight, seat), self.question(sight))
        own = _own_hand(view)
        hunt = own.sight.state
        if view.prompt.name == "trail":
            return paragraphs(_HUNT.board(own.sight), _HUNT.ask(own))
        return paragraphs(lines(_HUNT.title(own.sight), *_attempts(own.sight, hunt.attempts)), _HUNT.ask(own))

    def answers(self, view: PanelView[PatrolState]) -> list[list[Key]]:
        if view.sight.state.lonely:
            return self.keys(view.sight)
        return _signed(view.prompt.seat, _HUNT.answers(_own_hand(view)))

    def echo(self, sight: Sight[PatrolState], prompt: Prompt, choice: Choice) -> str:
        if sight.state.lonely:
            return sight.t.plain("cats-patrol-home")
        return _HUNT.echo(_own(sight, prompt.seat, prompt), hunt_prompt(prompt), unsigned(choice))

    def farewell(self, sight: Sight[PatrolState], seat: int) -> Markup:
        own = _own(sight, seat)
        hunt, t = own.state, sight.t
        told = (_HUNT.tell(own, event) for event in sight.state.seat(seat).told)
        return paragraphs(lines(_HUNT.title(own), stage_lines(own)), lines(*told), stamina(t, hunt.cat))

    def offers_tools(self, sight: Sight[PatrolState], gathering: bool) -> bool:
        return False

    def stakes(self, sight: Sight[PatrolState]) -> Markup:
        return sight.t("cats-patrol-stakes")

    def next_steps(self, sight: Sight[PatrolState]) -> tuple[str, ...]:
        return ("patrol", "pile", "me") if sight.state.rules.pile else ("patrol", "me")


def _own(sight: Sight[PatrolState], seat: int, prompt: Prompt | None = None) -> Sight[HuntState]:
    return Sight(sight.t, sight.system, sight.state.hunt(seat), (hunt_prompt(prompt),) if prompt else ())


def _own_hand(view: PanelView[PatrolState]) -> PanelView[HuntState]:
    sight = _own(view.sight, view.prompt.seat, view.prompt)
    return PanelView(sight, sight.prompts[0], unsigned(view.suggested))


def _signed(seat: int, rows: list[list[Key]]) -> list[list[Key]]:
    return [[replace(key, choice=signed(seat, key.choice)) for key in row] for row in rows]


def _mark(sight: Sight[PatrolState], seat: int) -> str:
    return _MARKS[[hunter.id for hunter in sight.state.seats].index(seat)]


def _thinned(sight: Sight[PatrolState], prompt: Prompt) -> Prompt:
    """With an even pick of its bids or prey, where the keypad has no room for all. A panel has the rest."""
    acts, rest = ([each for each in prompt.options if ("act" in each) == wanted] for wanted in (True, False))
    room = _MOST_KEYS // len(sight.prompts) - len(acts)
    if len(sight.prompts) == 1 or len(rest) <= room:
        return prompt
    return replace(prompt, options=(*(rest[place * (len(rest) - 1) // (room - 1)] for place in range(room)), *acts))


def _attempts(own: Sight[HuntState], attempts: tuple[Attempt, ...]) -> list[Markup]:
    return [attempt_line(own, attempt) for attempt in attempts]


def _prey(sight: Sight[PatrolState], prey_id: str) -> str:
    content = sight.state.rules.content
    return f"{content.prey[prey_id].icon} {prey_name(sight.t, prey_id, content)}"


def _hunter_lines(sight: Sight[PatrolState], seat: int) -> Markup:
    """A lost prey comes with the sum that lost it."""
    own = _own(sight, seat)
    hunt = own.state
    parts = [bold(sight.names[seat]), _prey(sight, hunt.prey_id) if hunt.prey_id else None, _result(sight, seat)]
    lost = hunt.attempts[-1:] if hunt.ending in ("escaped", "robbed") else ()
    return lines(_mark(sight, seat) + Markup(" ") + Markup(" · ").join(filter(None, parts)), *_attempts(own, lost))


def _result(sight: Sight[PatrolState], seat: int) -> Markup:
    hunt, t = sight.state.hunt(seat), sight.t
    if not (hunt.ending or hunt.halted):
        step = "fox" if hunt.facing_fox else "start" if hunt.prey_id is None else hunt.stage or "caught"
        return t("cats-patrol-step", step=step)
    if hunt.caught:
        result = "eaten" if hunt.ending == "eaten" else "pile" if hunt.rules.pile else "camp"
    else:
        result = "fox" if hunt.facing_fox else "escaped" if hunt.ending == "escaped" else "none"
    told = t("cats-patrol-result", result=result)
    return Markup(" · ").join([told, t("cats-patrol-fainted")]) if hunt.cat.fainted else told


def _position(sight: Sight[PatrolState], prompt: Prompt) -> Markup:
    own = _own(sight, prompt.seat, prompt)
    hunt = own.state
    asked = present_stage(own) if prompt.name == "stage" else None
    if prompt.name == "fox":
        asked = sight.t("cats-patrol-fox", range=span(hunt.threat.run), wounds=hunt.threat.wounds)
    elif prompt.name != "stage":
        asked = sight.t("cats-hunt-ask-trail") if prompt.name == "trail" else _HUNT.question(own)
    head = Markup("{} {} · {}").format(_mark(sight, prompt.seat), sight.names[prompt.seat], stamina(sight.t, hunt.cat))
    risky = any(key.style == "danger" for row in _HUNT.keys(own) for key in row) if hunt.cat.hurt else False
    return lines(head, *_attempts(own, hunt.attempts[-1:]), asked, sight.t("cats-faint-warning") if risky else None)


def _catch(sight: Sight[PatrolState]) -> Markup:
    state, t = sight.state, sight.t
    hunts = [state.hunt(hunter.id) for hunter in state.seats]
    brought = [hunt for hunt in hunts if hunt.caught and hunt.ending != "eaten"]
    if not brought:
        return t("cats-patrol-empty")
    counts = Counter(str(hunt.prey_id) for hunt in brought)
    prey = ", ".join(_prey(sight, prey_id) + (f" ×{count}" if count > 1 else "") for prey_id, count in counts.items())
    portions = sum(hunt.prey.size for hunt in brought)
    counted = t("cats-week-counted", portions=portions) if state.rules.pile and state.rules.weekly_goal else None
    return lines(t("cats-patrol-catch", prey=prey), counted)
