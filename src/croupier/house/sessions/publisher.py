"""Sending statuses and answers to the fronts. Nothing leaves until what it shows is stored."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from croupier.core.refusal import Refusal
from croupier.house.base.committer import Committer, guarded
from croupier.house.base.status import Listener, RoundStatus, Status
from croupier.house.players.player import OpenSession, Player
from croupier.house.players.updates import Updates
from croupier.house.rounds.round import Round
from croupier.house.rounds.runner import Runner
from croupier.house.sessions.presenter import CannotDraw, Presenter
from croupier.store.database import Batch

log = logging.getLogger(__name__)

Answer: TypeAlias = tuple[Listener, str, Refusal | None]
Delivery: TypeAlias = tuple[Status | None, list[Answer] | None, Sequence[OpenSession]]


class Publisher:
    """Builds statuses just before each commit, and delivers them just after it."""

    def __init__(self, committer: Committer, updates: Updates, presenter: Presenter, runner: Runner) -> None:
        self._committer = committer
        self._updates = updates
        self._presenter = presenter
        self._runner = runner
        self._answers: dict[Player, list[Answer]] = {}
        self._deliveries: list[Delivery] = []
        self.on_delivered: list[Callable[[], None]] = []  # once every listener has had a commit's statuses
        committer.on_committed.append(self._deliver)
        committer.on_failure.append(self._tell_of_failure)

    def answer(self, player: Player, listener: Listener, key: str, refusal: Refusal | None = None) -> None:
        """Answer a request after the next commit. Refusals wait too, since one can give away what is not stored."""
        if self._committer.failure:  # it began while this request was waiting for something
            guarded(listener.refused, Refusal("store-down" if refusal else "store-pending"), key)
        else:
            self._answers.setdefault(player, []).append((listener, key, refusal))
        if refusal is None:
            self._updates.add(player)
        self._committer.hurry()

    def spectator_status(self, round: Round) -> RoundStatus | None:
        """A round as a passer-by sees it. Show it only after the next commit."""
        try:
            return self._presenter.spectator_status(round)
        except CannotDraw as fault:
            self._committer.after_commit(partial(self._void, fault, None))
            return None

    def flush(self, batch: Batch) -> None:
        """Build the statuses that go with this batch."""
        answers, self._answers = self._answers, {}
        for player in self._presenter.draw_ahead(self._updates.take()):
            try:
                status = self._presenter.status_of(player)
            except CannotDraw as fault:  # the player is answered once the round has been refunded
                self._committer.after_commit(partial(self._void, fault, player))
                if player in answers:
                    self._answers[player] = answers.pop(player)
            except Exception:
                log.exception("The status of %s could not be built", player.name)
            else:
                self._deliveries.append((status, answers.pop(player, None), tuple(player.sessions)))
        self._deliveries += [(None, refusals, ()) for refusals in answers.values()]

    def _void(self, fault: CannotDraw, viewer: Player | None) -> None:
        if not fault.round.is_over:
            self._runner.fail(fault.round, fault.__cause__)
        if viewer:
            self._updates.add(viewer)

    def _deliver(self) -> None:
        deliveries, self._deliveries = self._deliveries, []
        for status, answers, sessions in deliveries:
            answered = _answer(status, answers) if answers else ()
            for session in sessions:
                if status and session.listener not in answered:
                    guarded(session.listener.update, status, None)
        for callback in self.on_delivered:
            guarded(callback)

    def _tell_of_failure(self) -> None:
        code = "store-down" if self._committer.halted.done() else "store-pending"
        for answers in (*(answers for _, answers, _ in self._deliveries if answers), *self._answers.values()):
            for listener, key, refusal in answers:
                guarded(listener.refused, Refusal("store-down" if refusal else code), key)
            answers.clear()


def _answer(status: Status | None, answers: list[Answer]) -> list[Listener]:
    """Returns the listeners that have now had the status."""
    answered: list[Listener] = []
    for listener, key, refusal in answers:
        if refusal or not status:
            guarded(listener.refused, refusal or Refusal("internal"), key)
        else:
            guarded(listener.update, replace(status, messages=(), title=None) if listener in answered else status, key)
            answered.append(listener)
    return answered
