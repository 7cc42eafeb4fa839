"""What is counted of finished rounds: each seat's history, each player's records, and the house's totals."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from croupier.house.base.assets import EVENT_CHIPS
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.config import CurrentConfig
from croupier.house.money.record import SeatRecord
from croupier.house.players.player import Player
from croupier.house.rounds.round import Round
from croupier.house.rounds.thrown import is_thrown
from croupier.store import records, rounds
from croupier.store.database import Batch
from croupier.store.records import Record, Totals
from croupier.store.rounds import Result, SeatRow

log = logging.getLogger(__name__)

MAX_COUNTED = 2**62


class Settled(NamedTuple):
    """One seat of a finished round."""

    round: Round
    player: Player
    seat: SeatRecord
    result: Result


class Statistics:
    """Counts rounds just before the commit that stores them. Each step takes them all in a row, which is quicker."""

    def __init__(self, config: CurrentConfig, clock: Clock, ids: Ids) -> None:
        self._config = config
        self._clock = clock
        self._ids = ids
        self._waiting: list[Settled] = []
        self.on_counted: list[Callable[[Settled], None]] = []

    def add(self, settled: Settled) -> None:
        self._waiting.append(settled)

    def flush(self, batch: Batch) -> None:
        if not self._waiting:
            return
        seats, self._waiting = self._waiting, []
        for round, player, seat, result in seats:
            record = round.record
            row = SeatRow(
                player.id, record.id, record.game, record.ended_ms, record.asset, seat.staked, seat.paid, result
            )
            rounds.write_seat(batch, row)
        run_steps((_check_top_payout,), seats)
        counted = [settled for settled in seats if settled.round.record.asset != EVENT_CHIPS]
        played = [settled for settled in counted if settled.result != "void"]
        run_steps((self._add_to_record,), played)
        run_steps(self.on_counted, counted)
        for round, player, _, _ in played:
            records.write_record(batch, player.id, round.record.game, player.record_of(round.record.game))
        for (game, asset), totals in _totals_of(played).items():
            records.write_totals(batch, self._clock.wall(), game, asset, self._ids.node, totals)

    def _add_to_record(self, settled: Settled) -> None:
        round, player, seat, result = settled
        record, asset, staked = player.record_of(round.record.game), round.record.asset, seat.staked
        _count_result(record, result)
        if result == "win" and is_thrown(round):
            record.thrown += 1
        if asset == self._config.settings.usual_currency(round.entry.listing.family):
            record.staked = min(record.staked + staked, MAX_COUNTED)
            record.paid = min(record.paid + seat.paid, MAX_COUNTED)
            record.best_win = max(record.best_win, seat.paid - staked)
        if round.play:
            for name, count in round.entry.game.tally(round.play.state, round.seats[player.id]).items():
                record.tally[name] = record.tally.get(name, 0) + count


def run_steps(steps: Iterable[Callable[[Settled], None]], seats: list[Settled]) -> None:
    """Give each step every seat. The rounds have been paid, so a step that fails stops nothing."""
    for step in steps:
        for settled in seats:
            try:
                step(settled)
            except Exception:
                log.exception("Round %s was paid, but could not be counted", settled.round.id)


def _totals_of(seats: list[Settled]) -> dict[tuple[str, str], Totals]:
    """By game and asset."""
    totals: defaultdict[tuple[str, str], Totals] = defaultdict(Totals)
    for round, player, seat, _ in seats:
        is_counted = round.record.has_pot and player is not next(filter(None, round.players))  # a match is one round
        totals[round.record.game, round.record.asset].add(seat.staked, seat.paid, 0 if is_counted else 1)
    return totals


def _check_top_payout(settled: Settled) -> None:
    """Log a win beyond the largest that its game declared. The rules have promised it, so it has been paid."""
    round, player, seat, result = settled
    if (
        result == "win"
        and not round.record.has_pot
        and 0 < (top := round.top_payout(round.seats[player.id])) < seat.paid
    ):
        log.error(
            "Round %s of %s paid %d, though the game's top_payout is %d", round.id, round.entry.id, seat.paid, top
        )


def _count_result(record: Record, result: Result) -> None:
    if result == "win":
        record.wins += 1
        record.streak = max(record.streak, 0) + 1
        record.best_streak = max(record.best_streak, record.streak)
    elif result == "loss":
        record.losses += 1
        record.streak = min(record.streak, 0) - 1
    else:
        record.draws += 1
