"""One hand as everyone sees it: what can be captured, and what the captures score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from croupier.core.game import Ms, Seat
from croupier.core.memo import remembered
from croupier.kit.cards.spanish import DECK, SUITS, number, suit
from croupier.tabletop import leader

PLAY = "play"  # `play <card>`, followed by the table's cards that it captures
FIFTEEN = 15
SEVEN_OF_COINS = 10 * SUITS.index("coins") + 6
COINS = frozenset(card for card in DECK if suit(card) == "coins")
SEVENS = frozenset(card for card in DECK if number(card) == 7)
COUNTED = ("cards", "coins", "seven-of-coins", "sevens")


class Play(Struct, frozen=True):
    """The last card played, for showing it."""

    seat: Seat
    card: int
    taken: tuple[int, ...]
    before: tuple[int, ...]  # the table's cards
    at_ms: Ms


class Deal(Struct, frozen=True):
    """One pass through the deck."""

    mano: Seat  # who plays first
    scores: tuple[int, ...]
    cards: tuple[int, ...] = ()  # on the table
    held: tuple[int, ...] = (0, 0)
    piles: tuple[tuple[int, ...], ...] = ((), ())
    sweeps: tuple[int, ...] = (0, 0)
    last_taker: Seat | None = None
    dealt_ms: Ms = 0
    play: Play | None = None
    counted: bool = False

    @property
    def to_deal(self) -> int:
        return len(DECK) - len(self.cards) - sum(self.held) - sum(map(len, self.piles))


class Line(NamedTuple):
    """One line of a hand's count, by seat."""

    name: str
    counts: tuple[int, ...]
    points: tuple[int, ...]


def value(card: int) -> int:
    """10, 11 and 12 count 8, 9 and 10."""
    return card % 10 + 1


def captures(card: int, cards: Sequence[int]) -> list[tuple[int, ...]]:
    """Every set of the table's cards that makes fifteen with this one, each in rising order."""

    def making(left: int, among: Sequence[int]) -> Iterator[tuple[int, ...]]:
        for place, first in enumerate(among):
            if value(first) == left:
                yield (first,)
            elif value(first) < left:
                yield from ((first, *rest) for rest in making(left - value(first), among[place + 1 :]))

    return list(making(FIFTEEN - value(card), sorted(cards)))


def plays(hand: Sequence[int], cards: Sequence[int]) -> list[tuple[int, ...]]:
    """Each legal play: a card, and then what it takes. A card that can capture must."""
    return [(card, *taken) for card in hand for taken in captures(card, cards) or [()]]


def written(play: Sequence[int]) -> str:
    return " ".join((PLAY, *map(str, play)))


def counts(pile: Sequence[int]) -> tuple[int, ...]:
    """In the order of `COUNTED`."""
    return len(pile), len(COINS.intersection(pile)), int(SEVEN_OF_COINS in pile), len(SEVENS.intersection(pile))


def count(deal: Deal) -> list[Line]:
    lines = map(_line, COUNTED, zip(*map(counts, deal.piles), strict=True))
    return [*lines, Line("sweeps", deal.sweeps, deal.sweeps)]


@remembered
def _line(name: str, row: tuple[int, ...]) -> Line:
    return Line(name, row, tuple(int(seat in leader(row)) for seat in range(2)))
