"""Each player's scores by day, for the leaderboards of a day and a week."""

from croupier.core.durations import DAY_MS
from croupier.core.game import Game
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.tasks import Tasks
from croupier.house.features.hooks import Hooks
from croupier.house.rounds.statistics import Settled
from croupier.house.rounds.thrown import is_thrown
from croupier.store import leaders
from croupier.store.database import Batch
from croupier.store.leaders import Measure

GATHER_MS = 5000
DAYS_KEPT = 8


def measure_of(entry: GameEntry) -> Measure:
    if entry.listing.seating_traits.has_pot or entry.listing.stake == "item":
        return "wins"
    return "best_win" if entry.listing.game.score is Game.score else "high_score"


class DailyScores:
    """Gathers scores for a few seconds before it stores them, so that a round costs no further write."""

    def __init__(self, config: CurrentConfig, clock: Clock, committer: Committer, tasks: Tasks) -> None:
        self._config = config
        self._clock = clock
        self._committer = committer
        self._tasks = tasks
        self._gathered: dict[tuple[str, Measure, int, int], int] = {}
        self._is_due = False
        self._swept_day = 0

    def install(self, hooks: Hooks) -> None:
        hooks.on_counted.append(self._count)
        hooks.flushers.append(self._flush)

    async def stored(self) -> None:
        """Wait until the database has every score so far."""
        if self._gathered and not self._committer.failure:
            self._is_due = True
            await self._committer.stored()

    def _count(self, settled: Settled) -> None:
        round, player, seat, result = settled
        if result == "void" or round.play is None or (result == "win" and is_thrown(round)):
            return
        settings, entry, asset = self._config.settings, round.entry, round.record.asset
        measure, profit = measure_of(entry), seat.paid - seat.staked
        if measure == "wins":
            score = int(result == "win")
        elif measure == "high_score":
            score = entry.game.score(round.play.state) or 0
        else:
            score = profit if asset == settings.usual_currency(entry.listing.family) else 0
        if score > 0:
            self._add(entry.id, measure, player.id, score)
        if profit and asset in settings.currencies:
            self._add(asset, "net_win", player.id, profit)

    def _add(self, board: str, measure: Measure, player: int, score: int) -> None:
        if not self._gathered:
            self._clock.call_later(GATHER_MS, self._store_soon)
        key = (board, measure, self._clock.wall() // DAY_MS, player)
        before = self._gathered.get(key, 0)
        self._gathered[key] = before + score if measure in leaders.SUMMED else max(before, score)

    def _store_soon(self) -> None:
        if self._gathered and not self._tasks.is_closing:
            self._is_due = True
            self._committer.wake()

    def _flush(self, batch: Batch) -> None:
        if not self._gathered or not (self._is_due or self._tasks.is_closing):
            return
        for key, score in sorted(self._gathered.items()):  # in one order, or two processes could deadlock
            leaders.write_score(batch, *key, score)
        self._gathered, self._is_due = {}, False
        if (day := self._clock.wall() // DAY_MS) != self._swept_day:
            self._swept_day = day
            leaders.drop_scores(batch, day - DAYS_KEPT)
