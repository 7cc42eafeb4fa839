"""JSON in which every phrase has been put into the server's language."""

from fractions import Fraction
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw, Struct

from croupier.core.settings import write_exact
from croupier.core.texts import Seating, Texts
from croupier.core.words import Phrase, Say, Words, Worth

MOST_REMEMBERED = 20_000
MOST_PARTS = 4000

# What was asked of a seating, with its answer: the arguments of `worth`, or the one of `seat_name`.
Asked: TypeAlias = tuple[tuple[Any, ...], Words]


class Encoded(Struct, gc=False):
    """The JSON of a part of a scene. It holds for every reader whose seating gives the same answers."""

    part: object  # holding it keeps its id its own
    json: Raw
    asked: list[Asked]


class Wording:
    """Remembers each phrase that reads the same for everybody. The others ask the round's seating every time."""

    def __init__(self, texts: Texts, revision: str = "") -> None:
        self.texts = texts
        self.revision = revision  # tells a page that texts, art or games may have changed
        self._parts: dict[int, Encoded] = {}  # by id, since games reuse their nodes and panels
        self.common: dict[int, Raw] = {}  # those of them that read the same for everybody
        self._asked: list[Asked] = []
        self._seating: Seating | None = None
        self._known: dict[tuple[type, tuple[Any, ...]], str] = {}
        self._encode = msgspec.json.Encoder(enc_hook=self._word).encode

    def encode(self, value: object, seating: Seating | None = None) -> bytes:
        self._seating, self._asked = seating, []
        return self._encode(value)

    def encode_part(self, part: object, seating: Seating) -> Raw:
        """For something frozen, which may come again."""
        if json := self.common.get(id(part)):
            return json
        if known := self._parts.get(id(part)):
            for question, answer in known.asked:
                if (seating.worth(*question) if len(question) > 1 else seating.seat_name(*question)) != answer:
                    break
            else:
                return known.json
        elif len(self._parts) >= MOST_PARTS:
            self._parts.clear()
            self.common.clear()
        json = Raw(self.encode(part, seating))
        self._parts[id(part)] = Encoded(part, json, self._asked)
        if not self._asked:
            self.common[id(part)] = json
        return json

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words:
        question, seating = (numerator, denominator, stake, seat), self._seating
        answer = seating.worth(*question) if seating else self.texts.plain(Worth(Fraction(numerator, denominator)))
        self._asked.append((question, answer))
        return answer

    def seat_name(self, seat: int) -> Words:
        answer = self._seating.seat_name(seat) if self._seating else Say("web.game.seat", number=seat + 1)
        self._asked.append(((seat,), answer))
        return answer

    def _word(self, value: object) -> str:
        if not isinstance(value, Phrase):
            if isinstance(value, Fraction):
                return write_exact(value)
            raise NotImplementedError(f"{type(value).__name__} has no JSON form")
        key = (type(value), value.parts)
        if (text := self._known.get(key)) is not None:
            return text
        asked = len(self._asked)
        text = self.texts.plain(value, self)
        if asked == len(self._asked):
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = text
        return text
