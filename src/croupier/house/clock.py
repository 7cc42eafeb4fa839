"""Time comes from outside, so that tests and simulations can drive it by hand."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

ID_EPOCH_MS = 1_767_225_600_000  # 2026
NODES = 256


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970. It never goes back."""

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Timer: ...


class SystemClock:
    def __init__(self) -> None:
        self._offset_ms = round((time.time() - time.monotonic()) * 1000)

    def now(self) -> int:
        return int(time.monotonic() * 1000) + self._offset_ms

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(delay_ms, 1) / 1000, callback)


class Ids:
    """Ids rise with time, so new rows land at the end of their tables. The low byte is the process's number."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.node = 0
        self.latest = 0

    def next(self) -> int:
        self.latest = max(self.latest // NODES + 1, (self._clock.now() - ID_EPOCH_MS) << 12) * NODES + self.node
        return self.latest
