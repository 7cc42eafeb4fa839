"""Accounts, their tokens, notes and request keys."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from croupier.store.database import Batch, Database, Row

HOUSE_NOTES = 0


class PlayerRow(NamedTuple):
    id: int
    name: str
    uuid: str | None
    created_ms: int
    next_seed: bytes
    last_round: int | None


def name_key(name: str) -> str:
    return name.casefold()


def write_new_player(batch: Batch, row: PlayerRow) -> None:
    sql = (
        "INSERT INTO players (id, name, uuid, created_ms, next_seed, last_round, name_key) VALUES (?, ?, ?, ?, ?, ?, ?)"
    )
    batch.add(sql, *row, name_key(row.name))


def write_name(batch: Batch, player: int, name: str) -> None:
    batch.add("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), player)


def write_progress(batch: Batch, player: int, next_seed: bytes, last_round: int | None) -> None:
    batch.add_grouped("UPDATE players SET next_seed = ?, last_round = ? WHERE id = ?", next_seed, last_round, player)


def write_token(batch: Batch, hash: bytes, player: int, at_ms: int) -> None:
    batch.add("INSERT INTO tokens VALUES (?, ?, ?)", hash, player, at_ms)


def write_link(batch: Batch, player: int, hash: bytes, until_ms: int) -> None:
    sql = """INSERT INTO links VALUES (?, ?, ?)
             ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, until_ms = excluded.until_ms"""
    batch.add(sql, player, hash, until_ms)


def write_redeemed(batch: Batch, link: bytes, token: bytes, at_ms: int) -> None:
    """Of all who redeem a link at once, only the first gets their token stored."""
    batch.add("UPDATE links SET hash = ?, until_ms = 0 WHERE hash = ?", token, link)
    sql = """INSERT INTO tokens (hash, player, created_ms)
             SELECT hash, player, CAST(? AS BIGINT) FROM links WHERE hash = ?"""
    batch.add(sql, at_ms, token)


def write_note(batch: Batch, owner: int, name: str, value: Any) -> None:
    """None removes the note."""
    if value is None:
        batch.add("DELETE FROM notes WHERE owner = ? AND name = ?", owner, name)
    else:
        sql = "INSERT INTO notes VALUES (?, ?, ?) ON CONFLICT (owner, name) DO UPDATE SET value = excluded.value"
        batch.add(sql, owner, name, msgspec.json.encode(value).decode())


def write_request(batch: Batch, player: int, slot: int, serial: int, digest: bytes) -> None:
    sql = """INSERT INTO requests VALUES (?, ?, ?, ?)
             ON CONFLICT (player, slot) DO UPDATE SET serial = excluded.serial, digest = excluded.digest"""
    batch.add_grouped(sql, player, slot, serial, digest)


async def read_player(database: Database, id: int) -> PlayerRow | None:
    rows = await database.query(
        "SELECT id, name, uuid, created_ms, next_seed, last_round FROM players WHERE id = ?", id
    )
    return PlayerRow(*rows[0]) if rows else None


async def id_by_name(database: Database, name: str) -> int | None:
    return _only(await database.query("SELECT id FROM players WHERE name_key = ?", name_key(name)))


async def id_by_uuid(database: Database, uuid: str) -> int | None:
    return _only(await database.query("SELECT id FROM players WHERE uuid = ?", uuid))


async def id_by_token(database: Database, hash: bytes) -> int | None:
    return _only(await database.query("SELECT player FROM tokens WHERE hash = ?", hash))


async def id_by_link(database: Database, hash: bytes, now_ms: int) -> int | None:
    return _only(await database.query("SELECT player FROM links WHERE hash = ? AND until_ms > ?", hash, now_ms))


async def read_notes(database: Database, owner: int) -> dict[str, Any]:
    rows = await database.query("SELECT name, value FROM notes WHERE owner = ?", owner)
    return {name: msgspec.json.decode(value) for name, value in rows}


async def read_requests(database: Database, player: int) -> Sequence[Row]:
    """Serials and digests, by slot."""
    return await database.query("SELECT serial, digest FROM requests WHERE player = ? ORDER BY slot", player)


def _only(rows: Sequence[Row]) -> int | None:
    return int(rows[0][0]) if rows else None
