"""Counts every order of the top six cards of a baccarat shoe."""

from collections import Counter
from itertools import combinations_with_replacement, product
from math import perm

from croupier.kit.cards.baccarat import BETS, banker_draws, player_draws, points, winner_of
from croupier.kit.cards.shoe import DECK

VALUES = range(10)
WINNERS = [[winner_of(player, banker) for banker in VALUES] for player in VALUES]


def winner_counts(decks: int) -> dict[str, int]:
    shoe = Counter(points(card) for card in DECK * decks)
    size, counts = shoe.total(), dict.fromkeys(BETS, 0)
    for players, bankers in product(combinations_with_replacement(VALUES, 2), repeat=2):
        left, ways = [shoe[value] for value in VALUES], len(set(players)) * len(set(bankers))
        for value in (*players, *bankers):
            ways *= left[value]
            left[value] -= 1
        player, banker = sum(players) % 10, sum(bankers) % 10
        thirds: list[int | None] = list(VALUES) if player_draws(player, banker) else [None]
        for third in thirds:
            winners, dealt, orders = WINNERS[(player + (third or 0)) % 10], 4, ways
            if third is not None:
                dealt, orders = 5, ways * left[third]
            if not banker_draws(player, banker, third):
                counts[winners[banker]] += orders * perm(size - dealt, 6 - dealt)
                continue
            orders *= perm(size - dealt - 1, 5 - dealt)
            for last in VALUES:
                counts[winners[(banker + last) % 10]] += orders * (left[last] - (last == third))
    return counts
