"""Group commit: the house changes its memory at once, and those changes are stored together."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from typing import Any

from croupier.core.refusal import Refusal
from croupier.house.base.clock import Clock, pause
from croupier.store.database import Batch, Database, StoreError, Writes

log = logging.getLogger(__name__)

RETRY_MS = 1000
# A commit costs as much as several moves, so in a busy house they keep this far apart and each carries more.
GAP_S, UNHURRIED_GAP_S = 0.005, 0.025
BUSY_ROUNDS = 200  # with fewer in play the gaps shrink in step


class Committer:
    """Writes each batch of changes in one transaction. A batch is whatever arrived during the previous commit."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._batch = Batch()
        self._afterwards: list[Callable[[], None]] = []
        self._has_work = False
        self._task: asyncio.Task[None] | None = None
        self._is_hurried = False
        self._written_s = -math.inf
        self.rounds_in_play: Callable[[], int] = lambda: 0  # a server sets this; without it no commit is put off
        self.failure: Exception | None = None  # while the database cannot be written
        self.halted: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()  # when it never will be
        self.flushers: list[Callable[[Batch], None]] = []  # add what they have gathered, just before a commit
        self.on_committed: list[Callable[[], None]] = []
        self.on_failure: list[Callable[[], None]] = []
        self.on_recovery: list[Callable[[], None]] = []

    @property
    def batch(self) -> Batch:
        """The next batch. What is added to it commits with all else that happens before the next `await`."""
        self.wake()
        return self._batch

    @property
    def is_idle(self) -> bool:
        return self._task is None

    def wake(self) -> None:
        """Have the flushers run, and what they add committed."""
        self._has_work = True
        if self._task is None and not self.halted.done():
            self._task = asyncio.create_task(self._run())

    def hurry(self) -> None:
        """Like `wake`, when somebody is waiting."""
        self._is_hurried = True
        self.wake()

    def after_commit(self, callback: Callable[[], None]) -> None:
        self._afterwards.append(callback)
        self.hurry()

    async def stored(self) -> None:
        """Wait until everything so far is stored. Refuses if the house has stopped, since then it never will be."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.after_commit(lambda: done.set_result(None))
        either: list[asyncio.Future[Any]] = [done, self.halted]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not done.done():
            raise Refusal("store-down")

    def require_working(self) -> None:
        if self.failure:
            raise Refusal("store-down")

    def close(self) -> None:
        """Store and show nothing more. Call before the database closes, since a commit may still be waiting."""
        if not self.halted.done():
            self.halted.set_result(ConnectionAbortedError("the house is closed"))
        if self._task:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        try:
            while self._has_work:
                while (early_s := self._gap_left_s()) >= 0.001:
                    await asyncio.sleep(min(early_s, GAP_S))
                for flush in self.flushers:
                    flush(self._batch)
                writes, afterwards = self._batch.writes(), self._afterwards
                self._batch, self._afterwards, self._has_work = Batch(), [], False
                self._is_hurried = False
                if writes:
                    self._written_s = time.monotonic()
                    await self._commit(writes)
                for callback in (*self.on_committed, *afterwards):
                    guarded(callback)
        except Exception as error:
            # Memory is ahead of what can be stored. Starting again from the last commit is the only safe way on.
            log.critical("The house stops: %s", error, exc_info=True)
            self.halted.set_result(error)
            self._fail(error)
        finally:
            self._task = None

    def _gap_left_s(self) -> float:
        gap_s = (GAP_S if self._is_hurried else UNHURRIED_GAP_S) * min(1, self.rounds_in_play() / BUSY_ROUNDS)
        return self._written_s + gap_s - time.monotonic()

    async def _commit(self, writes: Writes) -> None:
        is_down = False
        while True:
            try:
                await self._database.commit(writes)
                break
            except StoreError as error:
                if not is_down:
                    log.error("Play is on hold, because the database cannot be written: %s", error)
                    is_down = True
                    self._fail(error)
                await pause(self._clock, RETRY_MS)
        if is_down:
            log.warning("The database works again, and play goes on.")
            self.failure = None
            for callback in self.on_recovery:
                callback()

    def _fail(self, error: Exception) -> None:
        self.failure = error
        for callback in self.on_failure:
            callback()


def guarded(callback: Callable[..., None], *arguments: object) -> None:
    """Call it, and log what it raises: one listener's fault must not keep the others from hearing."""
    try:
        callback(*arguments)
    except ConnectionError:
        pass
    except Exception:
        log.exception("A listener failed to take an update")
