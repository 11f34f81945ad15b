import re
from pathlib import Path

import pytest

from bot.config import Settings, SetupError, load_settings
from tests.operations.machine import clear_environment

ROOT = Path(__file__).parents[2]
SETTINGS = {name.upper() for name in Settings.model_fields}
EXAMPLE = (ROOT / ".env.example").read_bytes()
ENV = "BOT_TOKEN=1:a\r\n# Моя база\r\nDATABASE_URL=sqlite:///Игры/бот.db\r\n"


@pytest.fixture(autouse=True)
def env_file(monkeypatch, tmp_path):
    clear_environment(monkeypatch, tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "cp1251"), *((mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be"))],
)
def test_dot_env_is_read_however_windows_saved_it(env_file, mark, encoding):
    env_file.write_bytes((mark + ENV).encode(encoding))
    settings = load_settings()
    assert (settings.bot_token.get_secret_value(), settings.database_url) == ("1:a", "sqlite:///Игры/бот.db")


def test_one_russian_word_in_a_long_dot_env_is_read(env_file):
    env_file.write_bytes(EXAMPLE + "BACKUP_DIR=Копии".encode("cp1251"))
    assert load_settings().backup_dir == Path("Копии")


@pytest.mark.parametrize("start", [b"PORT=1\n", b"PORT=12\n", EXAMPLE], ids=["odd", "even", "long"])
@pytest.mark.parametrize("added", [ENV, "BOT_TOKEN=1:a\r\n"], ids=["russian", "latin"])
def test_dot_env_in_two_encodings_is_refused_with_the_cure(env_file, start, added):
    env_file.write_bytes(start + added.encode("utf-16-le"))
    with pytest.raises(SetupError, match="save it as UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("LOG_FORMAT", "JSON", "json"),
        ("LOG_FORMAT", " Text ", "text"),
        ("LOG_FORMAT", '"json"', "json"),
        ("LOG_FORMAT", " ", None),
        ("SEND_PACING", "OFF ", False),
        ("PORT", " 81 ", 81),
        ("LISTEN_HOST", "0.0.0.0 ", "0.0.0.0"),
        ("TELEGRAM_API_URL", " http://127.0.0.1:1\r", "http://127.0.0.1:1"),
    ],
)
def test_case_spaces_and_quotes_are_forgiven(monkeypatch, name, typed, meant):
    monkeypatch.setenv(name, typed)
    assert getattr(load_settings(), name.lower()) == meant


def test_the_port_is_on_loopback_except_in_the_image():
    assert load_settings().listen_host == "127.0.0.1"
    assert "LISTEN_HOST=0.0.0.0" in (ROOT / "Dockerfile").read_text("utf-8")


def test_every_wrong_setting_is_named(env_file):
    env_file.write_text("LOG_FORMAT=xml\nPORT=many\n")
    with pytest.raises(SetupError, match=r"PORT: .*LOG_FORMAT: "):
        load_settings()


def test_the_example_the_manual_and_compose_name_every_setting_and_no_other():
    example = set(re.findall(r"^#?([A-Z_]+)=", (ROOT / ".env.example").read_text("utf-8"), re.MULTILINE))
    table = (ROOT / "docs/operations.md").read_text("utf-8").split("## Settings")[1].split("\n## ")[0]
    first_cells = "".join(re.findall(r"^\|[^|]+", table, re.MULTILINE))
    block = (ROOT / "compose.yaml").read_text("utf-8").split("environment:")[1].split("ports:")[0]
    passed = dict(re.findall(r"^ +([A-Z_]+): (.+)", block, re.MULTILINE))
    assert example - {"POSTGRES_PASSWORD"} == set(re.findall(r"`([A-Z_]+)`", first_cells)) == set(passed) == SETTINGS
    fixed = {name for name, value in passed.items() if not value.startswith(f"${{{name}:")}
    assert fixed == {"DATABASE_URL", "PORT", "LISTEN_HOST"}
