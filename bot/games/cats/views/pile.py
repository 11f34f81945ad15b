"""The weekly goal of the pile, and who brought most."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from markupsafe import Markup

from bot.campaign.names import shown
from bot.render.figures import bar
from bot.render.screen import lines
from bot.render.texts import Texts
from engine.cats.content import Prey
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.territory import WEEK
from engine.cats.week import Week, WeekEnded

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_LISTED = 10
_KINDS_LISTED = 5


def week_so_far(t: Texts, pile: Pile, day: date, goal: int, names: Mapping[str, str]) -> Markup:
    week = pile.week_of(day)
    return lines(
        t("cats-week-goal", total=week.total, goal=goal),
        f"{bar(week.total, goal)}{' ✅' if week.total >= goal else ''}",
        _eaten(t, week),
        _standings(t, week, MOST_LISTED, names),
        t("cats-week-streak", weeks=pile.streak) if pile.streak else None,
        t("cats-week-left", nights=(week.monday + WEEK - day).days),
    )


def pile_summary(t: Texts, pile: Pile, day: date, rules: CatRules) -> Markup:
    week, goal = pile.week_of(day), rules.weekly_goal
    stock = _counted(Counter(piece.prey for piece in pile.pieces), pile.kinds(rules))
    return lines(
        t("cats-clan-pile", prey=stock) if stock else t("cats-clan-pile-empty"),
        # A Monday's report would always say that nothing has been brought.
        t("cats-week-goal", total=week.total, goal=goal) if goal and (week.total or day > week.monday) else None,
    )


def week_ledger(t: Texts, week: Week, rules: CatRules, names: Mapping[str, str]) -> list[Markup]:
    """The best hunters first."""
    cats, kinds = dict.fromkeys([*(uid for _, uid, _ in week.standings), *week.meals]), rules.content.prey
    return [
        t(
            "cats-clan-ledger",
            name=shown(names[uid]),
            brought=_counted(week.catches.get(uid, {}), kinds) or str(week.brought.get(uid, "—")),
            ate=_counted(week.meals.get(uid, {}), kinds) or "—",
        )
        for uid in cats
        if uid in names
    ]


def _counted(prey: Mapping[str, int], kinds: Mapping[str, Prey]) -> str:
    known = sorted((each for each in prey if each in kinds), key=lambda each: -prey[each])
    listed = [f"{kinds[each].icon}×{prey[each]}" for each in known]
    return " ".join(listed[:_KINDS_LISTED]) + ("…" if listed[_KINDS_LISTED:] else "")


def week_result(t: Texts, ended: WeekEnded, names: Mapping[str, str]) -> Markup:
    return lines(
        t("cats-week-met" if ended.streak else "cats-week-missed", total=ended.week.total, goal=ended.goal),
        _eaten(t, ended.week),
        _standings(t, ended.week, len(MEDALS), names),
        t("cats-week-streak", weeks=ended.streak) if ended.streak > 1 else None,
    )


def _eaten(t: Texts, week: Week) -> Markup | None:
    """Why the total is less than the standings add up to."""
    return t("cats-week-eaten", brought=week.total + week.eaten, portions=week.eaten) if week.eaten else None


def _standings(t: Texts, week: Week, most: int, names: Mapping[str, str]) -> Markup:
    rows = [
        f"{MEDALS.get(place, f'{place}.')} {shown(names[uid])} · {portions}"
        for place, uid, portions in week.standings[:most]
        if uid in names
    ]
    others = len(week.brought) - len(rows)
    return lines(*rows, t("cats-week-others", count=others) if others else None)
