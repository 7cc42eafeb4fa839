"""Tokens: one for each device that a player is signed in on. The API calls them sessions."""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from croupier.core.durations import MINUTE_MS
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.committer import Committer
from croupier.house.base.notes import Note
from croupier.house.base.tasks import Tasks
from croupier.house.players.accounts import Accounts
from croupier.house.players.claims import Claims
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.store import credentials
from croupier.store.credentials import TokenRow
from croupier.store.database import Database, StoreError

USE_STORED_EVERY_MS = 5 * MINUTE_MS
RETRY_MS = 1000
LAST_ENDING = Note("sessions-ended", int, 0)  # a change tells other processes to look at the player's tokens


def secret_hash(secret: str) -> bytes:
    """What is stored of a token or a code."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def new_secret(entropy: Callable[[int], bytes]) -> str:
    return urlsafe_b64encode(entropy(24)).decode()


@dataclass(slots=True)
class _Known:
    """A token that has been used in this process."""

    player: int
    device: str
    used_ms: int
    on_end: list[Callable[[], None]] = field(default_factory=list)  # one for each connection that it holds open


@dataclass
class Tokens:
    """Issues, checks and ends tokens."""

    database: Database
    committer: Committer
    clock: Clock
    ids: Ids
    tasks: Tasks
    entropy: Callable[[int], bytes]
    accounts: Accounts
    claims: Claims
    notes: PlayerNotes
    _known: dict[bytes, _Known] = field(default_factory=dict, init=False)
    _endings: int = field(default=0, init=False)
    _followed: dict[int, int] = field(default_factory=dict, init=False)  # each player's `LAST_ENDING`, once acted on

    async def sign_up(self, name: str, is_owner: bool = False) -> str:
        """Makes a guest, and returns their token."""
        return await self.new_token(await self.accounts.new_guest(name, is_owner))

    async def new_token(self, player: Player) -> str:
        token = new_secret(self.entropy)
        credentials.write_token(self.committer.batch, secret_hash(token), player.id, self.clock.wall())
        await self.committer.stored()
        self._known[secret_hash(token)] = _Known(player.id, "", 0)
        return token

    async def by_token(self, token: str, device: str = "") -> Player | None:
        """Whose token it is. With a `device`, this counts as its latest use."""
        hash = secret_hash(token)
        known = await self._find(hash)
        if known is None or (player := await self.accounts.by_id(known.player)) is None:
            return None
        if device and (device != known.device or abs(self.clock.wall() - known.used_ms) >= USE_STORED_EVERY_MS):
            self._store_use(hash, known, device)
        await self.claims.look(player)
        return player

    @property
    def may_end_elsewhere(self) -> bool:
        """Whether another process can end a token. Otherwise `watch` tells of each ending at once."""
        return self.claims.is_shared

    async def confirm(self, token: str) -> bool:
        """Whether an open connection's token still counts. If another process has ended it, the connection closes."""
        return await self._find(secret_hash(token)) is not None

    def watch(self, token: str, on_end: Callable[[], None]) -> Callable[[], None]:
        """Have a connection told when its token ends, at once if it just has. Call what this returns at its close."""
        hash = secret_hash(token)
        if (known := self._known.get(hash)) is None:
            on_end()
            return lambda: None
        known.on_end.append(on_end)

        def stop() -> None:
            known.on_end.remove(on_end)
            if hash in self._known and self.clock.wall() - known.used_ms >= USE_STORED_EVERY_MS:
                self._store_use(hash, known, known.device)

        return stop

    async def of(self, player: Player) -> list[TokenRow]:
        """The latest used first. One that holds a connection here is in use now."""
        await self.committer.stored()
        rows = [
            row._replace(used_ms=self.clock.wall() if self._is_connected(row.hash) else row.used_ms or row.created_ms)
            for row in await credentials.read_tokens(self.database, player.id)
        ]
        return sorted(rows, key=lambda row: -row.used_ms)

    async def end(self, player: Player, hash: bytes) -> None:
        self.committer.require_working()
        credentials.drop_token(self.committer.batch, hash)
        await self._ended(player, lambda each: each == hash)

    async def end_others(self, player: Player, kept: bytes) -> None:
        """End all but one, in the same commit as whatever the caller has just written."""
        self.committer.require_working()
        credentials.drop_other_tokens(self.committer.batch, player.id, kept)
        await self._ended(player, lambda each: each != kept)

    def follow(self, player: Player) -> None:
        """Close the connections whose tokens another process has ended."""
        if LAST_ENDING.of(player) != self._followed.get(player.id, 0):
            self._followed[player.id] = LAST_ENDING.of(player)
            self.tasks.spawn(self._check_again(player))

    def forget_absent(self) -> None:
        loaded = self.accounts.loaded
        self._known = {hash: known for hash, known in self._known.items() if known.player in loaded or known.on_end}
        self._followed = {id: ending for id, ending in self._followed.items() if id in loaded}

    async def _find(self, hash: bytes) -> _Known | None:
        """Where processes share the database, only that knows whether a token still counts."""
        if not self.claims.is_shared and (known := self._known.get(hash)):
            return known
        while True:
            endings, row = self._endings, await credentials.read_token(self.database, hash)
            if endings == self._endings:  # else the row may be from before an ending
                break
        if row is None:
            self._drop(hash)
            return None
        return self._known.setdefault(hash, _Known(row.player, row.device, row.used_ms))

    async def _ended(self, player: Player, is_ended: Callable[[bytes], bool]) -> None:
        def close() -> None:
            self._endings += 1
            for hash in filter(is_ended, self._hashes_of(player)):
                self._drop(hash)

        if self.claims.is_shared:
            self.notes.set(player, LAST_ENDING, self.ids.next())
        self.committer.after_commit(close)
        await self.committer.stored()

    async def _check_again(self, player: Player) -> None:
        with suppress(StoreError):
            for hash in self._hashes_of(player):
                await self._find(hash)
            return
        self._followed.pop(player.id, None)
        self.clock.call_later(RETRY_MS, lambda: self.follow(player))

    def _hashes_of(self, player: Player) -> list[bytes]:
        return [hash for hash, known in self._known.items() if known.player == player.id]

    def _is_connected(self, hash: bytes) -> bool:
        return hash in self._known and bool(self._known[hash].on_end)

    def _drop(self, hash: bytes) -> None:
        if known := self._known.pop(hash, None):
            for on_end in list(known.on_end):
                on_end()

    def _store_use(self, hash: bytes, known: _Known, device: str) -> None:
        if not self.committer.failure:
            known.device, known.used_ms = device, self.clock.wall()
            credentials.write_token_used(self.committer.batch, hash, device, known.used_ms)
