import pytest

from bot.app.runtime.black_box import black_box


@pytest.fixture
def url(tmp_path):
    return f"sqlite://{tmp_path / 'turnkeeper.db'}"


def test_deaths_count_against_the_job_in_hand_until_it_is_acquitted(url):
    jobs = ["update 1", "update 12", "update 1", ""]
    for job in jobs:
        with black_box(url) as box:
            box.hold(job)
    with black_box(url) as box:
        assert [box.strikes(job) for job in jobs[:2]] == [2, 1]
        box.acquit("update 1")
    with black_box(url) as box:
        assert [box.strikes(job) for job in jobs[:2]] == [0, 1]


def test_a_torn_file_blames_nobody_and_a_full_one_forgets_the_oldest(url, tmp_path):
    (tmp_path / "turnkeeper.db-busy").write_bytes(b"\xff" * 9000)
    with black_box(url) as box:
        assert box.strikes("update 0") == 0
        for number in range(200):
            box.strike(f"update {number}")
        assert (box.strikes("update 0"), box.strikes("update 199")) == (0, 1)
