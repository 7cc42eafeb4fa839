import logging
from functools import cache

import pytest

from croupier.minecraft.hall import building
from tests.minecraft.play.parlour import Parlour

built = cache(building.build)


@pytest.fixture
def one_building(monkeypatch):
    """Lighting and packing its chunks takes longer than most tests, so they share it and put its blocks back."""
    world, before = built().world, {}
    change = world.change

    def noted(changes):
        before.update({at: world.block(at) for at in changes if at not in before})
        change(changes)

    monkeypatch.setattr(building, "build", built)
    monkeypatch.setattr(world, "change", noted)
    yield
    change(before)


@pytest.fixture
async def open_parlour(tmp_path, caplog, one_building):
    """An error in the server's log fails the test."""
    opened = []

    async def open_one(files=None, make_shelf=None, **options):
        opened.append(await Parlour(tmp_path / f"home{len(opened)}", files, **options).open(make_shelf))
        return opened[-1]

    yield open_one
    for parlour in opened:
        await parlour.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def parlour(open_parlour):
    return await open_parlour()
