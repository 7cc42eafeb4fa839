"""The one round runner, for solo games, shared tables and matches."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from functools import partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from croupier.core.chance import FairChance
from croupier.core.game import MAIN, Offer, Setup
from croupier.core.playthrough import IDLE, LEAVE, RESUME, Playthrough
from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.committer import Committer
from croupier.house.money.ledger import Ledger
from croupier.house.money.limits import Limits, Wager
from croupier.house.money.record import Ending, RoundRecord, SeatRecord, stake_amount
from croupier.house.money.slip import Slip
from croupier.house.players.messenger import Messenger
from croupier.house.players.player import Player
from croupier.house.rounds.audience import Audience
from croupier.house.rounds.beats import LONG_BEAT_MS, Beats, can_wait
from croupier.house.rounds.cover import Cover
from croupier.house.rounds.places import Places
from croupier.house.rounds.play_clock import PlayClock
from croupier.house.rounds.results import Results
from croupier.house.rounds.reveals import play_ahead
from croupier.house.rounds.round import Round, Table, seat_numbers
from croupier.house.rounds.seating import Seating, Seatings
from croupier.house.rounds.storage import RoundStore

log = logging.getLogger(__name__)
P = ParamSpec("P")
R = TypeVar("R")

CHECKPOINT_MS = 1000
MAX_MOVES = 20_000


def voiding_on_error(
    step: Callable[Concatenate[Runner, Round, P], R],
) -> Callable[Concatenate[Runner, Round, P], R | None]:
    """Guard a step, so that a game that throws loses its round and harms nothing else."""

    @wraps(step)
    def guarded(runner: Runner, round: Round, /, *arguments: P.args, **keywords: P.kwargs) -> R | None:
        try:
            return step(runner, round, *arguments, **keywords)
        except Refusal:
            raise
        except Exception:
            runner.fail(round)
            return None

    return guarded


class Runner:
    """Opens rounds, plays their moves and wakes, pays them and ends them. It never waits."""

    def __init__(
        self,
        committer: Committer,
        clock: Clock,
        play_clock: PlayClock,
        ids: Ids,
        assets: Assets,
        ledger: Ledger,
        limits: Limits,
        cover: Cover,
        messenger: Messenger,
        places: Places,
        seatings: Seatings,
        store: RoundStore,
        audience: Audience,
        results: Results,
    ) -> None:
        self._committer = committer
        self._clock = clock
        self._play_clock = play_clock
        self._beats = Beats(clock, committer)
        self._ids = ids
        self._assets = assets
        self._ledger = ledger
        self._limits = limits
        self._cover = cover
        self._messenger = messenger
        self._places = places
        self._seatings = seatings
        self._store = store
        self._audience = audience
        self._results = results
        committer.on_recovery.append(self._restart_timers)

    # Before the start

    def open(self, entry: GameEntry, asset: str, seed: bytes, table: Table | None = None) -> Round:
        decimals = self._assets.decimals(asset)
        record = RoundRecord(
            self._ids.next(), entry.id, entry.game.version, entry.config_hash, asset, decimals, seed, []
        )
        round = Round(entry, record, self._ledger, self._play_clock, table)
        self._places.add_round(round)
        return round

    def seat(self, round: Round, player: Player | None, stakes: Mapping[str, int], slip: Slip | None = None) -> int:
        """Seat a player, or with None a bot, and hold the checked stakes. AGAIN repeats `slip`."""
        number = len(round.players)
        round.record.seats.append(SeatRecord(player.id, player.name, slip=slip) if player else SeatRecord(0, ""))
        round.players.append(player)
        if player:
            round.seats[player.id] = number
            self._places.seat(player, round)
            for name, amount in stakes.items():
                round.purse.hold(number, name, amount)
            if slip and slip.stakes == round.record.seats[number].stakes:
                round.record.seats[number].stakes = slip.stakes  # equal bets share it
            if round.table:  # a solo round knows what it can pay only once it has its setup
                self._cover.staked(round, number)
                self._require_cover(round)
        round.seats_changed()
        self.changed(round)
        return number

    def unseat(self, round: Round, player: Player) -> None:
        """Take a player out of a round that has not started. The stakes go back, and later seats move up."""
        number = round.seats[player.id]
        round.purse.release(number)
        self.changed(round)
        del round.players[number], round.record.seats[number]
        round.seats = seat_numbers(round.record)
        round.seats_changed()
        self._require_cover(round)
        self._places.unseat(player)

    # Play

    @voiding_on_error
    def start(self, round: Round, setup: Setup) -> None:
        record = round.record
        seeds = [player.client_seed for player in round.players if player]
        record.setup, record.client_seed = setup, ",".join(seeds) or round.id
        round.set_clock(0)
        round.play = Playthrough.start(round.entry.game, setup, FairChance(record.server_seed, record.client_seed))
        record.journal = round.play.journal
        if not round.table and record.transfers:
            self._cover.staked(round, 0)
        self._stepped(round, 0)

    @voiding_on_error
    def move(self, round: Round, seat: int, move: str, seen_ms: int | None = None) -> Offer:
        """Take the offer's stake and play it, or refuse and do neither. Returns the offer."""
        play, record, now = round.play, round.record, round.now()
        if play is None or round.is_over or record.paused or record.seats[seat].left:
            raise Refusal("not-on-offer", move=move[:40])
        if len(play.journal) > MAX_MOVES and sum(each.seat == seat for each in play.journal) > MAX_MOVES:
            raise Refusal("not-on-offer", move=move[:40])  # the turn clock plays for this seat from here on
        woke = self._advance(round, play, now)
        at = play.rewind(seen_ms, now) if seen_ms is not None and play.game.traits.rewind_ms else now
        try:
            if play.over or (offer := play.offer(seat, move)) is None:
                raise Refusal("not-on-offer", move=move[:40])
            amount = stake_amount(record, seat, offer.stake) if offer.stake else 0
            if (offer.stake or offer.needs) and (player := round.players[seat]):
                name = offer.stake.name if offer.stake else MAIN
                wager = Wager(player, round.entry, record.asset, amount, opens_round=False, name=name)
                self._limits.check_wager(wager, offer.needs * 10**record.decimals)
                if offer.stake:
                    self._cover.check_addition(round, seat, player, offer.stake.name, amount)
        except Refusal:
            if play.advance(now) or woke:
                self._stepped(round, now)
            raise
        if offer.selects:
            play.select(seat, move, at)
            round.selected_ms = now
            self._audience.show_seat(round, seat)
            if play.advance(now) or woke:
                self._stepped(round, now)
            return offer
        if record.on_bank and not self._keep_covered(round, play, now, seat):
            self._stepped(round, now)
            return offer
        if seen_ms is not None:
            play.note_lateness(seat, seen_ms, now)
        play.act(seat, offer.move, at)
        if offer.stake:
            round.purse.hold(seat, offer.stake.name, amount)
            self._cover.staked(round, seat)
        self._stepped(round, now)
        return offer

    @voiding_on_error
    def system_move(self, round: Round, seat: int, move: str) -> None:
        """Play one of the house's own moves, which needs no offer."""
        if (play := round.play) and not round.is_over:
            round.skip_steps()
            now = round.now()
            self._advance(round, play, now)
            if round.record.on_bank and move == IDLE:  # the game may make a move for the player
                self._keep_covered(round, play, now, seat)
            if not play.over:
                play.act(seat, move, now)
            self._stepped(round, now)

    @voiding_on_error
    def keep_selection(self, round: Round, seat: int) -> None:
        """Store what a seat has selected, which otherwise lives in memory until its next move."""
        self.catch_up(round)
        if round.play and not round.is_over and round.play.keep_selection(seat, round.now()):
            self._stepped(round, round.now())

    def leave(self, round: Round, player: Player, play_to_end: bool = False) -> None:
        """Take a player out of a round in play. The game says what that costs."""
        seat = round.seats[player.id]
        self.system_move(round, seat, LEAVE)
        round.record.seats[seat].left = True
        if play_to_end:
            self.play_to_end(round)
        self._places.release(player, round)
        self._places.hide_result(player)

    @voiding_on_error
    def play_to_end(self, round: Round) -> None:
        """Run all the remaining wakes at once."""
        if (play := round.play) and not round.is_over:
            play.advance(None)
            if not play.over:
                raise RuntimeError("the round waits for a move, and nobody is left to make one")
            round.set_clock(max(play.now, round.now()))
            self._stepped(round, round.now(), is_final=True)

    @voiding_on_error
    def catch_up(self, round: Round) -> None:
        """Run the wakes that are due."""
        if not (play := round.play) or round.is_over or round.record.paused:
            return
        now = round.now()
        if self._advance(round, play, now) or play.over:
            is_tick = round.entry.game.traits.real_time and now < round.record.clock_ms + CHECKPOINT_MS
            self._stepped(round, now, save=not is_tick)
            if round.entry.game.traits.real_time:
                self._committer.hurry()
        else:
            seating = self._seatings.of(round)
            self._set_timer(round, play, now, seating, seating.leeway_ms(round, play))

    def changed(self, round: Round, save: bool = True) -> None:
        """Store the round, and show it to its players and watchers."""
        if save:
            self._store.save(round)
        self._audience.show(round)

    # Pausing and restarts

    def pause(self, round: Round, player: Player) -> None:
        """Stop the round's clock, and free its player."""
        round.skip_steps()
        round.record.clock_ms, round.record.paused = round.now(), True
        self._stop_timer(round)
        self.changed(round)
        self._places.pause(player, round)

    def resume(self, round: Round, player: Player) -> None:
        self._places.resume(player, round)
        round.set_clock(round.record.clock_ms)
        round.record.paused = False
        self.system_move(round, 0, RESUME)

    def hand_off(self, round: Round, player: Player) -> None:
        """Store a player's own round for another process to go on with, and forget it."""
        self._stop_timer(round)
        self.changed(round)
        self._places.remove_round(round)
        self._places.unseat(player)

    def apply_restart_policy(self, round: Round) -> None:
        """Deal with a round whose process stops, or has stopped."""
        if round.play and round.play.over:
            self.play_to_end(round)
        elif round.play is None or (round.entry.game.traits.restart == "void" and not round.is_decided()):
            self.void(round, "restart")
        else:
            self._seatings.of(round).apply_restart_policy(round)

    # Endings

    def fail(self, round: Round, error: BaseException | None = None) -> None:
        """Void a round whose game has thrown, and log the error: the one given, or the one being handled."""
        log.error("Round %s of %s failed, and is refunded", round.id, round.entry.id, exc_info=error or True)
        if not round.is_over:
            round.play = None
            self.void(round, "error")

    def void(self, round: Round, reason: str) -> None:
        """Call the round off, with the text `house.void.<reason>`. Stakes go back, and banked prizes are paid."""
        if not round.is_over:
            round.skip_steps()
            round.purse.refund()
            round.purse.pay(round.record.banked)
            self._end(round, "void", reason)

    def _end(self, round: Round, ending: Ending, reason: str = "") -> None:
        record = round.record
        if record.on_bank:
            self._cover.close(round)
        round.purse.close()
        record.clock_ms = max(round.now(), round.play.now if round.play else 0)  # its last wake may have been early
        record.ending, record.ended_ms, record.paused = ending, self._clock.wall(), False
        record.void_reason, round.is_over = reason, True
        self._stop_timer(round)
        self._places.remove_round(round)
        self.changed(round)
        self._results.settle(round)
        for player in round.players:
            if player:
                self._places.end_seat(player, round)
        if round.table:
            round.table.ended(round)

    def _stepped(self, round: Round, now: int, save: bool = True, is_final: bool = False) -> None:
        """Pay what a step has won, and then end the round or set its timer."""
        play, game, record = round.play, round.entry.game, round.record
        assert play
        seating = self._seatings.of(round)
        play.advance(now)
        round.steps = ()
        round.rush_ms = 0 if is_final else seating.hurry(round, play, now)
        if round.rush_ms:
            now += round.rush_ms
            round.set_clock(now)
            self._advance(round, play, now)
        if seating.after_step(round, play, now):
            self.play_to_end(round)
            return
        if record.on_bank and not (play.over and game.traits.cashes_out):
            transfers = record.transfers
            self._keep_covered(round, play, now)
            save |= record.transfers != transfers
        # A late input may still undo a wake, so a game that rewinds is paid only after its last chance to.
        rewind_ms = 0 if is_final else game.traits.rewind_ms
        is_over = play.over and (not rewind_ms or now >= play.now + rewind_ms)
        if is_over or not rewind_ms:
            save |= round.purse.pay_new(game.payouts(play.state))
        record.banked = () if record.has_pot else game.banked(play.state)
        if is_over:
            self._end(round, "played")
            return
        leeway_ms = 0 if play.wake_at() is None else seating.leeway_ms(round, play)
        if leeway_ms >= LONG_BEAT_MS and not (record.on_bank and game.traits.cashes_out):  # those are covered stepwise
            round.steps = play_ahead(play)
        self.changed(round, save)
        self._set_timer(round, play, now, seating, leeway_ms)
        if round.table:
            round.table.stepped(round)

    # The bank

    def _advance(self, round: Round, play: Playthrough, now: int) -> bool:
        """Run the wakes that are due, but never past the time that the bank has covered. Says whether anything ran."""
        has_changed = False
        while (covered_ms := round.covered_ms) is not None and covered_ms <= now and not play.over:
            play.advance(covered_ms)
            if not play.over:
                self._keep_covered(round, play, max(covered_ms, play.now))
            has_changed = True
        return play.advance(now) or has_changed

    def _keep_covered(self, round: Round, play: Playthrough, at: int, mover: int | None = None) -> bool:
        """Reserve the round's next step. If the bank cannot, cash the player out, and return False."""
        if self._cover.fit(round, at, mover):
            return True
        if not play.game.traits.cashes_out or round.table:
            raise AssertionError("the game can pay more than it declared, and the bank cannot cover that")
        round.covered_ms = None
        if player := round.players[0]:
            self._messenger.tell(player, Say("limits.cashed-out", game=round.entry.name), keep=True)
        play.act(0, LEAVE, at)
        return False

    def _require_cover(self, round: Round) -> None:
        if round.record.on_bank and not self._cover.fit(round, round.now()):
            raise AssertionError("a stake was not checked against the bank first")

    # The timer

    def _set_timer(self, round: Round, play: Playthrough, now: int, seating: Seating, leeway_ms: int) -> None:
        due = play.now + play.game.traits.rewind_ms if play.over else play.wake_at()
        if (idle_due := seating.idle_due(round, play, now)) is not None:
            due = idle_due if due is None else min(due, idle_due)
        if round.covered_ms is not None and not play.over:
            due = round.covered_ms if due is None else min(due, round.covered_ms)
        # A timer that fires early only sets itself again, which is cheaper than replacing it at every move.
        if due is None or (round.timer and due >= round.timer_ms):
            return
        self._stop_timer(round)
        if not can_wait(play.game.traits):
            round.timer = self._clock.call_later(due - now, partial(self._on_timer, round))
        elif leeway_ms and due == play.wake_at():
            round.timer = self._beats.call_later(due - now, partial(self._reveal, round, play.state), leeway_ms)
        else:
            round.timer = self._beats.call_later(due - now, partial(self._on_timer, round))
        round.timer_ms = due

    def _stop_timer(self, round: Round) -> None:
        if round.timer:
            round.timer.cancel()
            round.timer = None

    def _restart_timers(self) -> None:
        for round in list(self._places.rounds.values()):
            self._stop_timer(round)
            self.catch_up(round)

    @voiding_on_error
    def _reveal(self, round: Round, state: object) -> None:
        """Run the wake that follows this state, though it may not be quite due. It counts at its own time."""
        play = round.play
        if self._committer.failure or not play or play.state is not state:
            self._on_timer(round)
            return
        round.timer, now, record = None, round.now(), round.record
        before = len(play.journal), record.transfers, record.banked
        self._advance(round, play, max(now, round.timer_ms))
        self._stepped(round, now, save=False)
        if (len(play.journal), record.transfers, record.banked) == before:
            self._store.save_wake(round, play.now)
        else:
            self._store.save(round)

    @voiding_on_error
    def _on_timer(self, round: Round) -> None:
        round.timer = None
        if not self._committer.failure:
            self.catch_up(round)
            if round.play and not round.is_over:
                self._seatings.of(round).idle(round, round.play)
