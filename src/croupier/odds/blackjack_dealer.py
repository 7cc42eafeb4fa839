"""Where the blackjack dealer ends, from thousands of depleted shoes at once.

The chance of a run of cards does not depend on their order. So each set of cards that the dealer can end with is
priced once, and weighted by the number of orders in which the rules would draw it.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from croupier.kit.cards.blackjack import BEST, DEALER_STANDS, Rules, best_total

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Cards: TypeAlias = tuple[int, ...]  # points in rising order, with 1 for an ace

VALUES = 10
ENDINGS = 6  # 17 to 21, then bust
MOST_ALIKE = 13  # the dealer never holds more cards of one value
SHOES_AT_ONCE = 256  # few enough for the work to stay in the processor's cache


class _Layer(NamedTuple):
    """The dealer's hands of one size. Each is a hand of the layer before plus one card."""

    parent: Indices
    card: Indices  # that card's value and how many like it came before, as one index
    ended: int  # the hands on which the dealer stops come first
    orders: Floats  # by upcard and ending, then by stopped hand


@cache
def _layers(hits_soft17: bool) -> list[_Layer]:
    rules = Rules(hits_soft17=hits_soft17)
    layers: list[_Layer] = []
    drawing: dict[Cards, tuple[int, Floats]] = {(): (0, np.zeros(VALUES))}
    first_cards = np.eye(VALUES)
    while drawing:
        orders: dict[Cards, Floats] = defaultdict(lambda: np.zeros(VALUES))
        origin: dict[Cards, tuple[int, int]] = {}
        for hand, (row, by_upcard) in drawing.items():
            for value in range(VALUES):
                grown = tuple(sorted((*hand, value + 1)))
                orders[grown] += by_upcard if hand else first_cards[value]
                origin[grown] = (row, value * MOST_ALIKE + hand.count(value + 1))
        totals = {hand: best_total(sum(hand), hand[0] == 1) for hand in orders if hand != (1, 10)}
        ended = [hand for hand in totals if not rules.dealer_draws(*totals[hand])]
        going = [hand for hand in totals if rules.dealer_draws(*totals[hand])]
        table = np.zeros((VALUES, ENDINGS, len(ended)))
        for column, hand in enumerate(ended):
            table[:, min(totals[hand][0], BEST + 1) - DEALER_STANDS, column] = orders[hand]
        parent, card = np.array([origin[hand] for hand in ended + going]).T
        layers.append(_Layer(parent, card, len(ended), table.reshape(VALUES * ENDINGS, len(ended))))
        drawing = {hand: (len(ended) + row, orders[hand]) for row, hand in enumerate(going)}
    return layers


def dealer_endings(shoes: Floats, hits_soft17: bool) -> Floats:
    """By shoe, upcard and ending: the chance of that upcard and that ending together. Naturals are left out."""
    endings = np.zeros((len(shoes), VALUES * ENDINGS))
    for start in range(0, len(shoes), SHOES_AT_ONCE):
        batch = shoes[start : start + SHOES_AT_ONCE].T
        left = np.maximum(batch[:, None] - np.arange(MOST_ALIKE)[:, None], 0).reshape(VALUES * MOST_ALIKE, -1)
        size = batch.sum(axis=0)
        ways, all_ways = np.ones((1, len(size))), np.ones(len(size))
        for drawn, layer in enumerate(_layers(hits_soft17)):
            ways = ways[layer.parent]
            ways *= left[layer.card]
            all_ways *= size - drawn
            endings[start : start + SHOES_AT_ONCE] += (layer.orders @ ways[: layer.ended] / all_ways).T
    return endings.reshape(len(shoes), VALUES, ENDINGS)
