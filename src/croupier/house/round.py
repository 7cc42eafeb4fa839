"""The one round runner, for solo games, shared tables and matches."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from croupier.core.chance import FairChance, seed_hash
from croupier.core.game import MAIN, Setup
from croupier.core.playthrough import IDLE, LEAVE, RESUME, Playthrough
from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house import idling
from croupier.house.audience import SharedScenes
from croupier.house.catalogue import GameEntry
from croupier.house.clock import Timer
from croupier.house.passing import pass_if_short
from croupier.house.player import Player
from croupier.house.purse import Purse
from croupier.house.record import Ending, RoundRecord, SeatRecord, stake_amount
from croupier.house.stakes import Wager, check_wager
from croupier.house.table import Table

if TYPE_CHECKING:
    from croupier.house.house import House

log = logging.getLogger(__name__)
P = ParamSpec("P")

CHECKPOINT_MS = 1000
MAX_MOVES = 20_000


def voiding_on_error(step: Callable[Concatenate[Round, P], None]) -> Callable[Concatenate[Round, P], None]:
    """A game that throws loses its round, and harms nothing else."""

    @wraps(step)
    def guarded(round: Round, /, *arguments: P.args, **keywords: P.kwargs) -> None:
        try:
            step(round, *arguments, **keywords)
        except Refusal:
            raise
        except Exception:
            round.fail()

    return guarded


class Round:
    """It waits for its seats, is played from `start`, and ends once."""

    __slots__ = (
        "__weakref__", "_timer", "_timer_ms", "_warned_at_ms", "_zero_ms", "entry", "house", "id", "is_archived",
        "is_over", "is_solo", "play", "players", "purse", "record", "scenes", "seats", "seed_hash", "table",
        "was_stored",
    )  # fmt: skip

    def __init__(self, house: House, entry: GameEntry, record: RoundRecord, table: Table | None = None) -> None:
        self.house = house
        self.entry = entry
        self.record = record
        self.table = table
        self.id = f"{record.id:x}"
        self.seed_hash = seed_hash(record.server_seed)
        self.players: list[Player | None] = []  # None is a bot
        self.seats: dict[int, int] = {seat.player: number for number, seat in enumerate(record.seats)}
        self.purse = Purse(house.bank, record, self.players)
        self.play: Playthrough | None = None
        self.is_solo = entry.listing.seating == "solo"
        self.is_over = bool(record.ending)
        self.was_stored = False
        self.scenes = SharedScenes() if table else None
        self.is_archived = False
        self._zero_ms = house.outbox.play_ms() - record.clock_ms
        self._timer: Timer | None = None
        self._timer_ms = 0
        self._warned_at_ms = -1

    @classmethod
    def open(cls, house: House, entry: GameEntry, asset: str, seed: bytes, table: Table | None = None) -> Round:
        decimals = house.bank.decimals(asset)
        record = RoundRecord(
            house.ids.next(), entry.id, entry.game.version, entry.config_hash, asset, decimals, seed, []
        )
        round = house.rounds[record.id] = cls(house, entry, record, table)
        return round

    def now(self) -> int:
        return self.record.clock_ms if self.record.paused else self.house.outbox.play_ms() - self._zero_ms

    def take_rules(self, entry: GameEntry) -> None:
        """A table's round that nobody has bet on yet picks up a reloaded config."""
        self.entry, self.record.config = entry, entry.config_hash

    # Seats

    def seat(self, player: Player | None, stake: int = 0, again: str = "") -> int:
        """Holds the stake, which the caller has checked."""
        number = len(self.players)
        self.record.seats.append(SeatRecord(player.id, player.name, again=again) if player else SeatRecord(0, ""))
        self.players.append(player)
        if player:
            self.seats[player.id] = number
            player.round = self
            player.seats_held += 1
            self.purse.hold(number, MAIN, stake)
        self.changed()
        return number

    def unseat(self, player: Player) -> None:
        """Before the start: the stake goes back, and later seats move up."""
        number = self.seats[player.id]
        self.purse.release(number)
        self.changed()
        del self.players[number], self.record.seats[number]
        self.seats = {seat.player: number for number, seat in enumerate(self.record.seats)}
        player.round = None
        player.seats_held -= 1
        self.house.outbox.show(player)

    def release(self, player: Player) -> None:
        """Frees the player for other things. The seat is still paid whatever it wins."""
        if player.round is self:
            player.round, player.last, player.shows_last = None, self, self.is_over
            self.house.accounts.progressed(player)
            self.house.outbox.show(player)

    def seat_name(self, seat: int) -> Words:
        return self.record.seats[seat].name or Say("house.bot", number=seat)

    # Play

    @voiding_on_error
    def start(self, setup: Setup) -> None:
        record = self.record
        seeds = [player.client_seed for player in self.players if player]
        record.setup, record.client_seed = setup, ",".join(seeds) or self.id
        self._zero_ms = self.house.outbox.play_ms()
        self.play = Playthrough.start(self.entry.game, setup, FairChance(record.server_seed, record.client_seed))
        record.journal = self.play.journal
        self._stepped(0)

    @voiding_on_error
    def move(self, seat: int, move: str, seen_ms: int | None = None) -> None:
        """Takes the offer's stake and plays it, or refuses and does neither."""
        play, now = self.play, self.now()
        if play is None or self.is_over or self.record.paused or self.record.seats[seat].left:
            raise Refusal("not-on-offer", move=move[:40])
        if len(play.journal) > MAX_MOVES and sum(each.seat == seat for each in play.journal) > MAX_MOVES:
            raise Refusal("not-on-offer", move=move[:40])  # the turn clock plays for this seat from here on
        woke = play.advance(now)
        at = play.rewind(seen_ms, now) if seen_ms is not None and self.entry.game.traits.rewind_ms else now
        try:
            if play.over or (offer := play.offer(seat, move)) is None:
                raise Refusal("not-on-offer", move=move[:40])
            amount = stake_amount(self.record, seat, offer.stake) if offer.stake else 0
            if (offer.stake or offer.needs) and (player := self.players[seat]):
                self.house.bank.require(player, self.record.asset, max(amount, offer.needs * 10**self.record.decimals))
                check_wager(self.house, Wager(player, self.entry, self.record.asset, amount, opens_round=False))
        except Refusal:
            if play.advance(now) or woke:
                self._stepped(now)
            raise
        play.act(seat, move, at)
        if offer.stake:
            self.purse.hold(seat, offer.stake.name, amount)
        self._stepped(now)

    @voiding_on_error
    def order(self, seat: int, move: str) -> None:
        """Plays one of the house's own moves, which needs no offer."""
        if self.play and not self.is_over:
            now = self.now()
            self.play.advance(now)
            if not self.play.over:
                self.play.act(seat, move, now)
            self._stepped(now)

    def leave(self, player: Player) -> None:
        """The game prices it. With nobody left, the rest of the round is played at once."""
        seat = self.seats[player.id]
        if self.is_solo and self.pause():
            return
        self.order(seat, LEAVE)
        self.record.seats[seat].left = True
        if self.is_solo:
            self.run_out()
        self.release(player)
        player.shows_last = False

    @voiding_on_error
    def run_out(self) -> None:
        if self.play and not self.is_over:
            self.play.advance(None)
            if not self.play.over:
                raise RuntimeError("the round waits for a move, and nobody is left to make one")
            self._zero_ms -= max(0, self.play.now - self.now())
            self._stepped(self.now(), is_final=True)

    def pause(self) -> bool:
        """Stops the clock, if the game allows that now."""
        self.catch_up()
        player = self.players[0]
        if self.is_over or not self.play or self.play.over or not player or not self.can_pause():
            return False
        self.record.clock_ms, self.record.paused = self.now(), True
        self._stop_timer()
        self.changed()
        del self.house.rounds[self.record.id]
        self.release(player)
        player.paused[self.entry.id] = self
        self.house.tell(player, Say("house.paused", game=self.entry.name, command=self.entry.command), keep=True)
        return True

    def resume(self, player: Player) -> None:
        del player.paused[self.entry.id]
        player.round = self.house.rounds[self.record.id] = self
        self._zero_ms, self.record.paused = self.house.outbox.play_ms() - self.record.clock_ms, False
        self.order(0, RESUME)

    def let_go(self) -> None:
        """Stores a solo round for another process to go on with, and forgets it."""
        self._stop_timer()
        self.changed()
        del self.house.rounds[self.record.id]
        if player := self.players[0]:
            player.round = None
            player.seats_held -= 1

    def go_on(self) -> None:
        """The database is back, and with it the round's clock."""
        self._stop_timer()
        self.catch_up()

    @voiding_on_error
    def catch_up(self) -> None:
        """Runs what is due: the game's wakes, then the idle rule."""
        if not (play := self.play) or self.is_over or self.record.paused:
            return
        now = self.now()
        if play.advance(now) or play.over:
            is_tick = self.entry.game.traits.real_time and now < self.record.clock_ms + CHECKPOINT_MS
            self._stepped(now, save=not is_tick)
        else:
            self._set_timer(play, now)

    def changed(self, save: bool = True) -> None:
        if save:
            self.house.archive.save(self)
        self.house.audience.show(self)

    # Endings

    def fail(self) -> None:
        log.exception("Round %s of %s failed, and is refunded", self.id, self.entry.id)
        if not self.is_over:
            self.play = None
            self.void("error")

    def void(self, reason: str) -> None:
        """Calls the round off, with the text `house.void.<reason>`. Stakes go back, and banked prizes are paid."""
        if not self.is_over:
            self.purse.refund()
            self.purse.pay(self.record.banked)
            self._end("void", reason)

    def _end(self, ending: Ending, reason: str = "") -> None:
        record, house = self.record, self.house
        self.purse.close()
        record.clock_ms, record.ending, record.ended_ms, record.paused = self.now(), ending, house.clock.now(), False
        self.is_over = True
        self._stop_timer()
        house.rounds.pop(record.id, None)
        self.changed()
        house.results.settle(self, reason)
        for player in self.players:
            if player:
                player.seats_held -= 1
                if player.paused.get(self.entry.id) is self:
                    del player.paused[self.entry.id]
                self.release(player)
        if self.table:
            self.table.ended(self)

    def _stepped(self, now: int, save: bool = True, is_final: bool = False) -> None:
        play, game, record = self.play, self.entry.game, self.record
        assert play
        play.advance(now)
        if game.traits.pass_move:
            pass_if_short(play, record, self.players[0], now)
        if self.is_solo and len(play.journal) >= MAX_MOVES and not play.over:
            # As if the player had left. A refund would let anyone drop a bad hand by making idle moves.
            play.act(0, LEAVE, now)
            self.run_out()
            return
        # A late input may still undo a wake, so a game that rewinds is paid only after its last chance to.
        rewind_ms = 0 if is_final else game.traits.rewind_ms
        is_over = play.over and now >= play.now + rewind_ms
        if is_over or not rewind_ms:
            payouts = game.payouts(play.state)
            if len(payouts) > record.payouts_made:
                due, record.payouts_made = payouts[record.payouts_made :], len(payouts)
                self.purse.pay(due)
                save = True
        record.banked = game.banked(play.state)
        if is_over:
            self._end("played")
            return
        self.changed(save)
        self._set_timer(play, now)
        if self.table:
            self.table.stepped(self)

    # The timer

    def _set_timer(self, play: Playthrough, now: int) -> None:
        due = play.now + self.entry.game.traits.rewind_ms if play.over else play.wake_at()
        if self.is_solo and (idle_step := idling.next_step_at(play, now)) is not None:
            due = idle_step if due is None else min(due, idle_step)
        # A timer that fires early only sets itself again, which is cheaper than replacing it at every move.
        if due is not None and (self._timer is None or due < self._timer_ms):
            self._stop_timer()
            self._timer, self._timer_ms = self.house.clock.call_later(due - now, self._on_timer), due

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    @voiding_on_error
    def _on_timer(self) -> None:
        self._timer = None
        if self.house.outbox.failure:
            return
        self.catch_up()
        if not (play := self.play) or self.is_over or not self.is_solo or (idle_at := idling.idle_at(play)) is None:
            return
        left_ms = idle_at - self.now()
        if left_ms <= 0:
            if not self.pause():
                self.order(0, IDLE)
        elif left_ms <= idling.WARNING_MS <= self.now() - play.now and idle_at != self._warned_at_ms:
            self._warned_at_ms = idle_at
            if (player := self.players[0]) and not self.can_pause():
                self.house.tell(player, Say("house.idle-soon", count=round(left_ms / 1000)))

    def can_pause(self) -> bool:
        return self._asks(self.entry.game.can_pause)

    def can_join(self) -> bool:
        return not self.is_over and self._asks(self.entry.game.can_join)

    def _asks(self, question: Callable[[Any], bool]) -> bool:
        """A game that throws has said no. These are asked where the round cannot be voided."""
        try:
            return self.play is not None and question(self.play.state)
        except Exception:
            log.exception("Round %s of %s could not answer", self.id, self.entry.id)
            return False
