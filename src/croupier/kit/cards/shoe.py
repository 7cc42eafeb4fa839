"""Cards, written like `As` or `Td`, and drawing them from a freshly shuffled shoe."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct

from croupier.core.chance import Chance
from croupier.core.memo import remembered
from croupier.core.words import Say, Words

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "shdc"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK_OF = {card: RANKS.index(card[0]) for card in DECK}
FACE_DOWN = ""
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))


class Dealt(Struct, frozen=True, array_like=True, gc=False):
    """A card on the table. At `at_ms` it left the shoe, or else was `turned` over where it lay."""

    card: Card
    at_ms: int
    turned: bool = False


face_of: Callable[[Dealt], Card] = attrgetter("card")


def rank_of(card: Card) -> int:
    """From 0 for a two to 12 for an ace."""
    return RANKS.index(card[0])


def is_red(card: Card) -> bool:
    return card[1] in "hd"


def index_of(card: Card) -> str:
    """The rank as it is printed in the corner."""
    return "10" if card[0] == "T" else card[0]


def sign_of(card: Card) -> str:
    return index_of(card) + SUIT_SIGNS[card[1]]


@remembered
def name_of(card: Card) -> Words:
    if card == FACE_DOWN:
        return Say("cards.face-down")
    rank: Words = Say(f"cards.rank.{card[0].lower()}") if card[0] in "JQKA" else index_of(card)
    return Say("cards.card", rank=rank, suit=Say(f"cards.suit.{card[1]}"))


def draw_card(chance: Chance, decks: int, gone: Iterable[Card]) -> Card:
    """Any card that is left, each equally likely. For games that ignore suits: a walk of the odds sees only ranks."""
    gone = list(filter(None, gone))
    ranks_left = [decks * len(SUITS)] * len(RANKS)
    for card in gone:
        ranks_left[RANK_OF[card]] -= 1
    rank = chance.weighted(ranks_left)
    left = list(_of_rank(rank, decks))
    for card in gone:
        if RANK_OF[card] == rank:
            left.remove(card)
    return left[chance.cosmetic(len(left))]


@remembered
def _of_rank(rank: int, decks: int) -> tuple[Card, ...]:
    return tuple(RANKS[rank] + suit for suit in SUITS for _ in range(decks))
