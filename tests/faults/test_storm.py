"""The short run. For the long one: FAULT_KILLS=200 python -m pytest -s tests/faults"""

import os
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")
@pytest.mark.soak
@pytest.mark.unmigrated
async def test_nothing_is_lost_or_doubled_whatever_fails(database_url, tmp_path):
    from tests.faults.storm import storm

    kills, seed = int(os.environ.get("FAULT_KILLS", 8)), int(os.environ.get("FAULT_SEED", 1))
    report = await storm(database_url, tmp_path, kills, seed)
    print(report)
    assert all(report[checked] > 0 for checked in ("moves", "rolls", "cards", "nights"))
