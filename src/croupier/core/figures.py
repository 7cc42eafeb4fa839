"""What a game's `odds.py` and `advice.py` answer. Both run outside the serving process."""

from msgspec import Struct

from croupier.core.words import Words


class Figures(Struct, frozen=True):
    """Returns are shares of 1, stake included. `rtp` is None where no return is computed."""

    rtp: float | None
    options: dict[str, float] = {}
    hit_rate: float | None = None
    deviation: float | None = None
    largest_multiple: float | None = None
    rtp_at_minimum: float | None = None  # at the smallest stake, after rounding down
    basis: str = ""  # for the owner: the option or the way of playing that the figures describe


class Advice(Struct, frozen=True):
    """A bot's next move, or the best play with the words of a hint."""

    move: str
    words: Words = ""
