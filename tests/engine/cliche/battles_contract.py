from collections import Counter

from hypothesis import strategies as st

from engine.cliche.enemy import summed
from engine.cliche.monsters import Split
from engine.cliche.round import Hit
from engine.cliche.rules import ClicheRules
from engine.cliche.skirmish import EnemyHit
from tests.engine.cliche.fighters import battle, contest, fit_fighters
from tests.engine.contract import LONGEST_NAME, Contract, of_any_length

NAMES = [LONGEST_NAME] * 8
PACKS = st.lists(st.tuples(*[st.integers(1, 12)] * 3), min_size=1, max_size=8)
ENEMIES = st.sampled_from(list(ClicheRules().content.encounters)) | PACKS


def only_hits_take_dice(before, after, entry):
    hits = [event for event in entry.events if isinstance(event, Hit)]
    luck = Counter(hit.seat for hit in hits if hit.lucky)
    for old, new in zip(before.seats, after.seats, strict=False):
        expected = old.sheet.but(luck=old.sheet.luck.changed(-luck[old.id]), dead=new.sheet.dead)
        expected = expected.but(captive=new.fate == "captured")
        for hit in (hit for hit in hits if hit.seat == old.id):
            fatal = hit.harm.lethal and not hit.lucky
            expected = expected.changed(hit.cliche, -hit.full if fatal else -hit.harm.total)
        assert new.sheet == expected
        assert not (new.standing and (new.sheet.out or not old.standing))
        if new.sheet.dead and not old.sheet.dead:
            assert before.rules.death
            assert not new.absent


def the_enemy_loses_only_by_hits(before, after, entry):
    only_hits_take_dice(before, after, entry)
    if not any(isinstance(event, EnemyHit | Split) for event in entry.events) and before.groups:
        assert summed(group.numbers for group in after.groups) == summed(group.numbers for group in before.groups)


def fallen(state, seat):
    return state.seat(seat).fate in ("out", "killed")


def battles(size):
    def setup(enemy, sheets, death):
        return battle(enemy, *sheets, death=death, names=NAMES)

    return st.builds(setup, ENEMIES, st.lists(fit_fighters(), min_size=size, max_size=size), st.booleans())


@st.composite
def contests(draw, size):
    """One player alone meets a self-running opponent."""
    teams = [[draw(fit_fighters())], [draw(fit_fighters())], []]
    for _ in range(size - 2):
        teams[draw(st.sampled_from([0, 1, 0, 1, 2]))].append(draw(fit_fighters()))
    stakes = draw(st.sampled_from(["death", "serious", "sparring"]))
    setup = contest(*filter(None, teams), stakes=stakes, death=draw(st.booleans()), names=NAMES)
    return setup if size > 1 else setup.but(seats=(setup.seats[0], setup.seats[1].but(name="", npc="recruit")))


CONTRACTS = [
    contract
    for size in range(1, 9)
    for contract in (
        Contract(
            "cliche.monsters",
            battles(size),
            the_enemy_loses_only_by_hits,
            fit_fighters(),
            examples=4,
            open_moves=True,
            doomed=fallen,
        ),
        Contract(
            "cliche.versus",
            of_any_length(contests(size)),
            only_hits_take_dice,
            fit_fighters(),
            examples=4,
            doomed=fallen,
            lethal_terms={"stakes": "death"},
        ),
    )
]
