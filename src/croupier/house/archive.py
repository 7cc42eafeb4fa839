"""Stores rounds, and brings them back after a restart."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

import msgspec

from croupier.core import snapshot
from croupier.core.chance import FairChance
from croupier.core.playthrough import Playthrough
from croupier.house.catalogue import GameEntry
from croupier.house.player import Player
from croupier.house.record import RESTORED, RoundRecord
from croupier.house.retired import retired_entry
from croupier.house.round import Round
from croupier.store import rounds
from croupier.store.database import Batch

if TYPE_CHECKING:
    from croupier.house.house import House

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, house: House) -> None:
        self._house = house
        self._unsaved: dict[Round, None] = {}
        self._earlier: dict[str, GameEntry] = {}

    def save(self, round: Round) -> None:
        """However often a round changes within a batch, it is written once."""
        if (round.was_stored or round.record.seats) and not round.is_archived:
            self._unsaved[round] = None
            round.was_stored = True
            self._house.outbox.wake()

    def seal(self, batch: Batch) -> None:
        while self._unsaved:  # a round that cannot be saved is voided, which may change others
            for round in list(self._unsaved):
                self._write(batch, round)

    def _write(self, batch: Batch, round: Round) -> None:
        try:
            data = _encode(round)
        except (TypeError, ValueError, OverflowError, msgspec.EncodeError):
            round.fail()
            round.play = round.record.setup = None
            data = _encode(round)
        del self._unsaved[round]
        record, entry = round.record, round.entry
        if not entry.is_stored:
            rounds.write_config(batch, entry.config_hash, entry.config_json)
            entry.is_stored = True
        if round.is_over:
            round.is_archived = True
            rounds.write_closed(batch, record.id)
            rounds.write_finished(batch, record.id, record.game, record.ended_ms, data)
        else:
            owner = record.seats[0].player if round.is_solo else None
            rounds.write_open(batch, record.id, owner, record.paused, record.held, data, self._house.ids.node)

    async def finished(self, id: str) -> RoundRecord | None:
        is_id = 0 < len(id) < 16 + (id < "8") and all(digit in "0123456789abcdef" for digit in id)
        data = await rounds.read_finished(self._house.database, int(id, 16)) if is_id else None
        return snapshot.load(data, RoundRecord) if data else None

    async def restore_for(self, player: Player, last_round: int | None) -> None:
        """A player's paused rounds and last round are read with the player."""
        for data in await rounds.read_paused(self._house.database, player.id):
            round = await self._rebuild(snapshot.load(data, RoundRecord))
            round.players.append(player)
            player.seats_held += 1
            player.paused[round.record.game] = round
            if round.record.id == last_round:
                player.last = round
        if last_round and player.last is None and (record := await self.finished(f"{last_round:x}")):
            player.last = await self._rebuild(record)

    def void_unplayable(self, player: Player) -> None:
        for round in [round for round in player.paused.values() if round.play is None]:
            round.void(_why_unplayable(round))

    async def recover(self, data: bytes) -> None:
        """Takes up a round that was running when its process stopped."""
        round = await self._rebuild(snapshot.load(data, RoundRecord))
        for seat in round.record.seats:
            round.players.append(await self._house.accounts.by_id(seat.player) if seat.player else None)
        for player, seat in zip(round.players, round.record.seats, strict=True):
            if player:
                player.seats_held += 1
                player.round = player.round if seat.left else round
        self._house.rounds[round.record.id] = round
        if round.play is None and round.record.setup is not None:
            round.void(_why_unplayable(round))
        else:
            outlive_process(round)

    async def entry_for(self, record: RoundRecord) -> GameEntry | None:
        """The game under the config that the round began with, if this release still plays it the same way."""
        current = self._house.catalogue.get(record.game)
        if current is None or current.game.version != record.version:
            return None
        if current.config_hash == record.config:
            return current
        if record.config not in self._earlier:
            body = await rounds.read_config(self._house.database, record.config)
            try:
                config = current.listing.settings.model_validate_json(body)
            except ValueError:
                return None
            self._earlier[record.config] = GameEntry(current.listing, config, current.command_names)
        return self._earlier[record.config]

    async def _rebuild(self, record: RoundRecord) -> Round:
        entry = await self.entry_for(record)
        round = Round(
            self._house, entry or self._house.catalogue.get(record.game) or retired_entry(record.game), record
        )
        round.was_stored = True
        if entry and record.setup is not None and record.ending != "void":
            chance = FairChance(record.server_seed, record.client_seed, record.cursor)
            try:
                state = snapshot.load(record.state, entry.game.state_type)
                round.play = Playthrough(entry.game, chance, state, record.journal, record.step_ms)
            except Exception as error:  # a state that does not decode, or one that the game throws at
                log.warning("Round %s of %s cannot be read by this release: %s", round.id, record.game, error)
        return round


def _why_unplayable(round: Round) -> str:
    return "restart" if round.record.version == RESTORED else "upgrade"


def outlive_process(round: Round) -> None:
    """Solo rounds go on or pause, a live table's is settled, and all others are refunded."""
    seating = round.entry.listing.seating
    if round.play and round.play.over:
        round.run_out()
    elif round.play is None or round.entry.game.traits.restart == "void" or seating in ("match", "table"):
        round.void("restart")
    elif seating == "live":
        round.run_out()
    elif not round.pause():
        round.changed()


def _encode(round: Round) -> bytes:
    record = round.record
    if not round.is_over:
        record.clock_ms = round.now()
    if play := round.play:
        record.state = msgspec.Raw(snapshot.dump(play.state))
        record.cursor, record.step_ms = play.chance.cursor, play.now
    return snapshot.dump(record)
