"""Keeps the names of released versions working. Nothing else in the project uses them.

`table.py` says where each has gone, and `adapters.py` has those whose arguments changed. All are found only on demand.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from bot.released.table import MEMBERS, MODULES, NAMES


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Moved())
        if name not in NAMES and name not in MEMBERS:
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if not isinstance(finder, _Finder))
        spec = next(filter(None, others), None) or ModuleSpec(name, None)
        spec.loader = _Completing(spec.loader)
        return spec


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _Completing(Loader):
    """Loads a module as usual, if it still exists, and then gives it back what it had."""

    def __init__(self, loader: Loader | None) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        if self._loader:
            self._loader.exec_module(module)
        names = NAMES.get(module.__name__, {})

        def find(name: str) -> Any:
            if name not in names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return resolve_name(names[name])

        vars(module)["__getattr__"] = find
        for owner, members in MEMBERS.get(module.__name__, {}).items():
            for member in members:
                setattr(getattr(module, owner), member, _Member(f"Old{owner}", member))


class _Member:
    """A method or property that is looked up in the adapters when it is used."""

    def __init__(self, adapter: str, name: str) -> None:
        self._adapter, self._name = adapter, name

    def __get__(self, instance: object, owner: type) -> Any:
        member = vars(resolve_name(f"bot.released.adapters:{self._adapter}"))[self._name]
        return member.__get__(instance, owner)
