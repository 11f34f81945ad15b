"""The hunt's card: four stages, each with its sum."""

from itertools import groupby

from markupsafe import Markup

from bot.render.cats.terms import check_sum, knack_name, prey_name, price, stamina
from bot.render.face import Key, SceneFace, Sight, flowed_keys
from bot.render.figures import percent, phrasing
from bot.render.screen import lines, paragraphs
from engine.cats.check import Check
from engine.cats.hunt import CARRY, EAT, LEAVE, STAGES, Attempt, HuntEnded, HuntState, Stage, chosen_try
from engine.cats.meal import points_returned
from engine.prompt import Choice, word
from engine.state import Event


class HuntFace(SceneFace[HuntState]):
    brief = True

    def title(self, sight: Sight[HuntState]) -> Markup:
        state, hunter = sight.state, sight.who(sight.state.hunter.id)
        if state.prey_id is None:
            return sight.t("cats-hunt-title-open", **hunter)
        return sight.t("cats-hunt-title", icon=state.prey.icon, prey=_prey(sight), **hunter)

    def board(self, sight: Sight[HuntState]) -> Markup:
        state = sight.state
        stages = lines(*(line for stage in STAGES for line in _stage_lines(sight, stage))) if state.prey_id else None
        return paragraphs(stages, stamina(sight.t, state.cat))

    def tell(self, sight: Sight[HuntState], event: Event) -> Markup | None:
        state = sight.state
        if not isinstance(event, HuntEnded):
            return None
        if state.prey_id is None:
            return sight.t("cats-hunt-called-off", **sight.who(state.hunter.id))
        ending = f"escaped-{state.stage}" if event.ending == "escaped" else event.ending
        return sight.t(
            f"cats-hunt-{ending}",
            prey=_prey(sight),
            prey_gender=state.prey.gender,
            bird=int(state.prey.bird),
            points=event.regained,
            variant=phrasing(state.cat.today.hunts, state.attempts),
            **sight.who(state.hunter.id),
        )

    def record(self, sight: Sight[HuntState], event: Event) -> Markup | None:
        return _attempt_line(sight, event) if isinstance(event, Attempt) else self.tell(sight, event)

    def question(self, sight: Sight[HuntState]) -> Markup | None:
        state, t, prompt = sight.state, sight.t, sight.prompts[0]
        if prompt.name == "prey":
            return t("cats-hunt-ask-prey")
        if prompt.name == "catch":
            return t("cats-hunt-ask-catch", prey_gender=state.prey.gender)
        risky = any(chosen_try(state, option).faints(state.cat) for option in prompt.options if option != LEAVE)
        first = not state.attempts and state.cat.today.hunts == 1
        return lines(t("cats-hunt-hint") if first else None, t("cats-faint-warning") if risky else None)

    def keys(self, sight: Sight[HuntState]) -> list[list[Key]]:
        state, t, prompt = sight.state, sight.t, sight.prompts[0]
        if prompt.name == "catch":
            eat = Key(t.plain("cats-hunt-eat", points=points_returned(state.cat, state.prey)), EAT)
            return flowed_keys([eat, Key(t.plain("cats-hunt-carry" if state.rules.pile else "cats-hunt-keep"), CARRY)])
        leave = [Key(t.plain("cats-hunt-leave"), LEAVE)]
        options = [option for option in prompt.options if option != LEAVE]
        if prompt.name == "prey":
            return [*flowed_keys([_prey_key(sight, option) for option in options]), leave]
        by_skill = groupby(options, key=lambda option: option["skill"])
        return [*(row for _, bids in by_skill for row in flowed_keys([_bid_key(sight, bid) for bid in bids])), leave]

    def next_steps(self, sight: Sight[HuntState]) -> tuple[str, ...]:
        state = sight.state
        again = state.cat.today.hunts < state.rules.hunts_a_day and not state.cat.fainted
        return (*(["hunt"] if again else []), *(["pile"] if state.rules.pile else []), "me")


def _prey(sight: Sight[HuntState]) -> str:
    return prey_name(sight.t, str(sight.state.prey_id), sight.state.rules.content)


def _prey_key(sight: Sight[HuntState], option: Choice) -> Key:
    content, prey_id = sight.state.rules.content, word(option, "prey")
    return Key(f"{content.prey[prey_id].icon} {prey_name(sight.t, prey_id, content)}", option)


def _stage_lines(sight: Sight[HuntState], stage: Stage) -> list[Markup]:
    state, t = sight.state, sight.t
    found = [_attempt_line(sight, attempt) for attempt in state.attempts if attempt.stage == stage]
    if state.ending or state.halted or any(attempt.passed and attempt.stage == stage for attempt in state.attempts):
        return found
    low, high = state.difficulty(stage)
    key = "cats-hunt-later" if stage != state.stage else "cats-hunt-again" if found else "cats-hunt-now"
    return [*found, t(key, stage=stage, range=f"{low}–{high}" if low < high else str(low))]


def _attempt_line(sight: Sight[HuntState], attempt: Attempt) -> Markup:
    total = check_sum(sight.t, attempt.check, sight.state.rules.content)
    mark = "✅" if attempt.passed else "❌"
    return sight.t("cats-hunt-attempt", mark=mark, stage=attempt.stage, sum=total, difficulty=attempt.difficulty)


def _bid_key(sight: Sight[HuntState], option: Choice) -> Key:
    state = sight.state
    check = chosen_try(state, option)
    label = " · ".join(filter(None, [_deed(sight, check), price(sight.t, check), percent(state.chance(check))]))
    return Key(f"⚠️ {label}", option, "danger") if check.faints(state.cat) else Key(label, option)


def _deed(sight: Sight[HuntState], check: Check) -> str:
    knacks = ", ".join(knack_name(sight.t, knack, sight.state.rules.content) for knack in check.knacks)
    return knacks or sight.t.plain(f"cats-hunt-by-{check.skill}")
