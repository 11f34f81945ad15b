"""Systems are found by their folders, so this holds for a new one with no list to extend."""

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
