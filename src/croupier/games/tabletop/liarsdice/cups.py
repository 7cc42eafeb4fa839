"""The bids and the showdown as everyone sees them, and how likely a bid is."""

from bisect import bisect
from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import NamedTuple

from msgspec import Struct

from croupier.core.memo import remembered
from croupier.kit.tabletop.dice import FACES
from croupier.tabletop import Hand

LIFT_MS = 700
COUNT_MS = 1300
SHOWDOWN_MS = 4400


class Bid(NamedTuple):
    amount: int
    face: int
    seat: int = 0


class Showdown(Struct, frozen=True):
    caller: int
    loser: int
    dice: tuple[Hand, ...]
    at_ms: int


class Cups(Struct, frozen=True):
    counts: tuple[int, ...]  # each seat's dice
    rolled_ms: int = 0
    bids: tuple[Bid, ...] = ()
    showdown: Showdown | None = None

    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, count in enumerate(self.counts) if count)

    def from_seat(self, seat: int) -> int:
        """This seat, or else the next one that has dice."""
        return min(self.still_in(), key=lambda other: (other - seat) % len(self.counts))

    def raises(self) -> tuple[Bid, ...]:
        """More dice, or as many of a higher face. The least comes first."""
        every = _every_bid(sum(self.counts))
        return every[bisect(every, self.bids[-1]) :] if self.bids else every

    def open_faces(self) -> tuple[int, ...]:
        """The faces that can still be bid, rising. The least raises have them all."""
        return tuple(sorted([bid.face for bid in self.raises()[: len(FACES)]]))

    def face_in_hand(self, picked: int | None) -> int | None:
        """The face whose bids are on offer: the one picked, or else the last one bid, if it can still be raised."""
        faces = self.open_faces()
        usual = self.bids[-1].face if self.bids else 2
        return picked or (usual if usual in faces else min(faces, default=None))


@remembered
def _every_bid(dice: int) -> tuple[Bid, ...]:
    return tuple(Bid(amount, face) for amount in range(1, dice + 1) for face in FACES)


def matching(dice: Iterable[int], face: int, ones_wild: bool) -> int:
    return sum(die == face or (ones_wild and die == 1) for die in dice)


def likelihood(bid: Bid, hand: Hand, total: int, ones_wild: bool) -> Fraction:
    """The chance that a bid is true, to a player who knows only this hand."""
    needed, hidden = max(0, bid.amount - matching(hand, bid.face, ones_wild)), total - len(hand)
    good = matching(FACES, bid.face, ones_wild)
    ways = sum(comb(hidden, n) * good**n * (6 - good) ** (hidden - n) for n in range(needed, hidden + 1))
    return Fraction(ways, 6**hidden)
