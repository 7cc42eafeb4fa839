"""The keys of a player's requests, which make a repeated request act once."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from croupier.core.durations import HOUR_MS, MINUTE_MS
from croupier.core.refusal import Refusal
from croupier.house.base.status import Request

KEPT_MS = HOUR_MS  # at least; docs/api.md promises it
BLOCK_MS = 10 * MINUTE_MS
KEY_BYTES, BODY_BYTES = 10, 4
ANY_BODY = bytes(BODY_BYTES)  # format 1 stored no digest of the body
KEY_HASH, BODY_HASH = blake2b(digest_size=KEY_BYTES), blake2b(digest_size=BODY_BYTES)


def digest_of(request: Request) -> bytes:
    """What is kept of a request: a digest of its key, then one of its body."""
    body = f"{request.round} {request.move}" if request.move else request.line
    of_key, of_body = KEY_HASH.copy(), BODY_HASH.copy()
    of_key.update(request.key.encode("utf-8", "replace"))
    of_body.update(body.encode("utf-8", "replace"))
    return of_key.digest() + of_body.digest()


class _Block(NamedTuple):
    """The requests of about ten minutes, which are forgotten together."""

    ended_ms: int
    last_serial: int
    size: int  # of their digests


class RequestKeys:
    """The digests of a player's requests of at least the last hour, in one piece of memory."""

    __slots__ = ("_blocks", "_digests", "block_ends_ms", "serial", "unfiled")

    def __init__(self, stored: Iterable[tuple[int, int, bytes]] = (), now_ms: int = 0) -> None:
        """`stored` holds rows of digests, oldest first, each after its last serial and time. Format 1 had no time."""
        self._digests = bytearray()
        self._blocks: list[_Block] = []  # those that have ended
        self.serial = -1  # of the latest request
        self.unfiled = bytearray()  # the digests that are stored in the log alone
        self.block_ends_ms = 0
        for serial, at_ms, digests in stored:
            if (at_ms := min(at_ms or now_ms, now_ms)) >= self.block_ends_ms:
                self._begin_block(at_ms)
            self._digests += digests.ljust(KEY_BYTES + BODY_BYTES, b"\0")
            self.serial = serial

    def is_repeat(self, digest: bytes) -> bool:
        """Whether this request has acted before. Refuses a key that was used for another request."""
        if (place := self._digests.find(digest[:KEY_BYTES])) < 0:
            return False
        if self._digests[place + KEY_BYTES : place + len(digest)] not in (digest[KEY_BYTES:], ANY_BODY):
            raise Refusal("id-used")
        return True

    def add(self, digest: bytes) -> None:
        self._digests += digest
        self.serial += 1

    def age(self, now_ms: int) -> int | None:
        """Call before `add` once the block has ended. Drops old keys, and returns the last of their serials."""
        self._begin_block(now_ms)
        serial = None
        while self._blocks and now_ms >= self._blocks[0].ended_ms + KEPT_MS:
            _, serial, size = self._blocks.pop(0)
            del self._digests[:size]
        return serial

    def _begin_block(self, now_ms: int) -> None:
        if size := len(self._digests) - sum(block.size for block in self._blocks):
            self._blocks.append(_Block(self.block_ends_ms, self.serial, size))
        self.block_ends_ms = now_ms + BLOCK_MS
