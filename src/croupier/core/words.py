"""What players read, before it is put into the server's language.

A plain `str` is shown exactly as it is and is never read as markup, so it is safe for a player's own text.
"""

from fractions import Fraction
from typing import Any, TypeAlias


class Phrase:
    """Not a struct or a tuple, so that encoders hand it to their hook for wording."""

    __slots__ = ("parts",)
    parts: tuple[Any, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and type(other) is type(self) and other.parts == self.parts

    def __hash__(self) -> int:
        return hash(self.parts)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.parts}"


Words: TypeAlias = str | Phrase


class Say(Phrase):
    """A text from `lang/`, with its `{arguments}`. An argument named `count` picks the plural form."""

    __slots__ = ()

    def __init__(self, key: str, /, **arguments: Words | int) -> None:
        self.parts = (key, tuple(arguments.items()) if arguments else ())


class Multiple(Phrase):
    """A multiple of a stake, such as ×1.13. It is rounded down, so it never promises more than it pays."""

    __slots__ = ()

    def __init__(self, multiple: Fraction | int) -> None:
        self.parts = multiple.as_integer_ratio()


class Percent(Phrase):
    """A share of 1 as a percentage, with up to `decimals` places."""

    __slots__ = ()

    def __init__(self, share: Fraction | float, decimals: int = 2) -> None:
        self.parts = (float(share), decimals)


class Worth(Phrase):
    """What a multiple of a named stake comes to. The seat defaults to the reader's own."""

    __slots__ = ()

    def __init__(self, multiple: Fraction | int = 1, stake: str = "main", seat: int | None = None) -> None:
        self.parts = (*multiple.as_integer_ratio(), stake, seat)


class SeatName(Phrase):
    __slots__ = ()

    def __init__(self, seat: int) -> None:
        self.parts = (seat,)


class Link(Phrase):
    """A button in chat that runs a command line."""

    __slots__ = ()

    def __init__(self, label: Words, command: str) -> None:
        self.parts = (label, command)


class Styled(Phrase):
    """An owner's text from a config file, in which MiniMessage tags and & colours count."""

    __slots__ = ()

    def __init__(self, markup: str) -> None:
        self.parts = (markup,)


class Joined(Phrase):
    __slots__ = ()

    def __init__(self, *pieces: Words | int, by: str = " ") -> None:
        self.parts = (by, pieces)


def depends_on_seating(part: object) -> bool:
    """Whether these words name a stake's worth or a seat, and so may read differently from one moment to the next."""
    if isinstance(part, Phrase):
        return isinstance(part, Worth | SeatName) or depends_on_seating(part.parts)
    return isinstance(part, tuple) and any(map(depends_on_seating, part))
