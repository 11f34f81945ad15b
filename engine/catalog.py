"""Finds the systems, so that shared code names none of them."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import engine
from engine.kind import Kind
from engine.lobby import Lobby
from engine.system import System


@cache
def systems() -> dict[str, System[Any, Any]]:
    """By name. Call it before reading stored values: it makes their tags known."""
    modules = [f"engine.{folder.name}.system" for folder in pkgutil.iter_modules(engine.__path__) if folder.ispkg]
    found = [import_module(module).SYSTEM for module in modules if find_spec(module)]
    return {system.name: system for system in found}


@cache
def kinds() -> dict[str, Kind[Any]]:
    return {kind.name: kind for system in systems().values() for kind in system.kinds} | {Lobby.name: Lobby()}
