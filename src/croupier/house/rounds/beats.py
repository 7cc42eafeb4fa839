"""Timers for the wakes of rounds. A busy house gathers them into beats."""

from collections.abc import Callable
from functools import partial

from croupier.core.game import Traits
from croupier.house.base.clock import Clock, Timer
from croupier.house.base.committer import Committer, guarded

BEAT_MS = 50  # one tick of Minecraft
LONG_BEAT_MS = 6 * BEAT_MS
MOST_IN_A_LONG_BEAT = 150  # everybody else waits while it runs
FEWEST_ROUNDS = 20  # with fewer in play, a short beat would seldom hold two wakes


def can_wait(traits: Traits) -> bool:
    """Whether a game's wakes may be shown a beat late. They count at their own times either way."""
    return not (traits.real_time or traits.keeps_pace or traits.rewind_ms or traits.late_ms)


class _Call:
    """One callback's place in a beat."""

    __slots__ = ("_beat", "callback")

    def __init__(self, beat: dict["_Call", None], callback: Callable[[], None]) -> None:
        self._beat = beat
        self.callback = callback
        beat[self] = None

    def cancel(self) -> None:
        self._beat.pop(self, None)


class Beats:
    """Runs the timers of a beat together, since work costs more just after a sleep, and shares a commit then."""

    def __init__(self, clock: Clock, committer: Committer) -> None:
        self._clock = clock
        self._committer = committer
        self._beats: dict[int, dict[_Call, None]] = {}

    def call_later(self, delay_ms: int, callback: Callable[[], None], early_ms: int = 0) -> Timer:
        """Like the clock's, but up to a beat late, or up to `early_ms` early. Rarer beats are preferred."""
        now, rounds = self._clock.now(), self._committer.rounds_in_play()
        wanted_ms = now + max(delay_ms, 0)
        due_ms = wanted_ms - wanted_ms % LONG_BEAT_MS
        is_long = early_ms >= LONG_BEAT_MS and rounds > 1 and due_ms > now
        if not is_long or len(self._beats.get(due_ms, ())) >= MOST_IN_A_LONG_BEAT:
            if rounds < FEWEST_ROUNDS:
                return self._clock.call_later(delay_ms, callback)
            due_ms = wanted_ms - wanted_ms % BEAT_MS + BEAT_MS
            if early_ms and delay_ms >= BEAT_MS:
                due_ms -= due_ms % (2 * BEAT_MS)
        if (beat := self._beats.get(due_ms)) is None:
            beat = self._beats[due_ms] = {}
            self._clock.call_later(due_ms - now, partial(self._run, due_ms))
        return _Call(beat, callback)

    def _run(self, due_ms: int) -> None:
        beat = self._beats.pop(due_ms)
        for call in list(beat):
            if call in beat:
                guarded(call.callback)
        if beat:
            self._committer.hurry()
            beat.clear()  # its calls refer to it, and would keep their rounds until the collector came
