"""What is stored of a round, and what its payouts come to. The house and the verifier share the arithmetic."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Raw, Struct

from croupier.core.game import MAIN, Payout, Pot, Prize, Setup, Stake, Times
from croupier.core.playthrough import Entry
from croupier.house.money.slip import Slip

Ending: TypeAlias = Literal["", "played", "void"]

RESTORED = -1  # the version of a round that came back from a backup. No game has it, so the round is refunded.


class SeatRecord(Struct, omit_defaults=True):
    """One seat's player and money."""

    player: int  # 0 for a bot
    name: str
    stakes: dict[str, int] = {}  # minor units, by the stake's name
    paid: int = 0  # in the round's own asset, refunds included
    things: dict[str, int] = {}  # other prizes
    left: bool = False
    keeps_fee: bool = False
    fee_percent: Fraction | None = None  # of this seat's rank, in place of the round's
    max_win: int = 0  # where wins are capped: the most that it is paid
    top: int = 0  # under the bank: the most that it can be paid
    slip: Slip | None = None  # the bet that AGAIN repeats
    again: str = ""  # format 1 kept that bet as a command line

    @property
    def can_repeat(self) -> bool:
        return bool(self.slip or self.again)

    def payable(self, amount: int) -> int:
        """How much of a further win is paid."""
        return max(0, min(amount, self.max_win - self.paid)) if self.max_win else amount

    @property
    def staked(self) -> int:
        return sum(self.stakes.values())


class RoundRecord(Struct, omit_defaults=True):
    """All that is stored of a round."""

    id: int
    game: str
    version: int
    config: str  # its hash
    asset: str
    decimals: int
    server_seed: bytes
    seats: list[SeatRecord]
    client_seed: str = ""
    fee_percent: Fraction | None = None  # set for a match, and only for one
    practice: bool = False
    setup: Setup | None = None  # None while it waits for players
    journal: list[Entry] = []
    moves_paged: int = 0  # of an open round: how many earlier moves are stored apart, and missing from its row
    has_journal: bool = True  # False for a screen that was clicked through at length and never played
    state: Raw = Raw(b"null")
    cursor: int = 0
    step_ms: int = 0  # the time of the latest move or wake
    clock_ms: int = 0
    banked: Sequence[Prize] = ()  # kept apart from the state, which a later release may be unable to read
    payouts_made: int = 0
    transfers: int = 0
    held: int = 0
    on_bank: bool = False  # the house bank pays it and takes its losses
    reserved: int = 0  # the part of `held` that is the bank's
    paused: bool = False
    ending: Ending = ""
    ended_ms: int = 0
    void_reason: str = ""

    @property
    def has_pot(self) -> bool:
        """Whether the players stake against each other, so that the house pays nothing."""
        return self.fee_percent is not None


class Award(NamedTuple):
    seat: int
    asset: str
    amount: int


def stake_amount(record: RoundRecord, seat: int, stake: Stake) -> int:
    if stake.of_main is None:
        return int(stake.amount * 10**record.decimals)
    return record.seats[seat].stakes.get(MAIN, 0) * stake.of_main.numerator // stake.of_main.denominator


def awards(record: RoundRecord, payout: Payout) -> Iterator[Award]:
    """What a payout comes to for each seat. Multiples stay exact until here, and are rounded down once."""
    seats = payout.winners if isinstance(payout, Pot) else (payout.seat,)
    if seats and (len(set(seats)) < len(seats) or min(seats) < 0 or max(seats) >= len(record.seats)):
        raise ValueError(f"{payout} does not name seats of this round")
    if isinstance(payout, Times):
        stake = record.seats[payout.seat].stakes.get(payout.stake, 0)
        yield Award(payout.seat, record.asset, stake * payout.multiple.numerator // payout.multiple.denominator)
    elif isinstance(payout, Prize):
        units = 1 if payout.asset else 10**record.decimals
        yield Award(payout.seat, payout.asset or record.asset, payout.quantity * units)
    else:
        yield from _pot_awards(record, payout)


def after_fee(record: RoundRecord, winner: SeatRecord, pot: int) -> int:
    """What a pot is worth to that seat."""
    percent = 0 if winner.keeps_fee else record.fee_percent if winner.fee_percent is None else winner.fee_percent
    return pot - int(pot * (percent or 0) / 100)


def _pot_awards(record: RoundRecord, pot: Pot) -> Iterator[Award]:
    if not pot.winners:
        yield from (Award(number, record.asset, seat.staked) for number, seat in enumerate(record.seats))
        return
    whole = sum(seat.staked for seat in record.seats)
    weights = pot.shares or (1,) * len(pot.winners)
    if min(weights) <= 0:
        raise ValueError(f"{pot} gives a winner no share")
    left = whole
    for place, (number, weight) in enumerate(sorted(zip(pot.winners, weights, strict=True))):
        total = after_fee(record, record.seats[number], whole)
        odd = total - sum(total * each // sum(weights) for each in weights)  # these units go to the lowest seats
        amount = min(left, total * weight // sum(weights) + (place < odd))
        left -= amount
        yield Award(number, record.asset, amount)
