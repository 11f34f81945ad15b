"""bot/storage overrides and calls private parts of Tortoise, which any release of it may change."""

import inspect
import pkgutil
import tomllib
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import pytest

RELIED_ON = {
    "tortoise.backends.asyncpg.client:AsyncpgDBClient": "df5fbdcc7c6d",
    "tortoise.backends.asyncpg.client:TransactionWrapper": "535a51ff19c9",
    "tortoise.backends.base.client:ConnectionWrapper": "6f4d75b65a71",
    "tortoise.backends.base.client:TransactionContextPooled": "f5082ef8e47e",
    "tortoise.backends.sqlite.client:SqliteClient": "ae56179556a5",
    "tortoise.backends.sqlite.client:SqliteTransactionContext": "f5d7611d0b6e",
    "tortoise.backends.sqlite.client:SqliteTransactionWrapper": "5b73d8440546",
    "tortoise.models:Model._init_from_db": "5c5ac3cc150d",
}


@pytest.mark.parametrize("name", RELIED_ON)
def test_a_part_that_storage_relies_on_is_as_it_was_when_last_read(name):
    found = sha256(inspect.getsource(pkgutil.resolve_name(name)).encode()).hexdigest()[:12]
    assert found == RELIED_ON[name], "Read the change beside bot/storage, and only then note the new checksum here."


def test_the_version_that_is_tested_is_the_only_one_allowed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"tortoise-orm=={version('tortoise-orm')}" in project["dependencies"]
