"""Sends what is left in a wallet back to the owner's server, once its player leaves, goes idle or is banned."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field

from croupier.cashier.cashier import Cashier
from croupier.cashier.one_balance import OneBalance
from croupier.core.refusal import Refusal
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.notes import Note
from croupier.house.base.tasks import Tasks
from croupier.house.features.hooks import Hooks
from croupier.house.players.accounts import Accounts
from croupier.house.players.claims import Claims
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.players.sanctions import Sanctions
from croupier.house.rounds.places import Places
from croupier.store import cashier as journal
from croupier.store.cashier import Passage
from croupier.store.database import Database, StoreError

log = logging.getLogger(__name__)

# Set while a wallet may hold money to send back, so that a restart finds it. It names the process that watches.
WATCHED_BY = Note("cashier-leftover", int, -1)


@dataclass
class Watch:
    """What is known of one watched player. Times are on the house's clock."""

    active_ms: int
    retry_ms: int = 0
    is_in_hall: bool = False


@dataclass
class Leftovers:
    """Watches the wallets of players with one balance, and looks them over at every `poll`."""

    clock: Clock
    ids: Ids
    database: Database
    tasks: Tasks
    accounts: Accounts
    claims: Claims
    notes: PlayerNotes
    sanctions: Sanctions
    places: Places
    cashier: Cashier
    one_balance: OneBalance
    _watches: dict[int, Watch] = field(default_factory=dict, init=False)
    _searched_ms: int | None = field(default=None, init=False)

    def install(self, hooks: Hooks) -> None:
        hooks.on_posted.append(self._posted)
        hooks.on_minecraft_account_seen.append(self._seen)
        self.cashier.book.on_changed.append(self._passage_changed)
        self._wait()

    def _posted(self, player: Player, asset: str) -> None:
        if self.one_balance.applies_to(player) and asset == self.cashier.settings.money.currency:
            self._watch(player).active_ms = self.clock.now()

    def _seen(self, player: Player) -> None:
        is_new = self.one_balance.applies_to(player) and player.id not in self._watches
        if is_new and self.cashier.has_money_to_send(player):
            self._watch(player)

    def _passage_changed(self, passage: Passage) -> None:
        """After a refusal, such as for an account that is full, the next try is an idle time later."""
        is_refused = (passage.purpose, passage.state) == ("leftover", "returned") and passage.reason != "cancelled"
        if is_refused and (watch := self._watches.get(passage.player)):
            watch.retry_ms = self.clock.now() + self.cashier.settings.money.auto_idle

    def _watch(self, player: Player) -> Watch:
        if WATCHED_BY.of(player) != self.ids.node:
            self.notes.set(player, WATCHED_BY, self.ids.node)
        watch = self._watches.setdefault(player.id, Watch(self.clock.now()))
        watch.is_in_hall = any(session.front == "minecraft" for session in player.sessions) or (
            watch.is_in_hall and not player.sessions and not player.asking
        )
        return watch

    def _wait(self) -> None:
        self.clock.call_later(self.cashier.settings.poll, self._tick)

    def _tick(self) -> None:
        if self.tasks.is_closing:
            return
        if self.one_balance.is_on:
            self.tasks.spawn(self._look_over())
        else:
            self._wait()

    async def _look_over(self) -> None:
        try:
            await self._find_unattended()
            for id in list(self._watches):
                with suppress(Refusal):  # they are busy in another process, so they have not left
                    await self._look_at(id)
            for player in self.accounts.present():
                self.one_balance.refresh(player)
        except StoreError as error:
            log.warning("The cashier could not look for money to send back: %s", error)
        finally:
            self._wait()

    async def _find_unattended(self) -> None:
        """Take up what an ended process was watching: at the start, and now and then where there are several."""
        now, searched_ms = self.clock.now(), self._searched_ms
        if searched_ms is None or (
            self.claims.is_shared and now >= searched_ms + self.cashier.settings.money.auto_idle
        ):
            for id in await journal.read_unattended(self.database, WATCHED_BY.name):
                if id not in self._watches and (player := await self.accounts.by_id(id)):
                    self._watch(player)
            self._searched_ms = now

    async def _look_at(self, id: int) -> None:
        player = await self.accounts.by_id(id)
        if player is None:
            return
        await self.claims.look(player)
        if WATCHED_BY.of(player) != self.ids.node:  # another process has them now
            del self._watches[id]
        elif not self._needs_watching(player):
            del self._watches[id]
            self.notes.set(player, WATCHED_BY, None)
        elif self._is_due(player) and self._can_send(player):
            await self.claims.take(player)
            if self._is_due(player) and self._can_send(player):  # they may have come back meanwhile
                self.cashier.send_home(player, "leftover")

    def _needs_watching(self, player: Player) -> bool:
        """Whether the wallet has money, or a round or a transfer may yet put some there."""
        may_get_more = bool(self.cashier.book.of(player)) or self.places.of(player).is_in_play
        return self.one_balance.applies_to(player) and (self.cashier.has_money_to_send(player) or may_get_more)

    def _can_send(self, player: Player) -> bool:
        is_open = self.one_balance.applies_to(player) and self.cashier.server.works_for("money")
        return is_open and self.cashier.has_money_to_send(player) and not self.cashier.book.parked_of(player)

    def _is_due(self, player: Player) -> bool:
        watch, now = self._watches[player.id], self.clock.now()
        if player.running or now < watch.retry_ms:
            return False
        # Whoever leaves the hall is going back to that server, and does not wait out the grace for a lost connection.
        has_left = not player.is_present(now) or (watch.is_in_hall and not player.sessions and not player.asking)
        is_idle = now >= watch.active_ms + self.cashier.settings.money.auto_idle
        return has_left or is_idle or self.sanctions.in_force(player, "banned") is not None
