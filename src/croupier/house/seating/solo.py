"""Solo rounds: one player against the house. They pause, idle, and outlive a restart."""

from croupier.core.assets import is_thing
from croupier.core.game import Setup
from croupier.core.playthrough import IDLE, LEAVE, Playthrough
from croupier.core.words import Link, Say, Words
from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import memory_note
from croupier.house.money.record import stake_amount
from croupier.house.money.slip import Slip
from croupier.house.players.accounts import Accounts
from croupier.house.players.messenger import Messenger
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.rounds.beats import BEAT_MS, LONG_BEAT_MS
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round
from croupier.house.rounds.runner import MAX_MOVES, Runner
from croupier.house.seating.bet_seating import BetSeating
from croupier.house.seating.turbo import TURBO_MS, has_turbo, is_in_turbo, is_revealing, reveal_ends_ms

IDLE_WARNING_MS = 15_000
LEAVING_PAUSES, LEAVING_SETTLES = Say("play.leave.pause"), Say("play.leave.round")


class SoloSeating(BetSeating):
    def __init__(
        self,
        config: CurrentConfig,
        assets: Assets,
        accounts: Accounts,
        notes: PlayerNotes,
        messenger: Messenger,
        places: Places,
        runner: Runner,
    ) -> None:
        super().__init__(config, assets)
        self._accounts = accounts
        self._notes = notes
        self._messenger = messenger
        self._places = places
        self._runner = runner

    def check_may_bet(self, player: Player, entry: GameEntry) -> None:
        self._places.check_free(player)

    def take_bet(self, player: Player, entry: GameEntry, slip: Slip, setup: Setup) -> None:
        self._places.stop_watching(player)
        if (last := self._places.of(player).last) and last.play:
            last.play.forget_sights()  # it is off the screen now
        round = self._runner.open(entry, slip.asset, self._accounts.take_seed(player))
        self._runner.seat(round, player, slip.stakes, None if is_thing(slip.asset) else slip)
        self._runner.start(round, setup)

    def owner(self, round: Round) -> Player | None:
        return round.players[0] if round.players else None

    def remember(self, round: Round, player: Player, play: Playthrough) -> None:
        if (memory := play.game.memory(play.state)) is not None:
            self._notes.set(player, memory_note(round.record.game), memory)

    # Leaving and pausing

    def leave(self, round: Round, player: Player) -> None:
        if not self._pause(round):
            if round.record.transfers and round.play and not round.play.over and round.play.offers(0):
                self._messenger.tell(player, Say("notice.settled-on-leaving"), keep=True)
            self._runner.leave(round, player, play_to_end=True)

    def leave_warning(self, round: Round, player: Player) -> Words:
        if not round.record.transfers:
            return ""
        return LEAVING_PAUSES if round.can_pause() else LEAVING_SETTLES

    def disconnected(self, round: Round) -> None:
        self._pause(round)

    def apply_restart_policy(self, round: Round) -> None:
        if not self._pause(round):
            self._runner.changed(round)

    def _pause(self, round: Round) -> bool:
        """Store the round as its player last saw it, pause it if the game allows that now, and say whether it did."""
        self._runner.keep_selection(round, 0)
        player = self.owner(round)
        if round.is_over or not round.play or round.play.over or not player or not round.can_pause():
            return False
        self._runner.pause(round, player)
        carry_on = Link(Say("web.game.resume"), round.entry.command)
        self._messenger.tell(player, Say("house.paused", game=round.entry.name, command=carry_on), keep=True)
        return True

    # During play

    def after_step(self, round: Round, play: Playthrough, now: int) -> bool:
        if play.game.traits.pass_move and (player := self.owner(round)) and _must_pass(round, play, player):
            play.act(0, play.game.traits.pass_move, now)
            self._messenger.tell(player, Say("notice.passed"))
        if len(play.journal) < MAX_MOVES or play.over:
            return False
        # As if the player had left. A refund would let anyone drop a bad hand by making idle moves.
        play.act(0, LEAVE, now)
        return True

    def hurry(self, round: Round, play: Playthrough, now: int) -> int:
        ends_ms = reveal_ends_ms(play) if is_in_turbo(round) else None
        return 0 if ends_ms is None else max(0, ends_ms - TURBO_MS - now)

    def leeway_ms(self, round: Round, play: Playthrough) -> int:
        if not (has_turbo(round.entry) and is_revealing(play)):
            return 0
        sessions = player.sessions if (player := self.owner(round)) else ()
        return LONG_BEAT_MS if sessions and all(each.waits_until_due for each in sessions) else BEAT_MS

    def again_delay_ms(self, round: Round) -> int:
        return 0 if is_in_turbo(round) else super().again_delay_ms(round)

    def idle_due(self, round: Round, play: Playthrough, now: int) -> int | None:
        """The time of the warning, if one is still to come, and else of the settling."""
        if (settle_at := _settle_at(round, play)) is None:
            return None
        warn_at = settle_at - IDLE_WARNING_MS
        return warn_at if now < warn_at and (round.entry.idle_ms or 0) >= 2 * IDLE_WARNING_MS else settle_at

    def idle(self, round: Round, play: Playthrough) -> None:
        if (settle_at := _settle_at(round, play)) is None:
            return
        left_ms = settle_at - round.now()
        if left_ms <= 0:
            if not self._pause(round):
                self._runner.system_move(round, 0, IDLE)
        elif left_ms <= IDLE_WARNING_MS <= round.now() - _touched_ms(round, play) and settle_at != round.warned_ms:
            round.warned_ms = settle_at
            if (player := self.owner(round)) and not round.can_pause():
                self._messenger.tell(player, Say("house.idle-soon", count=(left_ms + 500) // 1000))


def _touched_ms(round: Round, play: Playthrough) -> int:
    return max(play.now, round.selected_ms)


def _settle_at(round: Round, play: Playthrough) -> int | None:
    """When a round that nobody touches is settled for its player."""
    if play.over or (play.wake_at() is not None and not play.offers(0)):
        return None  # while the game is busy, the player is not idle
    return None if (idle_ms := round.entry.idle_ms) is None else _touched_ms(round, play) + idle_ms


def _must_pass(round: Round, play: Playthrough, player: Player) -> bool:
    """Whether every offer beside the game's `Traits.pass_move` costs more than the player has."""
    move, record = play.game.traits.pass_move, round.record
    if play.over or play.offer(0, move) is None:
        return False
    others = (offer for offer in play.offers(0) if offer.move != move)
    return all(
        each.stake and not player.may_afford(record.asset, stake_amount(record, 0, each.stake)) for each in others
    )
