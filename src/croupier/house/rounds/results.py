"""What follows from a finished round: history, records, totals and a word to each player."""

import logging
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from croupier.core.words import Joined, Say, Words
from croupier.house.base.assets import EVENT_CHIPS, Assets
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.money.record import SeatRecord
from croupier.house.players.messenger import Messenger
from croupier.house.players.player import Player
from croupier.house.rounds.round import Round
from croupier.house.rounds.seating import Seatings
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


class Results:
    def __init__(
        self,
        config: CurrentConfig,
        clock: Clock,
        committer: Committer,
        ids: Ids,
        assets: Assets,
        messenger: Messenger,
        seatings: Seatings,
    ) -> None:
        self._config = config
        self._clock = clock
        self._committer = committer
        self._ids = ids
        self._assets = assets
        self._messenger = messenger
        self._seatings = seatings
        self._totals: defaultdict[tuple[str, str], Totals] = defaultdict(Totals)
        self.on_settled: list[Callable[[Settled], None]] = []  # for each seat; what they write commits with it
        self.on_any_settled: list[Callable[[Settled], None]] = []  # also in event chips, which no statistic counts

    def settle(self, round: Round) -> None:
        record = round.record
        if record.ending == "played" and not was_played(round):
            return
        is_void = record.ending == "void" or round.play is None
        for number, player in enumerate(round.players):
            if player is None:
                continue
            seat = record.seats[number]
            result = "void" if is_void else self._seatings.of(round).result(round, number)
            if not is_void and round.play and number in round.play.played_for and seat.staked:
                self._messenger.tell(player, Say("notice.played-for"), keep=True)
            self._messenger.tell(player, self._words(round, seat, result), keep=True)
            if record.practice:
                continue
            row = SeatRow(
                player.id, record.id, record.game, record.ended_ms, record.asset, seat.staked, seat.paid, result
            )
            rounds.write_seat(self._committer.batch, row)
            settled = Settled(round, player, seat, result)
            counts = () if record.asset == EVENT_CHIPS else (self._count, *self.on_settled)
            for step in (_check_top_payout, *counts, *self.on_any_settled):
                try:
                    step(settled)
                except Exception:
                    log.exception("Round %s was paid, but could not be counted", round.id)

    def flush(self, batch: Batch) -> None:
        for (game, asset), totals in self._totals.items():
            records.write_totals(batch, self._clock.wall(), game, asset, self._ids.node, totals)
        self._totals.clear()

    def _count(self, settled: Settled) -> None:
        round, player, seat, result = settled
        if result == "void" or round.play is None:
            return
        game, state = round.entry.game, round.play.state
        id, asset, staked = round.record.game, round.record.asset, seat.staked
        is_counted = round.record.has_pot and player is not next(filter(None, round.players))  # a match is one round
        self._totals[id, asset].add(staked, seat.paid, 0 if is_counted else 1)
        record = player.records.get(id) or player.records.setdefault(id, Record())
        _count_result(record, result)
        if result == "win" and is_thrown(round):
            record.thrown += 1
        if asset == self._config.settings.usual_currency(round.entry.listing.family):
            record.staked = min(record.staked + staked, MAX_COUNTED)
            record.paid = min(record.paid + seat.paid, MAX_COUNTED)
            record.best_win = max(record.best_win, seat.paid - staked)
        record.high_score = max(record.high_score, game.score(state) or 0)
        for name, count in game.tally(state, round.seats[player.id]).items():
            record.tally[name] = record.tally.get(name, 0) + count
        records.write_record(self._committer.batch, player.id, id, record)
        self._seatings.of(round).remember(round, player, round.play)

    def _words(self, round: Round, seat: SeatRecord, result: Result) -> Words:
        assets, record, staked = self._assets, round.record, seat.staked
        paid = assets.words(record.asset, seat.paid)
        if result == "void":
            cause = Say(f"house.void.{record.void_reason}", game=round.entry.name)
            return Joined(cause, Say("house.void.refund", amount=paid)) if seat.paid else cause
        if record.practice:
            return Say(f"house.practice.{result}", game=round.entry.name)
        if record.has_pot and not staked:
            return Say(f"match.free-result.{result}", game=round.entry.name)
        if seat.things:
            prizes = [assets.words(asset, count) for asset, count in seat.things.items()] + (
                [paid] if seat.paid else []
            )
            return Say("house.result.win", game=round.entry.name, amount=Joined(*prizes, by=", "))
        if not (staked or seat.paid):
            return Say("house.result.nothing", game=round.entry.name)
        if result == "loss" and seat.paid:
            return Say("house.result.part", game=round.entry.name, amount=paid)
        amount = assets.words(record.asset, staked) if result == "loss" else paid
        return Say(f"house.result.{result}", game=round.entry.name, amount=amount)


def was_played(round: Round) -> bool:
    """Whether this was more than an arcade screen looked through. A free game was played once it has a score."""
    if round.record.transfers or round.record.has_pot:
        return True
    try:
        return round.play is not None and round.entry.game.score(round.play.state) is not None
    except Exception:
        return True  # counting the round asks again, and logs the fault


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
