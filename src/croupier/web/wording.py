"""JSON in which every phrase has been put into the server's language."""

from fractions import Fraction
from typing import Any

import msgspec

from croupier.core.scene import AnyNode
from croupier.core.settings import write_exact
from croupier.core.texts import Seating, Texts
from croupier.core.words import Phrase, Say, Words, Worth

MOST_REMEMBERED = 20_000
MOST_NODES = 4000


class Wording:
    """Remembers each phrase that reads the same for everybody. The others ask the round's seating every time."""

    def __init__(self, texts: Texts, revision: str = "") -> None:
        self.texts = texts
        self.revision = revision  # tells a page that texts, art or games may have changed
        # Games reuse their nodes, so the JSON of each is kept by its id. Holding the node keeps that id its own.
        self.shared_nodes: dict[int, tuple[AnyNode, msgspec.Raw]] = {}
        self._seatings_asked = 0  # rises whenever a phrase depends on who reads it
        self._seating: Seating | None = None
        self._known: dict[tuple[type, tuple[Any, ...]], str] = {}
        self._encode = msgspec.json.Encoder(enc_hook=self._word).encode

    def encode(self, value: object, seating: Seating | None = None) -> bytes:
        self._seating = seating
        return self._encode(value)

    def encode_node(self, node: AnyNode, seating: Seating) -> tuple[msgspec.Raw, bool]:
        """Also says whether it depends on who reads it."""
        asked, self._seating = self._seatings_asked, seating
        encoded = msgspec.Raw(self._encode(node))
        if asked != self._seatings_asked:
            return encoded, True
        if len(self.shared_nodes) >= MOST_NODES:
            self.shared_nodes.clear()
        self.shared_nodes[id(node)] = (node, encoded)
        return encoded, False

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words:
        self._seatings_asked += 1
        if self._seating is None:
            return self.texts.plain(Worth(Fraction(numerator, denominator)))
        return self._seating.worth(numerator, denominator, stake, seat)

    def seat_name(self, seat: int) -> Words:
        self._seatings_asked += 1
        return self._seating.seat_name(seat) if self._seating else Say("web.game.seat", number=seat + 1)

    def _word(self, value: object) -> str:
        if not isinstance(value, Phrase):
            if isinstance(value, Fraction):
                return write_exact(value)
            raise NotImplementedError(f"{type(value).__name__} has no JSON form")
        key = (type(value), value.parts)
        if (text := self._known.get(key)) is not None:
            return text
        asked = self._seatings_asked
        text = self.texts.plain(value, self)
        if asked == self._seatings_asked:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = text
        return text
