"""The encounters that a table has: the bundled ones, and its own."""

import tomllib
from collections.abc import Container, Iterable, Mapping
from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from engine.cats.content import CatContent
from engine.cats.life.encounter import Encounter
from engine.rules import ContentId

_FILE = TypeAdapter(dict[ContentId, Encounter])


@cache
def bundled_files() -> dict[str, dict[str, Encounter]]:
    """By the file's name, without its ending."""
    listed = sorted(files(__package__).joinpath("encounters").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".toml"): _FILE.validate_python(tomllib.loads(file.read_text("utf-8")))
        for file in listed
        if file.name.endswith(".toml")
    }


@cache
def _bundled() -> dict[str, Encounter]:
    return {key: encounter for file in bundled_files().values() for key, encounter in file.items()}


def encounters(content: CatContent) -> Mapping[str, Encounter]:
    """A house encounter with a bundled id replaces the bundled one."""
    return {**_bundled(), **content.clan_encounters} if content.clan_encounters else _bundled()


def dangling_in_encounters(checked: Mapping[str, Encounter], content: CatContent) -> list[tuple[str, str]]:
    """Each place that names something that does not exist, with that name."""
    references: list[tuple[str, Iterable[str | None], Container[str]]] = []
    for key, encounter in checked.items():
        known = encounters(content)
        steps = {step for step, each in known.items() if each.chain == (encounter.chain or key)}
        references += [
            (f"{key}.seasons", encounter.seasons, content.seasons),
            (f"{key}.weather", encounter.weather, content.weather),
            (f"{key}.trail", [encounter.trail], content.trails),
            (f"{key}.chain", [encounter.chain], known),
        ]
        for place, effects in encounter.effects():
            references += [
                (f"{key}.{place}.prey", [effects.prey], content.prey),
                (f"{key}.{place}.next", [effects.next], steps),
                (f"{key}.{place}.offer", [effects.offer], {"hunt", "heal", *content.opponents}),
            ]
    return [
        (f"clan_encounters.{place}", name)
        for place, names, defined in references
        for name in names
        if name and name not in defined
    ]
