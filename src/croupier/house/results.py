"""What follows from a finished round: history, records, totals and a word to each player."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from croupier.core.game import Pot
from croupier.core.words import Joined, Say, Words
from croupier.house.player import Player
from croupier.house.record import SeatRecord
from croupier.store import records, rounds
from croupier.store.database import Batch
from croupier.store.records import Record, Totals
from croupier.store.rounds import Result, SeatRow

if TYPE_CHECKING:
    from croupier.house.house import House
    from croupier.house.round import Round

log = logging.getLogger(__name__)

MAX_COUNTED = 2**62


class Settled(NamedTuple):
    round: Round
    player: Player
    seat: SeatRecord
    result: Result


class Results:
    def __init__(self, house: House) -> None:
        self._house = house
        self._totals: defaultdict[tuple[str, str], Totals] = defaultdict(Totals)
        self.on_settled: list[Callable[[Settled], None]] = []  # for each seat; what they write commits with it

    def settle(self, round: Round, void_reason: str) -> None:
        record = round.record
        for number, (player, seat) in enumerate(zip(round.players, record.seats, strict=True)):
            if player is None or (record.ending == "played" and not was_played(round)):
                continue
            result = _result(round, number, seat)
            self._house.tell(player, self._words(round, seat, result, void_reason), keep=True)
            if record.practice:
                continue
            row = SeatRow(
                player.id, record.id, record.game, record.ended_ms, record.asset, seat.staked, seat.paid, result
            )
            rounds.write_seat(self._house.outbox.batch, row)
            settled = Settled(round, player, seat, result)
            for step in (self._count, *self.on_settled):
                try:
                    step(settled)
                except Exception:
                    log.exception("Round %s was paid, but could not be counted", round.id)

    def seal(self, batch: Batch) -> None:
        for (game, asset), totals in self._totals.items():
            records.write_totals(batch, self._house.clock.now(), game, asset, self._house.ids.node, totals)
        self._totals.clear()

    def _count(self, settled: Settled) -> None:
        round, player, seat, result = settled
        if result == "void" or round.play is None:
            return
        house, game, state = self._house, round.entry.game, round.play.state
        id, asset, staked = round.record.game, round.record.asset, seat.staked
        self._totals[id, asset].add(staked, seat.paid)
        record = player.records.get(id) or player.records.setdefault(id, Record())
        _count_result(record, result)
        if asset == house.usual_currency(round.entry):
            record.staked = min(record.staked + staked, MAX_COUNTED)
            record.paid = min(record.paid + seat.paid, MAX_COUNTED)
            record.best_win = max(record.best_win, seat.paid - staked)
        record.high_score = max(record.high_score, game.score(state) or 0)
        for name, count in game.tally(state, round.seats[player.id]).items():
            record.tally[name] = record.tally.get(name, 0) + count
        records.write_record(house.outbox.batch, player.id, id, record)
        if round.is_solo and (memory := game.memory(state)) is not None:
            house.accounts.note(player, f"memory {id}", memory)

    def _words(self, round: Round, seat: SeatRecord, result: Result, void_reason: str) -> Words:
        bank, record, staked = self._house.bank, round.record, seat.staked
        paid = bank.words(record.asset, seat.paid)
        if result == "void":
            cause = Say(f"house.void.{void_reason}", game=round.entry.name)
            return Joined(cause, Say("house.void.refund", amount=paid)) if seat.paid else cause
        if record.practice:
            return Say(f"house.practice.{result}", game=round.entry.name)
        if seat.things:
            prizes = [bank.words(asset, count) for asset, count in seat.things.items()] + ([paid] if seat.paid else [])
            return Say("house.result.win", game=round.entry.name, amount=Joined(*prizes, by=", "))
        if not (staked or seat.paid):
            return Say("house.result.nothing", game=round.entry.name)
        if result == "loss" and seat.paid:
            return Say("house.result.part", game=round.entry.name, amount=paid)
        amount = bank.words(record.asset, staked) if result == "loss" else paid
        return Say(f"house.result.{result}", game=round.entry.name, amount=amount)


def was_played(round: Round) -> bool:
    """False for an arcade screen that was only looked through. A free game was played once it has a score."""
    if round.record.transfers or round.record.practice:
        return True
    try:
        return round.play is not None and round.entry.game.score(round.play.state) is not None
    except Exception:
        return True  # counting the round asks again, and logs the fault


def _result(round: Round, number: int, seat: SeatRecord) -> Result:
    if round.record.ending == "void" or round.play is None:
        return "void"
    if round.entry.listing.seating == "match":
        for payout in round.entry.game.payouts(round.play.state):
            if isinstance(payout, Pot):
                return "win" if number in payout.winners else "loss" if payout.winners else "draw"
    if seat.paid > seat.staked or seat.things:
        return "win"
    return "loss" if seat.paid < seat.staked else "draw"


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
