"""The clock that rounds run by."""

from collections.abc import Callable

from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer


class PlayClock:
    """A steady clock that stands still while the database is down, since nobody can move then."""

    def __init__(self, clock: Clock, committer: Committer) -> None:
        self._clock = clock
        self.now: Callable[[], int] = clock.now
        committer.on_failure.append(self._stop)
        committer.on_recovery.append(self._start)

    def _stop(self) -> None:
        stopped_ms = self.now()
        self.now = lambda: stopped_ms

    def _start(self) -> None:
        lost_ms = self._clock.now() - self.now()
        self.now = lambda: self._clock.now() - lost_ms
