import pytest


@pytest.fixture
def house_only(monkeypatch):
    """So that new bundled encounters change no test of the rules."""
    monkeypatch.setattr("engine.cats.life.library._bundled", dict)
