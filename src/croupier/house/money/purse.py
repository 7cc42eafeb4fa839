"""The money of one round: holding stakes, paying out and refunding."""

from collections.abc import Sequence

from croupier.core.game import Payout, Pot
from croupier.house.money.ledger import Ledger
from croupier.house.money.record import RoundRecord, awards
from croupier.house.players.player import Player
from croupier.store.ledger import Account


class Purse:
    """Makes a round's transfers. Each is numbered within the round, so the database refuses one that is made twice."""

    __slots__ = ("_ledger", "_players", "_record")

    def __init__(self, ledger: Ledger, record: RoundRecord, players: Sequence[Player | None]) -> None:
        self._ledger = ledger
        self._record = record
        self._players = players

    def hold(self, seat: int, name: str, amount: int) -> None:
        if amount and (player := self._players[seat]):
            self._transfer(player, Account.HELD, amount, "stake")
            self._record.held += amount
            held = self._record.seats[seat]
            held.stakes = held.stakes | {name: held.stakes.get(name, 0) + amount}  # a status may hold the old one

    def reserve(self, amount: int) -> None:
        """Hold the bank's side of the bet, or with an amount below zero give some of it back."""
        if amount > 0:
            self._transfer(Account.BANK, Account.HELD, amount, "stake")
        else:
            self._transfer(Account.HELD, Account.BANK, -amount, "refund")
        self._record.held += amount
        self._record.reserved += amount

    def release(self, seat: int) -> None:
        """Give back the stakes of a round that has not started, as if they had never been placed."""
        self._pay(seat, self._record.seats[seat].staked, "refund")
        self._record.seats[seat].stakes = {}
        self._record.seats[seat].paid = 0

    def pay_new(self, payouts: Sequence[Payout]) -> bool:
        """Pay those of a game's payouts that have not been paid yet, and say whether there were any."""
        record = self._record
        if len(payouts) <= record.payouts_made:
            return False
        if len(payouts) > 1 and sum(isinstance(payout, Pot) for payout in payouts) > 1:
            raise AssertionError("a round has one pot; split it with `shares`")
        self.pay(payouts[record.payouts_made :])
        record.payouts_made = len(payouts)
        return True

    def pay(self, payouts: Sequence[Payout]) -> None:
        """Pay all of these, or raise and pay none."""
        record = self._record
        due = [award for payout in payouts for award in awards(record, payout)]
        if any(award.amount < 0 for award in due):
            raise AssertionError("a payout is below zero")
        if record.has_pot and (
            any(award.asset != record.asset for award in due) or sum(award.amount for award in due) > record.held
        ):
            raise AssertionError("a match never draws on the house")
        for seat, asset, amount in due:
            if asset == record.asset:
                self._pay(seat, record.seats[seat].payable(amount), "payout")
            elif player := self._players[seat]:
                self._transfer(Account.HOUSE, player, amount, "prize", asset)
                things = record.seats[seat].things
                things[asset] = things.get(asset, 0) + amount

    def refund(self) -> None:
        """Give each seat what it has staked and not been paid. A match gives back only what it still holds."""
        record = self._record
        owed = [0 if seat.things else max(0, seat.staked - seat.paid) for seat in record.seats]
        held, total = record.held, sum(owed)
        for number, amount in enumerate(owed):
            self._pay(number, amount * held // total if record.has_pot and total > held else amount, "refund")

    def close(self) -> None:
        """Take what is still held: it was lost to the house, or is a match's fee."""
        taker = Account.FEES if self._record.has_pot else Account.BANK if self._record.on_bank else Account.HOUSE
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
            self._ledger.transfer(source, target, asset or record.asset, amount, kind, (record.id, record.transfers))
            record.transfers += 1
