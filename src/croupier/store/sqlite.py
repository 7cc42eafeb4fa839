"""The database in one file, which is the default."""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import apsw

from croupier.store.database import STILL_IN_USE, Row, StoreConflict, StoreError, Writes, migrations_after
from croupier.store.disk_thread import DiskThread

DIALECT = {"ID": "INTEGER PRIMARY KEY", "BLOB": "BLOB", "KEYED": "WITHOUT ROWID"}
BUSY_MS = 2000


@contextmanager
def _as_store_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (apsw.ConstraintError, OverflowError) as error:
        raise StoreConflict(str(error)) from error
    except apsw.Error as error:
        raise StoreError(f"{path}: {error}") from error


def peek(path: Path, sql: str, *arguments: Any) -> Sequence[Row]:
    """Read a database as it is, without migrating it. One from a newer release is refused."""
    with _as_store_errors(path), closing(apsw.Connection(str(path), apsw.SQLITE_OPEN_READONLY)) as connection:
        connection.set_busy_timeout(BUSY_MS)
        next(migrations_after(version := connection.pragma("user_version"), DIALECT), None)
        return connection.execute(sql, arguments).fetchall() if version else []


class SqliteDatabase:
    """Statements run on the event loop, and only the wait for the disk in a thread.

    A writer thread would have to win the interpreter lock back after every row, which a busy loop makes very slow.
    """

    def __init__(self, path: Path, vfs: str | None = None) -> None:
        self.path = path
        self._reading = ThreadPoolExecutor(1, "query")
        with _as_store_errors(path), ExitStack() as on_failure:
            self._writer = apsw.Connection(str(path), vfs=vfs)
            on_failure.callback(self._writer.close)  # Windows cannot move or delete a file that is left open
            self._writer.set_busy_timeout(BUSY_MS)
            for pragma, value in (("journal_mode", "wal"), ("synchronous", "full"), ("cache_size", -16_000)):
                self._writer.pragma(pragma, value)
            scripts = list(migrations_after(version := self._writer.pragma("user_version"), DIALECT))
            if version and scripts:
                self._require_alone()
            for number, script in scripts:
                with self._writer:
                    self._writer.execute(script)
                    self._writer.pragma("user_version", number)
            self._reader = apsw.Connection(str(path), apsw.SQLITE_OPEN_READONLY, vfs=vfs)
            self._reader.set_busy_timeout(BUSY_MS)
            on_failure.pop_all()
        self._disk = DiskThread()

    def _require_alone(self) -> None:
        """An older release could store nothing more once its tables had changed. Every open connection holds a lock."""
        self._writer.pragma("locking_mode", "exclusive")
        try:
            self._writer.execute("BEGIN EXCLUSIVE; COMMIT")
        except apsw.BusyError:
            raise StoreError(f"{self.path}: {STILL_IN_USE}") from None
        self._writer.pragma("locking_mode", "normal")

    async def commit(self, writes: Writes) -> None:
        with _as_store_errors(self.path):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                for sql, rows in writes:
                    self._writer.executemany(sql, rows)
                await self._disk.run(partial(self._writer.execute, "COMMIT"))
            except Exception:
                with suppress(apsw.Error):  # SQLite has often rolled back by itself
                    self._writer.execute("ROLLBACK")
                raise

    async def query(self, sql: str, *arguments: Any) -> Sequence[Row]:
        with _as_store_errors(self.path):
            return await asyncio.get_running_loop().run_in_executor(
                self._reading, lambda: self._reader.execute(sql, arguments).fetchall()
            )

    async def close(self) -> None:
        self._disk.close()
        self._reading.shutdown()
        self._reader.close()
        self._writer.close()
