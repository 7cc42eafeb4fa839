"""Keeps a second server off a home folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import apsw

FILE = ".lock"


class HomeInUse(Exception):
    pass


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with its process however that ends."""
    try:
        lock = apsw.Connection(str(home / FILE))
        lock.pragma("journal_mode", "off")
        lock.execute("BEGIN EXCLUSIVE")
    except apsw.BusyError:
        raise HomeInUse(f"Another Croupier is already running on {home}. Stop it, or give another --home.") from None
    except apsw.Error as error:
        raise HomeInUse(f"{home} cannot be used as a home folder: {error}") from None
    try:
        yield
    finally:
        lock.close()
