"""Clan life with the bundled encounters, lived by seeded players."""

import pytest

from engine.cats.life import simulate
from engine.cats.life.duties import offered
from engine.cats.life.simulate import CEREMONY_DAYS, Measures, live, ranks_of, report
from engine.cats.rules import CatRules
from tests.engine.cats.cats import cat
from tests.engine.cats.life.living import context

RULES = CatRules(life=True, growth=True, trails=True, illness=True)


@pytest.mark.parametrize("rank", RULES.content.ranks)
def test_every_rank_has_a_duty(rank):
    assert offered(context(RULES, cat(rank=rank))).why_not is None


def test_a_daily_apprentice_earns_its_ceremony_in_time():
    measures = Measures()
    live(["apprentice"], RULES, 25, 1, measures)
    assert [day in CEREMONY_DAYS for day in measures.ceremonies] == [True]


def test_the_seed_decides_a_clans_days():
    runs = [Measures() for _ in range(3)]
    for measures, seed in zip(runs, (1, 1, 2), strict=True):
        live(ranks_of(5), RULES, 8, seed, measures)
    assert runs[0] == runs[1] != runs[2]


def test_the_report_has_a_line_for_each_rank_and_size_of_clan(monkeypatch):
    monkeypatch.setattr(simulate, "DAYS", 2)
    lines = {line["2 days of"]: line for line in report(CatRules(), 1, 1)}
    assert (lines["kit alone"]["fed"], lines["clan of 40"]["fed"][-1]) == ("-", "%")
