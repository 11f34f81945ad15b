"""The fight with the fox: a fight's card that names what it is about."""

from markupsafe import Markup

from bot.games.cats.views.fight import FightFace
from bot.games.cats.views.terms import prey_name
from bot.render.face import Sight
from bot.render.screen import lines
from engine.cats.fight.events import Exited, FightEnded
from engine.cats.fight.state import FightState
from engine.cats.hunt.fox import HUNTER_SEAT, FoxFightState
from engine.cats.hunt.state import FOX
from engine.model import expect
from engine.state import Event


class FoxFightFace(FightFace):
    def title(self, sight: Sight[FightState]) -> Markup:
        state = expect(FoxFightState, sight.state)
        icon, prey = state.content.prey[state.prey_id].icon, prey_name(sight.t, state.prey_id, state.content)
        return sight.t("cats-fox-title", icon=icon, prey=prey, round=state.round)

    def tell(self, sight: Sight[FightState], event: Event) -> Markup | None:
        if isinstance(event, Exited) and event.fate == "yielded":
            wounds = len(sight.state.seat(event.seat).lost)
            if wounds >= sight.state.content.threats[FOX].nerve:
                return sight.t("cats-fox-backs-off", wounds=wounds, **sight.who(event.seat))
        told = super().tell(sight, event)
        if not isinstance(event, FightEnded):
            return told
        won = "cats-fox-won-pile" if sight.state.rules.pile else "cats-fox-won"
        return lines(told, sight.t(won if HUNTER_SEAT in event.winners else "cats-fox-lost"))

    def stakes(self, sight: Sight[FightState]) -> Markup:
        return sight.t("cats-fox-stakes", nerve=sight.state.content.threats[FOX].nerve)

    def next_steps(self, sight: Sight[FightState]) -> tuple[str, ...]:
        return tuple(step for step in super().next_steps(sight) if step != "fight")
