"""The money of one round: holding stakes, paying out and refunding."""

from collections.abc import Sequence

from croupier.core.game import Payout
from croupier.house.bank import Bank
from croupier.house.player import Player
from croupier.house.record import RoundRecord, awards
from croupier.store.ledger import Account


class Purse:
    """Every transfer is numbered within its round, so the database refuses one that is made twice."""

    __slots__ = ("_bank", "_players", "_record")

    def __init__(self, bank: Bank, record: RoundRecord, players: Sequence[Player | None]) -> None:
        self._bank = bank
        self._record = record
        self._players = players

    def hold(self, seat: int, name: str, amount: int) -> None:
        if amount and (player := self._players[seat]):
            self._transfer(player, Account.HELD, amount, "stake")
            self._record.held += amount
            held = self._record.seats[seat]
            held.stakes = held.stakes | {name: held.stakes.get(name, 0) + amount}  # a status may hold the old one

    def release(self, seat: int) -> None:
        """Give back the stakes of a round that has not started, as if they had never been placed."""
        self._pay(seat, self._record.seats[seat].staked, "refund")
        self._record.seats[seat].stakes = {}
        self._record.seats[seat].paid = 0

    def pay(self, payouts: Sequence[Payout]) -> None:
        record = self._record
        for payout in payouts:
            for seat, asset, amount in awards(record, payout):
                if asset == record.asset:
                    self._pay(seat, amount, "payout")
                elif player := self._players[seat]:
                    self._transfer(Account.HOUSE, player, amount, "prize", asset)
                    things = record.seats[seat].things
                    things[asset] = things.get(asset, 0) + amount

    def refund(self) -> None:
        """Nobody ends a voided round worse off, and what was already paid is not paid again."""
        for number, seat in enumerate(self._record.seats):
            if not seat.things:
                self._pay(number, max(0, seat.staked - seat.paid), "refund")

    def close(self) -> None:
        """What is still held was lost to the house, or is a match's fee."""
        taker = Account.HOUSE if self._record.fee_percent is None else Account.FEES
        self._transfer(Account.HELD, taker, self._record.held, "take")
        self._record.held = 0

    def _pay(self, seat: int, amount: int, kind: str) -> None:
        if player := self._players[seat]:
            from_stakes = min(amount, self._record.held)
            self._transfer(Account.HELD, player, from_stakes, kind)
            self._transfer(Account.HOUSE, player, amount - from_stakes, kind)
            self._record.held -= from_stakes
            self._record.seats[seat].paid += amount

    def _transfer(
        self, source: Player | Account, target: Player | Account, amount: int, kind: str, asset: str = ""
    ) -> None:
        if amount:
            record = self._record
            self._bank.transfer(source, target, asset or record.asset, amount, kind, (record.id, record.transfers))
            record.transfers += 1
