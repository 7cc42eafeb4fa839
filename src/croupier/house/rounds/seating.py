"""What differs between the kinds of seating. Each kind's own rules are in `house.seating`."""

from abc import ABC, abstractmethod

from croupier.core.listing import SeatingKind
from croupier.core.playthrough import Playthrough
from croupier.core.words import Words
from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.config import CurrentConfig
from croupier.house.money.record import SeatRecord
from croupier.house.players.player import Player
from croupier.house.rounds.round import Round, Table
from croupier.store.rounds import Result


class Seating(ABC):
    """The rules of one kind of seating. The defaults are those of a round at a table, against the house."""

    def __init__(self, config: CurrentConfig, assets: Assets) -> None:
        self._config = config
        self._assets = assets

    @abstractmethod
    def apply_restart_policy(self, round: Round) -> None:
        """Settle, refund or keep a round in play whose process stops, or has stopped."""

    def owner(self, round: Round) -> Player | None:
        """The one player whose round it is. Only such a round pauses, or follows its player to another process."""
        return None

    def leave(self, round: Round, player: Player) -> None:
        """Take the player out of the round, at whatever that costs now."""
        if round.table:
            round.table.leave(player)

    def leave_warning(self, round: Round, player: Player) -> Words:
        """What leaving would cost, if anything."""
        return round.table.leave_warning(player) if round.table else ""

    def disconnected(self, round: Round) -> None:  # noqa: B027
        """Called when one of its players has no connection left."""

    def table_to_watch(self, entry: GameEntry) -> Table | None:
        """The table that `/watch <game>` leads to."""
        return None

    # During play

    def after_step(self, round: Round, play: Playthrough, now: int) -> bool:
        """Make any move that follows by itself. True has the rest of the round played at once."""
        return False

    def hurry(self, round: Round, play: Playthrough, now: int) -> int:
        """How far the round's clock should skip ahead."""
        return 0

    def leeway_ms(self, round: Round, play: Playthrough) -> int:
        """How long before its time the next wake may be run, with nobody to gain or lose by that.

        A long beat or more says that the player's clients wait, so a whole reveal may be played ahead.
        """
        return 0

    def again_delay_ms(self, round: Round) -> int:
        """How long a result stands alone, before the buttons that follow it."""
        return self._config.settings.again.delay

    def idle_due(self, round: Round, play: Playthrough, now: int) -> int | None:
        """When `idle` has something to do, on the round's clock."""
        return None

    def idle(self, round: Round, play: Playthrough) -> None:  # noqa: B027
        """Warn, or settle for, a player who does nothing."""

    def remember(self, round: Round, player: Player, play: Playthrough) -> None:  # noqa: B027
        """Keep what the game wants of a finished round for this player's next."""

    # What is shown

    def heading(self, round: Round, seat: SeatRecord | None) -> Words:
        staked = seat.staked if seat else 0
        return self._assets.say("house.heading.stake", round.record.asset, staked) if staked else ""

    def result_shown_ms(self) -> int:
        """How long the hall leaves a finished board up."""
        again = self._config.settings.again
        return again.delay + again.timeout

    def result(self, round: Round, number: int) -> Result:
        """How a round that was played to its end went for one seat."""
        seat = round.record.seats[number]
        if seat.paid > seat.staked or seat.things:
            return "win"
        return "loss" if seat.paid < seat.staked else "draw"


class Seatings(dict[SeatingKind, Seating]):
    """The rules of each kind of seating."""

    def of(self, round: Round) -> Seating:
        return self[round.entry.listing.seating]
