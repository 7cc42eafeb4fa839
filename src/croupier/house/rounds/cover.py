"""Covering rounds from the house bank, so that each holds the most that it could pay."""

from collections import Counter
from collections.abc import Mapping

from croupier.core.chance import FairChance
from croupier.core.game import Exposure, Setup
from croupier.core.refusal import Refusal
from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import GameEntry
from croupier.house.money.bank import Bank
from croupier.house.money.limits import Limits
from croupier.house.money.record import RoundRecord, SeatRecord, awards
from croupier.house.money.terms import Terms
from croupier.house.players.player import Player
from croupier.house.rounds.round import Round

SPARE_STAKES = 20  # a reservation that is this many stakes too large goes back before the round ends


class Cover:
    """Checks what a stake could cost the house, and keeps that much of the bank's money in its round."""

    def __init__(self, assets: Assets, limits: Limits, bank: Bank) -> None:
        self._assets = assets
        self._limits = limits
        self._bank = bank

    # Before a stake is taken

    def draws_on_bank(self, asset: str) -> bool:
        return self._bank.covers(asset)

    def most_win(self, entry: GameEntry, asset: str, terms: Terms, stake: int) -> int:
        """What a new round may pay. A game that cannot be cashed out gets no more than the bank can reserve now."""
        most = terms.most_win(stake)
        if self._bank.covers(asset) and not entry.game.traits.cashes_out:
            return min(most, stake + self._bank.free(asset))
        return most

    def check_opening(
        self, entry: GameEntry, asset: str, terms: Terms, stakes: Mapping[str, int], setup: Setup
    ) -> None:
        """Refuse opening stakes that could win more than the limits allow, or than the bank can reserve."""
        game, total, decimals = entry.game, sum(stakes.values()), self._assets.decimals(asset)
        top = game.top_payout(setup, stakes, 10**decimals)
        self._limits.check_bank_maximum(terms, asset, total)
        self._limits.check_top_win(terms, asset, total, top)
        if not self._bank.covers(asset):
            return
        needed = min(top or terms.most_win(total), terms.most_win(total))
        if game.traits.cashes_out and (step := game.exposure(game.start(setup, FairChance(b"", "")), 0, True)):
            record = RoundRecord(0, "", 0, "", asset, decimals, b"", [SeatRecord(0, "", dict(stakes))])
            needed = min(needed, _amounts(record, step)[0])
        self._check_free(asset, needed - total)

    def check_addition(self, round: Round, seat: int, player: Player, name: str, amount: int) -> None:
        """The same for a stake that comes with a move. Outside the arcade, the opening stake has allowed for it."""
        record, entry = round.record, round.entry
        held, terms = record.seats[seat], self._limits.terms(player, entry, record.asset)
        is_price = entry.listing.stake == "offered"
        if is_price and amount:
            self._limits.check_stake(terms, record.asset, amount)
        if not (record.on_bank or (is_price and (terms.has_win_limit or self._bank.covers(record.asset)))):
            return
        if round.play and entry.game.traits.cashes_out:
            step = entry.game.exposure(round.play.state, round.now(), True)
            if step and self._bank.covers(record.asset):
                self._check_free(record.asset, _amounts(record, step)[seat] - record.reserved)
            return
        top = round.top_payout(seat, held.stakes | {name: held.stakes.get(name, 0) + amount})
        if is_price:
            self._limits.check_top_win(terms, record.asset, max(1, held.staked + amount), top)
        if self._bank.covers(record.asset):
            top = min(top or terms.most_win(held.staked + amount), held.max_win or terms.most_win(held.staked + amount))
            self._check_free(record.asset, top - held.top - (0 if is_price else amount))

    def _check_free(self, asset: str, amount: int) -> None:
        if amount > self._bank.free(asset):
            raise Refusal("bank-busy")

    # During a round

    def staked(self, round: Round, seat: int) -> None:
        """Note what a seat can win, now that it has staked, and reserve that. The checks above have passed."""
        record, player = round.record, round.players[seat]
        if record.has_pot or player is None:
            return
        held, terms = record.seats[seat], self._limits.terms(player, round.entry, record.asset)
        if not (terms.caps_wins or record.on_bank or self._bank.covers(record.asset)):
            return
        if not record.on_bank and self._bank.covers(record.asset):
            # A round that has paid or been paid under the house's own account stays with that.
            record.on_bank = not any(each.paid or (each.staked and each is not held) for each in record.seats)
        top, most = round.top_payout(seat), terms.most_win(held.staked)
        # A game that does not say what it can pay is held to the limit too, or the bank could not cover it.
        is_capped = terms.caps_wins and top > most if top else terms.caps_wins or record.on_bank
        if is_capped and terms.has_win_limit and not held.max_win:
            held.max_win = most
            round.seats_changed()
        held.top = min(top or most, held.max_win) if held.max_win else top or most

    def fit(self, round: Round, now: int, mover: int | None = None) -> bool:
        """Bring the reservation to what the round could pay next. False if the bank cannot cover that.

        `mover` is a seat that is about to move.
        """
        record, asset = round.record, round.record.asset
        round.covered_ms = None
        if not self._bank.covers(asset):  # it has been switched off, and the house's own account pays what is missing
            return True
        tops = self._tops(round, now, mover)
        if tops is None:
            return False
        is_priced = round.entry.listing.stake == "offered"  # a voided arcade round pays its prizes and its price
        owed = (
            (top + seat.staked if is_priced else max(top, seat.staked)) - seat.paid
            for top, seat in zip(tops, record.seats, strict=True)
        )
        missing = sum(max(0, each) for each in owed) - record.held
        if missing > self._bank.free(asset):
            return False
        if missing < 0:
            spare = min(-missing, record.reserved)
            missing = -spare if spare > SPARE_STAKES * sum(seat.staked for seat in record.seats) else 0
        if missing:
            self._bank.reserve(asset, missing)
            round.purse.reserve(missing)
        return True

    def close(self, round: Round) -> None:
        """Tell the bank what comes back to it from a round that has been paid."""
        self._bank.settle(round.record.asset, round.record.reserved, round.record.held)

    def _tops(self, round: Round, now: int, mover: int | None) -> list[int] | None:
        """The most that each seat may come to be paid. None if the next step would pass the win limit."""
        record, play = round.record, round.play
        tops = [seat.top for seat in record.seats]
        exposure = play.game.exposure(play.state_for(mover), now, mover is not None) if play else None
        if exposure is None:
            return tops
        round.covered_ms = exposure.until_ms
        step = _amounts(record, exposure)
        if round.entry.listing.stake == "offered":  # elsewhere the game keeps to `Setup.cap` by itself
            terms = self._limits.terms(round.players[0], round.entry, record.asset)
            if step[0] > terms.most_win(record.seats[0].staked):
                return None
        return [min(top, step[seat]) for seat, top in enumerate(tops)]


def _amounts(record: RoundRecord, exposure: Exposure) -> Counter[int]:
    """What an exposure comes to for each seat, in the round's own currency."""
    amounts: Counter[int] = Counter()
    for payout in exposure.payouts:
        for seat, asset, amount in awards(record, payout):
            amounts[seat] += amount if asset == record.asset else 0
    return amounts
