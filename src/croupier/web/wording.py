"""JSON in which every phrase has been put into one language."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial

import msgspec
from msgspec import Raw

from croupier.core.memo import remembered
from croupier.core.scene import AnyNode, Group
from croupier.core.settings import write_exact
from croupier.core.text.texts import Seating, Texts
from croupier.core.words import Multiple, Phrase, Say, Words, depends_on_seating

MAX_REMEMBERED = 20_000
BLANK = re.compile("\0([0-9]+)\0")


class NoSeating:
    """Words a scene that belongs to no round, such as a resting board."""

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words:
        return Multiple(Fraction(numerator, denominator))

    def seat_name(self, seat: int) -> Words:
        return Say("web.game.seat", number=seat + 1)


NO_SEATING = NoSeating()


class Form:
    """The text of a phrase, with a blank wherever its seating has a say. It is made by standing in for that."""

    __slots__ = ("_fillers", "blanks", "start")

    def __init__(self, texts: Texts, phrase: Phrase) -> None:
        self._fillers: list[Callable[[Seating], Words]] = []
        self.start, *pieces = BLANK.split(texts.plain(phrase, self))
        fillers = (self._fillers[int(number)] for number in pieces[::2])
        self.blanks = list(zip(fillers, pieces[1::2], strict=True))  # what fills each, and the text after it

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words:
        return self._blank(lambda seating: seating.worth(numerator, denominator, stake, seat))

    def seat_name(self, seat: int) -> Words:
        return self._blank(lambda seating: seating.seat_name(seat))

    def _blank(self, fill: Callable[[Seating], Words]) -> str:
        self._fillers.append(fill)
        return f"\0{len(self._fillers) - 1}\0"


class Phrasebook(dict[object, str]):
    """The text of each phrase. It keeps those that read the same for everybody, and the others ask `seating`."""

    __slots__ = ("_forms", "_texts", "seating")

    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._forms = remembered(partial(Form, texts))
        self.seating: Seating = NO_SEATING

    def __missing__(self, value: object) -> str:
        if not isinstance(value, Phrase):
            if isinstance(value, Fraction):
                return write_exact(value)
            raise NotImplementedError(f"{type(value).__name__} has no JSON form")
        if value.depends_on_seating:
            form = self._forms(value)
            text = form.start
            for fill, after in form.blanks:
                words = fill(self.seating)
                text += (words if isinstance(words, str) else self[words]) + after
            return text
        if len(self) >= MAX_REMEMBERED:
            self.clear()
        return self.setdefault(value, self._texts.plain(value))


class Wording:
    """Encodes values as JSON, with their phrases in the language of one `Texts`."""

    def __init__(self, texts: Texts, revision: str = "") -> None:
        self.texts = texts
        self.revision = revision  # tells a page that texts, art or games may have changed
        self._phrasebook = Phrasebook(texts)
        self._nodes: dict[AnyNode, Raw] = {}
        self._encode = msgspec.json.Encoder(enc_hook=self._phrasebook.__getitem__).encode

    def encode(self, value: object, seating: Seating | None = None) -> bytes:
        self._phrasebook.seating = seating or NO_SEATING
        return self._encode(value)

    def nodes(self, nodes: Iterable[AnyNode]) -> list[AnyNode | Raw]:
        """Nodes for `encode` or `part`. Those that rest, and read the same for everybody, are encoded only once."""
        known = self._nodes.get
        return [node if node.tracks else known(node) or self._node(node) for node in nodes]

    def _node(self, node: AnyNode) -> AnyNode | Raw:
        if isinstance(node, Group) or depends_on_seating((node.label, getattr(node, "text", ""))):
            return node
        if len(self._nodes) >= MAX_REMEMBERED:
            self._nodes.clear()
        return self._nodes.setdefault(node, Raw(self._encode(node)))

    def part(self, value: object, seating: Seating) -> Raw:
        """A value that is worded by its own round's seating, to be put into a larger one."""
        self._phrasebook.seating = seating
        return Raw(self._encode(value))
