"""`tests/systems` installs and plays the example. That keeps the promise only while it is what the releases shipped."""

from hashlib import sha256
from pathlib import Path

EXAMPLE = Path(__file__).parent.parent / "example_system"
RELEASED = "0c401b6a0859691873635741e62c5020b8ac9c27885738bb0edd9d4df7e62d4a"


def test_the_example_is_as_every_release_shipped_it():
    files = sorted(path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml", ".ftl"))
    found = sha256("".join(path.read_text("utf-8") for path in files).encode()).hexdigest()
    assert found == RELEASED, "Before changing the example, keep a copy in released/, and play that one too."
