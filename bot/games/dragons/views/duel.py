"""The duel's card: health bars, air or ground, and buttons with their chances."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from markupsafe import Markup

from bot.games.dragons.views import panel
from bot.games.dragons.views.story import digest, tell_event
from bot.render.face import Key, PanelView, SceneFace, Sight, flowed_keys
from bot.render.figures import bar, fate_now, length_line, percent
from bot.render.screen import bold, lines, paragraphs
from bot.render.texts import Texts
from engine.dragons.events import Blow
from engine.dragons.odds import chance_to_hit
from engine.dragons.sheet import Weapon
from engine.dragons.state import FIGHT, FLEE, KILL, LAND, SPARE, YIELD, Duellist, DuelState, strike
from engine.prompt import Choice, Prompt
from engine.state import Event

_MOST_TOLD = 4
"""Blows of one move. Each takes up to six lines."""


def stakes_text(t: Texts, stakes: str) -> Markup:
    return t(f"dragons-stakes-{stakes}-about")


class DuelFace(SceneFace[DuelState]):
    yielding = YIELD

    def title(self, sight: Sight[DuelState]) -> Markup:
        state = sight.state
        stakes = bold(sight.t.plain(f"dragons-stakes-{state.stakes}"))
        return sight.t("dragons-title", stakes=stakes, length=state.length, round=state.round)

    def board(self, sight: Sight[DuelState]) -> Markup:
        seats = sight.state.seats
        sides = [
            lines(*(_dragon_lines(sight, seat) for seat in seats if seat.side == side))
            for side in dict.fromkeys(seat.side for seat in seats)
        ]
        return (
            lines(*sides)
            if len(sides) == len(seats)
            else (Markup("\n") + sight.t("dragons-against") + "\n").join(sides)
        )

    def tell(self, sight: Sight[DuelState], event: Event) -> Markup | None:
        return tell_event(sight, event)

    def prefers_digest(self, state: DuelState, events: Sequence[Event]) -> bool:
        return sum(isinstance(event, Blow) for event in events) > max(_MOST_TOLD, len(state.seats))

    def digest(self, sight: Sight[DuelState], events: Sequence[Event]) -> Markup | None:
        return digest(sight, events)

    def question(self, sight: Sight[DuelState]) -> Markup | None:
        state, t = sight.state, sight.t
        if not state.order:
            several = sight.prompts if len(sight.prompts) > 1 else ()
            odds = (
                t("dragons-flee-odds", chance=percent(state.chance_to_flee(each.seat)), **sight.who(each.seat))
                for each in several
            )
            return lines(t("dragons-ask-challenge", **sight.who(state.seats[0].id)), *odds)
        if state.victim:
            return t("dragons-ask-mercy", absent=int(state.seat(state.victim).absent), **sight.who(state.victim))
        return paragraphs(
            t("dragons-hint-orders") if state.round == 1 else None,
            panel.fall_warning(t, state.seat(state.turn)),
        )

    def keys(self, sight: Sight[DuelState]) -> list[list[Key]]:
        state, t = sight.state, sight.t
        if not sight.prompts:
            return []
        if not state.order:
            flee = _flee_key(sight, sight.prompts[0].seat) if len(sight.prompts) == 1 else None
            fight = Key(t.plain("dragons-fight"), FIGHT, "primary")
            return flowed_keys([fight, flee or Key(t.plain("dragons-flee"), FLEE)])
        if state.victim:
            return [[Key(t.plain("dragons-spare"), SPARE), Key(t.plain("dragons-kill"), KILL, "danger")]]
        dragon, options = state.seat(state.turn), sight.prompts[0].options
        strikes = [
            _strike_key(sight, weapon, enemy) for enemy in state.enemies(dragon.id) for weapon in dragon.ready_attacks
        ]
        others = [_flee_key(sight, dragon.id), Key(t.plain("dragons-land"), LAND), Key(t.plain("dragons-yield"), YIELD)]
        return [*flowed_keys(strikes), *flowed_keys([key for key in others if key.choice in options])]

    def echo(self, sight: Sight[DuelState], prompt: Prompt, choice: Choice) -> str:
        return panel.echo(sight, prompt, choice)

    def ask(self, view: PanelView[DuelState]) -> Markup:
        return panel.ask(view)

    def answers(self, view: PanelView[DuelState]) -> list[list[Key]]:
        return panel.answers(view) if view.prompt.name == "turn" else self.keys(view.sight)

    def stakes(self, sight: Sight[DuelState]) -> Markup:
        return lines(stakes_text(sight.t, sight.state.stakes), length_line(sight.t, sight.state.length))

    def peril(self, view: PanelView[DuelState], chance: Fraction) -> Markup:
        return view.sight.t("dragons-peril", percent=ceil(100 * chance), step=view.prompt.name)


def _dragon_lines(sight: Sight[DuelState], dragon: Duellist) -> Markup:
    t, sheet = sight.t, dragon.sheet
    if fate := fate_now(dragon.fate, sheet):
        return t(f"dragons-fate-{fate}", **sight.who(dragon.id))
    recharging = dragon.breath_in and sheet.breath and not sight.state.ending
    notes = [
        t("dragons-in-air" if dragon.airborne else "dragons-on-ground", **sight.who(dragon.id)),
        t("dragons-recharging", turns=dragon.breath_in) if recharging else None,
    ]
    health = f"{bar(sheet.health, sheet.full_health)} {sheet.health}/{sheet.full_health}"
    return lines(Markup(" · ").join(filter(None, notes)), health)


def _strike_key(sight: Sight[DuelState], weapon: Weapon, enemy: Duellist) -> Key:
    state = sight.state
    chance = percent(chance_to_hit(state.seat(state.turn).sheet.attacks[weapon].hit, enemy.sheet.dodge))
    key = f"dragons-{weapon}" if len(state.enemies(state.turn)) == 1 else f"dragons-{weapon}-at"
    return Key(sight.t.plain(key, chance=chance, name=sight.names[enemy.id]), strike(weapon, enemy.id))


def _flee_key(sight: Sight[DuelState], seat: int) -> Key:
    return Key(f"{sight.t.plain('dragons-flee')} · {percent(sight.state.chance_to_flee(seat))}", FLEE)
