"""The card of a battle against monsters: one block for each skirmish."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.games.cliche.views import monsters_panel
from bot.games.cliche.views.battle_story import digest, mark, tell_battle
from bot.games.cliche.views.panel import at_most, cover_cost
from bot.games.cliche.views.story import fallen_lines, fighter_line
from bot.games.cliche.views.terms import cliche_label, encounter_name, enemy_numbers, group_mark, offer
from bot.render.face import Key, PanelView, SceneFace, Sight, flowed_keys
from bot.render.figures import percent
from bot.render.screen import lines
from engine.cliche.battle import Battle, Member
from engine.cliche.enemy import Group, packs_of, summed
from engine.cliche.lineup import arranged, placed
from engine.cliche.monsters import following
from engine.cliche.orders import COVER, FIGHT_ON, HOLD_BACK, RETREAT, chosen_cliche
from engine.cliche.round import RoundBegan
from engine.cliche.sheet import STYLES
from engine.cliche.skirmish import cost_of_cover, could_cover
from engine.prompt import Choice, Prompt, number
from engine.state import Event


class MonstersFace(SceneFace[Battle]):
    def title(self, sight: Sight[Battle]) -> Markup:
        state = sight.state
        name = encounter_name(sight.t, state.encounter_id, state.encounter)
        shown = 0 if state.ending or state.halted else state.round
        return sight.t("cliche-title", name=name, length="end", round=shown)

    def board(self, sight: Sight[Battle]) -> Markup:
        state, t = sight.state, sight.t
        fallen = fallen_lines(sight, state.seats)
        if state.ending or state.halted or not state.round:
            whole = summed(numbers for numbers, _ in packs_of(state.encounter, max(1, len(state.standing))))
            enemy = None if state.round else t("cliche-whole-enemy", numbers=enemy_numbers(t, whole))
            return lines(enemy, *(fighter_line(sight, member, None) for member in state.standing), fallen)
        # Everyone is shown where its sealed move takes it, and the odds are those with strays merged.
        state, lineup = (state, state) if state.blows else (placed(state, {})[0], arranged(state, {})[0])
        freed = [member for member in state.standing if all(group.id != member.group for group in state.groups)]
        return lines(
            *(_skirmish(sight, state, group, lineup) for group in state.groups),
            *(fighter_line(sight, member, None) for member in freed),
            fallen,
            t("cliche-bleeding") if state.everyone_bleeds else None,
        )

    def tell(self, sight: Sight[Battle], event: Event) -> Markup | None:
        return tell_battle(sight, event)

    def record(self, sight: Sight[Battle], event: Event) -> Markup | None:
        return tell_battle(sight, event, in_full=True)

    def prefers_digest(self, state: Battle, events: Sequence[Event]) -> bool:
        return len(state.seats) > 1 and sum(isinstance(event, RoundBegan) for event in events) > 1

    def digest(self, sight: Sight[Battle], events: Sequence[Event]) -> Markup | None:
        return digest(sight, events)

    def question(self, sight: Sight[Battle]) -> Markup | None:
        state, t = sight.state, sight.t
        if not state.round:
            return t("cliche-ask-split")
        if state.blows:
            threats = (monsters_panel.threat(sight, blow) for blow in state.blows if could_cover(state, blow))
            return lines(*threats, t("cliche-ask-cover"))
        at_risk = [sight.names[each.id] for each in state.standing if each.dice_left == 1 and state.exposed(each)]
        callers = [sight.names[seat] for seat, move in state.intents.items() if move == RETREAT]
        return lines(
            t("cliche-warn-last-die", names=", ".join(at_risk)) if state.deadly and at_risk else None,
            t("cliche-warn-fallen") if state.deadly and any(m.fate == "out" for m in state.seats) else None,
            t("cliche-you-retreat-called", names=", ".join(callers)) if callers else None,
        )

    def keypad_hint(self, sight: Sight[Battle]) -> Markup | None:
        """All that a panel would tell each player before the press."""
        state, t = sight.state, sight.t
        if not state.round:
            return t("cliche-hint-split")
        if state.blows:
            return lines(*(cover_cost(sight, state.seat(p.seat), cost_of_cover(state, p.seat)) for p in sight.prompts))
        has_form = any(prompt.parts for prompt in sight.prompts)
        return lines(
            monsters_panel.hints(sight, state.standing),
            monsters_panel.retreat_risks(sight),
            t("cliche-ask-party" if len(state.groups) > 1 else "cliche-ask-style") if has_form else None,
        )

    def keys(self, sight: Sight[Battle]) -> list[list[Key]]:
        state, t = sight.state, sight.t
        if not sight.prompts:
            return []
        prompt = sight.prompts[0]
        if not state.round:
            return flowed_keys([monsters_panel.split_key(sight, option) for option in prompt.options])
        if state.blows:
            return [[Key(t.plain("cliche-cover"), COVER), Key(t.plain("cliche-hold-back"), HOLD_BACK)]]
        retreat = [Key(t.plain("cliche-retreat"), RETREAT)]
        if not prompt.parts:
            return [*([_move_key(sight, prompt.seat, move)] for move in prompt.options if move != RETREAT), retreat]
        someone, parts = state.seat(prompt.seat), prompt.parts
        styles = [Key(cliche_label(t, chosen_cliche(someone, part)), part) for part in parts if "cliche" in part]
        return [
            [Key(t.plain("cliche-fight-on"), FIGHT_ON, "primary"), *retreat],
            *flowed_keys([Key(f"→ {group_mark(number(part, 'group'))}", part) for part in parts if "group" in part]),
            *([styles] if len(styles) < 3 else [styles[:2], styles[2:]]),
            [Key(t.plain(f"cliche-price-{part['price']}"), part) for part in parts if "price" in part],
        ]

    def echo(self, sight: Sight[Battle], prompt: Prompt, choice: Choice) -> str:
        return monsters_panel.echo(sight, prompt, choice)

    def ask(self, view: PanelView[Battle]) -> Markup:
        return monsters_panel.ask(view)

    def answers(self, view: PanelView[Battle]) -> list[list[Key]]:
        return monsters_panel.answers(view)

    def form(self, view: PanelView[Battle]) -> list[list[Key]]:
        return monsters_panel.form(view)

    def peril(self, view: PanelView[Battle], chance: Fraction) -> Markup:
        return view.sight.t(
            "cliche-peril-monsters", percent=at_most(chance), party=int(len(view.sight.state.standing) > 1)
        )

    def aside_label(self, sight: Sight[Battle], choice: Choice) -> str:
        t, on = sight.t, number(choice, "on")
        if choice["act"] == "split":
            return t.plain("cliche-aside-split", count=number(choice, "groups"), evenly=number(choice, "evenly"))
        if choice["act"] == "shift":
            source, style = sight.state.group(number(choice, "group")), STYLES[number(choice, "style")]
            marks = {"group": group_mark(source.id), "into": group_mark(following(sight.state, source).id)}
            return t.plain("cliche-aside-shift", cliche=style, now=number(choice, "from"), **marks)
        if choice["act"] == "hide":
            return t.plain("cliche-aside-hide", on=on, group=group_mark(number(choice, "group")))
        return t.plain("cliche-aside-bleed", on=on)

    def stakes(self, sight: Sight[Battle]) -> Markup:
        state = sight.state
        risk = "none" if state.encounter.practice else "death" if state.deadly else "wounds"
        return sight.t("cliche-risk", risk=risk)

    def next_steps(self, sight: Sight[Battle]) -> tuple[str, ...]:
        return ("battle", "rest", "me")


def _skirmish(sight: Sight[Battle], state: Battle, group: Group, lineup: Battle) -> Markup:
    t, reach = sight.t, state.reach(group)
    numbers = enemy_numbers(t, group.numbers, None if reach == "unheld" else group.style or "medium")
    head = t("cliche-group", mark=mark(state, group.id), numbers=numbers, hidden=int(group.hidden))
    present = [member for member in state.standing if member.group == group.id]
    if state.blows:
        return lines(head, *(fighter_line(sight, member, None) for member in present))
    members = (
        fighter_line(
            sight,
            each,
            None if state.blind(each) or each.price == "sit" else state.pool(each),
            _note(sight, state, each),
        )
        for each in present
    )
    distant = t("cliche-distant", rounds=group.free_rounds) if reach == "distant" else None
    if reach == "unheld":
        return lines(head, *members, t("cliche-unheld"))
    if len(state.groups) > 1 and len(present) == 1 and lineup.group(group.id) == group:
        # Both pools are in sight already, and a party's card has no line to spare.
        return lines(t("cliche-group-chance", group=head, chance=percent(lineup.chance(group))), *members, distant)
    return lines(head, *members, distant, _odds(sight, lineup, lineup.group(group.id)))


def _odds(sight: Sight[Battle], lineup: Battle, group: Group) -> str:
    chance = percent(lineup.chance(group))
    return sight.t.plain("cliche-odds", dice=lineup.dice_against(group), enemy=group.dice, chance=chance)


def _note(sight: Sight[Battle], lineup: Battle, member: Member) -> str:
    t = sight.t
    if member.price == "sit":
        return t.plain("cliche-note-sitting")
    if member.cliche != "ranged":
        times = lineup.pool(member).off_style
        return t.plain("cliche-note-off-style", times=times) if times > 1 else ""
    if lineup.blind(member):
        return t.plain("cliche-note-blind")
    reach = lineup.reach(lineup.group(member.group))
    return "" if reach == "melee" else t.plain(f"cliche-note-{reach}")


def _move_key(sight: Sight[Battle], seat: int, choice: Choice) -> Key:
    lineup, _ = arranged(sight.state, {seat: choice})
    member = lineup.seat(seat)
    pool, chance = lineup.pool(member), lineup.chance(lineup.group(member.group))
    if choice == FIGHT_ON:
        return Key(offer(sight.t.plain("cliche-fight-on"), pool, chance), choice, "primary")
    place = mark(sight.state, member.group) if len(sight.state.groups) > 1 else ""
    return Key(offer(place + cliche_label(sight.t, member.cliche), pool, chance), choice)
