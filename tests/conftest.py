import gc
import os

import pytest
from hypothesis import settings

from croupier.app.interpreter import collect_seldom
from tests.support.house import Casino
from tests.support.postgres import Postgres

pytest_plugins = ["tests.minecraft.play.fixtures", "tests.web.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
collect_seldom()


def pytest_collection_finish():
    """The modules and their tests live for the whole run, so no collection needs to walk them."""
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the browser's tests spend much of their time waiting for animations."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture
async def open_casino(tmp_path):
    """Opens a house with the given files. Its ledger must pass the audit when the test ends."""
    opened = []

    async def open_one(files=None, **options):
        opened.append(await Casino(tmp_path / f"home{len(opened)}", files, **options).open())
        return opened[-1]

    yield open_one
    for casino in opened:
        await casino.close()


@pytest.fixture
async def casino(open_casino):
    return await open_casino()


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
async def postgres_url(postgres):
    """Of a new, empty database."""
    return await postgres.new_database()
