"""A player while the house holds them in memory."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

from croupier.core.chance import seed_hash
from croupier.core.texts import Message
from croupier.house.screens import Screen
from croupier.house.status import Title
from croupier.store.database import Row
from croupier.store.players import PlayerRow
from croupier.store.records import Record

if TYPE_CHECKING:
    from croupier.house.clock import Timer
    from croupier.house.round import Round
    from croupier.house.table import Table
    from croupier.house.visits import Visit

KEYS_KEPT = 1024
DIGEST_BYTES = 10
MESSAGES_KEPT = 50


class RecentKeys:
    """The digests of a player's latest request keys, as a ring in one block of memory."""

    __slots__ = ("_ring", "_serial")

    def __init__(self, stored: Sequence[Row] = ()) -> None:
        self._ring = bytearray(b"".join(digest for _, digest in stored))
        self._serial: int = max((serial for serial, _ in stored), default=-1)

    @staticmethod
    def digest(key: str) -> bytes:
        return blake2b(key.encode(errors="replace"), digest_size=DIGEST_BYTES).digest()

    def __contains__(self, digest: bytes) -> bool:
        return digest in self._ring

    def add(self, digest: bytes) -> tuple[int, int]:
        """Returns the slot and serial to store it under."""
        self._serial += 1
        slot = self._serial % KEYS_KEPT
        self._ring[slot * DIGEST_BYTES : (slot + 1) * DIGEST_BYTES] = digest
        return slot, self._serial


class Player:
    __slots__ = (
        "_hashed_seed", "absence_timer", "asking", "balances", "cooldowns", "hand", "id", "keys", "last", "last_heard",
        "messages", "name", "next_seed", "notes", "paused", "present_until_ms", "records", "revision", "round",
        "running", "screen", "screen_serial", "screen_topic", "seats_held", "seen_ms", "shows_last", "table", "title",
        "uuid", "visits", "watching",
    )  # fmt: skip

    def __init__(self, row: PlayerRow) -> None:
        # Stored. Change these through the bank and the accounts, which write them too.
        self.id = row.id
        self.name = row.name
        self.uuid = row.uuid
        self.next_seed = row.next_seed
        self._hashed_seed = (b"", "")
        self.balances: dict[str, int] = {}
        self.notes: dict[str, Any] = {}
        self.records: dict[str, Record] = {}
        self.keys = RecentKeys()
        self.revision: int | None = None  # of this copy, where several processes have one

        self.round: Round | None = None
        self.paused: dict[str, Round] = {}
        self.last: Round | None = None
        self.shows_last = False
        self.table: Table | None = None
        self.watching: Table | None = None
        self.seats_held = 0  # in unfinished rounds, also those that the player has left

        self.visits: list[Visit] = []
        self.asking = 0  # HTTP requests under way
        self.present_until_ms = 0
        self.absence_timer: Timer | None = None
        self.seen_ms = 0
        self.cooldowns: dict[str, int] = {}  # when each kind of thing was last done
        self.running: asyncio.Future[None] | None = None  # a command that is waiting for something
        self.hand: Callable[[], tuple[str, int] | None] | None = None  # the hall's answer to what is held

        self.messages: deque[Message] = deque(maxlen=MESSAGES_KEPT)
        self.last_heard = ""  # who whispered last
        self.title: Title | None = None
        self.screen: Callable[[], Screen] | None = None
        self.screen_topic = ""
        self.screen_serial = 0

    @property
    def is_guest(self) -> bool:
        return self.uuid is None

    @property
    def client_seed(self) -> str:
        return str(self.notes.get("client-seed", self.name))

    @property
    def next_seed_hash(self) -> str:
        if self._hashed_seed[0] is not self.next_seed:
            self._hashed_seed = (self.next_seed, seed_hash(self.next_seed))
        return self._hashed_seed[1]

    @property
    def is_busy(self) -> bool:
        return self.round is not None or self.table is not None

    def is_present(self, now_ms: int) -> bool:
        return bool(self.visits) or now_ms < self.present_until_ms

    def balance(self, asset: str) -> int:
        return self.balances.get(asset, 0)
