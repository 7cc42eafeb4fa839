"""The field as the house knows it and as a player sees it, and what clearing it pays."""

from fractions import Fraction
from math import comb
from typing import Literal

from msgspec import Struct

SIDE = 5
TILES = SIDE * SIDE

Ending = Literal["", "mine", "cashed-out", "refunded"]


class Field(Struct, frozen=True):
    mines: tuple[int, ...]
    most_safe: int  # revealing this many cashes out
    revealed: tuple[tuple[int, int], ...] = ()  # each tile with the time it was turned
    ending: Ending = ""
    ended_ms: int = 0


class FieldView(Struct, frozen=True):
    playing: bool
    mine_count: int
    revealed: tuple[tuple[int, int], ...]
    mines: tuple[int, ...]  # empty until the round ends
    ending: Ending
    ended_ms: int
    multiple: Fraction
    next_multiple: Fraction | None


def survival(mines: int, safe: int) -> Fraction:
    return Fraction(comb(TILES - mines, safe), comb(TILES, safe))


def multiple(rtp_percent: Fraction, mines: int, safe: int) -> Fraction:
    """The edge is taken once, so every stopping point returns the same."""
    return rtp_percent / 100 / survival(mines, safe) if safe else Fraction(1)


def ladder(rtp_percent: Fraction, mines: int) -> tuple[Fraction, ...]:
    """The multiple after each number of safe tiles."""
    return tuple(multiple(rtp_percent, mines, safe) for safe in range(TILES - mines + 1))
