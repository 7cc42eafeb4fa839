"""Punto Banco's fixed rules."""

from collections.abc import Iterable
from fractions import Fraction

from croupier.core.memo import remembered
from croupier.kit.cards.shoe import Card

BETS = {"player": Fraction(2), "banker": Fraction(39, 20), "tie": Fraction(9)}
NATURAL = 8
# The player's third cards against which the banker draws, by the banker's total.
BANKER_DRAWS_AGAINST = {3: (0, 1, 2, 3, 4, 5, 6, 7, 9), 4: (2, 3, 4, 5, 6, 7), 5: (4, 5, 6, 7), 6: (6, 7), 7: ()}


@remembered
def points(card: Card) -> int:
    return 1 if card[0] == "A" else int(card[0]) if card[0].isdigit() else 0


def total_of(cards: Iterable[Card]) -> int:
    return sum(map(points, cards)) % 10


def player_draws(player: int, banker: int) -> bool:
    """Both totals are of the first two cards, here and below."""
    return player <= 5 and banker < NATURAL


def banker_draws(player: int, banker: int, players_third: int | None) -> bool:
    if max(player, banker) >= NATURAL:
        return False
    if players_third is None:
        return banker <= 5
    return banker <= 2 or players_third in BANKER_DRAWS_AGAINST[banker]


def winner_of(player: int, banker: int) -> str:
    return "tie" if player == banker else "player" if player > banker else "banker"


def multiple_of(bet: str, winner: str) -> Fraction:
    return BETS[bet] if bet == winner else Fraction(winner == "tie")
