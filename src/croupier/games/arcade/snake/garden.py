"""The garden and the snake in it."""

from typing import TypeAlias

from msgspec import Struct

from croupier.core.game import Ms
from croupier.kit.arcade import Phase

Cell: TypeAlias = tuple[int, int]  # column, row

COLUMNS, ROWS = 9, 8
CELLS = tuple((column, row) for row in range(ROWS) for column in range(COLUMNS))
HEADINGS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}  # clockwise
FIRST_BODY = ((0, 4), (1, 4), (2, 4))
SLOWEST_STEP_MS, FASTEST_STEP_MS = 290, 200
QUICKER_PER_BERRY_MS = 3


def beside(cell: Cell, heading: str) -> Cell:
    across, down = HEADINGS[heading]
    return cell[0] + across, cell[1] + down


def is_turn(heading: str, to: str) -> bool:
    return (HEADINGS[heading][0] == 0) != (HEADINGS[to][0] == 0)


class Garden(Struct, frozen=True):
    """A step counts from its start: the head is in its new cell while players watch it slide there."""

    best: int
    phase: Phase = "title"
    body: tuple[Cell, ...] = FIRST_BODY  # from tail to head
    left_behind: Cell | None = None  # by the tail, in this step
    heading: str = "right"
    turns: tuple[str, ...] = ()  # asked for, and not yet taken
    berry: Cell | None = None
    ate_ms: Ms = 0  # when the head reached the last berry
    steps: int = 0
    go_ms: Ms = 0
    step_ms: Ms = 0
    arrive_ms: Ms = 0
    blocked: bool = False  # the way ahead is shut, and a turn can still save the snake
    ended_ms: Ms = 0

    @property
    def score(self) -> int:
        return len(self.body) - len(FIRST_BODY)

    @property
    def pace_ms(self) -> Ms:
        return max(FASTEST_STEP_MS, SLOWEST_STEP_MS - QUICKER_PER_BERRY_MS * self.score)

    @property
    def next_heading(self) -> str:
        return self.turns[0] if self.turns else self.heading

    @property
    def ahead(self) -> Cell:
        return beside(self.body[-1], self.next_heading)

    @property
    def full(self) -> bool:
        return len(self.body) == len(CELLS)

    def is_open(self, cell: Cell) -> bool:
        """The tail's cell is, as the tail moves on."""
        return 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS and cell not in self.body[1:]
