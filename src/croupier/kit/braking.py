"""Wheels and strips that brake to a halt on a result drawn beforehand."""

from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil
from typing import Any

from croupier.core.chance import Chance
from croupier.core.memo import remembered
from croupier.core.motion import Key, Property, Track
from croupier.core.settings import setting

STEPS = 32
EDGE, MIDDLE = 46, 28  # hundredths of a pocket, from its centre
TICK_GAP_MS = 90


def brake_setting(default: float) -> Any:
    comment = "How it slows: 2 is steady, and higher holds its speed for longer, then creeps."
    return setting(default, comment, ge=1, le=10)


def near_miss_setting() -> Any:
    comment = "The share of spins that stop at a pocket's very edge. It never changes a result. 0 turns it off."
    return setting(0.3, comment, ge=0, le=1)


def resting_place(chance: Chance, near_miss: float) -> int:
    """Where in its pocket a spin stops. Draw it after the result."""
    if chance.cosmetic(1000) < _per_mille(near_miss):
        return EDGE if chance.cosmetic(2) else -EDGE
    return chance.cosmetic(2 * MIDDLE + 1) - MIDDLE


@remembered
def _per_mille(share: float) -> int:
    return ceil(Fraction(str(share)) * 1000)


@remembered
def _covered(brake: float) -> tuple[float, ...]:
    """The share of the way that is behind it after each step of time."""
    speeds = [(1 - ((step + 0.5) / STEPS) ** (brake / 2)) ** (brake / 2) for step in range(STEPS)]
    total = sum(speeds)
    return (0.0, *(way / total for way in accumulate(speeds)))


def braking(property: Property, start: float, end: float, at_ms: int, for_ms: int, brake: float) -> Track:
    keys = (
        Key(at_ms + for_ms * step // STEPS, round(start + (end - start) * share, 2))
        for step, share in enumerate(_covered(brake))
    )
    return Track(property, tuple(keys))


def ticks(track: Track, pocket: float) -> list[int]:
    """When a track crosses from one pocket to the next, as often as an ear can tell. Pockets are centred on 0."""
    times: list[int] = []
    for before, after in pairwise(track.keys):
        start, end = before.value / pocket, after.value / pocket
        left, reached = round(start), round(end)
        if left == reached:
            continue
        from_ms, for_ms, way = before.at_ms, after.at_ms - before.at_ms, end - start
        for edge in range(left, reached) if left < reached else range(reached, left):
            times.append(round(from_ms + for_ms * ((edge + 0.5 - start) / way)))
    heard: list[int] = []
    for at_ms in sorted(times):
        if not heard or at_ms - heard[-1] >= TICK_GAP_MS:
            heard.append(at_ms)
    return heard
