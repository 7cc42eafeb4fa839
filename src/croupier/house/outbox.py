"""Group commit. The house changes its memory at once, and nothing leaves until those changes are stored."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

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
        self.on_delivered: list[Callable[[], None]] = []  # once every listener has had a commit's statuses
        self._down_since_ms: int | None = None
        self._lost_ms = 0

    @property
    def batch(self) -> Batch:
        """What is added here commits with all else that happens before the next `await`."""
        if not self._has_work:
            self.wake()
        return self._batch

    @property
    def is_idle(self) -> bool:
        return self._task is None

    def play_ms(self) -> int:
        """The clock of rounds. It stands still while the database is down, since nobody can move then."""
        return (self._house.clock.now() if self._down_since_ms is None else self._down_since_ms) - self._lost_ms

    def wake(self) -> None:
        self._has_work = True
        if self._task is None and not self._house.halted.done():
            self._task = asyncio.create_task(self._run())

    def show(self, player: Player) -> None:
        if player.visits:
            self._changed[player] = None
            if not self._has_work:
                self.wake()

    def answer(self, player: Player, listener: Listener, key: str, refusal: Refusal | None = None) -> None:
        """Refusals wait too, since one can give away what has not been stored."""
        if self.failure:  # it began while this request was waiting for something
            _guarded(listener.refused, Refusal("store-down" if refusal else "store-pending"), key)
        else:
            self._answers.setdefault(player, []).append((listener, key, refusal))
        if refusal is None:
            self._changed[player] = None
        self.wake()

    def after_commit(self, callback: Callable[[], None]) -> None:
        self._afterwards.append(callback)
        self.wake()

    async def stored(self) -> None:
        """Returns once everything so far is stored. Refuses if the house has stopped, since then it never will be."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.after_commit(lambda: done.set_result(None))
        either: list[asyncio.Future[Any]] = [done, self._house.halted]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not done.done():
            raise Refusal("store-down")

    def require_working(self) -> None:
        if self.failure:
            raise Refusal("store-down")

    async def _run(self) -> None:
        deliveries: list[Delivery] = []
        try:
            while self._has_work:
                deliveries = self._statuses()
                for seal in self.sealers:
                    seal(self._batch)
                writes, afterwards = self._batch.writes(), self._afterwards
                self._batch, self._afterwards, self._has_work = Batch(), [], bool(self._changed)
                if writes:
                    await self._commit(writes, deliveries)
                for delivery in deliveries:
                    _deliver(*delivery)
                for callback in self.on_delivered:
                    _guarded(callback)
                deliveries = []
                for callback in afterwards:
                    _guarded(callback)
        except Exception as error:
            # Memory is ahead of what can be stored. Starting again from the last commit is the only safe way on.
            log.critical("The house stops: %s", error, exc_info=True)
            self.failure = error
            self._house.halted.set_result(error)
            self._tell_of_failure(deliveries, "store-down")
        finally:
            self._task = None

    def _statuses(self) -> list[Delivery]:
        statuses: dict[Player, Status] = {}
        while self._changed:  # a game that throws while it is drawn is voided, which changes its players again
            changed, self._changed = self._changed, {}
            for player in changed:
                try:
                    status, earlier = status_of(self._house, player), statuses.get(player)
                except Exception:
                    log.exception("The status of %s could not be built", player.name)
                    continue
                statuses[player] = replace(status, messages=earlier.messages + status.messages) if earlier else status
        answers, self._answers = self._answers, {}
        deliveries: list[Delivery] = [
            (status, answers.pop(player, []), [visit.listener for visit in player.visits])
            for player, status in statuses.items()
        ]
        return deliveries + [(None, refusals, []) for refusals in answers.values()]

    async def _commit(self, writes: Writes, deliveries: list[Delivery]) -> None:
        while True:
            try:
                await self._house.database.commit(writes)
                break
            except StoreError as error:
                if self._down_since_ms is None:
                    log.error("Play is on hold, because the database cannot be written: %s", error)
                    self._down_since_ms, self.failure = self._house.clock.now(), error
                    self._tell_of_failure(deliveries, "store-pending")
                retry = asyncio.Event()
                self._house.clock.call_later(RETRY_MS, retry.set)
                await retry.wait()
        if self._down_since_ms is not None:
            log.warning("The database works again, and play goes on.")
            self._lost_ms += self._house.clock.now() - self._down_since_ms
            self._down_since_ms = self.failure = None
            for round in list(self._house.rounds.values()):
                round.go_on()

    def _tell_of_failure(self, deliveries: list[Delivery], code: str) -> None:
        for answers in (*(answers for _, answers, _ in deliveries), *self._answers.values()):
            for listener, key, refusal in answers:
                _guarded(listener.refused, Refusal("store-down" if refusal else code), key)
            answers.clear()
        for callback in self.on_failure:
            callback()


def _deliver(status: Status | None, answers: list[Answer], listeners: list[Listener]) -> None:
    answered: list[Listener] = []
    for listener, key, refusal in answers:
        if refusal or not status:
            _guarded(listener.refused, refusal or Refusal("internal"), key)
        else:
            _guarded(listener.update, replace(status, messages=(), title=None) if listener in answered else status, key)
            answered.append(listener)
    for listener in listeners:
        if status and listener not in answered:
            _guarded(listener.update, status, None)


def _guarded(callback: Callable[..., None], *arguments: object) -> None:
    """One front's fault must not keep the others from hearing."""
    try:
        callback(*arguments)
    except ConnectionError:
        pass
    except Exception:
        log.exception("A front failed to take an update")
