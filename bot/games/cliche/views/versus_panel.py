"""One fighter's panel in a battle between players."""

from markupsafe import Markup

from bot.games.cliche.views.panel import (
    cliche_keys,
    cover_echo,
    cover_keys,
    move_label,
    own_dangers,
    own_dice,
    pool_total,
)
from bot.games.cliche.views.story import blow_word
from bot.games.cliche.views.terms import cliche_label
from bot.render.face import Key, PanelView, Sight
from bot.render.figures import percent
from bot.render.screen import lines, paragraphs
from engine.cliche.orders import COVER, FIGHT_ON, HOLD_BACK
from engine.cliche.round import Combatant, Harm, would_fall
from engine.cliche.teams import Contest, arranged
from engine.cliche.versus import LEAD, YIELD, at_mercy
from engine.prompt import Choice, Prompt

_MOST_DICE = 120
"""With more in a round, a chance for every button takes too long. An echo still gives its own."""


def ask(view: PanelView[Contest]) -> Markup:
    sight, state, t = view.sight, view.sight.state, view.sight.t
    fighter = state.seat(view.prompt.seat)
    if view.prompt.name == "fate":
        return lines(t("cliche-you-judge", **sight.who(at_mercy(state)[0].id)), absence_note(sight))
    if view.prompt.name == "cover":
        harm = state.harms[fighter.side]
        return lines(
            t("cliche-you-team-hit", damage=harm.total, blow=blow_word(sight) if harm.lethal else "plain"),
            t("cliche-you-volunteer"),
            own_dice(t, fighter),
            t("cliche-you-would-fall") if would_fall(fighter, taken_over(state, fighter)) else None,
        )
    rivals = (_rival(sight, side) for side in state.sides_standing if side != fighter.side)
    situation = lines(
        t("cliche-you-against", rivals=", ".join(rivals)),
        t("cliche-you-fight", style=cliche_label(t, fighter.cliche)),
        _role(sight, fighter),
        own_dice(t, fighter),
        own_dangers(t, fighter, state.to_the_death),
    )
    legend = t("cliche-you-legend" if _weighed(state) else "cliche-you-legend-dice")
    return paragraphs(situation, lines(legend, t("cliche-you-ahead") if view.ahead else None))


def answers(view: PanelView[Contest]) -> list[list[Key]]:
    """For a round or a lost round's blow. A loser's fate is chosen with the card's own keys."""
    state, t = view.sight.state, view.sight.t
    fighter = state.seat(view.prompt.seat)
    if view.prompt.name == "cover":
        harms = [taken_over(state, fighter)]
        return cover_keys(t, fighter, harms, t.plain("cliche-volunteer"), t.plain("cliche-to-roll-off"))
    others = (cliche for cliche in fighter.sheet.trained if cliche != fighter.cliche)
    moves = [
        Key(t.plain("cliche-fight-on"), FIGHT_ON),
        *(Key(cliche_label(t, cliche), FIGHT_ON | {"cliche": cliche}) for cliche in others),
        *_lead_keys(view),
    ]
    weighed = _weighed(state)
    return [*([_with_odds(state, fighter, key, weighed)] for key in moves), [Key(t.plain("cliche-yield"), YIELD)]]


def form(view: PanelView[Contest]) -> list[list[Key]]:
    return [*cliche_keys(view.sight.t, view.sight.state.seat(view.prompt.seat)), _lead_keys(view)]


def echo(sight: Sight[Contest], prompt: Prompt, choice: Choice) -> str:
    state, t = sight.state, sight.t
    fighter = state.seat(prompt.seat)
    if choice == COVER:
        return cover_echo(t, fighter, [taken_over(state, fighter)])
    if choice["act"] != "fight":
        return t.plain("cliche-to-roll-off" if choice == HOLD_BACK else f"cliche-{choice['act']}")
    lineup, _ = arranged(state, {prompt.seat: choice})
    fighter = lineup.seat(prompt.seat)
    role = "cliche-note-leader" if lineup.leads(fighter) else "cliche-note-helper"
    notes = [t.plain(role)] if len(lineup.team(fighter.side)) > 1 else []
    chance = percent(lineup.chance(fighter.side))
    return " · ".join([pool_total(lineup.pool(fighter)), chance, cliche_label(t, fighter.cliche), *notes])


def absence_note(sight: Sight[Contest]) -> Markup | None:
    """Why a loser who could otherwise be killed cannot be."""
    loser = at_mercy(sight.state)[0]
    shielded = sight.state.rules.death and loser.fate == "out" and (loser.absent or loser.fell_absent)
    return sight.t("cliche-fate-absent") if shielded else None


def taken_over(state: Contest, fighter: Combatant) -> Harm:
    return state.harms[fighter.side].but(taken_over=True)


def _rival(sight: Sight[Contest], side: int) -> str:
    """A side is known by its leader."""
    state = sight.state
    leader, helpers = state.seat(state.leaders[side]), len(state.team(side)) - 1
    named = f"{sight.names[leader.id]} {state.pool(leader).size}🎲"
    return sight.t.plain("cliche-with-helpers", leader=named, count=helpers) if helpers else named


def _role(sight: Sight[Contest], fighter: Combatant) -> Markup | None:
    state = sight.state
    if not state.leads(fighter):
        return sight.t("cliche-you-help", **sight.who(state.leaders[fighter.side]))
    return sight.t("cliche-you-lead") if len(state.team(fighter.side)) > 1 else None


def _lead_keys(view: PanelView[Contest]) -> list[Key]:
    state = view.sight.state
    return [] if state.leads(state.seat(view.prompt.seat)) else [Key(view.sight.t.plain("cliche-lead"), LEAD)]


def _weighed(state: Contest) -> bool:
    return sum(state.pool(fighter).size for fighter in state.standing) <= _MOST_DICE


def _with_odds(state: Contest, fighter: Combatant, key: Key, weighed: bool) -> Key:
    lineup, _ = arranged(state, {fighter.id: key.choice})
    chance = lineup.chance(fighter.side) if weighed else None
    return Key(move_label(key.label, lineup.pool(lineup.seat(fighter.id)), chance), key.choice)
