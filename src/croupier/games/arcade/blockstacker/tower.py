"""The tower so far, and the row that slides above it."""

from typing import Literal

from msgspec import Struct

from croupier.core.game import Ms

COLUMNS = 7
WIDEST = (3, 3, 2, 2, 1, 1, 1, 1)  # by row
ROWS = len(WIDEST)


class Slider(Struct, frozen=True):
    """A row that bounces between the walls."""

    width: int
    from_ms: Ms
    step_ms: Ms
    head_start: int  # in steps, so that stopping at once is no way to win

    @property
    def lap(self) -> list[int]:
        """Its first column after each step, there and back."""
        last = COLUMNS - self.width
        lap = [*range(last), *range(last, 0, -1)]
        return lap[self.head_start :] + lap[: self.head_start]

    def columns(self, at_ms: Ms) -> range:
        lap = self.lap
        first = lap[max(0, at_ms - self.from_ms) // self.step_ms % len(lap)]
        return range(first, first + self.width)


class Tower(Struct, frozen=True):
    best: int
    phase: Literal["title", "sliding", "landing", "choosing", "over"] = "title"
    started_ms: Ms | None = None
    rows: tuple[tuple[int, ...], ...] = ()  # the columns of each, from the bottom
    slider: Slider | None = None
    stopped_ms: Ms = 0
    stopped_row: int = 0
    fallen: tuple[int, ...] = ()  # the columns that overhung at that stop
    changed_ms: Ms = 0  # when the phase began
    prize: int = 0

    @property
    def missed(self) -> bool:
        return bool(self.fallen) and self.stopped_row == len(self.rows)
