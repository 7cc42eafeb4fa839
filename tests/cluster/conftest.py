import pytest

from croupier.app import home
from croupier.app.databases import open_database
from croupier.store import ledger
from tests.support.cluster import Node
from tests.support.house import Casino


@pytest.fixture(scope="session")
def quick_config(tmp_path_factory):
    return home.load(Casino(tmp_path_factory.mktemp("home")).folder)


@pytest.fixture
async def open_node(tmp_path, quick_config, postgres_url):
    """The shared ledger must pass the audit when the test ends."""
    nodes = []

    async def open_one():
        nodes.append(Node(tmp_path / f"node{len(nodes)}", quick_config, postgres_url, seed=100 + len(nodes)))
        return await nodes[-1].open()

    yield open_one
    for node in nodes:
        if node.is_running:
            await node.close()
    database = await open_database(tmp_path, postgres_url)
    faults = await ledger.audit(database)
    await database.close()
    assert not faults


@pytest.fixture
async def east(open_node):
    return await open_node()


@pytest.fixture
async def west(open_node):
    return await open_node()
