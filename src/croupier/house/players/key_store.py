"""Storing the keys of players' requests."""

from collections import defaultdict
from contextlib import suppress

from croupier.core.refusal import Refusal
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player
from croupier.store import request_keys
from croupier.store.database import Batch, Database
from croupier.store.request_keys import LoggedKey

FILED_AT_ONCE = 100  # players


class KeyStore:
    """Logs a commit's keys in one row, and files them by player later.

    Filing each key at once would write a page of the database for every request. Processes that share a database do
    so all the same, since any of them may load the player next.
    """

    def __init__(self, database: Database, committer: Committer, clock: Clock, claims: Claims) -> None:
        self._database = database
        self._committer = committer
        self._clock = clock
        self._claims = claims
        self._unlogged: list[LoggedKey] = []
        self._last_number = 0
        self._waiting: list[Player] = []
        self._is_filing = False

    async def open(self) -> None:
        """File what the last run left in the log. Players are loaded from the filed keys alone."""
        serials: dict[int, int] = {}
        digests: defaultdict[int, bytearray] = defaultdict(bytearray)
        for number, keys in await request_keys.read_log(self._database):
            self._last_number = number
            for id, serial, digest in keys:
                serials[id] = serial
                digests[id] += digest
        for id, serial in serials.items():
            request_keys.write_filed_again(self._committer.batch, id, serial, self._clock.wall(), bytes(digests[id]))
        if serials:
            request_keys.write_log_removed(self._committer.batch, self._last_number)

    def remember(self, player: Player, digest: bytes, is_durable: bool = True) -> None:
        """Keep the key of a request that has acted, in the same commit as what it did."""
        keys, now = player.keys, self._clock.now()
        if now >= keys.block_ends_ms and (expired := keys.age(now)) is not None:
            request_keys.write_expired(self._committer.batch, player.id, expired)
        keys.add(digest)
        if not is_durable:
            return
        if self._claims.is_shared:
            request_keys.write_filed(self._committer.batch, player.id, keys.serial, self._clock.wall(), digest)
            return
        if not keys.unfiled:
            self._waiting.append(player)
        keys.unfiled += digest
        if not self._unlogged:
            self._committer.wake()
        self._unlogged.append((player.id, keys.serial, digest))

    def flush(self, batch: Batch) -> None:
        if self._unlogged:
            self._last_number += 1
            request_keys.write_logged(batch, self._last_number, self._unlogged)
            self._unlogged.clear()

    async def file(self) -> None:
        """File the logged keys, a few players to a commit, and then remove them from the log."""
        if self._is_filing or not self._waiting:
            return
        self._is_filing = True
        waiting, self._waiting, last_number = self._waiting, [], self._last_number
        with suppress(Refusal):  # the house has stopped, and its next start files them
            for first in range(0, len(waiting), FILED_AT_ONCE):
                for player in waiting[first : first + FILED_AT_ONCE]:
                    self._file(player)
                await self._committer.stored()
            request_keys.write_log_removed(self._committer.batch, last_number)
        self._is_filing = False

    def _file(self, player: Player) -> None:
        keys = player.keys
        request_keys.write_filed(self._committer.batch, player.id, keys.serial, self._clock.wall(), bytes(keys.unfiled))
        keys.unfiled.clear()
        player.seen_ms = self._clock.now()  # so that they are not loaded anew before this is stored
