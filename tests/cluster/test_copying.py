"""From a SQLite home to PostgreSQL."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from contextlib import closing

import apsw
import pytest

from croupier.app.databases import copy_to_postgres
from croupier.app.home_lock import locked
from croupier.store.database import StoreError
from tests.support.house import Casino
from tests.support.mines import safe_tile
from tests.support.postgres import execute
from tests.support.tables import duel


@pytest.fixture
async def old(tmp_path):
    """It was killed with a round of Mines and a match open."""
    casino = await Casino(tmp_path / "old").open()
    ann, bob, cy = [await casino.guest(name) for name in ("Ann", "Bob", "Cy")]
    await ann.do("/mines 100 3", key="first")
    await ann.move(f"reveal {safe_tile(ann)}")
    await ann.move("cashout")
    await ann.do("/mines 100 3")
    await ann.move(f"reveal {safe_tile(ann)}")
    await duel(bob, cy)
    await casino.kill()
    return casino


def on_sqlite(casino, sql):
    with closing(apsw.Connection(str(casino.folder / "croupier.db"))) as connection:
        return connection.execute(sql).fetchall()


async def run_copy(casino, url):
    command = (sys.executable, "-m", "croupier", "copy-to-postgres", url, "--home", casino.folder)
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
    return b"".join(await process.communicate()).decode(), process.returncode


async def test_every_row_is_copied_and_play_goes_on(old, postgres_url, open_node):
    printed, code = await run_copy(old, postgres_url)
    assert (code, "Players: 3. Finished rounds: 1." in printed) == (0, True)
    for (table,) in on_sqlite(old, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'claims'"):
        sql = f"SELECT * FROM {table}"
        assert set(await execute(postgres_url, sql)) == set(on_sqlite(old, sql)), table

    node = await open_node()
    ann, bob, cy = [await node.visit_of(guest) for guest in old.guests]
    await ann.move("cashout")
    await ann.do("/mines 100 3", key="first")
    assert (str(ann.chips), bob.chips, cy.chips) == ("1020.44", 1000, 1000)


async def test_a_used_database_is_not_copied_into(old, postgres_url, east):
    with pytest.raises(StoreError, match="already been used"):
        await copy_to_postgres(old.folder, postgres_url)


async def test_a_running_home_is_not_copied(old, postgres_url):
    with locked(old.folder):
        printed, code = await run_copy(old, postgres_url)
    assert (code, "already running" in printed) == (1, True)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("UPDATE balances SET amount = amount + 1", "not in order"),
        ("UPDATE totals SET game = CAST(x'00' AS TEXT)", "0x00"),
        ("UPDATE totals SET rounds = 'many'", "table totals"),
    ],
)
async def test_a_copy_that_fails_leaves_nothing_behind(old, postgres_url, open_node, damage, complaint):
    on_sqlite(old, damage)
    with pytest.raises(StoreError, match=complaint):
        await copy_to_postgres(old.folder, postgres_url)
    assert await (await open_node()).house.accounts.by_name("Ann") is None
