"""The hunt's card: four stages, each with its sum."""

from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from bot.render.cats.hunt_bids import bid_rows, try_deed
from bot.render.cats.offers import echoed, fitted, in_hand, last_point_warning
from bot.render.cats.terms import check_sum, fitting_bids, knack_name, prey_name, price, stamina
from bot.render.cats.territory import SENSE_ICONS, forecast, signed, sky_label, trail_label
from bot.render.face import Hand, Key, SceneFace, Sight, flowed_keys, keys_among
from bot.render.figures import percent, phrasing
from bot.render.screen import in_rows, lines, paragraphs, per_row
from engine.cats.check import Check
from engine.cats.growth import can_grow
from engine.cats.hunt.events import STAGES, Attempt, HuntEnded, Noted, Stage
from engine.cats.hunt.prompts import ANY_PREY, CARRY, EAT, GIVE_UP, LEAVE, ROUTINE, STAND, chosen_try, try_choice
from engine.cats.hunt.state import HuntState
from engine.cats.meal import points_returned
from engine.cats.sheet import Skill
from engine.prompt import Choice, Prompt, word
from engine.state import Event

_DEEDS = (
    ("cats-hunt-routine", ROUTINE),
    ("cats-hunt-any-prey", ANY_PREY),
    ("cats-fox-stand", STAND),
    ("cats-fox-give-up", GIVE_UP),
    ("cats-hunt-leave", LEAVE),
)


class HuntFace(SceneFace[HuntState]):
    brief = True

    def title(self, sight: Sight[HuntState]) -> Markup:
        state, hunter = sight.state, sight.who(sight.state.hunter.id)
        if state.prey_id is None:
            return sight.t("cats-hunt-title-open", **hunter)
        prey = f"{_prey(sight)} ✨" if state.prey.rare else _prey(sight)
        return sight.t("cats-hunt-title", icon=state.prey.icon, prey=prey, **hunter)

    def board(self, sight: Sight[HuntState]) -> Markup:
        state, t, content = sight.state, sight.t, sight.state.rules.content
        if not state.sky:
            return paragraphs(_stages(sight), stamina(t, state.cat))
        left = t("cats-hunt-left-today", count=max(0, state.rules.hunts_a_day - state.cat.today.hunts))
        if state.trail:
            scenery = lines(f"{trail_label(t, state.trail, content)} · {sky_label(t, state.sky, content)}")
        else:
            scenery = Markup() if state.ending or state.halted else forecast(t, state.sky, state.rules)
        counted = state.ending or not state.trail
        return paragraphs(scenery, _stages(sight), lines(stamina(t, state.cat), left if counted else None))

    def tell(self, sight: Sight[HuntState], event: Event) -> Markup | None:
        state = sight.state
        if isinstance(event, Noted):
            return _noted(sight, event)
        if not isinstance(event, HuntEnded):
            return None
        if state.prey_id is None:
            return sight.t("cats-hunt-called-off", **sight.who(state.hunter.id))
        ending = f"escaped-{state.stage}" if event.ending == "escaped" else event.ending.replace("_", "-")
        told = sight.t(
            f"cats-hunt-{ending}",
            prey=_prey(sight),
            prey_gender=state.prey.gender,
            bird=int(state.prey.bird),
            points=event.regained,
            wounds=event.wounds,
            variant=phrasing(state.cat.today.hunts, state.attempts),
            **sight.who(state.hunter.id),
        )
        counts = event.ending == "carried" and state.rules.weekly_goal
        felled = event.ending == "robbed" and state.cat.fainted
        return lines(
            told,
            sight.t("cats-week-counted", portions=state.prey.size) if counts else None,
            sight.t("cats-hunt-felled", **sight.who(state.hunter.id)) if felled else None,
        )

    def record(self, sight: Sight[HuntState], event: Event) -> Markup | None:
        return _attempt_line(sight, event) if isinstance(event, Attempt) else self.tell(sight, event)

    def question(self, sight: Sight[HuntState]) -> Markup | None:
        if not sight.prompts:
            return None
        state, t, prompt = sight.state, sight.t, sight.prompts[0]
        if prompt.name == "trail":
            first = not state.cat.today.hunts
            return lines(t("cats-hunt-ask-trail"), t("cats-hunt-hint-trail") if first else None)
        if prompt.name == "prey":
            return t("cats-hunt-ask-prey")
        if prompt.name == "catch":
            outran = state.attempts[-1].stage == "run"
            return t("cats-fox-outrun") if outran else t("cats-hunt-ask-catch", prey_gender=state.prey.gender)
        risky = state.cat.hurt and any(check.faints(state.cat) for check in _tries(sight))
        first = not state.attempts and state.cat.today.hunts == 1
        return lines(
            _fox_question(sight) if prompt.name == "fox" else None,
            t("cats-hunt-hint") if first else None,
            t("cats-faint-warning") if risky else None,
        )

    def keys(self, sight: Sight[HuntState]) -> list[list[Key]]:
        if not sight.prompts:
            return []
        state, t, prompt = sight.state, sight.t, sight.prompts[0]
        if prompt.name == "catch":
            eat = Key(t.plain("cats-hunt-eat", points=points_returned(state.cat, state.prey)), EAT)
            carry = t.plain("cats-hunt-carry" if state.rules.pile else "cats-hunt-keep")
            counts = state.rules.pile and state.rules.weekly_goal
            return flowed_keys([eat, Key(f"{carry} · +{state.prey.size} 🎯" if counts else carry, CARRY)])
        options, content = prompt.options, state.rules.content
        trails = [Key(trail_label(t, word(each, "trail"), content), each) for each in options if "trail" in each]
        by_skill = groupby(_tries(sight), key=lambda check: check.skill)
        return [
            *in_rows(trails, min(2, per_row(key.label for key in trails))),
            *flowed_keys([_prey_key(sight, option) for option in options if "prey" in option]),
            *(row for _, bids in by_skill for row in flowed_keys([_bid_key(sight, bid) for bid in bids])),
            *([Key(t.plain(label), deed)] for label, deed in _DEEDS if deed in options),
        ]

    def ask(self, hand: Hand[HuntState]) -> Markup | None:
        sight, state, t = hand.sight, hand.sight.state, hand.sight.t
        if hand.prompt.name not in ("stage", "fox"):
            return self.question(sight)
        first = not state.attempts and state.cat.today.hunts == 1
        return lines(
            _stage_lines(sight, state.stage)[-1] if state.stage else _fox_question(sight, with_knacks=False),
            in_hand(t, state.cat),
            t("cats-hunt-hint") if first else None,
            last_point_warning(t, state.cat.hurt, bid_rows(hand)),
        )

    def answers(self, hand: Hand[HuntState]) -> list[list[Key]]:
        deeds = keys_among(self.keys(hand.sight), [option for option in hand.prompt.options if "skill" not in option])
        return [*bid_rows(hand), *([replace(key, label=fitted(key.label)) for key in row] for row in deeds)]

    def echo(self, sight: Sight[HuntState], prompt: Prompt, choice: Choice) -> str:
        if "skill" not in choice:
            return super().echo(replace(sight, prompts=(prompt,)), prompt, choice)
        state, t, check = sight.state, sight.t, chosen_try(sight.state, choice)
        return echoed(t, state.cat, state.rules.content, check, try_deed(t, check), percent(state.chance(check)))

    def next_steps(self, sight: Sight[HuntState]) -> tuple[str, ...]:
        cat, rules = sight.state.cat, sight.state.rules
        again = cat.today.hunts < rules.hunts_a_day and not cat.fainted
        offered = {
            "hunt": again,
            "quickhunt": again and rules.routine,
            "heal": cat.hurt,
            "pile": rules.pile,
            "grow": can_grow(cat, rules),
            "records": rules.records and not again,
            "me": True,
        }
        return tuple(command for command, fits in offered.items() if fits)


def _noted(sight: Sight[HuntState], noted: Noted) -> Markup:
    t = sight.t
    return lines(
        t("cats-noted-first", rare=int(sight.state.prey.rare)) if noted.first_of_kind else None,
        t("cats-noted-best-day", count=noted.best_day) if noted.best_day else None,
        t("cats-noted-experience", points=noted.experience) if noted.experience else None,
        t("cats-noted-path") if noted.path_done else None,
    )


def _fox_question(sight: Sight[HuntState], with_knacks: bool = True) -> Markup:
    state, t, options = sight.state, sight.t, sight.prompts[0].options
    runs = _tries(sight)
    knacks = sorted({knack_name(t, knack, state.rules.content) for run in runs for knack in run.knacks})
    return lines(
        t("cats-fox-comes", variant=phrasing(state.attempts)),
        t("cats-fox-run-about", range=_range(state.threat.run), wounds=state.threat.wounds) if runs else None,
        f"✦ — {', '.join(knacks)}" if knacks and with_knacks else None,
        t("cats-fox-stakes", nerve=state.threat.nerve) if STAND in options else None,
    )


def _stages(sight: Sight[HuntState]) -> Markup | None:
    state = sight.state
    if state.prey_id is None:
        return None
    runs = (_attempt_line(sight, attempt) for attempt in state.attempts if attempt.stage == "run")
    return lines(*(line for stage in STAGES for line in _stage_lines(sight, stage)), *runs)


def _range(bounds: tuple[int, int]) -> str:
    low, high = bounds
    return f"{low}–{high}" if low < high else str(low)


def _difficulty(state: HuntState, stage: Stage) -> str:
    """With its shift, and sense by sense where they differ."""

    def by(skill: Skill) -> str:
        shift = state.shift(stage, skill)
        return _range(state.difficulty(stage, skill)) + (f" ({signed(shift)})" if shift else "")

    ranges = {skill: by(skill) for skill in state.skills(stage)}
    if len(set(ranges.values())) == 1:
        return next(iter(ranges.values()))
    return ", ".join(f"{SENSE_ICONS[skill]} {each}" for skill, each in ranges.items())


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
    key = "cats-hunt-later" if stage != state.stage else "cats-hunt-again" if found else "cats-hunt-now"
    return [*found, t(key, stage=stage, range=_difficulty(state, stage))]


def _attempt_line(sight: Sight[HuntState], attempt: Attempt) -> Markup:
    total = check_sum(sight.t, attempt.check, sight.state.rules.content)
    mark = "✅" if attempt.passed else "❌"
    return sight.t("cats-hunt-attempt", mark=mark, stage=attempt.stage, sum=total, difficulty=attempt.difficulty)


def _tries(sight: Sight[HuntState]) -> list[Check]:
    checks = [chosen_try(sight.state, option) for option in sight.prompts[0].options if "skill" in option]
    chances = sight.state.chances(checks)
    return fitting_bids(checks, [(check.skill, chance) for check, chance in zip(checks, chances, strict=True)])


def _bid_key(sight: Sight[HuntState], check: Check) -> Key:
    state, option = sight.state, try_choice(check)
    label = " · ".join(filter(None, [_deed(sight, check), price(sight.t, check), percent(state.chance(check))]))
    return Key(f"⚠️ {label}", option, "danger") if check.faints(state.cat) else Key(label, option)


def _deed(sight: Sight[HuntState], check: Check) -> str:
    if check.skill == "jump":
        # With a knack's name and two pools to pay from, the label would not fit a phone.
        return sight.t.plain("cats-hunt-by-jump") + (" ✦" if check.knacks else "")
    knacks = ", ".join(knack_name(sight.t, knack, sight.state.rules.content) for knack in check.knacks)
    return knacks or sight.t.plain(f"cats-hunt-by-{check.skill}")
