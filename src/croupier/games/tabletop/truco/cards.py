"""What the Spanish cards are worth in Truco."""

from collections.abc import Sequence
from itertools import combinations

from croupier.core.memo import remembered
from croupier.kit.cards.spanish import number, suit

RISING_NUMBERS = (4, 5, 6, 7, 10, 11, 12, 1, 2, 3)
RISING_TRUMPS = ((7, "coins"), (7, "swords"), (1, "clubs"), (1, "swords"))


@remembered
def strength(card: int) -> int:
    """From 0 for a four to 13 for the ace of swords."""
    face = number(card), suit(card)
    return 10 + RISING_TRUMPS.index(face) if face in RISING_TRUMPS else RISING_NUMBERS.index(number(card))


def _pips(card: int) -> int:
    return number(card) if number(card) < 10 else 0


def envido(cards: Sequence[int]) -> int:
    pairs = [20 + _pips(a) + _pips(b) for a, b in combinations(cards, 2) if suit(a) == suit(b)]
    return max(pairs or map(_pips, cards))


def flor(cards: Sequence[int]) -> int:
    """0 when the cards are no flor."""
    return 20 + sum(map(_pips, cards)) if len(cards) == 3 and len(set(map(suit, cards))) == 1 else 0
