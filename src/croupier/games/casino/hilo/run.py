"""A run of calls, and what each is worth by the cards left in the deck."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from croupier.kit.cards.shoe import DECK, RANKS, SUITS, Card, Dealt, rank_of

CALLS = ("higher", "lower")


class Run(Struct, frozen=True):
    """Nothing here is secret: a card is only taken from the deck when it is dealt."""

    cards: tuple[Dealt, ...]
    cap: Fraction | None
    phase: Literal["turning", "calling", "lost", "cashed-out"] = "turning"
    since_ms: int = 0
    calls: tuple[str, ...] = ()
    multiples: tuple[Fraction, ...] = ()  # what each call was played for
    leaving: bool = False


class Price(Struct, frozen=True):
    chance: Fraction
    multiple: Fraction


class RunView(Struct, frozen=True):
    run: Run
    prices: dict[str, Price]  # of the calls that can be made on the last card seen
    playing: bool


def ranks_left(gone: Sequence[Card]) -> list[int]:
    return [len(SUITS) - sum(card[0] == rank for card in gone) for rank in RANKS]


def is_right(call: str, rank: int, next_rank: int) -> bool:
    return next_rank > rank if call == "higher" else next_rank < rank


def prices(gone: Sequence[Card], so_far: Fraction, cap: Fraction | None) -> dict[str, Price]:
    """`so_far` starts at the return to player, so the edge is taken once. A call that cannot win is left out."""
    found = {}
    for call in CALLS:
        right = sum(left for rank, left in enumerate(ranks_left(gone)) if is_right(call, rank_of(gone[-1]), rank))
        if right:
            chance = Fraction(right, len(DECK) - len(gone))
            found[call] = Price(chance, so_far / chance)
    return {call: price for call, price in found.items() if cap is None or price.multiple <= cap}
