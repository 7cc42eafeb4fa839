"""A flight and its arithmetic. Heights are whole hundredths: 250 is a multiplier of 2.5."""

import math
from decimal import Context, Decimal
from fractions import Fraction
from typing import Literal

from msgspec import Struct

GROUND, LOWEST = 100, 101
DRAWS = 2**52
DECIMALS = Context(prec=30)  # unlike float exp and log, the same on every platform

Phase = Literal["pad", "flying", "crashed", "cashed-out", "refunded"]


class Flight(Struct, frozen=True):
    point: int  # the last height that it reaches
    limit: int  # reaching this cashes out
    automatic: bool  # the player chose the limit
    recent: tuple[int, ...]
    phase: Phase = "pad"
    taken: int = 0
    ended_ms: int = 0


class FlightView(Struct, frozen=True):
    seated: bool
    phase: Phase
    target: int  # 0 without one
    recent: tuple[int, ...]
    point: int  # 0 until the round ends
    taken: int
    ended_ms: int


def crash_point(rtp_percent: Fraction, draw: int, top: int) -> int:
    """Height h is reached by a share rtp / h of all draws."""
    return max(GROUND, min(top, math.floor(rtp_percent * DRAWS / (draw + 1))))


def height_after(ms: int, growth: float) -> int:
    return int(DECIMALS.multiply(DECIMALS.exp(DECIMALS.multiply(Decimal(str(growth)), Decimal(ms) / 1000)), 100))


def ms_to(height: int, growth: float) -> int:
    """The first millisecond after lift-off at which it is this high."""
    return math.ceil(DECIMALS.divide(DECIMALS.ln(Decimal(height) / 100), Decimal(str(growth)) / 1000))
