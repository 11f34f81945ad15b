"""Standing answers. In a group they show on an ephemeral pad, or else only in toasts, from a pad that all share."""

from bot.handlers.casting import acting, at_home, system_named
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.character import Character, characters_of
from bot.play.seating import give_orders
from bot.play.table import Table
from bot.render.buttons import OpenOrders, OpenPanel
from bot.render.card import show_card_button
from bot.render.payload import Payload, RowId
from bot.render.screen import Button, Screen, flowed, lines, paragraphs
from bot.render.texts import Texts
from engine.catalog import systems
from engine.prompt import Choice
from engine.refusal import Refusal
from engine.rules import Setting

routes = Routes()


class _Order(Payload, route="order"):
    system: str
    scene: RowId
    order: str
    """Its name, or "quick", "none" or "peek"."""
    pad: str
    value: int = -1


@routes.command("orders")
async def orders(visit: Visit, words: str) -> None:
    characters = [each for each in await characters_of(visit.player, visit.table) if not each.sheet.dead]
    names = list(dict.fromkeys(each.system for each in characters if systems()[each.system].orders))
    if not characters:
        raise Refusal("refused-no-character", then="new")
    if not names:
        raise Refusal("refused-no-orders", then="me")
    if len(names) == 1:
        return await _show(visit, names[0], 0)
    buttons = [[visit.offer(visit.t.plain(f"{name}-name"), OpenOrders(name, 0))] for name in names]
    return await visit.show(Screen(visit.t("orders-which"), [*buttons, [visit.back_to()]]))


@routes.press(OpenOrders)
async def open_pad(visit: Visit, target: OpenOrders) -> None:
    await visit.go_personal("orders")
    await _show(visit, system_named(target.system), target.scene, target.pad)


@routes.press(_Order)
async def give(visit: Visit, target: _Order) -> None:
    system, scene_id, wanted = systems()[system_named(target.system)], target.scene, target.order
    table, character = await _character(visit, system.name, scene_id)
    pad, shown = _pad(table, system.name, target.pad)
    by_name = {order.name: order for order in shown}
    others = {name: value for name, value in character.orders.items() if name not in by_name}
    given = {"quick": character.orders | system.quick_orders, "none": others, "peek": character.orders}.get(wanted)
    if given is None:
        if wanted not in by_name or not 0 <= target.value < len(by_name[wanted].values):
            raise Refusal("refused-old-button")
        given = character.orders | {wanted: by_name[wanted].values[target.value]}
    if given != character.orders:
        await give_orders(visit.work, visit.player.id, character, given)
        if visit.place.private or visit.personal:
            visit.toast(visit.reader.plain("orders-saved"))
            return await _show(visit, system.name, scene_id, pad)
    t, full = visit.reader, system.full_orders(given)
    told = [f"{_icon(t, system.name, name)} {_value(t, system.name, name, full[name])}" for name in by_name]
    return visit.toast(" · ".join([character.name, *told]), alert=wanted == "peek")


async def _character(visit: Visit, system: str, scene_id: int) -> tuple[Table, Character]:
    """The player's character in that scene, or else the one in use."""
    for character in await characters_of(visit.player, visit.table, system):
        if character.scene_id == scene_id:
            return await at_home(visit, character)
    if found := await acting(visit, system):
        return found
    raise Refusal("refused-no-character", then="new")


def _pads(table: Table, system: str) -> dict[str, tuple[Setting, ...]]:
    return systems()[system].order_pads(table.rules(system))


def _pad(table: Table, system: str, wanted: str) -> tuple[str, tuple[Setting, ...]]:
    """The first, unless another is wanted."""
    pads = _pads(table, system)
    if (pad := wanted or next(iter(pads))) not in pads:
        raise Refusal("refused-old-button")
    return pad, pads[pad]


async def _show(visit: Visit, name: str, scene_id: int, wanted: str = "") -> None:
    own = None
    if visit.place.private or visit.personal:
        table, character = await _character(visit, name, scene_id)
        own = _screen(visit, table, name, scene_id, wanted, systems()[name].full_orders(character.orders))
    await visit.show(own if own and visit.place.private else _screen(visit, visit.table, name, scene_id, wanted), own)


def _screen(visit: Visit, table: Table, name: str, scene_id: int, wanted: str, own: Choice | None = None) -> Screen:
    """With a player's `own` orders marked, or else for everyone."""
    t, private, current = visit.t, own is not None, own or {}
    pad, shown = _pad(table, name, wanted)

    def button(label: str, what: str, index: int = -1) -> Button:
        return _Order(name, scene_id, what, pad, index).button(label, visit.player.id if private else "")

    quick = [button(t.plain("orders-quick"), "quick")] if pad == next(iter(_pads(table, name))) else []
    keyboard = [[*quick, button(t.plain("orders-none"), "none")]]
    for order in shown:
        marks = ["✅" if current.get(order.name) == value else _icon(t, name, order.name) for value in order.values]
        labels = [
            f"{mark} {_value(t, name, order.name, value)}" for mark, value in zip(marks, order.values, strict=True)
        ]
        keyboard += flowed(button(labels[index], order.name, index) for index in _shown_order(order))
    others = [each for each in _pads(table, name) if each != pad and not scene_id]
    keyboard += flowed(visit.offer(t.plain(f"{name}-orders-{each}"), OpenOrders(name, 0, each)) for each in others)
    leave = visit.offer(t.plain("orders-to-scene"), OpenPanel(scene_id)) if scene_id else visit.back_to()
    shared = [button(t.plain("orders-peek"), "peek"), *([show_card_button(t, scene_id)] if scene_id else [])]
    keyboard.append([leave] if private else shared)
    about = lines(*(t(f"{name}-order-{order.name}") for order in shown))
    return Screen(paragraphs(t("orders-about"), about, None if private else t("orders-secret")), keyboard)


def _shown_order(order: Setting) -> list[int]:
    """The positions of its values. The default is listed first, but numbers read better from the lowest up."""
    numbers = iter(sorted(value for value in order.values if isinstance(value, int)))
    return [order.values.index(next(numbers) if isinstance(value, int) else value) for value in order.values]


def _icon(t: Texts, system: str, order: str) -> str:
    return t.plain(f"{system}-order-{order}").split()[0]


def _value(t: Texts, system: str, order: str, value: int | str) -> str:
    return t.plain(f"{system}-order-{order}-value", value=value)
