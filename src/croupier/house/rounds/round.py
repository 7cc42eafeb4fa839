"""A round, and the table that it may be played at. `runner` changes a round, and `places` seats its players."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from croupier.core.chance import seed_hash
from croupier.core.game import Setup
from croupier.core.playthrough import Playthrough
from croupier.core.scene import Button, Scene
from croupier.core.words import Say, Words
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.clock import Timer
from croupier.house.base.status import Outline, SeatStatus, TableSign
from croupier.house.money.ledger import Ledger
from croupier.house.money.purse import Purse
from croupier.house.money.record import RoundRecord
from croupier.house.players.player import Player
from croupier.house.rounds.play_clock import PlayClock
from croupier.house.rounds.reveals import Step

log = logging.getLogger(__name__)

# Each seat's name, its stakes, and the cap on its win or 0.
SeatCopies: TypeAlias = Sequence[tuple[Words, Mapping[str, int], int]]


class Round:
    """One finite play of a game. It waits for its seats, is played, and ends once."""

    __slots__ = (
        "__weakref__", "_copied_at", "_copies", "_play_clock", "_zero_ms", "covered_ms", "drawn", "entry",
        "has_wake_row", "id", "is_archived", "is_over", "outline", "play", "players", "purse", "record", "rush_ms",
        "seats", "seed_hash", "selected_ms", "steps", "table", "timer", "timer_ms", "warned_ms", "was_stored",
    )  # fmt: skip

    def __init__(
        self, entry: GameEntry, record: RoundRecord, ledger: Ledger, play_clock: PlayClock, table: Table | None = None
    ) -> None:
        self.entry = entry
        self.record = record
        self.table = table
        self.id = f"{record.id:x}"
        self.seed_hash = seed_hash(record.server_seed)
        self.players: list[Player | None] = []  # None is a bot
        self.seats: dict[int, int] = seat_numbers(record) if record.seats else {}
        self.purse = Purse(ledger, record, self.players)
        self.play: Playthrough | None = None
        self.is_over = bool(record.ending)
        self.was_stored = False
        self.has_wake_row = False
        self.is_archived = False
        self.timer: Timer | None = None
        self.timer_ms = 0
        self.covered_ms: int | None = None  # until when its reservation suffices, if the win grows with time
        self.rush_ms = 0  # how far turbo moved the clock on at the latest step
        self.steps: tuple[Step, ...] = ()  # of a reveal that has been played ahead. `play` stands at the last
        self.selected_ms = 0  # when a player last selected something, which is no move but shows that they are there
        self.warned_ms = -1  # the time of the idle settling that the player has been warned of
        # Kept for the presenter: a table's latest views and scenes, and the watchers' status without them.
        self.drawn: tuple[object, list[tuple[object, Scene]]] | None = None
        self.outline: Outline | None = None
        self._play_clock = play_clock
        self._zero_ms = play_clock.now() - record.clock_ms
        self._copies: SeatCopies = ()
        self._copied_at = -1

    def now(self) -> int:
        """The time on the round's own clock."""
        return self.record.clock_ms if self.record.paused else self._play_clock.now() - self._zero_ms

    def set_clock(self, now_ms: int) -> None:
        self._zero_ms = self._play_clock.now() - now_ms

    def skip_steps(self) -> None:
        """Move the clock past a reveal that has been played ahead, so that what comes next is shown at once."""
        if self.steps:
            self.set_clock(max(self.now(), self.steps[-1].at_ms))
            self.steps = ()

    def take_rules(self, entry: GameEntry) -> None:
        """Switch a table's round that nobody has bet on yet to a reloaded config."""
        self.entry, self.record.config, self.record.version = entry, entry.config_hash, entry.game.version

    def seat_name(self, seat: int) -> Words:
        return self.record.seats[seat].name or Say("house.bot", number=seat)

    def seats_changed(self) -> None:
        self._copied_at = -1

    def seat_copies(self) -> SeatCopies:
        """The seats' names and stakes as they stand now, which later changes leave alone."""
        if self._copied_at != self.record.transfers:
            self._copied_at = self.record.transfers
            self._copies = [
                (self.seat_name(number), seat.stakes, seat.max_win) for number, seat in enumerate(self.record.seats)
            ]
        return self._copies

    def top_payout(self, seat: int, stakes: Mapping[str, int] | None = None) -> int:
        """The most that a seat can be paid for its stakes, or for these. 0 if the game does not say."""
        record, held = self.record, self.record.seats[seat]
        setup = record.setup or Setup()
        setup = replace(setup, options=held.slip.options) if held.slip else setup
        return self.entry.game.top_payout(setup, stakes or held.stakes, 10**record.decimals)

    def can_pause(self) -> bool:
        return self.entry.may_pause and self._ask(self.entry.game.can_pause)

    def can_join(self) -> bool:
        return not self.is_over and self._ask(self.entry.game.can_join)

    def can_play_out(self) -> bool:
        return self._ask(self.entry.game.can_play_out)

    def is_decided(self) -> bool:
        return self._ask(self.entry.game.decided)

    def _ask(self, question: Callable[[Any], bool]) -> bool:
        """Put a question to the game. One that throws has said no: these are asked where no round can be voided."""
        try:
            return self.play is not None and question(self.play.state)
        except Exception:
            log.exception("Round %s of %s could not answer", self.id, self.entry.id)
            return False


def seat_numbers(record: RoundRecord) -> dict[int, int]:
    """Each seat's number, by its player's id."""
    return {seat.player: number for number, seat in enumerate(record.seats)}


class Table(ABC):
    """Seats and watchers that outlive a round: a match's lobby, the live wheel, a blackjack table."""

    def __init__(self, id: str, game: str, placement: str = "") -> None:
        self.id = id
        self.game = game
        self.placement = placement  # its id on the floor, if it stands in the hall
        self.watchers: dict[Player, None] = {}  # `Places` keeps this

    @abstractmethod
    def shown(self) -> Round | None:
        """The round that watchers see."""

    @abstractmethod
    def leave(self, player: Player) -> None:
        """Give up the player's place, at whatever that costs now."""

    def gone(self, player: Player) -> None:
        """Called when the player's connection has been lost for longer than the grace."""
        self.leave(player)

    def leave_warning(self, player: Player) -> Words:
        """What leaving would cost a player who sits here, if anything."""
        return ""

    def seat_status(self, player: Player) -> SeatStatus | None:
        """The seat of a player who sits here. It is asked for with every status, so it has to be cheap."""
        return None

    def sign(self) -> TableSign:
        """What passers-by see, if it stands in the hall."""
        return TableSign()

    def betting_round(self) -> Round | None:
        """The round that a bet would go to now, where bets are taken round after round."""
        return None

    def betting_hash(self) -> str:
        """The seed hash of that round, where it exists before anybody bets."""
        return ""

    def waiting_scene(self, round: Round, seat: int | None) -> Scene:
        """What is shown of a round that has not started."""
        return Scene(60, ())

    def stands_in_for(self, round: Round) -> Round | None:
        """Another round to show in its place."""
        return None

    def as_stand_in(self, scene: Scene) -> Scene:
        """That other round's scene, as it is shown to those who wait for their own."""
        return scene

    def after(self, round: Round, player: Player) -> tuple[Button, ...]:
        """The buttons under a finished round."""
        return ()

    def watched(self) -> None:  # noqa: B027
        """Called when somebody begins to watch."""

    def stepped(self, round: Round) -> None:  # noqa: B027
        """Called after each move or wake of a round that goes on."""

    def ended(self, round: Round) -> None:  # noqa: B027
        """Called once, when the round has been settled or voided."""
