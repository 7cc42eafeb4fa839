"""Rankings and sums over what players have done."""

from typing import Literal, TypeAlias

from croupier.store.database import Database

Measure: TypeAlias = Literal["wins", "best_win", "high_score"]
Ranking: TypeAlias = list[tuple[str, int]]


async def richest(database: Database, asset: str, most: int) -> Ranking:
    sql = """SELECT name, amount FROM (
                 SELECT player, amount FROM balances WHERE asset = ? AND amount > 0 ORDER BY amount DESC, player LIMIT ?
             ) AS best JOIN players ON id = player ORDER BY amount DESC, player"""
    return [(name, int(value)) for name, value in await database.query(sql, asset, most)]


async def best_at(database: Database, game: str, measure: Measure, most: int) -> Ranking:
    sql = f"""SELECT name, value FROM (
                  SELECT player, {measure} AS value FROM records WHERE game = ? AND {measure} > 0
                  ORDER BY value DESC, player LIMIT ?
              ) AS best JOIN players ON id = player ORDER BY value DESC, player"""
    return [(name, int(value)) for name, value in await database.query(sql, game, most)]


async def net_since(database: Database, player: int, asset: str, since_ms: int) -> int:
    sql = "SELECT SUM(paid - staked) FROM seats WHERE player = ? AND asset = ? AND ended_ms >= ?"
    return int((await database.query(sql, player, asset, since_ms))[0][0] or 0)
