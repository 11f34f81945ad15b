"""Trails, the season and the weather, with every shift in the open."""

from markupsafe import Markup

from bot.render.face import content_name
from bot.render.screen import bold, lines, paragraphs
from bot.render.texts import Texts
from engine.cats.content import CatContent
from engine.cats.hunt.events import STAGES
from engine.cats.rules import CatRules
from engine.cats.territory import Sky, open_trails, prey_on, shifts

SENSE_ICONS = {"listen": "👂", "see": "👁", "smell": "👃"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def trail_label(t: Texts, trail_id: str, content: CatContent) -> str:
    trail = content.trails[trail_id]
    return f"{trail.icon} {content_name(t, 'cats-trail', trail_id, trail)}"


def sky_label(t: Texts, sky: Sky, content: CatContent) -> str:
    season, weather = content.seasons[sky.season], content.weather[sky.weather]
    return (
        f"{season.icon} {content_name(t, 'cats-season', sky.season, season)} · "
        f"{weather.icon} {content_name(t, 'cats-weather', sky.weather, weather)}"
    )


def forecast(t: Texts, sky: Sky, rules: CatRules) -> Markup:
    """The day, and each trail as it is on that day."""
    mood = f"cats-weather-{sky.weather}-about"
    return paragraphs(
        lines(sky_label(t, sky, rules.content), t(mood) if t.has(mood) else None),
        *(_trail_lines(t, sky, trail_id, rules) for trail_id in open_trails(rules.content, sky)),
    )


def _trail_lines(t: Texts, sky: Sky, trail_id: str, rules: CatRules) -> Markup:
    content = rules.content
    trail, quarry, today = content.trails[trail_id], prey_on(content, sky, trail_id), shifts(content, sky, trail_id)
    met = [content.prey[prey_id] for prey_id in sorted(quarry, key=lambda prey_id: -quarry[prey_id])]
    common, rare = ("".join(prey.icon for prey in met if prey.rare == wanted) for wanted in (False, True))
    head = [
        bold(trail_label(t, trail_id, content)),
        f"{common} ✨{rare}" if rare else common,
        f"🦊 {trail.fox}%" if rules.fox and trail.fox else None,
    ]
    senses = (
        f"{SENSE_ICONS[sense]} {t.plain('cats-shifted', what=sense)} {signed(today[sense]) if sense in today else ''}"
        for sense in trail.senses
    )
    later = (f"{t.plain('cats-shifted', what=stage)} {signed(today[stage])}" for stage in STAGES if stage in today)
    return lines(
        Markup(" · ").join(filter(None, head)), ", ".join(map(str.strip, senses)), ", ".join(later).capitalize()
    )
