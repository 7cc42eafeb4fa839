"""Open and finished rounds, the configs that they were played under, and who sat in them."""

from typing import Literal, NamedTuple, TypeAlias

from croupier.store.database import Batch, Database

Result: TypeAlias = Literal["win", "loss", "draw", "void"]


class SeatRow(NamedTuple):
    player: int
    round: int
    game: str
    ended_ms: int
    asset: str
    staked: int
    paid: int
    result: Result


def write_config(batch: Batch, hash: str, body: str) -> None:
    batch.add("INSERT INTO configs VALUES (?, ?) ON CONFLICT (hash) DO NOTHING", hash, body)


def write_open(batch: Batch, id: int, player: int | None, paused: bool, held: int, record: bytes, node: int) -> None:
    sql = """INSERT INTO open_rounds (id, player, paused, held, record, node) VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE
             SET player = excluded.player, paused = excluded.paused, held = excluded.held, record = excluded.record,
                 node = excluded.node"""
    batch.add_grouped(sql, id, player, int(paused), held, record, node)


def write_journal_page(batch: Batch, round: int, first: int, moves: bytes) -> None:
    batch.add("INSERT INTO journal VALUES (?, ?, ?)", round, first, moves)


def write_journal_removed(batch: Batch, round: int) -> None:
    batch.add("DELETE FROM journal WHERE round = ?", round)


def write_wake(batch: Batch, round: int, at_ms: int) -> None:
    sql = "INSERT INTO wakes VALUES (?, ?) ON CONFLICT (round) DO UPDATE SET at_ms = excluded.at_ms"
    batch.add_grouped(sql, round, at_ms)


def write_wake_removed(batch: Batch, round: int) -> None:
    batch.add_grouped("DELETE FROM wakes WHERE round = ?", round)


def write_closed(batch: Batch, id: int) -> None:
    batch.add_grouped("DELETE FROM open_rounds WHERE id = ?", id)


def write_finished(batch: Batch, id: int, game: str, ended_ms: int, record: bytes) -> None:
    batch.add_grouped("INSERT INTO rounds VALUES (?, ?, ?, ?)", id, game, ended_ms, record)


def write_seat(batch: Batch, seat: SeatRow) -> None:
    batch.add_grouped("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *seat)


async def read_config(database: Database, hash: str) -> str:
    return str((await database.query("SELECT body FROM configs WHERE hash = ?", hash))[0][0])


async def read_running(database: Database) -> list[bytes]:
    return [record for (record,) in await database.query("SELECT record FROM open_rounds WHERE paused = 0 ORDER BY id")]


async def read_paused(database: Database, player: int) -> list[bytes]:
    rows = await database.query("SELECT record FROM open_rounds WHERE paused = 1 AND player = ?", player)
    return [record for (record,) in rows]


async def read_journal(database: Database, round: int) -> list[bytes]:
    rows = await database.query("SELECT moves FROM journal WHERE round = ? ORDER BY first", round)
    return [moves for (moves,) in rows]


async def read_wake(database: Database, round: int) -> int | None:
    rows = await database.query("SELECT at_ms FROM wakes WHERE round = ?", round)
    return int(rows[0][0]) if rows else None


async def is_open(database: Database, id: int) -> bool:
    return bool(await database.query("SELECT id FROM open_rounds WHERE id = ?", id))


async def read_finished(database: Database, id: int) -> bytes | None:
    rows = await database.query("SELECT record FROM rounds WHERE id = ?", id)
    return bytes(rows[0][0]) if rows else None


async def read_history(database: Database, player: int, game: str | None, most: int, skip: int = 0) -> list[SeatRow]:
    """Newest first."""
    sql = f"SELECT * FROM seats WHERE player = ? {'AND game = ?' if game else ''} ORDER BY round DESC LIMIT ? OFFSET ?"
    return [SeatRow(*row) for row in await database.query(sql, player, *([game] if game else []), most, skip)]
