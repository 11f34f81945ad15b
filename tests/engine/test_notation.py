import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.roll import formula_text, roll_text
from bot.render.texts import Texts
from engine.dice import LiveDice, RecordingDice, ScriptedDice
from engine.notation import parse
from engine.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "lowest", "highest", "label"),
    [
        ("d20", 1, 20, ""),
        ("1D20", 1, 20, ""),
        ("3к6", 3, 18, ""),
        ("3К6", 3, 18, ""),
        ("2д6", 2, 12, ""),
        ("2 к 6", 2, 12, ""),
        ("2d6\u00a0+ 3", 5, 15, ""),
        ("1d100+140", 141, 240, ""),
        *((f"1d20{minus}1", 0, 19, "") for minus in ("−", "-", "–", " — ")),
        *((f"2d6{times}2", 4, 24, "") for times in ("×", "*", "x", "х", " Х ")),
        ("2хк6", 2, 12, ""),
        ("3d100kh1", 1, 100, ""),
        ("4d6KL3", 3, 18, ""),
        ("d%", 1, 100, ""),
        ("2d6+1d4-2", 1, 14, ""),
        ("d6 — d6", -5, 5, ""),
        ("-d4+(d8+2)*2", 2, 19, ""),
        ("3d6/2", 1, 9, ""),
        ("100d6", 100, 600, ""),
        ("2d6+3 прыжок на ветку", 5, 15, "прыжок на ветку"),
        ("2d6 хватка", 2, 12, "хватка"),
        ("к20 к прыжку", 1, 20, "к прыжку"),
        ("d20 — удар по цели 2", 1, 20, "удар по цели 2"),
        ("d20 (jump)", 1, 20, "jump"),
        ("d20: jump", 1, 20, "jump"),
        ("d20 🐾", 1, 20, "🐾"),
    ],
)
def test_dice_are_read_as_players_write_them(typed, lowest, highest, label):
    formula = parse(typed)
    assert (formula.lowest, formula.highest, formula.label) == (lowest, highest, label)


FAULTS = {
    "dangling": ["2d6 +", "2d6 + сила", "2d6 x", "*d6", "d6++1", "(d6+)", "d6+()"],
    "zero-dice": ["0d6"],
    "zero-sides": ["1d0"],
    "many": ["1000000d6", "1" + "0" * 31 + "d100kh" + "2" * 33, "60d6+41d6"],
    "no-dice": ["банан", "", "3", "2+2", "d", "3к", "1.5d6", "٣d٦"],
    "unknown": ["2d6!", "4d6dl1", "4d6 dl1", "d20 >= 15", "d20 атака +5", "d20 и 2к6", "d6+1,5", "d6*1.5", "2d6прыжок"],
    "no-sign": ["2d6 3", "d6 d8", "2(d6)", "d6d6"],
    "brackets": ["(d6", "d6)"],
    "keep": ["2d6kh3", "2d6kl0"],
    "large": ["d1000001", "d6+1000001"],
    "deep": ["(" * 11 + "d6" + ")" * 11],
    "long": ["d6" + "+1" * 100],
    "zero-divisor": ["d6/0", "6/(d6-1)"],
}


@pytest.mark.parametrize(("fault", "typed"), [(fault, typed) for fault in FAULTS for typed in FAULTS[fault]])
def test_what_is_not_understood_is_refused_with_its_cause(fault, typed):
    with pytest.raises(Refusal) as refused:
        parse(typed)
    assert refused.value.key == f"roll-refused-{fault}"
    assert Texts("ru")(refused.value.key, **refused.value.details)


def test_a_roll_shows_each_die_and_strikes_out_those_not_kept():
    formula = parse("(3d100kh1+2d6kl1)*2 прыжок <b>")
    roll = formula.roll(ScriptedDice([37, 97, 50, 4, 4]))
    assert roll_text(Texts("ru"), "Аня", formula, roll).split("\n") == [
        "🎲 Аня бросает (3к100kh1+2к6kl1)×2",
        "<i>прыжок &lt;b&gt;</i>",
        "([<s>37</s>, 97, <s>50</s>] + [4, <s>4</s>]) × 2 = <b>202</b>",
    ]


handfuls = st.tuples(st.integers(1, 5), st.integers(1, 100)).map(lambda pair: [pair])
arithmetic = st.recursive(
    handfuls | st.integers(0, 99).map(lambda number: [str(number)]),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*"), inner).map(lambda parts: [*parts[0], parts[1], *parts[2]])
        | st.tuples(inner, st.integers(1, 9)).map(lambda parts: ["(", *parts[0], ")", "/", str(parts[1])])
    ),
    max_leaves=6,
)


@settings(deadline=None)
@given(handfuls, arithmetic, st.sampled_from("dDкКдД"), st.sampled_from(["", " "]), st.integers())
def test_a_total_is_what_python_makes_of_the_same_dice(first, rest, letter, gap, seed):
    parts = [*first, "+", *rest]
    formula = parse(gap.join(part if isinstance(part, str) else f"{part[0]}{letter}{part[1]}" for part in parts))
    dice = RecordingDice(LiveDice(seed))
    total = formula.roll(dice).total
    again = ScriptedDice(dice.drawn)
    sums = "".join(part if isinstance(part, str) else str(sum(again.rolls(*part))) for part in parts)
    assert total == eval(sums.replace("/", "//"))
    assert not again.left
    assert formula.lowest <= total <= formula.highest
    assert parse(formula_text(Texts("ru"), formula)) == formula


@settings(max_examples=300, deadline=None)
@given(st.text() | st.lists(st.sampled_from(["d6", "2к4", "kh", "kl", *"0127%+-—*х/() я"])).map("".join))
def test_any_text_is_either_refused_in_words_or_rolls_within_its_bounds(typed):
    try:
        formula = parse(typed)
    except Refusal as refusal:
        said = Texts("en")(refusal.key, **refusal.details)
    else:
        roll = formula.roll(LiveDice(0))
        assert formula.lowest <= roll.total <= formula.highest
        said = roll_text(Texts("en"), "Ann", formula, roll)
    assert said
