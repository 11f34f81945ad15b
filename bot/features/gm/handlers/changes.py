"""Changing a sheet, one question at a time. The answers so far travel in the buttons."""

import re
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from bot.campaign.character import Character
from bot.campaign.gm_actions import CharacterAction, SheetChange
from bot.campaign.names import clean_name
from bot.features.gm.actions import characters as actions
from bot.features.gm.handlers.edited import EditedSheet
from bot.features.gm.handlers.sheets import change_button, show_sheet, show_stats
from bot.features.gm.views.buttons import ChangeSheet, OpenSheet, OpenStats, TypedChange
from bot.features.gm.views.tools import GmRoutes, announce, stale
from bot.handlers.visit import Visit
from bot.render.paging import PAGE, clipped, paged
from bot.render.screen import Button, Keyboard, Screen, flowed, lines
from bot.render.stats import option_label, stat_example, stat_label, typed_value, value_label
from engine.sheet import Sheet
from engine.stats import Act, Number, Pick, Several, Stat, Text, Value

routes = GmRoutes()

TYPE = "?"
"""In place of an answer: the GM would rather type it."""
TYPED = "="
"""Begins a typed answer. Such text is too long for a button, so it is asked for last."""
_MOST_NUMBERS = 24
_AMOUNTS = (1, 2, 3, 5, 10, 20, 50, 100)


@dataclass(frozen=True)
class Change:
    """An act on a sheet. Setting a stat is one too, with that stat as its only question."""

    edited: EditedSheet
    what: str
    act: Act[Any]
    stat: Stat | None = None

    @classmethod
    def named(cls, edited: EditedSheet, what: str) -> "Change":
        stats, sheet, rules = edited.stats, edited.sheet, edited.rules
        for act in stats.acts(sheet, rules):
            if act.name == what:
                return cls(edited, what, act)
        for place, stat in enumerate(stats.listed(rules)):
            if str(place) == what:
                return cls(edited, what, Act(what, lambda given, _: stats.sheet(given, rules, sheet), (stat,)), stat)
        raise stale()

    @property
    def asks(self) -> list[Stat]:
        return sorted(self.act.asks, key=lambda ask: isinstance(ask, Text))

    @property
    def present(self) -> Value | None:
        return self.edited.stats.values(self.edited.sheet)[self.stat.key] if self.stat else None

    @property
    def held(self) -> tuple[Value, ...]:
        return self.present if isinstance(self.present, tuple) else () if self.present is None else (self.present,)


async def _change(visit: Visit, target: ChangeSheet | TypedChange) -> Change:
    edited = await EditedSheet.named(visit, target.edited)
    if edited.stamp != target.stamp:
        raise stale()
    return Change.named(edited, target.what)


@routes.press(ChangeSheet)
async def press(visit: Visit, target: ChangeSheet) -> None:
    await _go_on(visit, await _change(visit, target), list(target.answers), target.page)


@routes.reply(TypedChange)
async def take_typed(visit: Visit, target: TypedChange, text: str) -> None:
    change, answers = await _change(visit, target), list(target.answers)
    ask = change.asks[len(answers)]
    typed = str(typed_value(visit.t, ask, text)) if isinstance(ask, Number) else TYPED + text
    await _go_on(visit, change, [*answers, typed], 0)


async def _go_on(visit: Visit, change: Change, answers: list[str], page: int) -> None:
    typing = answers[-1:] == [TYPE]
    answers, asks = answers[:-1] if typing else answers, change.asks
    if len(answers) + typing > len(asks):
        raise stale()
    given = {ask.key: _value(visit, change, ask, answer) for ask, answer in zip(asks, answers, strict=False)}
    if len(answers) == len(asks):
        await _apply(visit, change, given, page)
    elif typing or isinstance(asks[len(answers)], Text):
        ask, edited = asks[len(answers)], change.edited
        text = lines(_question(visit, change, ask), _how_to_type(visit, change, ask))
        await visit.ask_for(text, TypedChange(edited.key, edited.stamp, change.what, tuple(answers)))
    else:
        await _offer(visit, change, answers, page)


def _value(visit: Visit, change: Change, ask: Stat, answer: str) -> Value:
    if answer.startswith(TYPED):
        value = typed_value(visit.t, ask, answer.removeprefix(TYPED))
        return clean_name(value) if value and isinstance(value, str) else value
    if not re.fullmatch(r"-?[0-9]{1,18}", answer):
        raise stale()
    number = int(answer)
    if not isinstance(ask, Pick):
        return number
    if not 0 <= number < len(ask.options):
        raise stale()
    option = list(ask.options)[number]
    if not isinstance(ask, Several):
        return option
    others = tuple(str(one) for one in change.held if one != option)
    return others if option in change.held else (*others, option)


def _question(visit: Visit, change: Change, ask: Stat) -> Markup:
    t, name, label = visit.t, change.edited.name, stat_label(visit.t, change.edited.system, ask)
    if change.present is None:
        return t("gm-ask-act", name=name, act=t.plain(f"act-{change.what}"), stat=label)
    return t(
        "gm-ask-stat", name=name, stat=label, value=value_label(t, ask, change.present, change.edited.gender) or "—"
    )


def _how_to_type(visit: Visit, change: Change, ask: Stat) -> Markup:
    t = visit.t
    if isinstance(ask, Number):
        return t("gm-type-number", low=ask.low, high=ask.high)
    example = t("gm-type-example", example=stat_example(t, change.edited.system, ask)) if isinstance(ask, Text) else ""
    return lines(example or t("gm-type-text"), t("gm-type-blank") if ask.default == "" else None)


async def _offer(visit: Visit, change: Change, answers: list[str], page: int) -> None:
    t, edited, ask = visit.t, change.edited, change.asks[len(answers)]

    def button(label: str, *answer: str, page: int = 0) -> Button:
        return change_button(visit, label, edited, change.what, *answers, *answer, page=page)

    def marked(label: str, value: Value) -> str:
        return clipped(f"✓ {label}" if value in change.held else label)

    keyboard: Keyboard
    if isinstance(ask, Pick):
        options = [
            button(marked(option_label(t, ask, option, edited.gender), option), str(place), page=place // PAGE)
            for place, option in enumerate(ask.options)
        ]
        keyboard = paged(options, page, lambda label, to: button(label, page=to))
        typeable = bool(ask.own_words)
    else:
        assert isinstance(ask, Number)
        typeable = ask.high - ask.low >= _MOST_NUMBERS
        amounts = [] if change.stat else [amount for amount in _AMOUNTS if ask.low <= amount <= ask.high]
        if typeable and not amounts:
            return await _go_on(visit, change, [*answers, TYPE], 0)
        numbers = amounts if typeable else range(ask.low, ask.high + 1)
        keyboard = flowed(button(marked(str(number), number), str(number)) for number in numbers)
    back = OpenStats(edited.key, int(change.what) // PAGE) if change.stat else OpenSheet(edited.key)
    last = [*([button(t.plain("gm-type"), TYPE)] if typeable else []), visit.back(back)]
    return await visit.show(Screen(_question(visit, change, ask), [*keyboard, last]))


async def _apply(visit: Visit, change: Change, given: dict[str, Value], page: int) -> None:
    edited = change.edited
    sheet: Sheet = change.act.done(given, visit.work.dice)
    key = change.stat.key if change.stat else change.what
    made = SheetChange(key=key, given=given, rules=edited.rules, before=edited.sheet, after=sheet)
    what: CharacterAction = "edit" if change.stat else "act"
    done = await actions.change_sheet(visit, edited.source, edited.seat, what, made)
    # A scene's card tells of its own seats, and a corrected number is no news.
    is_news = not change.stat or sheet.dead != made.before.dead or sheet.hurt != made.before.hurt
    befell = edited.source if is_news and isinstance(edited.source, Character) else None
    await announce(visit, done, last=False, befell=befell)
    if edited.has_left:
        return
    edited = await EditedSheet.named(visit, edited.key)
    if isinstance(change.stat, Several):
        await _offer(visit, Change.named(edited, change.what), [], page)
    elif change.stat:
        await show_stats(visit, edited, int(change.what) // PAGE)
    else:
        await show_sheet(visit, edited)
