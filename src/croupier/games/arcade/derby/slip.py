"""A field of racers, the bet on it, and the odds."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from croupier.kit.weights import shares

RACERS, STEP = 6, 10
TIERS = tuple(Fraction(tenths, 10) for tenths in (11, 12, 13, 15, 20, 30))


class Slip(Struct, frozen=True):
    tiers: tuple[int, ...]  # by lane; they may repeat
    phase: Literal["betting", "racing", "paid", "left"] = "betting"
    racer: int = 0
    bet: int = STEP
    winner: int = 0  # drawn once the bet is taken
    story: int = 0
    moved_ms: int = 0


def chances(tiers: Sequence[int]) -> tuple[Fraction, ...]:
    return shares([1 / TIERS[tier] for tier in tiers])


def odds(tiers: Sequence[int], rtp_percent: Fraction | None) -> tuple[Fraction, ...]:
    if rtp_percent is None:
        return tuple(TIERS[tier] for tier in tiers)
    return tuple(rtp_percent / 100 / chance for chance in chances(tiers))
