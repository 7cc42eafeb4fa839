"""What is stored of a round, and what its payouts come to. The house and the verifier share the arithmetic."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Raw, Struct

from croupier.core.game import MAIN, Payout, Pot, Prize, Setup, Stake, Times
from croupier.core.playthrough import Entry

Ending: TypeAlias = Literal["", "played", "void"]

RESTORED = -1  # the version of a round that came back from a backup. No game has it, so the round is refunded.


class SeatRecord(Struct, omit_defaults=True):
    player: int  # 0 for a bot
    name: str
    stakes: dict[str, int] = {}  # minor units, by the stake's name
    paid: int = 0  # in the round's own asset, refunds included
    things: dict[str, int] = {}  # other prizes
    left: bool = False
    keeps_fee: bool = False
    again: str = ""  # the command that repeats this bet

    @property
    def staked(self) -> int:
        return sum(self.stakes.values())


class RoundRecord(Struct, omit_defaults=True):
    id: int
    game: str
    version: int
    config: str  # its hash
    asset: str
    decimals: int
    server_seed: bytes
    seats: list[SeatRecord]
    client_seed: str = ""
    fee_percent: Fraction | None = None
    practice: bool = False
    setup: Setup | None = None  # None while it waits for players
    journal: list[Entry] = []
    state: Raw = Raw(b"null")
    cursor: int = 0
    step_ms: int = 0  # the time of the latest move or wake
    clock_ms: int = 0
    banked: Sequence[Prize] = ()  # kept apart from the state, which a later release may be unable to read
    payouts_made: int = 0
    transfers: int = 0
    held: int = 0
    paused: bool = False
    ending: Ending = ""
    ended_ms: int = 0


class Award(NamedTuple):
    seat: int
    asset: str
    amount: int


def stake_amount(record: RoundRecord, seat: int, stake: Stake) -> int:
    if stake.of_main is None:
        return int(stake.amount * 10**record.decimals)
    return record.seats[seat].stakes.get(MAIN, 0) * stake.of_main.numerator // stake.of_main.denominator


def awards(record: RoundRecord, payout: Payout) -> Iterator[Award]:
    """Multiples stay exact until here, and are rounded down once."""
    if isinstance(payout, Times):
        stake = record.seats[payout.seat].stakes.get(payout.stake, 0)
        yield Award(payout.seat, record.asset, stake * payout.multiple.numerator // payout.multiple.denominator)
    elif isinstance(payout, Prize):
        units = 1 if payout.asset else 10**record.decimals
        yield Award(payout.seat, payout.asset or record.asset, payout.quantity * units)
    else:
        yield from _pot_awards(record, payout)


def _pot_awards(record: RoundRecord, pot: Pot) -> Iterator[Award]:
    if not pot.winners:
        yield from (Award(number, record.asset, seat.staked) for number, seat in enumerate(record.seats))
        return
    whole = sum(seat.staked for seat in record.seats)
    after_fee = whole - int(whole * (record.fee_percent or 0) / 100)
    for place, number in enumerate(sorted(pot.winners)):
        share, odd = divmod(whole if record.seats[number].keeps_fee else after_fee, len(pot.winners))
        yield Award(number, record.asset, share + (place < odd))
