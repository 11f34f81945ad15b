"""Fluent passes over a broken entry, a missing argument or a missing plural form in silence. These tests do not."""

import ast
import itertools
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.app.playground.markup import parsed
from bot.render.texts import LANGUAGES, Texts, sources

ROOT = Path(__file__).parent.parent
PLURAL_FORMS = {"ru": {"one", "few", "many"}, "en": {"one", "other"}}
NUMBERS = (0, 1, 2, 5, 11, 21)
TAKE_A_KEY = {"t", "texts", "plain", "Refusal"}
MAY_BE_A_PRONOUN = {"prey"}

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    return [entry for source in sources(language).values() for entry in parse(source, with_spans=False).body]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


def within(node, language):
    """The node and all below it, following references to other messages."""
    yield node
    if isinstance(node, ftl.MessageReference):
        yield from within(messages(language)[node.id.name], language)
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ftl.BaseNode):
                yield from within(child, language)


def parts(language, key, kind):
    return [node for node in within(messages(language)[key], language) if isinstance(node, kind)]


def arguments(language, key):
    return {reference.id.name for reference in parts(language, key, ftl.VariableReference)}


def printed(language, key):
    shown = (placeable.expression for placeable in parts(language, key, ftl.Placeable))
    return {expression.id.name for expression in shown if isinstance(expression, ftl.VariableReference)}


def named_variants(select):
    return {variant.key.name for variant in select.variants if isinstance(variant.key, ftl.Identifier)}


def samples(language, key):
    """Sets of arguments that between them reach every variant."""
    values = {name: {"<&>"} for name in arguments(language, key)}
    for select in parts(language, key, ftl.SelectExpression):
        if isinstance(select.selector, ftl.VariableReference):
            exact = {int(each.key.value) for each in select.variants if isinstance(each.key, ftl.NumberLiteral)}
            counted = NUMBERS if "one" in named_variants(select) else ()
            values[select.selector.id.name] |= {*named_variants(select), *exact, *counted}
    return [dict(zip(values, chosen, strict=True)) for chosen in itertools.product(*values.values())]


@cache
def literal_uses():
    """(place, key, argument names or None when they are unpacked) for each key written out in the source."""
    uses = []
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and call.args and ast.unparse(call.func).split(".")[-1] in TAKE_A_KEY:
                names = {keyword.arg for keyword in call.keywords}
                place = f"{path.relative_to(ROOT)}:{call.lineno}"
                uses += [(place, key, None if None in names else names) for key in literals(call.args[0])]
    return uses


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


@in_each_language
def test_every_entry_parses(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []


@in_each_language
def test_no_key_is_defined_twice(language):
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [key for key, count in counts.items() if count > 1] == []


def test_both_languages_have_the_same_keys():
    assert messages("ru").keys() ^ messages("en").keys() == set()


@pytest.mark.parametrize(("language", "other"), list(itertools.permutations(LANGUAGES)))
def test_what_one_language_prints_the_other_uses(language, other):
    shared = messages(language).keys() & messages(other).keys()
    lost = {key: printed(language, key) - arguments(other, key) - MAY_BE_A_PRONOUN for key in shared}
    assert {key: names for key, names in lost.items() if names} == {}


@in_each_language
def test_a_plural_has_exactly_the_forms_of_its_language(language):
    wrong = [
        key
        for key in messages(language)
        for select in parts(language, key, ftl.SelectExpression)
        if (forms := named_variants(select)) & {"one", "few", "many"}
        and forms | {"other"} != PLURAL_FORMS[language] | {"other"}
    ]
    assert wrong == []


@in_each_language
def test_every_variant_of_every_message_renders_as_html_that_telegram_accepts(language):
    for key in messages(language):
        for given in samples(language, key):
            assert parsed(str(Texts(language)(key, **given)), "HTML", 4096).text or given, key


@in_each_language
def test_every_key_in_the_source_exists_and_is_given_its_arguments(language):
    problems = []
    for place, key, given in literal_uses():
        if key not in messages(language):
            problems.append(f"{place}: no message {key}")
        elif given is not None and (lacking := arguments(language, key) - given):
            problems.append(f"{place}: {key} needs {sorted(lacking)}")
    assert literal_uses()
    assert not problems, "\n".join(problems)


@in_each_language
def test_an_argument_of_any_length_is_shown_whole(language):
    t, long = Texts(language), "<a>" * 1000
    said = {"name": long, "chat": long[::-1], "gender": "f"}
    for text in (t.plain("refused-left-chat", **said), t("refused-left-chat", **said).unescape()):
        assert long in text
        assert long[::-1] in text
