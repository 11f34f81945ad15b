"""Which handler serves which command, button or typed answer."""

import pkgutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import TypeVar

import bot.handlers
from bot.handlers.visit import Visit
from bot.render.address import Address
from bot.render.payload import Payload

P = TypeVar("P", bound=Payload)

CommandHandler = Callable[[Visit, str], Awaitable[None]]
"""Gets the words after the command; none when a button stood in for it."""
ButtonHandler = Callable[[Visit, Address], Awaitable[None]]
AnswerHandler = Callable[[Visit, Address, str], Awaitable[None]]


@dataclass
class Routes:
    commands: dict[str, CommandHandler] = field(default_factory=dict)
    buttons: dict[str, ButtonHandler] = field(default_factory=dict)
    answers: dict[str, AnswerHandler] = field(default_factory=dict)
    tableless: set[str] = field(default_factory=set)

    def command(self, name: str) -> Callable[[CommandHandler], CommandHandler]:
        return lambda handler: self.commands.setdefault(name, handler)

    def button(self, name: str, table: bool = True) -> Callable[[ButtonHandler], ButtonHandler]:
        """With `table` false, the chat's table is not opened: a card's buttons lock only their scene's."""
        if not table:
            self.tableless.add(name)
        return lambda handler: self.buttons.setdefault(name, handler)

    def answer(self, name: str) -> Callable[[AnswerHandler], AnswerHandler]:
        return lambda handler: self.answers.setdefault(name, handler)

    def press(
        self, payload: type[P], table: bool = True
    ) -> Callable[[Callable[[Visit, P], Awaitable[None]]], ButtonHandler]:
        """Serves the buttons that were made from that class."""

        def serve(handler: Callable[[Visit, P], Awaitable[None]]) -> ButtonHandler:
            return self.button(payload.route, table)(lambda visit, target: handler(visit, payload.read(target)))

        return serve

    def reply(self, payload: type[P]) -> Callable[[Callable[[Visit, P, str], Awaitable[None]]], AnswerHandler]:
        """Serves what is typed after `Visit.ask_for`."""

        def serve(handler: Callable[[Visit, P, str], Awaitable[None]]) -> AnswerHandler:
            return self.answer(payload.route)(lambda visit, target, text: handler(visit, payload.read(target), text))

        return serve


@cache
def all_routes() -> Routes:
    merged = Routes()
    for module in pkgutil.walk_packages(bot.handlers.__path__, "bot.handlers."):
        routes = getattr(import_module(module.name), "routes", None)
        for name, table in vars(routes).items() if isinstance(routes, Routes) else ():
            if taken := set(table) & set(getattr(merged, name)):
                raise ValueError(f"{module.name} takes {name} that are served already: {taken}")
            getattr(merged, name).update(table)
    return merged
