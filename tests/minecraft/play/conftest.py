import logging

import pytest

from tests.minecraft.play.parlour import Parlour


@pytest.fixture
async def open_parlour(tmp_path, caplog):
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
