"""A scene played without the bot, with the dice written out."""

import os
from contextlib import suppress
from difflib import unified_diff
from pathlib import Path

from bot.features.scenes.views.card import Card
from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.story import tell_move
from bot.render.screen import visible
from bot.render.texts import Texts
from engine.dice import ScriptedDice
from engine.referee.advance import advance, begin
from engine.referee.inputs import Answer
from engine.referee.journal import since_start
from engine.referee.planned_turn import PlannedTurn
from engine.referee.scene import Controller
from engine.refusal import Refusal

GOLDEN = Path(__file__).parent.parent / "golden"


def player_holders(setup, orders=None):
    """Each seat that is not an opponent is held by the player with the seat's number."""
    orders = orders or {}
    return {seat.id: Controller(player=seat.id, orders=orders.get(seat.id, {})) for seat in setup.seats if not seat.npc}


def random_orders(system, chooser):
    """A stance or none, and some single orders over it."""
    stance = chooser.pick([{}, *system.stances.values()])
    return stance | {order.name: chooser.pick(order.values) for order in system.orders if chooser.roll(3) == 1}


def with_random_plan(scene, seat, chooser):
    """As far as that seat may answer ahead, with the bid too if that is a question of its own."""
    if not (ahead := PlannedTurn.of(scene, seat)):
        return scene
    scene = ahead.dropped()
    with suppress(Refusal):
        while asking := (ahead := PlannedTurn.of(scene, seat)).asking:
            scene = ahead.answered(asking.prompts[seat].random_choice(chooser))
        return ahead.repeating(chooser.roll(2) == 1)
    return scene


class Playing:
    """`dice` is a list that each call must use up exactly, or a Dice."""

    def __init__(self, setup, dice=(), orders=None):
        self.system = setup.rules.tag.partition(".")[0]
        self.entries = []
        self._move(dice, lambda source: begin(setup, player_holders(setup, orders), source))

    def give(self, given, dice=()):
        return self._move(dice, lambda source: advance(self.scene, given, source))

    def answer(self, seat, choice, dice=()):
        return self.give(Answer(seat, self.scene.step, choice), dice)

    def plan(self, seat, choice, repeats=False):
        self.scene = PlannedTurn.of(self.scene, seat).answered(choice)
        self.scene = PlannedTurn.of(self.scene, seat).repeating(repeats)

    @property
    def state(self):
        return self.scene.state

    @property
    def outcome(self):
        return self.scene.kind.outcome(self.state)

    def options(self, seat):
        return self.scene.prompts[seat].options

    def card(self, language):
        """The card after the last move, as a group sees it."""
        t = Texts(language)
        story = tell_move(sight_of(t, self.system, self.scene), self.scene, self.events)
        return Card(t, self.system, self.scene, 1, [story] if story else [], in_group=True).screen()

    def shown(self, language):
        screen = self.card(language)
        rows = (" ".join(f"[{button.label}]" for button in row) for row in screen.keyboard)
        return "\n".join([visible(screen.text), *rows])

    def _move(self, dice, move):
        source = ScriptedDice(dice) if isinstance(dice, list | tuple) else dice
        progress = move(source)
        assert not getattr(source, "left", None), f"dice left over: {source.left}"
        self.scene, self.events = progress.scene, since_start(progress.entries)
        self.entries += progress.entries
        return self.events


def assert_golden(name, text):
    """Compare with tests/golden/NAME.txt. UPDATE_GOLDEN=1 rewrites it; read the diff before committing."""
    path = GOLDEN / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text + "\n", "utf-8")
    kept = path.read_text("utf-8")
    assert text + "\n" == kept, "\n".join(unified_diff(kept.splitlines(), text.splitlines(), path.name, lineterm=""))
