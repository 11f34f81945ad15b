"""An encounter's words, and the lines that tell of a clan's days."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup, escape

from bot.games.cats.life.views.buttons import ICONS
from bot.games.cats.views.pile import MEDALS
from bot.games.cats.views.territory import sky_label, trail_label
from bot.render.face import Cast
from bot.render.screen import italic, lines
from bot.render.texts import Texts
from engine.cats.life.clan import Deed
from engine.cats.life.encounter import HouseEncounter, message_key
from engine.cats.life.events import (
    Ate,
    BordersFaded,
    ChainMoved,
    Dawned,
    DutyDone,
    LessonShared,
    Tended,
    Turned,
    WeekJudged,
    WeekPlace,
)
from engine.cats.life.library import encounters
from engine.cats.pile import Spoiled
from engine.cats.rules import CatRules
from engine.chronicle import Note

_NOBODY = {"name": "", "gender": "m"}


def words(t: Texts, rules: CatRules, key: str, part: str, who: Mapping[str, str] = _NOBODY, other: str = "") -> str:
    """Plain text; nothing if a house file has dropped that encounter or part."""
    encounter = encounters(rules.content).get(key)
    if encounter is None or part not in encounter.parts():
        return ""
    other = other or t.plain("cats-clanmate-friend")
    if isinstance(encounter, HouseEncounter):
        return encounter.said(part, who["name"], "f" if who["gender"] == "f" else "m", other)
    return t.plain(message_key(key, part), other=other, **who)


def deed_line(t: Texts, deed: Deed, cast: Cast, rules: CatRules) -> Markup | None:
    news = words(t, rules, deed.encounter, "news", cast[deed.cat]) if deed.cat in cast else ""
    return escape(f"{ICONS[deed.duty]} {news}") if news else None


def trail_names(t: Texts, trails: Iterable[str], rules: CatRules) -> str:
    return ", ".join(trail_label(t, trail, rules.content) for trail in trails if trail in rules.content.trails)


def omen_line(t: Texts, dawned: Dawned) -> Markup | None:
    key = f"cats-omen-{dawned.omen}"
    return italic(t.plain(key)) if t.has(key) else None


def note_line(t: Texts, note: Note, cast: Cast, rules: CatRules) -> Markup | None:
    event, content = note.event, rules.content
    match event:
        case DutyDone():
            return deed_line(t, event.deed, cast, rules)
        case Dawned() if event.sky.season in content.seasons and event.sky.weather in content.weather:
            return lines(sky_label(t, event.sky, content), omen_line(t, event))
        case Ate():
            return t("cats-day-fed" if event.fed else "cats-day-hungry")
        case Spoiled():
            return t("cats-night-spoiled", count=event.count)
        case LessonShared() if note.about and note.other:
            return t("cats-day-lesson-shared", name=cast[note.about]["name"], mentor=cast[note.other]["name"])
        case Tended() if note.about and note.other:
            return t("cats-day-tended-by", name=cast[note.about]["name"], healer=cast[note.other]["name"])
        case Tended() if note.about:
            return t("cats-day-tended", name=cast[note.about]["name"])
        case WeekJudged():
            return t("cats-day-week", total=event.total, goal=event.goal, streak=event.streak)
        case WeekPlace() if note.about:
            return escape(f"{MEDALS[event.place]} {cast[note.about]['name']} · {event.portions}")
        case Turned() if note.about:
            return t(f"cats-day-{event.how}", **cast[note.about])
        case BordersFaded() if trails := trail_names(t, event.trails, rules):
            return t("cats-day-faint", trails=trails)
        case ChainMoved() if event.how == "opened" and (dawn := words(t, rules, event.step, "dawn")):
            return t("cats-day-chain-opened", dawn=dawn)
        case ChainMoved() if event.how != "opened" and (title := words(t, rules, event.chain, "title")):
            return t(f"cats-day-chain-{event.how}", title=title)
    return None
