"""The keys of a player's requests, which make a repeated request act once."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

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


@dataclass(slots=True)
class _Block:
    """The digests of about ten minutes, in one piece of memory."""

    opened_ms: int
    digests: bytearray
    last_serial: int


class RequestKeys:
    """The digests of a player's requests of at least the last hour."""

    __slots__ = ("_blocks", "_serial")

    def __init__(self, stored: Iterable[tuple[int, int, bytes]] = (), now_ms: int = 0) -> None:
        """`stored` holds each request's serial, time and digest, oldest first. Format 1 stored no time."""
        self._blocks: list[_Block] = []
        self._serial = -1
        for serial, at_ms, digest in stored:
            self._serial = serial - 1
            self.add(digest.ljust(KEY_BYTES + BODY_BYTES, b"\0"), min(at_ms or now_ms, now_ms))

    def is_repeat(self, digest: bytes) -> bool:
        """Whether this request has acted before. Refuses a key that was used for another request."""
        key = digest[:KEY_BYTES]
        for block in self._blocks:
            if (place := block.digests.find(key)) >= 0:
                if block.digests[place + KEY_BYTES : place + len(digest)] not in (digest[KEY_BYTES:], ANY_BODY):
                    raise Refusal("id-used")
                return True
        return False

    def add(self, digest: bytes, now_ms: int) -> int:
        """Remember a request, and return the serial to store it under."""
        self._serial += 1
        if not self._blocks or now_ms >= self._blocks[-1].opened_ms + BLOCK_MS:
            self._blocks.append(_Block(now_ms, bytearray(), 0))
        self._blocks[-1].digests += digest
        self._blocks[-1].last_serial = self._serial
        return self._serial

    def forget_old(self, now_ms: int) -> int | None:
        """Drop the keys whose time is up, and return the last of their serials."""
        serial = None
        while self._blocks and now_ms >= self._blocks[0].opened_ms + BLOCK_MS + KEPT_MS:
            serial = self._blocks.pop(0).last_serial
        return serial
