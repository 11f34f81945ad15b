import pytest


@pytest.fixture
def sqlite_file(database_url, tmp_path):
    if not database_url.startswith("sqlite"):
        pytest.skip("about SQLite")
    return tmp_path / "turnkeeper.db"


@pytest.fixture
def postgres(database_url):
    if database_url.startswith("sqlite"):
        pytest.skip("needs TEST_DATABASE_URL: run .ci/postgres")
    return database_url


@pytest.fixture
def admins_command(monkeypatch):
    """/admins has to ask Telegram before it can answer."""
    from bot.handlers.routes import all_routes

    async def admins(visit, words):
        visit.ensure_gm()
        await all_routes().commands["start"](visit, "")

    monkeypatch.setitem(all_routes().commands, "admins", admins)
