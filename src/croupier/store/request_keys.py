"""Players' request keys: filed by player, or in a log of those that are still to be filed."""

from collections.abc import Sequence
from typing import TypeAlias

import msgspec

from croupier.store.database import Batch, Database, Row

LoggedKey: TypeAlias = tuple[int, int, bytes]  # player, serial, digest


def write_filed(batch: Batch, player: int, last_serial: int, at_ms: int, digests: bytes) -> None:
    batch.add_grouped("INSERT INTO request_keys VALUES (?, ?, ?, ?)", player, last_serial, at_ms, digests)


def write_filed_again(batch: Batch, player: int, last_serial: int, at_ms: int, digests: bytes) -> None:
    """For keys from the log, which may have been filed already."""
    sql = "INSERT INTO request_keys VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
    batch.add_grouped(sql, player, last_serial, at_ms, digests)


def write_expired(batch: Batch, player: int, last_serial: int) -> None:
    batch.add_grouped("DELETE FROM request_keys WHERE player = ? AND serial <= ?", player, last_serial)


def write_logged(batch: Batch, number: int, keys: list[LoggedKey]) -> None:
    batch.add("INSERT INTO key_log VALUES (?, ?)", number, msgspec.msgpack.encode(keys))


def write_log_removed(batch: Batch, last_number: int) -> None:
    batch.add("DELETE FROM key_log WHERE number <= ?", last_number)


async def read_filed(database: Database, player: int) -> Sequence[Row]:
    """The last serial, the time and the digests of each of a player's rows, oldest first."""
    sql = "SELECT serial, at_ms, digest FROM request_keys WHERE player = ? ORDER BY serial"
    return await database.query(sql, player)


async def read_log(database: Database) -> list[tuple[int, list[LoggedKey]]]:
    rows = await database.query("SELECT number, keys FROM key_log ORDER BY number")
    return [(number, msgspec.msgpack.decode(keys, type=list[LoggedKey])) for number, keys in rows]
