"""Group commit. The house changes its memory at once, and nothing leaves until those changes are stored."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from msgspec.structs import replace

from croupier.core.refusal import Refusal
from croupier.house.player import Player
from croupier.house.presenter import status_of
from croupier.house.status import Listener, Status
from croupier.store.database import Batch, StoreError, Writes

if TYPE_CHECKING:
    from croupier.house.house import House

log = logging.getLogger(__name__)

RETRY_MS = 1000

Answer: TypeAlias = tuple[Listener, str, Refusal | None]
Delivery: TypeAlias = tuple[Status | None, list[Answer], list[Listener]]


class Outbox:
    """A batch is whatever happened during the last commit, so there is no timer to tune."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._batch = Batch()
        self._changed: dict[Player, None] = {}
        self._answers: dict[Player, list[Answer]] = {}
        self._afterwards: list[Callable[[], None]] = []
        self._has_work = False
        self._task: asyncio.Task[None] | None = None
        self.sealers: list[Callable[[Batch], None]] = []  # add what they have gathered, just before a commit
        self.failure: Exception | None = None
        self.on_failure: list[Callable[[], None]] = []

    @property
    def batch(self) -> Batch:
        """What is added here commits with all else that happens before the next `await`."""
        self.wake()
        return self._batch

    @property
    def is_idle(self) -> bool:
        return self._task is None

    def wake(self) -> None:
        self._has_work = True
        if self._task is None and not self._house.halted.done():
            self._task = asyncio.create_task(self._run())

    def show(self, player: Player) -> None:
        if player.visits:
            self._changed[player] = None
            self.wake()

    def answer(self, player: Player, listener: Listener, key: str, refusal: Refusal | None = None) -> None:
        """Refusals wait too, since one can give away what has not been stored."""
        self._answers.setdefault(player, []).append((listener, key, refusal))
        if refusal is None:
            self._changed[player] = None
        self.wake()

    def after_commit(self, callback: Callable[[], None]) -> None:
        self._afterwards.append(callback)
        self.wake()

    async def stored(self) -> None:
        """Returns once everything so far is stored."""
        done = asyncio.Event()
        self.after_commit(done.set)
        await done.wait()

    def require_working(self) -> None:
        if self.failure:
            raise Refusal("store-down")

    async def _run(self) -> None:
        try:
            while self._has_work:
                deliveries = self._statuses()
                for seal in self.sealers:
                    seal(self._batch)
                writes, afterwards = self._batch.writes(), self._afterwards
                self._batch, self._afterwards, self._has_work = Batch(), [], False
                if writes:
                    await self._commit(writes, deliveries)
                for delivery in deliveries:
                    _guarded(_deliver, *delivery)
                for callback in afterwards:
                    _guarded(callback)
        except Exception as error:
            # Memory is ahead of what can be stored. Starting again from the last commit is the only safe way on.
            log.critical("The house stops: %s", error, exc_info=True)
            self.failure = error
            self._house.halted.set_result(error)
            for callback in self.on_failure:
                callback()
        finally:
            self._task = None

    def _statuses(self) -> list[Delivery]:
        statuses: dict[Player, Status] = {}
        while self._changed:  # a game that throws while it is drawn is voided, which changes its players again
            changed, self._changed = self._changed, {}
            for player in changed:
                status, earlier = status_of(self._house, player), statuses.get(player)
                statuses[player] = replace(status, messages=earlier.messages + status.messages) if earlier else status
        answers, self._answers = self._answers, {}
        deliveries: list[Delivery] = [
            (status, answers.pop(player, []), [visit.listener for visit in player.visits])
            for player, status in statuses.items()
        ]
        return deliveries + [(None, refusals, []) for refusals in answers.values()]

    async def _commit(self, writes: Writes, deliveries: list[Delivery]) -> None:
        failed_ms = None
        while True:
            try:
                await self._house.database.commit(writes)
                break
            except StoreError as error:
                if failed_ms is None:
                    log.error("Play is on hold, because the database cannot be written: %s", error)
                    failed_ms, self.failure = self._house.clock.now(), error
                    for answers in (*(answers for _, answers, _ in deliveries), *self._answers.values()):
                        _tell_unsaved(answers)
                    for callback in self.on_failure:
                        callback()
                retry = asyncio.Event()
                self._house.clock.call_later(RETRY_MS, retry.set)
                await retry.wait()
        if failed_ms is not None:
            log.warning("The database works again, and play goes on.")
            self.failure = None
            for round in list(self._house.rounds.values()):
                round.make_up_for(self._house.clock.now() - failed_ms)


def _tell_unsaved(answers: list[Answer]) -> None:
    for listener, key, _ in answers:
        _guarded(listener.refused, Refusal("store-pending"), key)
    answers.clear()


def _deliver(status: Status | None, answers: list[Answer], listeners: list[Listener]) -> None:
    answered: list[Listener] = []
    for listener, key, refusal in answers:
        if refusal:
            listener.refused(refusal, key)
        elif status:
            listener.update(replace(status, messages=(), title=None) if listener in answered else status, key)
            answered.append(listener)
    for listener in listeners:
        if status and listener not in answered:
            listener.update(status, None)


def _guarded(callback: Callable[..., None], *arguments: object) -> None:
    """One front's fault must not keep the others from hearing."""
    try:
        with suppress(ConnectionError):
            callback(*arguments)
    except Exception:
        log.exception("A front failed to take an update")
