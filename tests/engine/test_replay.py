"""A scene that follows another must be the one that it leads to."""

from pathlib import Path

import pytest

from bot.features.log.views.journal import JournalFile
from engine.catalog import kinds
from engine.referee.replay import Disagreement, replay

JOURNALS = Path(__file__).parent.parent / "formats" / "released" / "journals"


def journal(name):
    """Its entries, and the place of the fight's setup among them."""
    kinds()
    entries = list(JournalFile.model_validate_json((JOURNALS / f"{name}.json").read_bytes()).entries)
    return entries, max(place for place, entry in enumerate(entries) if entry.setup)


def with_names_swapped(setup):
    first, second = setup.seats
    return setup.but(seats=(first.but(name=second.name), second.but(name=first.name)))


@pytest.mark.parametrize("name", ["dragons.duel", "cats.fox"])
@pytest.mark.parametrize(
    ("tampered", "field"),
    [
        (with_names_swapped, "seats"),
        (lambda setup: setup.but(ambusher=2), "ambusher"),
        (lambda setup: setup.but(rules=setup.rules.but(death=not setup.rules.death)), "rules"),
    ],
)
def test_a_fight_that_is_not_the_one_agreed_to_differs(name, tampered, field):
    entries, place = journal(name)
    entries[place] = entries[place].but(setup=tampered(entries[place].setup))
    with pytest.raises(Disagreement, match=f"setup {field}") as raised:
        list(replay(entries))
    assert raised.value.position == place + 1


def test_a_fight_cannot_begin_before_its_lobby_has_started_it():
    entries, place = journal("dragons.duel")
    del entries[place - 1]
    with pytest.raises(Disagreement, match="does not lead to any"):
        list(replay(entries))


def test_a_finished_fight_cannot_begin_again():
    entries, place = journal("dragons.duel")
    with pytest.raises(Disagreement, match="does not lead to any"):
        list(replay(entries + entries[place:]))
