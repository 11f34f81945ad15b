import pytest

from bot.render.stats import stat_example, stat_label, typed_value, value_label
from bot.render.texts import LANGUAGES, Texts
from engine.catalog import all_stats, systems
from engine.dice import LiveDice, ScriptedDice
from engine.stats import BadStat, Number, Pick, Text

each_system = pytest.mark.parametrize("name", all_stats())


def ready(name):
    system = systems()[name]
    rules = system.rules()
    return all_stats()[name], rules, [*system.builds(rules).values(), *(one.sheet for one in system.opponents(rules))]


def act(stats, sheet, rules, name):
    return next(one for one in stats.acts(sheet, rules) if one.name == name)


def highest(stat):
    if isinstance(stat, Number):
        return stat.high
    return list(stat.options)[-1] if isinstance(stat, Pick) else "Щит"


@each_system
@pytest.mark.parametrize("t", [Texts(language) for language in LANGUAGES])
def test_a_sheet_written_in_words_reads_back_the_same(name, t):
    stats, rules, sheets = ready(name)
    listed = stats.listed(rules)
    assert len({stat_label(t, name, stat) for stat in listed}) == len(listed)
    for sheet in sheets:
        values = stats.values(sheet)
        read = {stat.key: typed_value(t, stat, value_label(t, stat, values[stat.key])) for stat in listed}
        assert stats.values(stats.sheet(read, rules)) == stats.values(sheet)
        assert stats.sheet(read, rules, sheet) == sheet
    for stat in listed:
        if isinstance(stat, Text):
            assert stats.sheet({stat.key: stat_example(t, name, stat)}, rules, sheets[0])
    assert not stats.dangling(rules)


@each_system
def test_any_run_of_acts_changes_the_sheet_and_leaves_it_valid(name):
    stats, rules, (sheet, *_) = ready(name)
    dice = LiveDice(1)
    assert stats.sheet({}, rules, sheet) == sheet
    for _ in range(200):
        if not (offered := stats.acts(sheet, rules)):
            break
        chosen = dice.pick(offered)
        assert Texts("ru").has(f"act-{chosen.name}")
        assert all(stat_label(Texts("en"), name, ask) for ask in chosen.asks)
        after = chosen.done({ask.key: highest(ask) for ask in chosen.asks}, dice)
        assert after != sheet
        sheet = type(after).model_validate_json(after.model_dump_json())
        assert stats.sheet({}, rules, sheet) == sheet


@each_system
def test_a_number_past_its_bounds_is_refused_by_name(name):
    stats, rules, (sheet, *_) = ready(name)
    for stat in stats.listed(rules):
        for value in (stat.low - 1, stat.high + 1) if isinstance(stat, Number) else ():
            with pytest.raises(BadStat) as refused:
                stats.sheet({stat.key: value}, rules, sheet)
            assert refused.value.stat == stat.key


def test_a_cat_is_wounded_in_what_it_has_spent_and_only_then_in_hand():
    stats, rules, _ = ready("cats")
    cat = stats.sheet({"strength": 2, "intelligence": 1, "spirit": 1, "strength_spent": 2}, rules)
    cat = act(stats, cat, rules, "wound").done({"points": 3}, ScriptedDice([1, 2]))
    assert (cat.strength.spent, cat.strength.lost, cat.intelligence.lost, cat.spirit.lost) == (0, 2, 0, 1)


def test_a_dragon_may_have_any_breed_and_no_breath_but_not_half_of_one():
    stats, rules, _ = ready("dragons")
    row = {"breed": "Чёрный", "full_health": 90, "armour": 5, "speed": 0, "wounds": 10}
    row |= {"dodge": "2К100", "bite_hit": "d100", "bite_damage": "8 d 10"}
    dragon = stats.sheet(row, rules)
    assert (dragon.breed, dragon.health, str(dragon.dodge), dragon.breath) == ("Чёрный", 80, "2d100", None)
    with pytest.raises(BadStat) as refused:
        stats.sheet(row | {"breath_hit": "3d100"}, rules)
    assert refused.value.stat == "breath_damage"
