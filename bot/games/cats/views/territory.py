"""Trails, the season and the weather, with every shift in the open."""

from markupsafe import Markup

from bot.render.face import content_name
from bot.render.screen import bold, folded, lines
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
    """The day, and a line for each trail. The shifts are folded away, so that it fits a small phone."""
    mood, trails = f"cats-weather-{sky.weather}-about", open_trails(rules.content, sky)
    shifted = (_shifts_line(t, sky, trail_id, rules.content) for trail_id in trails)
    return lines(
        sky_label(t, sky, rules.content),
        *(_trail_line(t, sky, trail_id, rules) for trail_id in trails),
        folded(lines(t("cats-hunt-hint-trail"), *shifted, t(mood) if t.has(mood) else None)),
    )


def _trail_line(t: Texts, sky: Sky, trail_id: str, rules: CatRules) -> Markup:
    content = rules.content
    trail, quarry = content.trails[trail_id], prey_on(content, sky, trail_id)
    met = [content.prey[prey_id] for prey_id in sorted(quarry, key=lambda prey_id: -quarry[prey_id])]
    common, rare = ("".join(prey.icon for prey in met if prey.rare == wanted) for wanted in (False, True))
    parts = [
        bold(trail_label(t, trail_id, content)),
        f"{common} ✨{rare}" if rare else common,
        t("cats-trail-fox-risk", percent=trail.fox) if rules.fox and trail.fox else None,
    ]
    return Markup(" · ").join(filter(None, parts))


def _shifts_line(t: Texts, sky: Sky, trail_id: str, content: CatContent) -> str:
    today = shifts(content, sky, trail_id)
    shifted = (*content.trails[trail_id].senses, *(stage for stage in STAGES if stage in today))

    def told(what: str) -> str:
        name, by = t.plain("cats-shifted", what=what), today.get(what, 0)
        return (
            t.plain("cats-shifted-harder" if by > 0 else "cats-shifted-easier", what=name, by=abs(by)) if by else name
        )

    return f"{trail_label(t, trail_id, content)}: {', '.join(map(told, shifted))}"
