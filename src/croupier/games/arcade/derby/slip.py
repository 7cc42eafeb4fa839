"""A field of racers, the bet on it, and the odds."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import Literal

from msgspec import Struct

RACERS, STEP = 6, 10
CHANGES = (STEP, 10 * STEP, 100 * STEP)  # by which a bet is raised or lowered
TIERS = tuple(Fraction(tenths, 10) for tenths in (11, 12, 13, 15, 20, 30))
BACKED_RETURN = Fraction(95, 100)
BACKED_CHANCES = tuple(BACKED_RETURN / tier for tier in TIERS)
# Whole numbers in proportion to 1 divided by the odds.
WEIGHTS = tuple(int(lcm(*(each.numerator for each in TIERS)) / tier) for tier in TIERS)


class Slip(Struct, frozen=True):
    tiers: tuple[int, ...]  # by lane; they may repeat
    phase: Literal["betting", "racing", "paid", "left"] = "betting"
    racer: int = 0
    bet: int = STEP
    winner: int = 0  # drawn once the bet is taken
    story: int = 0
    moved_ms: int = 0


def fair_chances(tiers: Sequence[int]) -> tuple[Fraction, ...]:
    total = sum(WEIGHTS[tier] for tier in tiers)
    return tuple(Fraction(WEIGHTS[tier], total) for tier in tiers)


def chances_if_backed(tiers: Sequence[int], fair: bool) -> tuple[Fraction, ...]:
    """What the slip shows for each lane. Only in a fair field do they add up to 1."""
    return fair_chances(tiers) if fair else tuple(BACKED_CHANCES[tier] for tier in tiers)


def race_chances(slip: Slip, fair: bool) -> tuple[Fraction, ...]:
    """Each lane's chance in this race. The others share what the backed racer leaves, as in a fair field."""
    weights, backed = [WEIGHTS[tier] for tier in slip.tiers], chances_if_backed(slip.tiers, fair)[slip.racer]
    rest = (1 - backed) / (sum(weights) - weights[slip.racer])
    return tuple(backed if lane == slip.racer else rest * weight for lane, weight in enumerate(weights))


def odds(tiers: Sequence[int], rtp_percent: Fraction | None) -> tuple[Fraction, ...]:
    if rtp_percent is None:
        return tuple(TIERS[tier] for tier in tiers)
    return tuple(rtp_percent / 100 / chance for chance in fair_chances(tiers))
