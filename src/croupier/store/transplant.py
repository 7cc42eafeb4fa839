"""Copies a whole SQLite database into an empty PostgreSQL one."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

import apsw

from croupier.store import cluster
from croupier.store.database import StoreError
from croupier.store.postgres import PostgresDatabase


async def transplant(
    path: Path, target: PostgresDatabase, seated_in: Callable[[bytes], Iterable[int]]
) -> dict[str, int]:
    """All or nothing. Both must be of the latest format. Returns the number of rows of each table."""
    counts: dict[str, int] = {}
    try:
        with closing(apsw.Connection(str(path), apsw.SQLITE_OPEN_READONLY)) as source, source:
            listing = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
            tables = [str(name) for (name,) in source.execute(listing)]
            async with target.transaction() as connection:
                await connection.execute(cluster.LOCK_NODES)  # no server can start meanwhile
                for table in tables:
                    if await connection.fetchval(f'SELECT EXISTS (SELECT 1 FROM "{table}")'):
                        raise StoreError(f"{target.name} has already been used. Copy into a new, empty database.")
                for table in tables:
                    columns = [str(row[1]) for row in source.execute(f'PRAGMA table_info("{table}")')]
                    rows = (row for row in source.execute(f'SELECT * FROM "{table}"'))  # a cursor would pass for async
                    try:
                        done = await connection.copy_records_to_table(table, records=rows, columns=columns)
                    except (TypeError, ValueError, OverflowError) as error:
                        raise StoreError(
                            f"{path}: the table {table} holds a value of the wrong type: {error}"
                        ) from None
                    counts[table] = int(done.removeprefix("COPY "))
                # Node 0 has no lease, so the first server adopts these players together with their rounds.
                running = await connection.fetch("SELECT record FROM open_rounds WHERE paused = 0")
                busy = {(player,) for (record,) in running for player in seated_in(record)}
                await connection.executemany("INSERT INTO claims VALUES ($1, 0, 0, NULL)", busy)
                await connection.execute("ANALYZE " + ", ".join(f'"{table}"' for table in tables))
    except apsw.Error as error:
        raise StoreError(f"{path}: {error}") from error
    return counts
