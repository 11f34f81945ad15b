"""The one message that shows a scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from markupsafe import Markup

from bot.render import buttons
from bot.render.address import code
from bot.render.face import SceneFace, Sight
from bot.render.figures import moment
from bot.render.panel import sight_of
from bot.render.screen import Button, Keyboard, Screen, flowed, folded, lines, mention, paragraphs
from bot.render.story import scene_face
from bot.render.texts import Texts
from engine.catalog import systems
from engine.scene import Scene
from engine.state import OWN_SIDE


def command_buttons(t: Texts, commands: Sequence[str], owner: int | str = "") -> Keyboard:
    """Buttons that do what those commands do."""
    return flowed(buttons.Go(command).button(t.plain(f"go-{command}"), owner) for command in commands)


@dataclass(frozen=True)
class Card:
    t: Texts
    system: str
    scene: Scene
    scene_id: int
    story: Sequence[Markup] = ()
    """One piece a move, the latest last."""
    in_group: bool = False
    deadline: datetime | None = None
    posting: int | None = None
    """The seat whose role-play post is awaited before anyone is called."""
    paused: bool = False

    def screen(self) -> Screen:
        sight, face = self._sight_and_face()
        story = lines(folded(lines(*self.story[:-1])) if len(self.story) > 1 else None, *self.story[-1:])
        head = lines(face.title(sight), face.board(sight))
        if self.scene.over:
            return Screen(paragraphs(head, story), command_buttons(self.t, face.next_steps(sight)))
        if self.scene.runs_on:
            return Screen(paragraphs(head, story, self.t("card-runs-on")))
        asking = lines(face.question(sight), None if face.brief else self._turn_line(sight))
        return Screen(paragraphs(head, story, asking), [row for row in self._keyboard(sight, face) if row])

    def retired(self) -> Screen:
        """What an older card keeps: its story."""
        sight, face = self._sight_and_face()
        return Screen(lines(face.title(sight), *self.story or [self.t("card-moved")]))

    def calls(self, sight: Sight[Any], seats: Sequence[int]) -> Markup:
        """Those seats' names, which notify their players in a group."""
        players = {seat: self.scene.holder(seat).player for seat in seats}
        return Markup(", ").join(
            mention(player, sight.names[seat]) if self.in_group and player and not self.posting else sight.names[seat]
            for seat, player in players.items()
        )

    def _sight_and_face(self) -> tuple[Sight[Any], SceneFace[Any]]:
        return sight_of(self.t, self.system, self.scene), scene_face(self.system, self.scene.kind_name)

    def _turn_line(self, sight: Sight[Any]) -> Markup:
        t, scene = self.t, self.scene
        if self.paused:
            return t("card-paused")
        if scene.kind.gathering(scene.state):
            return t("card-open-until", deadline=moment(self.deadline)) if self.deadline else Markup()
        if not self.in_group and len(scene.awaited) == 1 and len(scene.holders) == 1:
            return Markup()
        names = self.calls(sight, scene.awaited)
        return lines(
            t("card-awaited-until", names=names, deadline=moment(self.deadline))
            if self.deadline
            else t("card-awaited", names=names),
            t("card-posting", **sight.who(self.posting)) if self.posting else None,
        )

    def _keyboard(self, sight: Sight[Any], face: SceneFace[Any]) -> Keyboard:
        scene = self.scene
        keys = [
            [
                buttons.Choose(self.scene_id, scene.step, code(key.choice)).button(key.label, style=key.style)
                for key in row
            ]
            for row in face.keys(sight)
        ]
        gathering = scene.kind.gathering(scene.state)
        tools = self._tools() if face.offers_tools(sight, gathering) else []
        if gathering:
            return [*self._sides(sight), *keys, tools]
        return [*keys, *self._pad(sight), tools, [] if face.brief else self._coming_and_going()]

    def _pad(self, sight: Sight[Any]) -> Keyboard:
        t, step = self.t, (self.scene_id, self.scene.step)
        players = [self.scene.holder(prompt.seat).player for prompt in sight.prompts]
        shared = [
            prompt.seat for prompt, player in zip(sight.prompts, players, strict=True) if players.count(player) > 1
        ]
        rows = flowed(buttons.PlayAs(*step, seat).button(t.plain("pad-as", name=sight.names[seat])) for seat in shared)
        peek = buttons.Peek(*step).button(t.plain("pad-peek"))
        if any(prompt.parts for prompt in sight.prompts):
            clear = buttons.Clear(*step).button(t.plain("pad-clear"))
            return [*rows, [peek, clear, buttons.Seal(*step).button(t.plain("pad-seal"), style="success")]]
        return [*rows, [peek] if len(sight.prompts) > 1 else []]

    def _tools(self) -> list[Button]:
        t = self.t
        tools = [buttons.OwnSheet(self.scene_id).button(t.plain("card-sheet"))]
        if systems()[self.system].orders:
            tools.append(buttons.OpenOrders(self.system, self.scene_id).button(t.plain("card-orders")))
        return tools

    def _coming_and_going(self) -> list[Button]:
        t, scene = self.t, self.scene
        joinable = self.in_group and scene.kind.open_sides(scene.state)
        return [
            *([buttons.AskToJoin(self.scene_id).button(t.plain("card-join"))] if joinable else []),
            *([buttons.Posted(self.scene_id).button(t.plain("card-posted"), style="primary")] if self.posting else []),
        ]

    def _sides(self, sight: Sight[Any]) -> Keyboard:
        return side_buttons(sight, self.scene, self.scene_id) if self.in_group else []


def terms_code(scene: Scene) -> str:
    """Names the terms that the card shows now. Empty once they cannot change."""
    terms = scene.kind.terms(scene.state)
    return "" if terms is None else code(terms)


def show_card_button(t: Texts, scene_id: int) -> Button:
    return buttons.ShowCard(scene_id).button(t.plain("card-show"))


def side_buttons(sight: Sight[Any], scene: Scene, scene_id: int, owner: int | str = "") -> Keyboard:
    """A button for each way to join. Pressing one is the player's consent."""
    t, sides, terms = sight.t, scene.kind.open_sides(scene.state), terms_code(scene)

    def button(label: str, side: int) -> Button:
        return buttons.TakeSide(scene_id, side, terms).button(label, owner, "primary" if side == sides[0] else None)

    if len(sides) == 1:
        return [[button(t.plain("join-party"), sides[0])]]
    first_of = {seat.side: sight.names[seat.id] for seat in reversed(sight.state.standing)}
    allies = flowed(button(t.plain("join-with", name=first_of[side]), side) for side in sides if side != OWN_SIDE)
    return [[button(t.plain("join-alone"), OWN_SIDE)], *allies] if OWN_SIDE in sides else allies
