"""Where a game's randomness comes from, and the provably fair stream behind it."""

import hashlib
import hmac
import struct
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

WORD_BYTES = 4
WORDS_PER_BLOCK = 8
WORD_SPAN = 256**WORD_BYTES
BLOCK = struct.Struct(f">{WORDS_PER_BLOCK}I")


class Chance(ABC):
    """A source of random draws.

    Every draw is built on `below`, so a round can be replayed and its odds can be walked.
    """

    __slots__ = ()

    @abstractmethod
    def below(self, n: int) -> int:
        """One of 0 to n - 1, each equally likely."""

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, with a chance in proportion to its weight."""
        return bisect_right(list(accumulate(weights)), self.below(sum(weights)))

    def cosmetic(self, n: int) -> int:
        """Like `below`, for a draw that only changes how a result looks. A walk of the odds takes 0."""
        return self.below(n)

    def choice(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def sample(self, among: Iterable[T], count: int) -> list[T]:
        """`count` different members, in the order drawn."""
        left = list(among)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, among: Sequence[T]) -> list[T]:
        return self.sample(among, len(among))


def seed_hash(server_seed: bytes) -> str:
    """The SHA-256 that commits the house to a server seed, in hex."""
    return hashlib.sha256(server_seed).hexdigest()


class FairChance(Chance):
    """The provably fair stream of docs/fairness.md. `cursor` counts the words used, so a round can resume."""

    __slots__ = ("_block", "_block_number", "client_seed", "cursor", "server_seed")

    def __init__(self, server_seed: bytes, client_seed: str, cursor: int = 0) -> None:
        self.server_seed = server_seed
        self.client_seed = client_seed
        self.cursor = cursor
        self._block_number = -1
        self._block: tuple[int, ...] = ()

    def below(self, n: int) -> int:
        if n < 1:
            raise ValueError(f"cannot draw below {n}")
        while True:
            value, span = self._word(), WORD_SPAN
            while span < n:
                value, span = value * WORD_SPAN + self._word(), span * WORD_SPAN
            if value < span - span % n:  # values from there up would favour the low results
                return value % n

    def _word(self) -> int:
        number, place = divmod(self.cursor, WORDS_PER_BLOCK)
        if number != self._block_number:
            self._block = BLOCK.unpack(hmac.digest(self.server_seed, f"{self.client_seed}:{number}".encode(), "sha256"))
            self._block_number = number
        self.cursor += 1
        return self._block[place]
