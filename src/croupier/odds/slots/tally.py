"""Running totals over rounds. They are whole numbers, so they add up the same in any order."""

from bisect import bisect_right
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

BAND_EDGES = (1, 2, 5, 10, 20, 50, 100, 250, 1000)
"""In stakes. A band runs from its edge to just under the next; no win at all has a band of its own."""
BAND_NAMES = (
    "no win",
    f"under {BAND_EDGES[0]}x",
    *(f"{low}x to under {high}x" for low, high in pairwise(BAND_EDGES)),
    f"{BAND_EDGES[-1]}x or more",
)


@dataclass(frozen=True)
class Band:
    """One size of win."""

    name: str
    chance: float
    rtp: float
    """Its part of the return."""


@dataclass
class Peak:
    """The highest value so far, and how often it came."""

    value: int = 0
    times: int = 0

    def add(self, value: int, times: int) -> None:
        if value >= self.value:
            self.times = times + (self.times if value == self.value else 0)
            self.value = value


@dataclass
class Tally:
    stake: int
    """In units, like every amount here."""
    hits: int = 0
    squares: int = 0
    band_rounds: list[int] = field(default_factory=lambda: [0] * len(BAND_NAMES))
    band_units: list[int] = field(default_factory=lambda: [0] * len(BAND_NAMES))
    top_round: Peak = field(default_factory=Peak)
    top_spin: Peak = field(default_factory=Peak)

    def add(self, won: int, times: int) -> None:
        band = 1 + bisect_right(BAND_EDGES, won // self.stake) if won else 0
        self.band_rounds[band] += times
        self.band_units[band] += won * times
        self.squares += won * won * times
        self.top_round.add(won, times)

    def merge(self, other: "Tally") -> None:
        self.hits += other.hits
        self.squares += other.squares
        for band in range(len(BAND_NAMES)):
            self.band_rounds[band] += other.band_rounds[band]
            self.band_units[band] += other.band_units[band]
        self.top_round.add(other.top_round.value, other.top_round.times)
        self.top_spin.add(other.top_spin.value, other.top_spin.times)

    @property
    def rounds(self) -> int:
        return sum(self.band_rounds)

    @property
    def rtp(self) -> Fraction:
        return Fraction(sum(self.band_units), self.rounds * self.stake)

    @property
    def variance(self) -> Fraction:
        return Fraction(self.squares, self.rounds * self.stake**2) - self.rtp**2

    def bands(self) -> tuple[Band, ...]:
        return tuple(
            Band(name, rounds / self.rounds, units / (self.rounds * self.stake))
            for name, rounds, units in zip(BAND_NAMES, self.band_rounds, self.band_units, strict=True)
        )
