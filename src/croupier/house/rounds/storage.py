"""Writing rounds to the database, and reading them back."""

import logging
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from croupier.core import snapshot
from croupier.core.chance import FairChance
from croupier.core.playthrough import Entry, Playthrough
from croupier.core.refusal import Refusal
from croupier.house.base.catalogue import Catalogue, GameEntry
from croupier.house.base.clock import Ids, id_number
from croupier.house.base.committer import Committer
from croupier.house.base.retired import retired_entry
from croupier.house.money.ledger import Ledger
from croupier.house.money.record import RoundRecord
from croupier.house.players.player import Player
from croupier.house.rounds.play_clock import PlayClock
from croupier.house.rounds.results import was_played
from croupier.house.rounds.round import Round
from croupier.store import pruning, rounds
from croupier.store.admin import refunded_rounds
from croupier.store.database import Batch, Database
from croupier.store.rounds import SeatRow

log = logging.getLogger(__name__)

MOVES_IN_A_PAGE = 32


class RoundStore:
    """Stores each round that has changed, once for each commit.

    An open round's row holds only its latest moves. Earlier ones are appended to the journal a page at a time, and
    never written again until the round ends, so a move costs the same however long the round is.

    Of a reveal's step only the time is written: the stored state and seed lead to the same step again.
    """

    def __init__(
        self,
        database: Database,
        committer: Committer,
        ids: Ids,
        catalogue: Catalogue,
        ledger: Ledger,
        play_clock: PlayClock,
    ) -> None:
        self._database = database
        self._committer = committer
        self._ids = ids
        self._catalogue = catalogue
        self._ledger = ledger
        self._play_clock = play_clock
        self._unsaved: dict[Round, None] = {}
        self._woken: dict[Round, int] = {}
        self._earlier: dict[tuple[str, int], GameEntry] = {}

    def save(self, round: Round) -> None:
        """Have the round written with the next commit."""
        if (round.was_stored or round.record.seats) and not round.is_archived:
            self._unsaved[round] = None
            round.was_stored = True
            self._committer.wake()

    def save_wake(self, round: Round, at_ms: int) -> None:
        """Like `save`, for a stored round that nothing has changed but its wakes up to this time."""
        self._woken[round] = at_ms
        self._committer.wake()

    def flush(self, batch: Batch, fail: Callable[[Round], None]) -> None:
        """Write the rounds that have changed. `fail` voids one whose state cannot be encoded."""
        for round, at_ms in self._woken.items():
            if round not in self._unsaved:
                rounds.write_wake(batch, round.record.id, at_ms)
                round.has_wake_row = True
        self._woken.clear()
        while self._unsaved:  # voiding one round may change others
            for round in list(self._unsaved):
                try:
                    self._write(batch, round)
                except (TypeError, ValueError, OverflowError, msgspec.EncodeError):
                    fail(round)
                    round.play = round.record.setup = None
                    self._write(batch, round)
                del self._unsaved[round]

    async def finished(self, id: str) -> RoundRecord | None:
        data = await rounds.read_finished(self._database, id_number(id))
        return snapshot.load(data, RoundRecord) if data else None

    async def require_finished(self, id: str, lacking: str) -> RoundRecord:
        """Refuses with the code `lacking` if there is no such round, and says so if it has been pruned."""
        if (record := await self.finished(id)) is None:
            raise Refusal("round-pruned" if await self._was_pruned(id) else lacking)
        return record

    async def _was_pruned(self, id: str) -> bool:
        """Whether a round that is not stored is old enough to have been removed by `history.keep`."""
        if not (number := id_number(id)) or await rounds.is_open(self._database, number):
            return False
        return number <= await pruning.last_pruned(self._database)

    async def history(self, player: Player, game: str | None = None, most: int = 20, skip: int = 0) -> list[SeatRow]:
        return await rounds.read_history(self._database, player.id, game, most, skip)

    async def refunded(self, player: Player, seats: list[SeatRow]) -> set[int]:
        """Which of these rounds an admin has refunded to the player."""
        ids = [seat.round for seat in seats]
        return await refunded_rounds(self._database, player.id, min(ids), max(ids)) if ids else set()

    async def entry_for(self, record: RoundRecord) -> GameEntry | None:
        """The game under the rules and config that the round began with, if this release still has them."""
        current = self._catalogue.get(record.game)
        if current is None or (rules := current.listing.rules_of(record.version)) is None:
            return None
        if current.config_hash == record.config and current.game.version == record.version:
            return current
        if (key := (record.config, record.version)) not in self._earlier:
            body = await rounds.read_config(self._database, record.config)
            try:
                config = current.listing.settings.model_validate_json(body)
            except ValueError:
                return None
            self._earlier[key] = GameEntry(current.listing, config, current.command_names, rules)
        return self._earlier[key]

    async def rebuild(self, record: RoundRecord) -> Round:
        """A stored round, without its players. It has no `play` if this release cannot go on with it."""
        if record.moves_paged:
            pages = await rounds.read_journal(self._database, record.id)
            earlier = [entry for page in pages for entry in snapshot.load(page, list[Entry])]
            record.journal = earlier[: record.moves_paged] + record.journal
        woke_ms = None if record.ending else await rounds.read_wake(self._database, record.id)
        record.clock_ms = max(record.clock_ms, record.step_ms, woke_ms or 0)  # a reveal may have been played ahead
        entry = await self.entry_for(record)
        shown_as = entry or self._catalogue.get(record.game) or retired_entry(record.game)
        round = Round(shown_as, record, self._ledger, self._play_clock)
        round.was_stored, round.has_wake_row = True, woke_ms is not None
        if entry and record.setup is not None and record.ending != "void":
            chance = FairChance(record.server_seed, record.client_seed, record.cursor)
            try:
                state = snapshot.load(record.state, entry.game.state_type)
                play = Playthrough(entry.game, chance, state, record.journal, record.step_ms)
                if woke_ms is not None:
                    play.advance(woke_ms)
                round.play = play
            except Exception as error:  # a state that does not decode, or one that the game throws at
                log.warning("Round %s of %s cannot be read by this release: %s", round.id, record.game, error)
        return round

    def _write(self, batch: Batch, round: Round) -> None:
        record, entry = round.record, round.entry
        if play := round.play:
            record.state = msgspec.Raw(snapshot.dump(play.state))
            record.cursor, record.step_ms = play.chance.cursor, play.now
        if not entry.is_stored:
            rounds.write_config(batch, entry.config_hash, entry.config_json)
            entry.is_stored = True
        if round.is_over:
            self._write_finished(batch, round)
        else:
            self._write_open(batch, round)

    def _write_open(self, batch: Batch, round: Round) -> None:
        record = round.record
        record.clock_ms = round.now()
        if len(record.journal) >= record.moves_paged + MOVES_IN_A_PAGE:
            page = snapshot.dump(record.journal[record.moves_paged :])
            rounds.write_journal_page(batch, record.id, record.moves_paged, page)
            record.moves_paged = len(record.journal)
        latest = replace(record, journal=record.journal[record.moves_paged :]) if record.moves_paged else record
        owner = record.seats[0].player if record.paused else None
        rounds.write_open(batch, record.id, owner, record.paused, record.held, snapshot.dump(latest), self._ids.node)

    def _write_finished(self, batch: Batch, round: Round) -> None:
        record = round.record
        if record.moves_paged:
            rounds.write_journal_removed(batch, record.id)
            record.moves_paged = 0
        if round.has_wake_row:
            rounds.write_wake_removed(batch, record.id)
        if len(record.journal) > MOVES_IN_A_PAGE and not was_played(round):  # free moves must not fill the disk
            record = replace(record, journal=[], has_journal=False)
        data = snapshot.dump(record)
        round.is_archived = True
        rounds.write_closed(batch, record.id)
        rounds.write_finished(batch, record.id, record.game, record.ended_ms, data)
