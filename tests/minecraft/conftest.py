import logging

import pytest

from tests.minecraft.stage import bare_stage


@pytest.fixture
async def open_stage(tmp_path, caplog):
    """Opens fronts with no games behind them. An error in the server's log fails the test, unless it is cleared."""
    stages = []

    async def open_one(auth="offline", **settings):
        stages.append(await bare_stage(tmp_path, auth, **settings))
        return stages[-1]

    yield open_one
    for stage in stages:
        await stage.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def stage(open_stage):
    return await open_stage()
