"""A blackjack table's clock: when the cards come, when a result is cleared, and when an idler loses the seat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.words import Say
from croupier.house.cardtables import narration, waiting
from croupier.house.clock import Timer
from croupier.house.outbox import RETRY_MS
from croupier.house.player import Player

if TYPE_CHECKING:
    from croupier.house.cardtables.table import CardTable

TOPIC = "card-tables"
RESULT_MS = 6000  # how long the cards stay on the felt, unless the next deal comes first


class Pace:
    def __init__(self, table: CardTable) -> None:
        self._table = table
        self._house = table.house
        self.countdown: tuple[int, int] | None = None  # from when, until the deal
        self._is_called = False  # somebody has asked to start
        self._timer: Timer | None = None

    def call_for_cards(self) -> None:
        """Deals at once if everyone has a bet, and else after a last call."""
        self._is_called = True
        self.go_on()

    def go_on(self) -> None:
        """Does whatever is due now, shows it, and sets the timer for what is due next."""
        table, house = self._table, self._house
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if house.is_closing:
            return
        now, has_bets = house.clock.now(), bool(table.next and table.next.players)
        if (cleared_ms := self._result_until()) is not None and now >= cleared_ms:
            table.clear_result()
        if table.watchers:
            table.betting_round()
        elif table.next and not has_bets:
            table.next.void("cancelled")
            return
        self._time_the_deal(now, has_bets and not table.in_play)
        if self.countdown and now >= self.countdown[1]:
            self.countdown, self._is_called = None, False
            table.deal()
            return
        idlers = self._idlers(now, has_bets)
        if overdue := [player for player, due_ms in idlers.items() if now >= due_ms]:
            table.leave(overdue[0], "idled")
            return
        times = (*idlers.values(), self.countdown[1] if self.countdown else None, self._result_until())
        if due := [at_ms for at_ms in times if at_ms is not None]:
            self._timer = house.clock.call_later(min(due) - now, self._on_timer)
        table.show_watchers()
        house.refresh(TOPIC)

    def _on_timer(self) -> None:
        if self._house.outbox.failure:
            self._timer = self._house.clock.call_later(RETRY_MS, self._on_timer)
        else:
            self.go_on()

    def _result_until(self) -> int | None:
        round = self._table.current
        return round.record.ended_ms + RESULT_MS if round and round.is_over else None

    def _time_the_deal(self, now: int, can_deal: bool) -> None:
        timing, late = self._table.settings.game, self._table.late()
        if not can_deal or (late and not self._is_called):
            self.countdown, self._is_called = None, False
            return
        seconds = timing.last_call_seconds if late else 0 if self._is_called else timing.start_delay_seconds
        if self.countdown is None or now + seconds * 1000 < self.countdown[1]:
            self.countdown = (now, now + seconds * 1000)
            for player in late:
                self._house.tell(player, narration.with_buttons(Say("bj.last-call", count=seconds), waiting.AFTER))

    def _idlers(self, now: int, has_bets: bool) -> dict[Player, int]:
        """When each player who keeps others waiting loses the seat. Sitting a round out does not stop that clock."""
        table = self._table
        timeout_ms, due = table.settings.game.auto_leave_timeout_seconds * 1000, {}
        for player in table.late():
            sitter = table.sitters[player]
            if has_bets and not table.in_play and sitter.idle_since_ms is None:
                sitter.idle_since_ms = now
            if not has_bets and not table.current:
                sitter.idle_since_ms = None
            if timeout_ms and sitter.idle_since_ms is not None and (has_bets or table.in_play):
                due[player] = sitter.idle_since_ms + timeout_ms
        return due
