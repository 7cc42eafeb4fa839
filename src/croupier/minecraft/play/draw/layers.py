"""Displays that share a plane flicker where they overlap, so each node lies just above those that it covers."""

from collections.abc import Iterable
from functools import cache
from math import ceil, floor
from typing import TypeAlias

Bounds: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

GRID = 128
WIDE_STEPS, WIDE_STEP, NARROW_STEP, DEEPEST = 16, 0.002, 0.0004, 0.058


def depth_of(layer: int) -> float:
    """In blocks. Steps shrink in a tall pile, which would otherwise stand out from the board."""
    if layer <= WIDE_STEPS:
        return layer * WIDE_STEP
    return min(WIDE_STEPS * WIDE_STEP + (layer - WIDE_STEPS) * NARROW_STEP, DEEPEST + layer * 0.00003)


def footprint(bounds: Bounds, shift: int) -> int:
    """One bit for each square unit that is touched. Whatever lies off the grid counts as on its edge."""
    left, top = (min(max(floor(edge + 0.01) + shift, 0), GRID - 1) for edge in bounds[:2])
    right, bottom = (min(ceil(edge - 0.01) + shift, GRID) for edge in bounds[2:])
    return _column(max(bottom - top, 1)) * ((1 << max(right - left, 1)) - 1) << top * GRID + left


def pile(things: Iterable[tuple[int, int]]) -> tuple[list[int], int]:
    """From each thing's footprint and thickness, the layer that it starts on, and the height of the pile."""
    taken: list[int] = []
    starts = []
    for area, thickness in things:
        start = len(taken)
        while start and not taken[start - 1] & area:
            start -= 1
        starts.append(start)
        if thickness:
            taken += [0] * (start + thickness - len(taken))
            taken[start + thickness - 1] |= area
    return starts, len(taken)


@cache
def _column(rows: int) -> int:
    return sum(1 << row * GRID for row in range(rows))
