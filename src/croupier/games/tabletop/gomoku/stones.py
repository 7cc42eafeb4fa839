"""The stones and their lines. A side's stones are one bit for each point. A window is five points in a line."""

from functools import cache

from msgspec import Struct

from croupier.kit.tabletop.grid import cells_of

FIVE = 5
FINEST_PRESSED = 11  # on a larger board the points are closer than a finger is wide
STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Stones(Struct, frozen=True):
    size: int
    played: tuple[int, ...] = ()  # the points in the order of play, so black's are at the even places
    winning: tuple[int, ...] = ()

    def sides(self) -> tuple[int, int]:
        """The bits of the side to move, and the other's."""
        turn = len(self.played) % 2
        return sum(1 << p for p in self.played[turn::2]), sum(1 << p for p in self.played[1 - turn :: 2])

    def free(self) -> list[int]:
        return sorted(set(range(self.size**2)).difference(self.played))

    def beside(self) -> list[int]:
        """The free points next to a stone. On an empty board, the centre."""
        taken = {divmod(point, self.size) for point in self.played}
        near = {(row + down, column + right) for row, column in taken for down in (-1, 0, 1) for right in (-1, 0, 1)}
        centre = self.size // 2 * (self.size + 1)
        return [point for point in self.free() if divmod(point, self.size) in near] or [centre]


@cache
def windows(size: int) -> tuple[int, ...]:
    return tuple(
        sum(1 << (row + down * n) * size + column + right * n for n in range(FIVE))
        for down, right in STEPS
        for row in range(size - down * (FIVE - 1))
        for column in range(size)
        if 0 <= column + right * (FIVE - 1) < size
    )


@cache
def _windows_through(size: int, point: int) -> tuple[int, ...]:
    return tuple(window for window in windows(size) if window >> point & 1)


def fives(size: int, own: int, point: int) -> tuple[int, ...]:
    """The points of every five that a stone on this point gives this side."""
    found, own = 0, own | 1 << point
    for window in _windows_through(size, point):
        if window & own == window:
            found |= window
    return cells_of(found)


def covered(size: int, own: int, other: int, count: int) -> int:
    """The points of every window that holds `count` of this side's stones and none of the other's."""
    found = 0
    for window in windows(size):
        if (window & own).bit_count() == count and not window & other:
            found |= window
    return found


def completing(size: int, own: int, other: int) -> tuple[int, ...]:
    """The free points that give this side five in a line."""
    return cells_of(covered(size, own, other, FIVE - 1) & ~own)
