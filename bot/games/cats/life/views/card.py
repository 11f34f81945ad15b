"""The day's card, and the parts of it that a cat's own day shows too."""

from collections import defaultdict

from markupsafe import Markup

from bot.games.cats.life.views.buttons import TakeDuty
from bot.games.cats.life.views.news import deed_line, note_line, omen_line, trail_names, words
from bot.games.cats.views.territory import sky_label
from bot.render.face import DayView
from bot.render.phone import fullest
from bot.render.screen import Screen, folded, in_rows, italic, lines, paragraphs
from engine.cats.life import needs
from engine.cats.life.events import Ate, BordersFaded, ChainMoved, Dawned, DutyDone
from engine.cats.life.memory import DUTIES
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.territory import sky_of
from engine.chronicle import Healed, Note
from engine.model import expect

Day = DayView[CatRules]
_MOST_DEEDS, _MOST_NEWS, _MOST_NAMED, _MOST_PIECES = 16, 9, 8, 5
"""With the longest names, all of them fit a message."""


def day_card(day: Day) -> Screen:
    t, pile = day.t, pile_on(day)
    labels = {duty: t.plain(f"cats-duty-{duty}") for duty in DUTIES} | {"": t.plain("cats-day-own")}
    keyboard = in_rows((TakeDuty(duty, clan=day.clan_id).button(label) for duty, label in labels.items()), 3)
    deeds = [line for deed in pile.life.deeds if (line := deed_line(t, deed, day.cast, day.rules))]
    more = t("cats-day-more", count=len(deeds) - _MOST_DEEDS) if deeds[_MOST_DEEDS:] else None
    deeds, catches, night = deeds[-_MOST_DEEDS:], _catches(day), night_lines(day)
    head, wants = lines(heading(day), story_lines(day)), needs_lines(day)

    def showing(latest: int, told: Markup) -> Screen:
        cut = len(deeds) - latest
        earlier = lines(more, *deeds[:cut], catches if cut else None)
        done = lines(folded(earlier) if cut else more, *deeds[cut:], None if cut else catches)
        return Screen(paragraphs(head, told, wants, done or t("cats-day-nothing-yet")), keyboard)

    nights = [lines(*night), *([folded(lines(*night))] if len(night) > 2 else [])]
    counts = [*range(len(deeds), min(len(deeds), 2) - 1, -1)]
    return fullest([*(showing(count, told) for count in counts for told in nights), showing(0, nights[-1])])


def pile_on(day: Day) -> Pile:
    return needs.founded(expect(Pile, day.stores))


def heading(day: Day) -> Markup:
    t, number, content = day.t, pile_on(day).life.days, day.rules.content
    title = t("cats-day-title-clan", clan=day.clan, number=number) if day.clan else t("cats-day-title", number=number)
    return lines(title, sky_label(t, sky_of(content, day.today), content))


def story_lines(day: Day) -> Markup:
    """What the night did to the chains, or else its omen. It stays all day, but a step that is taken calls nobody."""
    t, clan, events = day.t, pile_on(day).life, [note.event for note in _since_dawn(day)]
    steps, told = {chain.step: chain.dawns for chain in clan.chains.values()}, list[Markup]()
    opened = [event.step for event in events if isinstance(event, ChainMoved) and event.how == "opened"]
    for step in opened:
        if dawn := words(t, day.rules, step, "dawn"):
            told.append(t("cats-day-chain-opened", dawn=dawn) if step in steps else italic(dawn))
    for step, dawns in steps.items():
        if dawns and step not in opened and (title := words(t, day.rules, step, "title")):
            told.append(t("cats-day-chain-waits", title=title))
    dawned = next((event for event in events if isinstance(event, Dawned)), None)
    omen = omen_line(t, dawned) if dawned and not opened else None
    return lines(t("cats-day-first") if clan.days == 1 and not dawned else omen, *told[:3])


def night_lines(day: Day) -> list[Markup]:
    """What the night did to the clan and its cats, but for what the story and the needs show."""
    t, notes = day.t, _since_dawn(day)
    healed = [day.cast[note.about]["name"] for note in notes if isinstance(note.event, Healed) and note.about]
    news = [
        line
        for note in sorted(notes, key=lambda note: not note.lasting)
        if not isinstance(note.event, Dawned | DutyDone | BordersFaded | Ate)
        if not (isinstance(note.event, ChainMoved) and note.event.how == "opened")
        if (line := note_line(t, note, day.cast, day.rules))
    ]
    recovery = [t("cats-day-healing", names=_some(healed))] if healed else []
    return [*news[:_MOST_NEWS], *recovery]


def needs_lines(day: Day) -> Markup:
    t, pile, rules = day.t, pile_on(day), day.rules
    clan, portions = pile.life, needs.portions(pile)
    short, faint = needs.shortages(pile, rules), trail_names(t, needs.faint_borders(clan, rules), rules)
    patrol = trail_names(t, [clan.patrol or ""], rules)
    whole = {note.about for note in _since_dawn(day) if note.event == Healed(fully=True)}
    calling = [day.cast[uid]["name"] for uid in clan.calls if uid in day.cast and uid not in whole]
    meal = None if clan.fed is None else t("cats-day-fed-boon" if clan.fed else "cats-day-hungry")
    prey = t("cats-day-prey", portions=portions, appetite=clan.appetite, enough=int(portions >= clan.appetite))
    return lines(
        meal,
        prey if clan.appetite else None,
        t("cats-day-herbs", herbs=clan.herbs, short=int("herbs" in short)),
        t("cats-day-calls", names=_some(calling)) if calling else None,
        t("cats-day-faint", trails=faint) if faint else None,
        t("cats-day-patrol", trail=patrol) if patrol else None,
    )


def _since_dawn(day: Day) -> list[Note]:
    """A GM may call several nights on one date."""
    first = max((at for at, note in enumerate(day.notes) if isinstance(note.event, Dawned)), default=0)
    return list(day.notes[first:])


def _catches(day: Day) -> Markup | None:
    brought = defaultdict[str, list[str]](list)
    for piece in pile_on(day).pieces:
        if piece.day == day.today.day and piece.hunter in day.cast and (prey := piece.kind(day.rules)):
            brought[day.cast[piece.hunter]["name"]].append(prey.icon)
    hunters = [
        f"{name} {''.join(icons[:_MOST_PIECES])}{'…' * bool(icons[_MOST_PIECES:])}" for name, icons in brought.items()
    ]
    return day.t("cats-day-catches", hunters=_some(hunters[::-1])) if hunters else None


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + "…" * bool(names[_MOST_NAMED:])
