"""A system from another package, and one in folders of the source tree: both play, and a bad one stops the start."""

import re
import shutil
import tomllib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from tests.forks import FORKS
from tests.systems.playing import command, examine, play, with_path

pytestmark = pytest.mark.soak

ROOT = Path(__file__).parent.parent.parent
EXAMPLE = ROOT / "tests" / "example_system"


def in_a_new_process(folder, job, *arguments):
    with ProcessPoolExecutor(1, FORKS) as pool:
        return pool.submit(with_path, folder, job, *arguments).result()


@pytest.fixture
def site(tmp_path):
    """A folder as pip leaves it after installing the example."""
    shutil.copytree(
        EXAMPLE / "turnkeeper_tug", tmp_path / "turnkeeper_tug", ignore=shutil.ignore_patterns("__pycache__")
    )
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    (info := tmp_path / "turnkeeper_tug-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n")
    ((group, points),) = project["entry-points"].items()
    (info / "entry_points.txt").write_text(f"[{group}]\ntug = {points['tug']}\n")
    return tmp_path


def test_an_installed_system_is_played(site):
    assert in_a_new_process(site, play, site) == "turnkeeper_tug.system"


def test_a_system_in_the_source_tree_need_declare_no_stats_face_locales_or_handlers(tmp_path):
    for package in ("bot", "engine", "locales"):
        shutil.copytree(ROOT / package, tmp_path / package)
    places = {"face.py": "bot/render/tug/face.py", "handlers.py": "bot/handlers/tug.py"}
    source = EXAMPLE / "turnkeeper_tug"
    for path in [*source.glob("*.py"), *source.glob("*.toml"), *source.glob("locales/*/*.ftl")]:
        name = path.relative_to(source).as_posix()
        target = tmp_path / places.get(name, name if path.suffix == ".ftl" else f"engine/tug/{name}")
        text = re.sub(r"(?m)^(    (stats|face|locales|handlers) = .*|.* import STATS)\n", "", path.read_text("utf-8"))
        target.parent.mkdir(exist_ok=True)
        target.write_text(text.replace("turnkeeper_tug", "engine.tug"), "utf-8")
    assert in_a_new_process(tmp_path, play, tmp_path) == "engine.tug.system"


FAULTS = [
    ("system.py", 'name = "tug"', 'name = "cats"', "the name cats is taken"),
    ("system.py", 'name = "tug"', 'name = "tug:war"', "its name 'tug:war' is not"),
    ("system.py", "SYSTEM = Tug()", "SYSTEM = Tug", "is not an instance of System"),
    ("system.py", "    stats = STATS", "", "it needs a kind of scene, a build and stats"),
    ("system.py", "face:FACE", "face:NOSE", "turnkeeper_tug.face:NOSE fails to load"),
    ("sheet.py", '"tug.sheet"', '"cats.sheet"', "the tag 'cats.sheet' is taken"),
    ("bout.py", 'name = "tug.bout"', 'name = "dragons.duel"', "the kind dragons.duel is taken"),
    ("face.py", 'fight_command = "tug"', 'fight_command = "duel"', "the command duel is taken by the system dragons"),
    ("face.py", 'fight_command = "tug"', 'fight_command = "hunt"', "the command hunt is served twice"),
    ("face.py", "{Bout.name: BoutFace()}", "{}", "no scene for the kind tug.bout"),
    ("handlers.py", 'command("rope")', 'command("duel")', "the command duel is served twice"),
    ("handlers.py", 'command("rope")', 'button("seal")', "the button seal is served twice"),
    ("handlers.py", "@routes.", '@routes.command("rope")\n@routes.', "the route rope is served already"),
    ("locales/*/tug.ftl", "tug-rope =", "card-sheet =", "the message card-sheet is taken"),
    ("locales/*/tug.ftl", "command-tug =", "command-tag =", "no message command-tug in the language ru"),
    ("locales/ru/tug.ftl", "tug-rope =", "# tug-rope =", "no message tug-rope in the language ru"),
    ("locales/ru/tug.ftl", "{ $force }", "{ $force", "in the language ru is not Fluent"),
    ("locales/ru", None, None, "has no messages in the language ru"),
]


@pytest.mark.parametrize(("where", "old", "new", "told"), FAULTS, ids=[fault[-1] for fault in FAULTS])
def test_a_broken_or_clashing_system_is_refused_at_start_by_name(site, where, old, new, told):
    for path in site.glob(f"turnkeeper_tug/{where}"):
        if old is None:
            shutil.rmtree(path)
        else:
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    status, errors = in_a_new_process(site, command, "playground", "--port", "0")
    assert status == 2
    assert re.match("turnkeeper: The system (tug|at turnkeeper_tug.system:SYSTEM) cannot be used", errors)
    assert told in errors


def test_the_doctor_reports_a_broken_system_and_goes_on(site):
    shutil.rmtree(site / "turnkeeper_tug/locales/ru")
    report = in_a_new_process(site, examine)
    assert "FAILED Systems The system tug cannot be used" in report
    assert "Database" in report
