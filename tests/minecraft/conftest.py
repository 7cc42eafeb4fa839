import logging
from functools import cache

import pytest

from croupier.minecraft.hall import building
from tests.minecraft.stage import bare_stage

build_anew, build_once = building.build, cache(building.build)


@pytest.fixture
async def open_stage(tmp_path, caplog, monkeypatch):
    """Opens fronts with no games behind them. An error in the server's log fails the test, unless it is cleared."""
    stages = []

    async def open_one(auth="offline", will_change_blocks=False, **settings):
        monkeypatch.setattr(building, "build", build_anew if will_change_blocks else build_once)
        stages.append(await bare_stage(tmp_path, auth, **settings))
        return stages[-1]

    yield open_one
    for stage in stages:
        await stage.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def stage(open_stage):
    return await open_stage()
