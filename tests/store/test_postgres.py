"""What only a database across a network needs."""

import asyncio
import sys
import traceback
from contextlib import asynccontextmanager

import pytest

from croupier.app.databases import open_database
from croupier.store import cluster, ledger
from croupier.store.database import Batch, StoreConflict, StoreError
from tests.support.postgres import PASSWORD, Cable, execute, free_port


@asynccontextmanager
async def opened(url):
    database = await open_database(None, url)
    try:
        yield database
    finally:
        await database.close()


def one_more_chip():
    """No key guards this, so running it twice would show."""
    ledger.write_balance_change(batch := Batch(), 1, "chips", 1)
    return batch.writes()


@pytest.mark.parametrize("lost", ["answer", "commit"])
async def test_a_commit_that_got_no_answer_counts_once_when_it_is_retried(postgres, postgres_url, lost):
    cable = Cable(postgres.port)
    async with opened(await cable.plug(postgres_url)) as database:
        await database.commit(one_more_chip())
        cable.fault, writes = lost, one_more_chip()
        with pytest.raises(StoreError):
            await database.commit(writes)
        assert await ledger.read_balances(database, 1) == {"chips": 2 if lost == "answer" else 1}
        await database.commit(writes)
        await database.commit(one_more_chip())
        assert await ledger.read_balances(database, 1) == {"chips": 3}
    cable.close()


async def test_a_database_that_forgot_a_commit_is_not_written_to(postgres_url):
    async with opened(postgres_url) as database:
        await database.commit(one_more_chip())
        await execute(postgres_url, "UPDATE nodes SET commits = 0")
        with pytest.raises(StoreConflict, match="lost commits"):
            await database.commit(one_more_chip())


async def test_an_ended_lease_cannot_write_though_its_number_is_in_use_again(postgres_url):
    async with opened(postgres_url) as old, opened(postgres_url) as heir, opened(postgres_url) as new:
        node = await old.join()
        await execute(postgres_url, "UPDATE nodes SET until_ms = 0")
        cluster.write_adoption(batch := Batch(), await heir.join())
        await heir.commit(batch.writes())
        assert await new.join() == node
        with pytest.raises(StoreConflict, match="another has taken over"):
            await old.commit(one_more_chip())
        assert await ledger.read_balances(new, 1) == {}


async def test_processes_that_start_together_migrate_once_and_get_their_own_numbers(postgres_url):
    databases = await asyncio.gather(*(open_database(None, postgres_url) for _ in range(4)))
    assert sorted(await asyncio.gather(*(database.join() for database in databases))) == [1, 2, 3, 4]
    for database in databases:
        await database.close()


async def test_a_newer_format_and_an_empty_database_are_refused(postgres_url):
    with pytest.raises(StoreError, match="holds no casino"):
        await open_database(None, postgres_url, must_exist=True)
    async with opened(postgres_url):
        await execute(postgres_url, "UPDATE croupier_version SET version = 9999")
    with pytest.raises(StoreError, match="newer Croupier"):
        await open_database(None, postgres_url)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://casino:hunter2@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://casino@127.0.0.1:{port}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://casino:{password}@127.0.0.1:{port}/missing", "does not exist"),
        ("postgres://casino:hunter2@127.0.0.1:{closed}/postgres", "127.0.0.1"),
        ("postgresql://casino:hunter2/x@127.0.0.1:{port}/postgres", "%2F"),
        ("postgresql://casino:x@hunter2@127.0.0.1:{port}/postgres", "%40"),
        ("postgresql://casino@127.0.0.1:{port}/postgres?hunter2", "not a URL"),
        ("mysql://casino:hunter2@127.0.0.1:{port}/postgres", "takes sqlite"),
    ],
)
async def test_a_failure_to_connect_names_its_cause_and_no_password(postgres, url, cause):
    with pytest.raises(StoreError, match=cause) as failure:
        await open_database(None, url.format(port=postgres.port, closed=free_port(), password=PASSWORD))
    printed = "".join(traceback.format_exception(failure.value))
    assert "hunter2" not in printed
    assert PASSWORD not in printed


async def test_a_url_may_list_several_hosts(postgres_url):
    async with opened(postgres_url.replace("@", f"@127.0.0.1:{free_port()},")) as database:
        await database.commit(one_more_chip())
        assert await ledger.read_balances(database, 1) == {"chips": 1}


async def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(StoreError, match=r"pip install .*\[postgres\]"):
        await open_database(None, f"postgresql://127.0.0.1:{free_port()}/casino")
