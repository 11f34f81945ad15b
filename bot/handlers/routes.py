"""Which handler serves which command, button, typed answer or event of the campaign."""

import pkgutil
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from bot.handlers.presenter import Listener
from bot.handlers.visit import Visit
from bot.render.address import Address
from bot.render.face import faces
from bot.render.payload import Payload
from engine.catalog import BadSystem, loading, systems

CommandHandler = Callable[[Visit, str], Awaitable[None]]
"""Gets the words after the command; none when a button stood in for it."""
ButtonHandler = Callable[[Visit, Address], Awaitable[None]]
AnswerHandler = Callable[[Visit, Address, str], Awaitable[None]]
_PayloadT = TypeVar("_PayloadT", bound=Payload)
_KeyT = TypeVar("_KeyT")
_HandlerT = TypeVar("_HandlerT")


@dataclass
class Routes:
    commands: dict[str, CommandHandler] = field(default_factory=dict)
    buttons: dict[str, ButtonHandler] = field(default_factory=dict)
    answers: dict[str, AnswerHandler] = field(default_factory=dict)
    listeners: dict[type, Listener] = field(default_factory=dict)
    tableless: set[str] = field(default_factory=set)

    def command(self, name: str) -> Callable[[CommandHandler], CommandHandler]:
        return lambda handler: _serve(self.commands, name, handler)

    def button(self, name: str, table: bool = True) -> Callable[[ButtonHandler], ButtonHandler]:
        """With `table` false, the chat's table is not opened: a card's buttons lock only their scene's."""
        if not table:
            self.tableless.add(name)
        return lambda handler: _serve(self.buttons, name, handler)

    def answer(self, name: str) -> Callable[[AnswerHandler], AnswerHandler]:
        return lambda handler: _serve(self.answers, name, handler)

    def event(self, sort: type) -> Callable[[Listener], Listener]:
        """Tells of the campaign's events of that class."""
        return lambda listener: _serve(self.listeners, sort, listener)

    def press(
        self, payload: type[_PayloadT], table: bool = True
    ) -> Callable[[Callable[[Visit, _PayloadT], Awaitable[None]]], ButtonHandler]:
        """Serves the buttons that were made from that class."""

        def serve(handler: Callable[[Visit, _PayloadT], Awaitable[None]]) -> ButtonHandler:
            return self.button(payload.route, table)(lambda visit, target: handler(visit, payload.read(target)))

        return serve

    def reply(
        self, payload: type[_PayloadT]
    ) -> Callable[[Callable[[Visit, _PayloadT, str], Awaitable[None]]], AnswerHandler]:
        """Serves what is typed after `Visit.ask_for`."""

        def serve(handler: Callable[[Visit, _PayloadT, str], Awaitable[None]]) -> AnswerHandler:
            return self.answer(payload.route)(lambda visit, target, text: handler(visit, payload.read(target), text))

        return serve


def _serve(table: dict[_KeyT, _HandlerT], name: _KeyT, handler: _HandlerT) -> _HandlerT:
    if name in table:
        raise ValueError(f"the route {name} is served already")
    table[name] = handler
    return handler


@cache
def all_routes() -> Routes:
    """Raises BadSystem."""
    fighters = {face.fight_command: name for name, face in faces().items()}
    # Each module, with the system that brought it.
    modules: dict[ModuleType, str | None] = dict.fromkeys([*_modules("bot.features"), *_modules("bot.handlers")])
    for name, system in systems().items():
        if system.handlers:
            with loading(name, system.handlers):
                modules |= dict.fromkeys(_modules(system.handlers), name)
    merged = Routes()
    for module, owner in modules.items():
        routes = getattr(module, "routes", None)
        for sort, table in vars(routes).items() if isinstance(routes, Routes) else ():
            for taken in sorted(set(table) & set(getattr(merged, sort)), key=str):
                fault = f"the {sort.removesuffix('s')} {taken} is served twice, the second time by {module.__name__}"
                # A fight command is served by shared code, on its system's behalf. Built-in systems come first.
                suspects = (owner, fighters.get(taken) if sort == "commands" else None)
                culprits = [name for name in systems() if name in suspects]
                raise BadSystem(culprits[-1], fault) if culprits else ValueError(fault)
            getattr(merged, sort).update(table)
    return merged


def _modules(name: str) -> Iterator[ModuleType]:
    """The module and, if it is a package, all that it holds."""
    yield (module := import_module(name))
    for found in pkgutil.walk_packages(getattr(module, "__path__", []), f"{name}."):
        yield import_module(found.name)
