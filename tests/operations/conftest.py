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
