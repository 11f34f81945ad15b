"""The card of a battle between players: one block for each side."""

from fractions import Fraction

from markupsafe import Markup

from bot.games.cliche.views import versus_panel
from bot.games.cliche.views.panel import at_most, cover_cost
from bot.games.cliche.views.story import (
    FEW_DICE,
    blow_word,
    fallen_lines,
    fighter_line,
    margin_note,
    pools_text,
    side_text,
    tell_common,
)
from bot.games.cliche.views.terms import cliche_label, offer
from bot.render.face import Key, PanelView, SceneFace, Sight, flowed_keys
from bot.render.figures import length_line, percent, phrasing
from bot.render.screen import lines, paragraphs
from engine.cliche.orders import COVER, FIGHT_ON, HOLD_BACK, chosen_cliche
from engine.cliche.teams import Contest, Exchange, LeaderFell, Leading, Restyled, RolledOff, Volunteered, arranged
from engine.cliche.versus import KILL, LEAD, YIELD, Decided, at_mercy
from engine.prompt import Choice, Prompt
from engine.state import Event


class VersusFace(SceneFace[Contest]):
    yielding = YIELD

    def title(self, sight: Sight[Contest]) -> Markup:
        state = sight.state
        name = sight.t.plain(f"cliche-stakes-{state.stakes}")
        shown = 0 if state.decided or state.halted else state.round
        return sight.t("cliche-title", name=name, length=state.length, round=shown)

    def board(self, sight: Sight[Contest]) -> Markup:
        state = sight.state
        fallen = fallen_lines(sight, state.seats)
        if state.decided or state.halted:
            return lines(*(fighter_line(sight, fighter, None) for fighter in state.standing), fallen)
        joined = paragraphs if len(state.standing) > len(state.sides_standing) else lines
        return joined(*(_team(sight, side) for side in state.sides_standing), fallen)

    def tell(self, sight: Sight[Contest], event: Event) -> Markup | None:
        t = sight.t
        match event:
            case Restyled():
                return t("cliche-restyled", style=cliche_label(t, event.cliche), **sight.who(event.seat))
            case Leading():
                return t("cliche-leading", **sight.who(event.seat))
            case Exchange():
                return _exchange(sight, event, sum(len(r.dice) for team in event.teams for r in team) <= FEW_DICE)
            case Volunteered():
                return t("cliche-volunteered", **sight.who(event.seat))
            case RolledOff():
                throws = (", ".join(f"{sight.names[s]} {die}" for s, die in each.items()) for each in event.throws)
                return t("cliche-rolled-off", throws=" → ".join(throws))
            case LeaderFell():
                return t("cliche-leader-fell", damage=event.damage)
            case Decided() if event.winners:
                names = ", ".join(sight.names[seat] for seat in event.winners)
                return t("cliche-won", names=names, count=len(event.winners), variant=phrasing(sight.state.round))
            case Decided():
                return t("cliche-drawn")
        return tell_common(sight, event)

    def record(self, sight: Sight[Contest], event: Event) -> Markup | None:
        if isinstance(event, Exchange):
            return lines(*(pools_text(sight, team) for team in event.teams), _exchange(sight, event, each_die=True))
        return self.tell(sight, event)

    def question(self, sight: Sight[Contest]) -> Markup | None:
        state, t = sight.state, sight.t
        if state.decided:
            return lines(t("cliche-ask-fate", **sight.who(at_mercy(state)[0].id)), versus_panel.absence_note(sight))
        if state.harms:
            threats = (
                t(
                    "cliche-team-threat",
                    names=_names(sight, side),
                    damage=harm.total,
                    blow=blow_word(sight) if harm.lethal else "plain",
                )
                for side, harm in state.harms.items()
                if len(state.team(side)) > 1
            )
            return lines(*threats, t("cliche-ask-volunteer"))
        teams = len(state.standing) > len(state.sides_standing)
        return t("cliche-hint-teams") if teams and state.round == 1 else None

    def keypad_hint(self, sight: Sight[Contest]) -> Markup | None:
        state = sight.state
        if state.harms:
            fighters = (state.seat(prompt.seat) for prompt in sight.prompts)
            return lines(*(cover_cost(sight, each, [versus_panel.taken_over(state, each)]) for each in fighters))
        return sight.t("cliche-ask-style") if any(prompt.parts for prompt in sight.prompts) else None

    def keys(self, sight: Sight[Contest]) -> list[list[Key]]:
        t = sight.t
        if not sight.prompts:
            return []
        prompt = sight.prompts[0]
        if prompt.name == "fate":
            return flowed_keys(
                [Key(t.plain(f"cliche-{o['act']}"), o, "danger" if o == KILL else None) for o in prompt.options]
            )
        if prompt.name == "cover":
            return [[Key(t.plain("cliche-volunteer"), COVER), Key(t.plain("cliche-to-roll-off"), HOLD_BACK)]]
        give_up = [Key(t.plain("cliche-yield"), YIELD)]
        if not prompt.parts:
            # The GM may play several self-running seats at once; a shared button cannot show each one's odds.
            moves = [(each.seat, move) for each in sight.prompts for move in each.options if move != YIELD]
            keys = {repr(move): _move_key(sight, seat, move, len(sight.prompts) == 1) for seat, move in moves}
            return [*([key] for key in keys.values()), give_up]
        styles = [_move_key(sight, prompt.seat, part, with_odds=False) for part in prompt.parts if part != LEAD]
        return [
            [_move_key(sight, prompt.seat, FIGHT_ON, with_odds=False), *give_up],
            *([styles] if len(styles) < 3 else [styles[:2], styles[2:]]),
            [Key(t.plain("cliche-lead"), LEAD)] if LEAD in prompt.parts else [],
        ]

    def echo(self, sight: Sight[Contest], prompt: Prompt, choice: Choice) -> str:
        return versus_panel.echo(sight, prompt, choice)

    def ask(self, view: PanelView[Contest]) -> Markup:
        return versus_panel.ask(view)

    def answers(self, view: PanelView[Contest]) -> list[list[Key]]:
        return self.keys(view.sight) if view.prompt.name == "fate" else versus_panel.answers(view)

    def form(self, view: PanelView[Contest]) -> list[list[Key]]:
        return versus_panel.form(view)

    def stakes(self, sight: Sight[Contest]) -> Markup:
        about = sight.t(f"cliche-stakes-{sight.state.stakes}-about", death=int(sight.state.rules.death))
        return lines(about, length_line(sight.t, sight.state.length))

    def peril(self, view: PanelView[Contest], chance: Fraction) -> Markup:
        return view.sight.t("cliche-peril-versus", percent=at_most(chance), death=int(view.sight.state.rules.death))

    def next_steps(self, sight: Sight[Contest]) -> tuple[str, ...]:
        return ("battle", "rest", "me")


def _names(sight: Sight[Contest], side: int) -> str:
    return ", ".join(sight.names[fighter.id] for fighter in sight.state.team(side))


def _team(sight: Sight[Contest], side: int) -> Markup:
    state, t = sight.state, sight.t
    team = sorted(state.team(side), key=lambda fighter: not state.leads(fighter))
    if state.harms:
        return lines(*(fighter_line(sight, fighter, None) for fighter in team))
    chance = percent(state.chance(side))
    if len(team) == 1:
        return lines(fighter_line(sight, team[0], state.pool(team[0]), chance))
    members = (fighter_line(sight, each, state.pool(each), "👑" if state.leads(each) else "") for each in team)
    return lines(*members, t("cliche-team-chance", chance=chance))


def _exchange(sight: Sight[Contest], exchange: Exchange, each_die: bool) -> Markup:
    top = max(exchange.totals)
    return lines(
        sight.t("cliche-tied", ties=exchange.ties) if exchange.ties else None,
        *(
            f"{'🔺' if total == top else '🔻'} {side_text(sight, team, each_die, margin_note(sight, top - total))}"
            for team, total in zip(exchange.teams, exchange.totals, strict=True)
        ),
    )


def _move_key(sight: Sight[Contest], seat: int, choice: Choice, with_odds: bool) -> Key:
    t = sight.t
    plain = "cliche-lead" if choice == LEAD else "cliche-fight-on"
    label = cliche_label(t, chosen_cliche(sight.state.seat(seat), choice)) if "cliche" in choice else t.plain(plain)
    if with_odds:
        lineup, _ = arranged(sight.state, {seat: choice})
        label = offer(label, lineup.pool(lineup.seat(seat)), lineup.chance(lineup.seat(seat).side))
    return Key(label, choice, "primary" if choice == FIGHT_ON else None)
