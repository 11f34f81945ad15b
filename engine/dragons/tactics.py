"""Moves that nobody presses a button for: a player's orders, an opponent's tactics and the default."""

from fractions import Fraction

from engine.dragons.odds import chance_to_take, expected_damage, heaviest_blow
from engine.dragons.sheet import Weapon
from engine.dragons.state import FIGHT, LAND, DuelState, strike
from engine.kind import Instructions
from engine.prompt import Choice, Prompt, number, word
from engine.rules import Setting, default_orders

ORDERS = (
    Setting("attack", ("ask", "best", "breath", "bite")),
    Setting("until", ("danger", 0, 25, 50, 75)),
    Setting("land", (0, 40, 50)),
)
"""`until` and `land` are percentages of full health."""
STANCES: dict[str, Choice] = {
    "bold": {"attack": "best", "until": "danger", "land": 0},
    "careful": {"attack": "best", "until": 75, "land": 0},
    "ask": {"attack": "ask", "until": "danger", "land": 0},
}


def best_strike(state: DuelState, seat: int, weapon: Weapon | None = None, target: int = 0) -> Choice:
    """The attack that takes the largest expected share of an enemy's health; a wish that cannot be met is ignored."""
    attacks, enemies = state.seat(seat).ready_attacks, state.enemies(seat)
    weapons = [weapon] if weapon in attacks else list(attacks)
    targets = [enemy for enemy in enemies if enemy.id == target] or enemies
    chosen, enemy = max(
        ((each, enemy) for each in weapons for enemy in targets),
        key=lambda pair: expected_damage(attacks[pair[0]], pair[1].sheet) / pair[1].sheet.health,
    )
    return strike(chosen, enemy.id)


def ordered_move(state: DuelState, prompt: Prompt, instructions: Instructions) -> Choice | None:
    orders = default_orders(ORDERS) | instructions.orders
    if orders["attack"] == "ask" or prompt.name == "mercy" or _time_to_ask(state, prompt.seat, orders["until"]):
        return None
    if prompt.name == "challenge":
        return FIGHT
    dragon = state.seat(prompt.seat)
    if dragon.airborne and 100 * dragon.sheet.health <= number(orders, "land") * dragon.sheet.full_health:
        return LAND
    weapon = next((each for each in dragon.ready_attacks if each == word(orders, "attack")), None)
    return best_strike(state, prompt.seat, weapon, number(instructions.last_answer or {}, "target"))


def life_at_risk(state: DuelState, seat: int) -> bool:
    sheet = state.seat(seat).sheet
    return state.deadly and any(heaviest_blow(enemy.sheet, sheet) >= sheet.health for enemy in state.enemies(seat))


def chance_of_defeat(state: DuelState, seat: int) -> Fraction:
    """At most, if each enemy attacks it once, as each can between two of its turns."""
    dragon, enemies = state.seat(seat), state.enemies(seat)
    sheet = dragon.sheet
    # A fall never defeats, but it leaves less for the next blow to take.
    fall = min(sheet.health, sheet.falls_at) // 2 if dragon.airborne and len(enemies) > 1 else 0
    if sum(heaviest_blow(enemy.sheet, sheet) for enemy in enemies) < sheet.health - fall:
        return Fraction(0)
    return Fraction(chance_to_take(sheet.health - fall, sheet, [enemy.ready_attacks.values() for enemy in enemies]))


def _time_to_ask(state: DuelState, seat: int, until: int | str) -> bool:
    sheet = state.seat(seat).sheet
    if until == "danger":
        return life_at_risk(state, seat)
    return 100 * sheet.health < int(until) * sheet.full_health
