"""Every bundled encounter, with its words. A test's id begins with the file's name, so `-k` picks one file."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from engine.cats.life.duties import FRESH_AFTER
from engine.cats.life.encounter import message_key
from engine.cats.life.library import bundled_files, dangling_in_encounters, encounters
from engine.cats.life.roles import duties_a_day, roles_of
from engine.cats.rules import CatRules
from engine.cats.sheet import SKILLS
from locales import LANGUAGES

CONTENT = CatRules().content
each_file = pytest.mark.parametrize("file", bundled_files())
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def resource(file, language):
    return FluentResource(files("locales").joinpath(language, f"cats-encounters-{file}.ftl").read_text("utf-8"))


def worded(file, language):
    """The id, part, greatest length and text of all its words, for each gender."""
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(resource(file, language))
    for key, encounter in bundled_files()[file].items():
        for part, longest in encounter.parts().items():
            for gender in "fm":
                given = {"gender": gender} | dict.fromkeys(["name"] if part == "news" else ["name", "other"], "N" * 10)
                pattern = bundle.get_message(message_key(key, part)).value
                text, errors = bundle.format_pattern(pattern, {} if part in ("title", "dawn") else given)
                assert not errors, (key, part)
                yield key, part, longest, text


@each_file
@in_each_language
def test_it_has_exactly_the_words_that_it_needs(file, language):
    needed = [message_key(key, part) for key, each in bundled_files()[file].items() for part in each.parts()]
    found = [entry.id.name for entry in resource(file, language).body if isinstance(entry, ast.Message)]
    assert (Counter(needed) - Counter(found), Counter(found) - Counter(needed)) == ({}, {})


@each_file
@in_each_language
def test_its_words_fit_a_phone(file, language):
    long = {(key, part): len(text) - most for key, part, most, text in worded(file, language) if len(text) > most}
    assert long == {}


@each_file
@in_each_language
def test_its_words_are_plain_text_in_their_language_and_its_news_names_the_cat(file, language):
    foreign = {"ru": "[a-z]", "en": "[а-яё]"}[language]
    for key, part, _, text in worded(file, language):
        assert not re.search(rf"{foreign}|[<>&\n]", text), (key, part)
        assert part != "news" or "N" * 10 in text, key


@each_file
def test_its_choices_differ_in_what_they_test(file):
    for key, encounter in bundled_files()[file].items():
        skills = [option.skill for option in encounter.options.values()]
        assert len(set(skills)) == len(skills), key


@each_file
def test_it_names_only_what_exists(file):
    assert dangling_in_encounters(bundled_files()[file], CONTENT) == []


@each_file
def test_every_step_of_a_chain_is_reached_and_every_chain_ends(file):
    listed = bundled_files()[file]

    def reached(key, before):
        assert key not in before, key
        onward = {effects.next for _, effects in listed[key].effects() if effects.next}
        return {key}.union(*(reached(step, {*before, key}) for step in onward))

    assert set().union(*(reached(key, set()) for key, each in listed.items() if not each.chain)) == listed.keys()


@each_file
def test_no_kit_is_wounded_or_offered_a_scene(file):
    for key, encounter in bundled_files()[file].items():
        assert "kit" not in encounter.roles or not any(each.wound or each.offer for _, each in encounter.effects()), key


@each_file
def test_every_skill_has_a_use(file):
    used = {option.skill for each in bundled_files()[file].values() for option in each.options.values()}
    assert used >= set(SKILLS)


def test_no_id_is_in_two_files():
    assert len(encounters(CONTENT)) == sum(map(len, bundled_files().values()))


@pytest.mark.parametrize("rank", CONTENT.ranks)
def test_each_rank_has_enough_for_a_fortnight_in_any_weather_and_company(rank):
    roles = roles_of(CONTENT.builds["hunter"].sheet().but(rank=rank), CatRules())
    free = [
        each
        for each in encounters(CONTENT).values()
        if each.duty != "hunt" and not roles.isdisjoint(each.roles)
        if not (each.seasons or each.weather or each.need or each.chain or each.begins_chain)
        if each.mate not in ("leader", "mentor", "healer", "pupil")
    ]
    assert len(free) >= FRESH_AFTER * duties_a_day(roles)
