"""The discs in the rack, and the fours that they make."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

COLUMNS, ROWS = 7, 6
LINES = tuple(
    tuple((row + step * down) * COLUMNS + column + step * across for step in range(4))
    for row in range(ROWS)
    for column in range(COLUMNS)
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
    if row + 3 * down < ROWS and 0 <= column + 3 * across < COLUMNS
)
LINES_THROUGH = tuple(tuple(line for line in LINES if cell in line) for cell in range(COLUMNS * ROWS))


class Disc(NamedTuple):
    seat: int
    cell: int
    at_ms: int


class Rack(Struct, frozen=True):
    discs: tuple[Disc, ...] = ()
    winning: tuple[int, ...] = ()

    def landings(self) -> dict[int, int]:
        """The lowest free cell of each open column."""
        lowest = list(range(COLUMNS * (ROWS - 1), COLUMNS * ROWS))
        for disc in self.discs:
            lowest[disc.cell % COLUMNS] -= COLUMNS
        return {column: cell for column, cell in enumerate(lowest) if cell >= 0}


def lined_up(cells: Collection[int], last: int) -> tuple[int, ...]:
    """Every cell of every four that runs through the last one."""
    fours = filter(set(cells).issuperset, LINES_THROUGH[last])
    return tuple(sorted({cell for line in fours for cell in line}))
