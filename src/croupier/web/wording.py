"""JSON in which every phrase has been put into the server's language."""

from fractions import Fraction
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw, Struct

from croupier.core.settings import write_exact
from croupier.core.texts import Seating, Texts
from croupier.core.words import Phrase, Say, Words, Worth

MAX_REMEMBERED = 20_000
MAX_RECENT, MAX_KEPT = 400, 2000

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
        # Parts go by their id, since games reuse their nodes and panels.
        self._recent: dict[int, Encoded] = {}
        self._kept: dict[int, Encoded] = {}
        self.common: dict[int, Raw] = {}  # the kept ones that read the same for everybody
        self._asked: list[Asked] = []
        self._seating: Seating | None = None
        self._known: dict[tuple[type, tuple[Any, ...]], str] = {}
        self._encode = msgspec.json.Encoder(enc_hook=self._word).encode

    def encode(self, value: object, seating: Seating | None = None) -> bytes:
        self._seating, self._asked = seating, []
        return self._encode(value)

    def encode_part(self, part: object, seating: Seating) -> Encoded:
        """For something frozen, which may come again. Most never do, so only those that have are kept for long."""
        key = id(part)
        if (known := self._kept.get(key) or self._keep(key)) is None:
            if len(self._recent) >= MAX_RECENT:
                self._recent.clear()
            known = self._recent[key] = Encoded(part, Raw(self.encode(part, seating)), self._asked)
            return known
        for question, answer in known.asked:
            if (seating.worth(*question) if len(question) > 1 else seating.seat_name(*question)) != answer:
                known.json, known.asked = Raw(self.encode(part, seating)), self._asked
                break
        return known

    def _keep(self, key: int) -> Encoded | None:
        if known := self._recent.pop(key, None):
            if len(self._kept) >= MAX_KEPT:
                self._kept.clear()
                self.common.clear()
            self._kept[key] = known
            if not known.asked:
                self.common[key] = known.json
        return known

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
            if len(self._known) >= MAX_REMEMBERED:
                self._known.clear()
            self._known[key] = text
        return text
