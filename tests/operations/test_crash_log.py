import pytest

from bot.app.runtime.crash_log import crash_log


@pytest.fixture
def url(tmp_path):
    return f"sqlite://{tmp_path / 'turnkeeper.db'}"


def test_deaths_count_against_the_running_job_until_it_is_cleared(url):
    jobs = ["update 1", "update 12", "update 1", ""]
    for job in jobs:
        with crash_log(url) as crashes:
            crashes.note_running(job)
    with crash_log(url) as crashes:
        assert [crashes.failures(job) for job in jobs[:2]] == [2, 1]
        crashes.clear("update 1")
    with crash_log(url) as crashes:
        assert [crashes.failures(job) for job in jobs[:2]] == [0, 1]


def test_a_torn_file_blames_nobody_and_a_full_one_forgets_the_oldest(url, tmp_path):
    (tmp_path / "turnkeeper.db-busy").write_bytes(b"\xff" * 9000)
    with crash_log(url) as crashes:
        assert crashes.failures("update 0") == 0
        for number in range(200):
            crashes.note_failure(f"update {number}")
        assert (crashes.failures("update 0"), crashes.failures("update 199")) == (0, 1)
