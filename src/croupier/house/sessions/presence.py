"""Who counts as here, and what happens to those who no longer do."""

from collections.abc import Callable
from functools import partial

from croupier.core.durations import MINUTE_MS
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.players.accounts import Accounts
from croupier.house.players.player import Player
from croupier.house.rounds.places import Places
from croupier.house.rounds.seating import Seatings

FORGET_AFTER_MS = 5 * MINUTE_MS


class Presence:
    """A lost connection is not leaving: an arcade round pauses, and a seat is kept for the reconnect grace."""

    def __init__(
        self,
        config: CurrentConfig,
        clock: Clock,
        committer: Committer,
        accounts: Accounts,
        places: Places,
        seatings: Seatings,
    ) -> None:
        self._config = config
        self._clock = clock
        self._committer = committer
        self._accounts = accounts
        self._places = places
        self._seatings = seatings
        self.on_disconnected: list[Callable[[Player], None]] = []

    def arrived(self, player: Player) -> None:
        self._accounts.here[player] = None

    def disconnected(self, player: Player) -> None:
        """The player's last connection has closed."""
        for callback in self.on_disconnected:
            callback(player)
        self._tell_round(player)
        self.stay(player)

    def stay(self, player: Player) -> None:
        """Count the player as here for the reconnect grace."""
        grace_ms = self._config.settings.matches.reconnect_grace
        player.present_until_ms = self._clock.now() + grace_ms
        self.arrived(player)
        if player.absence_timer is None:
            self._check_in(player, grace_ms)

    def forget_absent(self) -> None:
        """Drop those who have long been away from memory, which stays in proportion to who is here."""
        now, absent = self._clock.now(), []
        for player in self._accounts.loaded.values():
            if player.is_present(now) or self._places.of(player).is_in_play or player.running or player.keys.unfiled:
                player.seen_ms = now
            elif player.seen_ms < now - FORGET_AFTER_MS:
                absent.append(player)
        for player in absent:
            self._places.forget(player)
        self._accounts.forget(absent)

    def _check_in(self, player: Player, delay_ms: int) -> None:
        player.absence_timer = self._clock.call_later(delay_ms, partial(self._check_absence, player))

    def _check_absence(self, player: Player) -> None:
        player.absence_timer = None
        left_ms = player.present_until_ms - self._clock.now()
        if player.sessions:
            return
        if self._committer.failure:
            self.stay(player)
        elif left_ms > 0:
            self._check_in(player, left_ms)
        else:
            self._accounts.here.pop(player, None)
            player.screen = None
            if table := self._places.of(player).table:
                table.gone(player)
            else:
                self._tell_round(player)
            self._places.stop_watching(player)

    def _tell_round(self, player: Player) -> None:
        if round := self._places.of(player).round:
            self._seatings.of(round).disconnected(round)
