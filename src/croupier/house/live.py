"""One table for the whole server, which players join by betting."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from croupier.core.game import Setup
from croupier.core.playthrough import join_move
from croupier.core.words import Say
from croupier.house.accounts import SEED_BYTES
from croupier.house.catalogue import GameEntry
from croupier.house.player import Player
from croupier.house.round import Round
from croupier.house.table import Table

if TYPE_CHECKING:
    from croupier.house.house import House

log = logging.getLogger(__name__)


class LiveTable(Table):
    """It turns only while somebody is there. The next round exists ahead of time, so its hash can be shown."""

    def __init__(self, house: House, id: str, game: str, currency: str) -> None:
        super().__init__(house, id, game)
        self.currency = currency
        self.current: Round | None = None
        self.next = self._open_round()
        self._early_bets: dict[Player, dict[str, str]] = {}

    def shown(self) -> Round | None:
        return self.current

    def stands_in_for(self, round: Round) -> Round | None:
        return self.current if round is self.next else None

    def betting_round(self) -> Round:
        """The round that a bet would go to now."""
        return self.current if self.current and self.current.can_join() else self.next

    def bet(self, player: Player, amount: int, options: dict[str, str], again: str) -> None:
        if self.current:
            self.current.catch_up()
        if player.round:
            player.round.release(player)
        self.watch(player)
        round = self.betting_round()
        if player.id in round.seats:  # they walked away from a bet on this spin, and nobody holds two seats
            round = self.next
        seat = round.seat(player, amount, again)
        if round is self.current:
            round.order(seat, join_move(options))
        else:
            self._early_bets[player] = options
            self.house.tell(player, Say("house.next-spin"), quiet=True)

    def watch(self, player: Player) -> None:
        super().watch(player)
        if self.current is None:
            self._start_next()

    def leave(self, player: Player) -> None:
        """A bet for a later spin comes back. One on this spin stands, and is paid if it wins."""
        if player.round is self.next:
            del self._early_bets[player]
            self.next.unseat(player)
        elif player.round:
            player.round.leave(player)

    def ended(self, round: Round) -> None:
        if round is self.next:
            self._early_bets.clear()
            self.next = self._open_round()
            return
        if round.play and round.record.ending == "played":
            try:
                self.house.note(f"memory {self.id}", round.entry.game.memory(round.play.state))
            except Exception:
                log.exception("Round %s was paid, but could not be remembered", round.id)
        self.current = None
        is_wanted = self.watchers and round.record.ending == "played" and self.house.catalogue[self.game].config.enabled
        if (self._early_bets or is_wanted) and not self.house.is_closing:
            self._start_next()
        self.show_watchers()

    def _open_round(self) -> Round:
        return Round.open(
            self.house, self.house.catalogue[self.game], self.currency, self.house.entropy(SEED_BYTES), self
        )

    def _start_next(self) -> None:
        round, bets = self.next, self._early_bets
        self.current, self.next, self._early_bets = round, self._open_round(), {}
        if not bets:
            round.take_rules(self.house.catalogue[self.game])
        round.start(Setup(seats=0, memory=self.house.notes.get(f"memory {self.id}")))
        for player, options in bets.items():
            round.order(round.seats[player.id], join_move(options))


def live_table(house: House, entry: GameEntry, currency: str) -> LiveTable:
    """Each currency has its own wheel."""
    id = entry.id if currency == house.settings.default_currency else f"{entry.id}-{currency}"
    table = house.tables.get(id)
    return table if isinstance(table, LiveTable) else LiveTable(house, id, entry.id, currency)


def may_bet_ahead(player: Player, entry: GameEntry) -> bool:
    """Once a spin has closed, its bettors may bet on the next."""
    round = player.round
    if round is None or round.entry.id != entry.id or not isinstance(round.table, LiveTable):
        return False
    return round is round.table.current and round is not round.table.betting_round()
