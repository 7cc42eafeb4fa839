"""One match's table, from its host's stake to the verdict."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.game import Setup
from croupier.core.scene import Button, Scene
from croupier.core.words import Joined, Link, Say, Words
from croupier.house.catalogue import GameEntry
from croupier.house.clock import Timer
from croupier.house.matches.waiting import waiting_scene
from croupier.house.player import Player
from croupier.house.round import Round
from croupier.house.status import Title
from croupier.house.table import VERDICT_MS, Table, stop_watching

if TYPE_CHECKING:
    from croupier.house.house import House

BYPASS_FEE = "exyliatabletop.bypass.fee"
REMATCH_WAIT_MS = 20_000  # how long watchers stay at the last position, in case a rematch follows


class Match(Table):
    """Seat 0 is the host. An invitation keeps its seats for those invited; any other table is open to all."""

    def __init__(
        self, house: House, entry: GameEntry, host: Player, currency: str, stake: int, size: int, placement: str = ""
    ) -> None:
        self.round = Round.open(house, entry, currency, house.accounts.take_seed(host), self)
        super().__init__(house, placement or self.round.id, entry.id, placement)
        self.round.record.fee_percent = house.settings.wager.fee_percent
        self.entry = entry
        self.host = host
        self.stake = stake
        self.size = size
        self.is_invitation = False
        self.invited: list[Player] = []  # who has not answered yet
        self.opened_ms = house.clock.now()
        self.expires_ms = 0  # this and the next are on the round's clock
        self.starts_ms: int | None = None
        self._timer: Timer | None = None

    @property
    def players(self) -> list[Player]:
        return [player for player in self.round.players if player]

    @property
    def is_waiting(self) -> bool:
        return self.starts_ms is None and not self.round.is_over

    @property
    def is_listed(self) -> bool:
        return self.is_waiting and not self.is_invitation and not self.placement

    @property
    def most_players(self) -> int:
        """Fewer than its size once an invitation is declined, or the host has started early."""
        return self.size if self.is_waiting and not self.is_invitation else len(self.round.players) + len(self.invited)

    @property
    def can_start_early(self) -> bool:
        return self.is_waiting and self._could_start_with(len(self.players))

    def _could_start_with(self, players: int) -> bool:
        """A game that is played in pairs starts only with the seats that its host chose."""
        counts = self.entry.game.seat_counts()
        return players > 1 and all(count in counts for count in range(players, self.size))

    def stake_words(self, seats: int = 1) -> Words:
        return self.house.bank.words(self.round.record.asset, self.stake * seats)

    def prize_words(self) -> Words:
        pot = self.stake * self.most_players
        return self.house.bank.words(
            self.round.record.asset, pot - int(pot * (self.round.record.fee_percent or 0) / 100)
        )

    def shown(self) -> Round:
        return self.round

    def waiting_scene(self, round: Round, seat: int | None) -> Scene:
        return waiting_scene(self, seat)

    def after(self, round: Round, player: Player) -> tuple[Button, ...]:
        if round.record.ending != "played" and not round.record.practice:
            return ()
        return (Button(Say("match.rematch"), command=f"{self.entry.command} rematch", look="accent"),)

    def tell_all(self, words: Words) -> None:
        for player in self.players:
            if player.table is self:
                self.house.tell(player, words)

    # Before the start

    def expire_in(self, wait_ms: int) -> None:
        self.expires_ms = self.round.now() + wait_ms
        self._call_off_in(wait_ms, "expired")

    def sit(self, player: Player | None) -> None:
        """The caller has made every check."""
        seat = self.round.seat(player, self.stake)
        if player:
            stop_watching(player)
            player.table = self
            player.cooldowns["match"] = self.house.clock.now()
            self.round.record.seats[seat].keeps_fee = self.house.allows(player, BYPASS_FEE)
            if player in self.invited:
                self.invited.remove(player)
        if len(self.round.players) == self.size:
            self.count_down()
        elif player and seat:
            join = f"{self.entry.command} {'accept' if self.is_invitation else 'join'} {self.host.name}"
            join = f"/table {self.placement}" if self.placement else join
            free = self.most_players - seat - 1
            self.tell_all(
                Say("match.joined" if free else "match.joined-last", name=player.name, count=free, command=join)
            )
            self._offer_start()
        self._changed()

    def decline(self, player: Player) -> None:
        self.invited.remove(player)
        self.tell_all(Say("match.declined", name=player.name))
        self._after_an_answer()

    def count_down(self) -> None:
        self.invited.clear()
        self._stop_timer()
        self.starts_ms = self.round.now() + self.house.settings.matches.start_delay
        self.round.changed()
        self._changed()
        self._tick(self.house.settings.matches.start_delay)

    def _tick(self, left_ms: int) -> None:
        if left_ms <= 0:
            self._call_off_in(self.house.settings.matches.time_limit, "too-long")
            self.round.start(Setup(seats=len(self.round.players)))
            return
        seconds = -(-left_ms // 1000)
        for seat, player in enumerate(self.round.players):
            if player:
                rivals = (self.round.seat_name(other) for other in range(len(self.round.players)) if other != seat)
                player.title = Title(str(seconds), Say("match.against", names=Joined(*rivals, by=", ")))
                self.house.outbox.show(player)
        step_ms = left_ms - (seconds - 1) * 1000
        self._timer = self.house.clock.call_later(step_ms, lambda: self._tick(left_ms - step_ms))

    def _offer_start(self) -> None:
        if self.can_start_early:
            start = Link(Say("match.start-link"), f"{self.entry.command} start")
            self.house.tell(self.host, Say("match.may-start", start=start))

    def _after_an_answer(self) -> None:
        if not self._could_start_with(self.most_players):
            self.round.void("declined")
        else:
            self._offer_start()
            self.round.changed()
            self._changed()

    # Leaving and ending

    def leave(self, player: Player) -> None:
        if self.round.play:
            player.table = None
            self.tell_all(Say("match.left", name=player.name))
            self.round.leave(player)
            if all(seat.left for seat in self.round.record.seats if seat.player):
                self.round.run_out()
        elif player is self.host or not self.is_waiting:
            self.round.void("host-left" if self.is_waiting else "left-early")
        else:
            self.round.unseat(player)
            player.table = None
            self.house.tell(player, Say("match.stood-up", amount=self.stake_words()), keep=True)
            self.tell_all(Say("match.left", name=player.name))
            self._after_an_answer()

    def ended(self, round: Round) -> None:
        self._stop_timer()
        for player in self.invited:
            self.house.tell(player, Say("match.withdrawn", name=self.host.name, game=self.entry.name))
        self.invited.clear()
        if round.record.ending == "played":
            self.tell_all(Link(Say("match.rematch-link"), f"{self.entry.command} rematch"))
        for player in self.players:
            if player.table is self:
                player.table = None
        self._changed()
        self.house.clock.call_later(VERDICT_MS if round.play else 0, self._clear)

    def hand_watchers_to(self, rematch: Table) -> None:
        for player in [player for player in self.watchers if not player.is_busy]:
            rematch.watch(player)

    def _clear(self) -> None:
        if self.watchers and self.round.record.ending == "played":
            self.unlist()
            self.house.clock.call_later(REMATCH_WAIT_MS - VERDICT_MS, self.close)
        else:
            self.close()
        self._changed()

    def _call_off_in(self, wait_ms: int, reason: str) -> None:
        self._stop_timer()
        self._timer = self.house.clock.call_later(wait_ms, lambda: self.round.void(reason))

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _changed(self) -> None:
        self.house.refresh(f"lobby {self.game}")
        self.house.refresh(f"menu {self.entry.listing.family}")


def matches(house: House, game: str = "") -> list[Match]:
    """Oldest first."""
    return [table for table in house.tables.values() if isinstance(table, Match) and game in ("", table.game)]
