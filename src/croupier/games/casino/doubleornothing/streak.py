"""A run of doubles. A spin is drawn only once it cannot be called off, so nothing here is secret."""

from typing import Literal

from msgspec import Struct


class Streak(Struct, frozen=True):
    item: str
    count: int
    most_wins: int
    phase: Literal["waiting", "spinning", "lost", "taken"] = "waiting"
    wins: int = 0
    leaving: bool = False  # take whatever the running spin leaves
    doubles: bool = False  # the result of the latest spin
    came_from: int = 0  # where the strip stood before it, in hundredths of a tile
    resting_place: int = 0
    spun_ms: int | None = None
    ended_ms: int = 0


class StreakView(Struct, frozen=True):
    streak: Streak
    seated: bool
