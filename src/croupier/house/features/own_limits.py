"""A player's daily loss limit and time-out: their own, and those that staff or the owner set.

A player's tightening works at once, and their loosening does not.
"""

from dataclasses import dataclass

from msgspec import Struct

from croupier.core.durations import DAY_MS, hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Say, Words
from croupier.house.base.assets import Assets
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.features.hooks import Hooks
from croupier.house.money.limits import Wager
from croupier.house.players.notes import Deadline, PlayerNotes
from croupier.house.players.player import Player
from croupier.house.rounds.places import Places
from croupier.house.rounds.statistics import Settled
from croupier.store import admin, events, leaders
from croupier.store.database import Database

LOOSENING_MS = DAY_MS
TIME_OUTS = ("1h", "1d", "7d", "30d")


class LossLimit(Struct, frozen=True, rename="kebab"):
    """A day's loss limit, and the one that follows it at `next_ms`. In minor units; 0 is none."""

    now: int = 0
    next: int = 0
    next_ms: int = 0


LOSS_LIMIT = Note("loss-limit", LossLimit, LossLimit())
LOST = Note("lost", tuple[int, int], (0, 0))  # a day, and the net loss on it
TIME_OUT = Deadline("time-out")
STAFF_LIMIT = Note("staff-limit", int, 0)
STAFF_TIME_OUT = Deadline("staff-time-out")
EXCHANGE = "exchange"  # the kind of the transfers that buy coins


@dataclass(frozen=True)
class OwnLimits:
    """Counts losses, refuses stakes past a limit or in a time-out, and answers `/limit` and `/timeout`."""

    config: CurrentConfig
    clock: Clock
    database: Database
    committer: Committer
    assets: Assets
    notes: PlayerNotes
    places: Places

    def install(self, hooks: Hooks) -> None:
        hooks.wager_checks.append(self._check)
        hooks.buy_in_checks.append(self.check_time_out)
        hooks.on_settled.append(self._count)

    @property
    def currency(self) -> str:
        return self.config.settings.default_currency

    def loss_limit(self, player: Player) -> int:
        """The limit in force, in minor units of the default currency. 0 is none."""
        own, imposed = self.own_limit(player), self.imposed_limit(player)
        return min(own, imposed) if own and imposed else own or imposed

    def imposed_limit(self, player: Player) -> int:
        """The limit that staff have set, which may be the higher, or else the owner's default."""
        if STAFF_LIMIT.is_set(player):
            return STAFF_LIMIT.of(player)
        default = self.config.settings.wager.daily_loss_limit
        return max(1, self.config.settings.minor(self.currency, default)) if default else 0

    def own_limit(self, player: Player) -> int:
        limit = LOSS_LIMIT.of(player)
        if not limit.next_ms:
            return limit.next
        now = self.clock.wall()
        if limit.next_ms > now + LOOSENING_MS:  # the host's clock was set back
            self.notes.set(player, LOSS_LIMIT, LossLimit(limit.now, limit.next, now + LOOSENING_MS))
        return limit.next if now >= limit.next_ms else limit.now

    def limit_words(self, player: Player) -> Words:
        if not (limit := self.loss_limit(player)):
            return Say("own.limit.none")
        lost = self.assets.words(self.currency, max(0, self._lost_today(player)))
        words = Say("own.limit.set", amount=self.assets.words(self.currency, limit), lost=lost)
        own, imposed = LOSS_LIMIT.of(player), self.imposed_limit(player)
        if limit == imposed:
            return Joined(words, Say("staff.imposed"))
        if (left_ms := own.next_ms - self.clock.wall()) <= 0:
            return words
        coming = imposed if imposed and not 0 < own.next < imposed else own.next
        amount, wait = self.assets.words(self.currency, coming), wait_words(left_ms)
        return Joined(words, Say("own.limit.rising" if coming else "own.limit.ending", amount=amount, wait=wait))

    def time_out_words(self, player: Player) -> Words:
        try:
            self.check_time_out(player)
        except Refusal as refusal:
            return refusal.words
        return Say("own.timeout.explained")

    def words_for_staff(self, player: Player) -> list[Words]:
        """Each limit and time-out that is in force, and who set it."""
        imposer = "staff" if STAFF_LIMIT.is_set(player) else "default"
        limits = {"own": self.own_limit(player), imposer: self.imposed_limit(player)}
        waits = {"own": self.notes.left_ms(player, TIME_OUT), "staff": self.notes.left_ms(player, STAFF_TIME_OUT)}
        return [
            *(self.assets.say(f"staff.limit.{who}", self.currency, limit) for who, limit in limits.items() if limit),
            *(Say(f"staff.time-out.{who}", wait=wait_words(left_ms)) for who, left_ms in waits.items() if left_ms),
        ]

    async def start_counting(self, player: Player) -> None:
        """Losses are counted only for those with a limit, so today's are read before their first one is set."""
        if LOSS_LIMIT.is_set(player) or STAFF_LIMIT.is_set(player):
            return
        await self.committer.stored()
        day, id, currency = self._today(), player.id, self.currency
        net = await leaders.net_since(self.database, id, currency, day * DAY_MS)
        fees = await events.fees_since(self.database, id, currency, day * DAY_MS)
        for_coins = await admin.paid_since(self.database, id, EXCHANGE, currency, day * DAY_MS)
        self.notes.set(player, LOST, (day, fees + for_coins - net))

    def room(self, player: Player, asset: str) -> int | None:
        """How much more the player may lose today, if there is a limit."""
        if not (limit := self.loss_limit(player)) or asset != self.currency:
            return None
        return max(0, limit - self._lost_today(player) - self._at_stake(player, asset))

    def check_room(self, player: Player, asset: str, amount: int) -> None:
        if (room := self.room(player, asset)) is not None and amount > room:
            wait = wait_words(DAY_MS - self.clock.wall() % DAY_MS)
            raise Refusal("loss-limit", room=self.assets.words(asset, room), wait=wait)

    def count_loss(self, player: Player, asset: str, amount: int) -> None:
        if asset == self.currency and (LOSS_LIMIT.is_set(player) or self.imposed_limit(player)):
            self.notes.set(player, LOST, (self._today(), self._lost_today(player) + amount))

    def count_fee(self, player: Player, asset: str, amount: int, paid_ms: int) -> None:
        """Count an event's entry fee as lost on the day that it was paid. A refund is an amount below zero."""
        if amount and paid_ms // DAY_MS == self._today():
            self.count_loss(player, asset, amount)

    def _today(self) -> int:
        return self.clock.wall() // DAY_MS

    def _lost_today(self, player: Player) -> int:
        day, lost = LOST.of(player)
        return lost if day == self._today() else 0

    def check_time_out(self, player: Player) -> None:
        if not (TIME_OUT.until.is_set(player) or STAFF_TIME_OUT.until.is_set(player)):
            return
        own_ms, imposed_ms = self.notes.left_ms(player, TIME_OUT), self.notes.left_ms(player, STAFF_TIME_OUT)
        if imposed_ms > own_ms:
            raise Refusal("timed-out", Say("staff.timed-out", wait=wait_words(imposed_ms)))
        if own_ms:
            raise Refusal("timed-out", wait=wait_words(own_ms))

    def _check(self, wager: Wager) -> None:
        if wager.opens_round:
            self.check_time_out(wager.player)
        self.check_room(wager.player, wager.asset, wager.amount)

    def _at_stake(self, player: Player, asset: str) -> int:
        rounds = (round for round in self.places.running_rounds(player) if round.record.asset == asset)
        seats = (round.record.seats[round.seats[player.id]] for round in rounds)
        return sum(seat.staked - seat.paid for seat in seats)

    def _count(self, settled: Settled) -> None:
        self.count_loss(settled.player, settled.round.record.asset, settled.seat.staked - settled.seat.paid)


def wait_words(left_ms: int) -> Words:
    hours, minutes = hours_and_minutes(left_ms)
    if hours >= 2 * 24:
        return Say("own.wait-days", count=-(-left_ms // DAY_MS))
    return Say("own.wait", hours=hours, minutes=minutes)
