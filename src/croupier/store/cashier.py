"""The cashier's journal."""

from dataclasses import astuple, dataclass
from typing import Literal, TypeAlias

from croupier.store.cluster import LIVE_NODES
from croupier.store.database import Batch, Database

Direction: TypeAlias = Literal["in", "out"]
State: TypeAlias = Literal["waiting", "sent", "parked", "done", "returned"]

COLUMNS = "id, player, direction, asset, amount, state, created_ms, node, moved, command, reply, reason, settled_by"
IS_OPEN = "state IN ('waiting', 'sent', 'parked')"


@dataclass(eq=False)
class Passage:
    """One deposit, withdrawal or delivery. Until it is done or returned, its amount lies in SUSPENSE."""

    id: int
    player: int
    direction: Direction
    asset: str
    amount: int
    state: State
    created_ms: int
    node: int
    moved: int = 0  # how much of the amount arrived
    command: str = ""
    reply: str = ""
    reason: str = ""  # why it was parked or returned
    settled_by: str = ""  # the admin, if it took one


def write_passage(batch: Batch, passage: Passage) -> None:
    """The database refuses a process that no longer has the passage, so two can never both send it."""
    sql = f"""INSERT INTO passages ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
              ON CONFLICT (id) DO UPDATE SET state = CASE WHEN passages.node = excluded.node THEN excluded.state END,
              moved = excluded.moved, command = excluded.command, reply = excluded.reply, reason = excluded.reason,
              settled_by = excluded.settled_by"""
    batch.add(sql, *astuple(passage))


def write_adoption(batch: Batch, node: int) -> None:
    """Takes over what no running process looks after."""
    batch.add(f"UPDATE passages SET node = ? WHERE {IS_OPEN} AND node NOT IN ({LIVE_NODES})", node)


async def read_open(database: Database) -> list[Passage]:
    sql = f"SELECT {COLUMNS} FROM passages WHERE {IS_OPEN} ORDER BY id"
    return [Passage(*row) for row in await database.query(sql)]


async def read_latest(database: Database, player: int | None, most: int) -> list[Passage]:
    """Newest first, of one player or of all."""
    where, arguments = ("", ()) if player is None else ("WHERE player = ?", (player,))
    sql = f"SELECT {COLUMNS} FROM passages {where} ORDER BY id DESC LIMIT ?"
    return [Passage(*row) for row in await database.query(sql, *arguments, most)]


async def read_names(database: Database, passages: list[Passage]) -> dict[int, str]:
    """The names of their players, without loading those players."""
    ids = sorted({passage.player for passage in passages})
    sql = f"SELECT id, name FROM players WHERE id IN ({', '.join('?' * len(ids))})"
    return {int(id): str(name) for id, name in await database.query(sql, *ids)} if ids else {}
