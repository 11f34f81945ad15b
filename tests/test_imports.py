"""Systems are found by their folders, so this holds for a new one with no list to extend."""

from graphlib import TopologicalSorter

import grimp
import pytest


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("engine", "bot", cache_dir=None)


def test_systems_do_not_import_each_other(graph):
    systems = {name.split(".")[1] for name in graph.find_matching_modules("engine.*.system")}

    def owners(module):
        return systems & set(module.replace("_", ".").split("."))

    crossings = [
        f"{importer} imports {module}"
        for module in graph.modules
        for importer in graph.find_modules_that_directly_import(module)
        if not owners(module) <= owners(importer) and owners(importer)
    ]
    assert systems
    assert not crossings


def test_no_files_import_each_other_in_a_circle(graph):
    """Imports under TYPE_CHECKING and inside functions count too."""
    TopologicalSorter({each: graph.find_modules_directly_imported_by(each) for each in graph.modules}).prepare()


def test_only_its_own_feature_and_the_app_use_a_handler(graph):
    crossings = [
        f"{importer} imports {module}"
        for module in graph.modules
        if (home := module.partition(".handlers")[0]) not in (module, "bot")
        for importer in graph.find_modules_that_directly_import(module)
        if not importer.startswith((f"{home}.handlers", "bot.app."))
    ]
    assert not crossings


def test_a_folder_can_be_taken_in_at_a_glance(graph):
    assert {each: size for each in graph.modules if (size := len(graph.find_children(each))) > 22} == {}
