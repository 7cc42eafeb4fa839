"""A run of boards, and how each level is dealt."""

from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple

from msgspec import Struct

from croupier.core.chance import Chance

SIDE = 5
CELLS = range(SIDE * SIDE)
LINES = (
    *(CELLS[SIDE * row : SIDE * (row + 1)] for row in range(SIDE)),
    *(CELLS[column::SIDE] for column in range(SIDE)),
)
ZAPPER = 0
MAX_REDEALS = 1000
REVEAL_MS = 1300

Phase = Literal["title", "playing", "cleared", "zapped", "topped", "over"]


class Mix(NamedTuple):
    """The other cards are ones."""

    twos: int
    threes: int
    zappers: int

    @property
    def worth(self) -> int:
        return prod((2,) * self.twos + (3,) * self.threes)


LEVELS = (
    (Mix(3, 1, 6), Mix(0, 3, 6), Mix(5, 0, 6), Mix(2, 2, 6), Mix(4, 1, 6)),
    (Mix(1, 3, 7), Mix(6, 0, 7), Mix(3, 2, 7), Mix(0, 4, 7), Mix(5, 1, 7)),
    (Mix(2, 3, 8), Mix(7, 0, 8), Mix(4, 2, 8), Mix(1, 4, 8), Mix(6, 1, 8)),
    (Mix(3, 3, 8), Mix(0, 5, 8), Mix(8, 0, 10), Mix(5, 2, 10), Mix(2, 4, 10)),
    (Mix(7, 1, 10), Mix(4, 3, 10), Mix(1, 5, 10), Mix(9, 0, 10), Mix(6, 2, 10)),
    (Mix(3, 4, 10), Mix(0, 6, 10), Mix(8, 1, 10), Mix(5, 3, 10), Mix(2, 5, 10)),
    (Mix(7, 2, 10), Mix(4, 4, 10), Mix(1, 6, 10), Mix(9, 1, 10), Mix(6, 3, 10)),
    (Mix(0, 7, 10), Mix(8, 2, 10), Mix(5, 4, 10), Mix(2, 6, 10), Mix(7, 3, 10)),
)


class Clue(NamedTuple):
    total: int
    zappers: int


class Flip(NamedTuple):
    cell: int
    card: int
    at_ms: int


class Progress(Struct, frozen=True):
    """All that the player knows."""

    phase: Phase = "title"
    level: int = 0
    bank: int = 0
    prize: int = 0
    best: int = 0
    clues: tuple[Clue, ...] = ()  # the rows, then the columns
    flips: tuple[Flip, ...] = ()
    notes: tuple[int, ...] = (0,) * len(CELLS)  # a bit for each kind of card
    pencil: int | None = None  # the kind of card that a press notes, instead of flipping
    shown: tuple[int, ...] = ()  # every card, once the board is decided
    dealt_ms: int = 0
    changed_ms: int = 0

    @property
    def worth(self) -> int:
        return prod(flip.card for flip in self.flips) if self.flips else 0

    def hidden(self) -> list[int]:
        flipped = {flip.cell for flip in self.flips}
        return [cell for cell in CELLS if cell not in flipped]


class Run(Struct, frozen=True):
    progress: Progress
    cards: tuple[int, ...] = ()


def clues_of(cards: Sequence[int]) -> tuple[Clue, ...]:
    lines = ([cards[cell] for cell in line] for line in LINES)
    return tuple(Clue(sum(line), line.count(ZAPPER)) for line in lines)


def deal(level: int, chance: Chance) -> tuple[int, ...]:
    """A board is dealt again if more than half of its twos and threes lie in lines without a zapper."""
    mix = chance.choice(LEVELS[level - 1])
    cards = [2] * mix.twos + [3] * mix.threes + [ZAPPER] * mix.zappers + [1] * (len(CELLS) - sum(mix))
    for _ in range(MAX_REDEALS):
        cards = chance.shuffled(cards)
        safe = {cell for line, clue in zip(LINES, clues_of(cards), strict=True) if not clue.zappers for cell in line}
        if 2 * sum(cards[cell] > 1 for cell in safe) <= mix.twos + mix.threes:
            break
    return tuple(cards)
