"""Accounts and their notes."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from croupier.store.database import Batch, Database, Row

HOUSE_NOTES = 0  # the owner of the house's own notes
COLUMNS = "id, name, uuid, created_ms, next_seed, last_round"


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
    sql = f"INSERT INTO players ({COLUMNS}, name_key) VALUES (?, ?, ?, ?, ?, ?, ?)"
    batch.add(sql, *row, name_key(row.name))


def write_name(batch: Batch, player: int, name: str) -> None:
    batch.add("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), player)


def write_progress(batch: Batch, player: int, next_seed: bytes, last_round: int | None) -> None:
    batch.add_grouped("UPDATE players SET next_seed = ?, last_round = ? WHERE id = ?", next_seed, last_round, player)


def write_note(batch: Batch, owner: int, name: str, value: Any) -> None:
    """None removes the note."""
    if value is None:
        batch.add("DELETE FROM notes WHERE owner = ? AND name = ?", owner, name)
    else:
        sql = "INSERT INTO notes VALUES (?, ?, ?) ON CONFLICT (owner, name) DO UPDATE SET value = excluded.value"
        batch.add(sql, owner, name, msgspec.json.encode(value).decode())


async def read_player(database: Database, id: int) -> PlayerRow | None:
    rows = await database.query(f"SELECT {COLUMNS} FROM players WHERE id = ?", id)
    return PlayerRow(*rows[0]) if rows else None


async def read_names(database: Database, players: Iterable[int]) -> dict[int, str]:
    """The names of these players, without loading them."""
    ids = sorted(set(players))
    sql = f"SELECT id, name FROM players WHERE id IN ({', '.join('?' * len(ids))})"
    return {int(id): str(name) for id, name in await database.query(sql, *ids)} if ids else {}


async def id_by_name(database: Database, name: str) -> int | None:
    return _only(await database.query("SELECT id FROM players WHERE name_key = ?", name_key(name)))


async def id_by_uuid(database: Database, uuid: str) -> int | None:
    return _only(await database.query("SELECT id FROM players WHERE uuid = ?", uuid))


async def read_notes(database: Database, owner: int) -> dict[str, Any]:
    rows = await database.query("SELECT name, value FROM notes WHERE owner = ?", owner)
    return {name: msgspec.json.decode(value) for name, value in rows}


async def read_note_by_uuid(database: Database, name: str) -> dict[str, Any]:
    """One note of every Minecraft account that has it."""
    sql = "SELECT uuid, value FROM notes JOIN players ON id = owner WHERE notes.name = ? AND uuid IS NOT NULL"
    return {uuid: msgspec.json.decode(value) for uuid, value in await database.query(sql, name)}


def _only(rows: Sequence[Row]) -> int | None:
    return int(rows[0][0]) if rows else None
