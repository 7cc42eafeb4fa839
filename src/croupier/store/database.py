"""The one interface to a database: commit a batch whole, or read what has been committed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from string import Template
from typing import Any, Protocol, TypeAlias

Row: TypeAlias = tuple[Any, ...]
Writes: TypeAlias = list[tuple[str, list[Row]]]

STILL_IN_USE = "it has to be upgraded, and another Croupier is using it; stop that one first"


class StoreError(Exception):
    """The database cannot be used now, such as with a full disk. Nothing was written, and a retry may work."""


class StoreConflict(Exception):
    """The database refused a batch that breaks one of its rules. No retry can work."""


class Database(Protocol):
    async def commit(self, writes: Writes) -> None:
        """Returns once all of it would survive a power cut."""

    async def query(self, sql: str, *arguments: Any) -> Sequence[Row]: ...

    async def close(self) -> None: ...


class Batch:
    """Writes that commit together."""

    def __init__(self) -> None:
        self._ordered: Writes = []
        self._grouped: defaultdict[str, list[Row]] = defaultdict(list)

    def add(self, sql: str, *row: Any) -> None:
        """Runs in the order added."""
        if self._ordered and self._ordered[-1][0] is sql:
            self._ordered[-1][1].append(row)
        else:
            self._ordered.append((sql, [row]))

    def add_grouped(self, sql: str, *row: Any) -> None:
        """For busy statements whose order among each other does not matter. They run after the ordered ones."""
        self._grouped[sql].append(row)

    def writes(self) -> Writes:
        return [*self._ordered, *self._grouped.items()]


def migrations_after(version: int, dialect: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    """The scripts that a database of this version still needs. `dialect` fills in $ID, $BLOB and $KEYED."""
    scripts = {int(each.name[:4]): each for each in files("croupier.store").joinpath("migrations").iterdir()}
    if version > max(scripts):
        raise StoreError(f"the database has format {version}, from a newer Croupier; this one knows {max(scripts)}")
    for number in sorted(scripts):
        if number > version:
            yield number, Template(scripts[number].read_text(encoding="utf-8")).substitute(dialect)
