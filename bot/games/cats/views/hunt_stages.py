"""A hunt's stages, each with its difficulty or its sum."""

from markupsafe import Markup

from bot.games.cats.views.terms import check_sum
from bot.games.cats.views.territory import SENSE_ICONS, signed
from bot.render.face import Sight
from bot.render.screen import lines
from engine.cats.hunt.events import STAGES, Attempt, Stage
from engine.cats.hunt.state import HuntState
from engine.cats.sheet import Skill


def stage_lines(sight: Sight[HuntState]) -> Markup | None:
    state = sight.state
    if state.prey_id is None:
        return None
    runs = (attempt_line(sight, attempt) for attempt in state.attempts if attempt.stage == "run")
    return lines(*(line for stage in STAGES for line in _lines_of(sight, stage)), *runs)


def present_stage(sight: Sight[HuntState]) -> Markup | None:
    return _lines_of(sight, sight.state.stage)[-1] if sight.state.stage else None


def attempt_line(sight: Sight[HuntState], attempt: Attempt) -> Markup:
    total = check_sum(sight.t, attempt.check, sight.state.rules.content)
    mark = "✅" if attempt.passed else "❌"
    return sight.t("cats-hunt-attempt", mark=mark, stage=attempt.stage, sum=total, difficulty=attempt.difficulty)


def span(bounds: tuple[int, int]) -> str:
    low, high = bounds
    return f"{low}–{high}" if low < high else str(low)


def _lines_of(sight: Sight[HuntState], stage: Stage) -> list[Markup]:
    state, t = sight.state, sight.t
    found = [attempt_line(sight, attempt) for attempt in state.attempts if attempt.stage == stage]
    if state.ending or state.halted or any(attempt.passed and attempt.stage == stage for attempt in state.attempts):
        return found
    key = "cats-hunt-later" if stage != state.stage else "cats-hunt-again" if found else "cats-hunt-now"
    return [*found, t(key, stage=stage, range=_difficulty(state, stage))]


def _difficulty(state: HuntState, stage: Stage) -> str:
    """With its shift, and sense by sense where they differ."""

    def by(skill: Skill) -> str:
        shift = state.shift(stage, skill)
        return span(state.difficulty(stage, skill)) + (f" ({signed(shift)})" if shift else "")

    ranges = {skill: by(skill) for skill in state.skills(stage)}
    if len(set(ranges.values())) == 1:
        return next(iter(ranges.values()))
    return ", ".join(f"{SENSE_ICONS[skill]} {each}" for skill, each in ranges.items())
