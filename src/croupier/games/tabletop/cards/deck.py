"""The deck of 108, and the table as everyone sees it. A card is 13 times its colour plus its sign, or a wild."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from croupier.core.game import Ms, Seat

COLOURS = ("red", "yellow", "green", "blue")
SIGNS = (*"0123456789", "skip", "reverse", "two")
WILD, WILD_FOUR = 52, 53
DECK = Counter({card: 2 if card % 13 else 1 for card in range(WILD)} | {WILD: 4, WILD_FOUR: 4})
DECK_SIZE = DECK.total()
PENALTIES = {"two": 2, "four": 4}

PLAY, DRAW, KEEP, COLOUR = "play", "draw", "keep", "colour"


class Event(Struct, frozen=True):
    """The last move, for showing it."""

    seat: Seat
    verb: str
    at_ms: Ms
    victim: Seat | None = None  # who lost their turn
    taken: int = 0  # the cards drawn, by the victim if there is one

    @property
    def taker(self) -> Seat:
        return self.seat if self.victim is None else self.victim


class Pile(Struct, frozen=True):
    """The discards, and what else is open to all."""

    discards: tuple[int, ...]  # since the last shuffle; the last is on top
    colour: str  # empty while a wild waits for one
    counts: tuple[int, ...]  # of each seat's cards
    step: int = 1  # -1 once the order is reversed
    drawn: bool = False  # the mover's last card has just been drawn, and may be played
    moves: int = 0
    event: Event | None = None
    lacks: tuple[str, ...] = ()  # the colour on which each seat last drew, until it plays that colour

    @property
    def top(self) -> int:
        return self.discards[-1]

    @property
    def to_draw(self) -> int:
        return DECK_SIZE - len(self.discards) - sum(self.counts)

    def fits(self, card: int) -> bool:
        return colour_of(card) in ("", self.colour) or sign_of(card) == sign_of(self.top)


def colour_of(card: int) -> str:
    return COLOURS[card // 13] if card < WILD else ""


def sign_of(card: int) -> str:
    return SIGNS[card % 13] if card < WILD else "wild" if card == WILD else "four"


def commonest_colour(hand: Sequence[int]) -> str:
    return max(COLOURS, key=[colour_of(card) for card in hand].count)
