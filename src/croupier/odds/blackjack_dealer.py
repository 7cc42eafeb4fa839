"""Where the blackjack dealer ends, from thousands of depleted shoes at once.

The chance of a run of cards does not depend on their order. So each set of cards that the dealer draws to is priced
once, and weighted by the number of orders in which the rules would reach it. The last card needs no set of its own:
the cards that end a hand are those in the shoe, less those already in the hand.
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
DRAWS_ON, NATURAL = -1, -2
MAX_ALIKE = 13  # the dealer never holds more cards of one value
SHOES_AT_ONCE = 128  # few enough for the work to stay in the processor's cache


class _Layer(NamedTuple):
    """The unfinished hands of one size. Each is a hand of the layer before plus one card."""

    parent: Indices
    card: Indices  # that card's value and how many like it came before, as one index


class _Plan(NamedTuple):
    layers: list[_Layer]
    groups: list[tuple[Indices, Floats]]  # hands that the same cards end in the same way, and their orders by upcard
    enders: Floats  # by group, ending and value: 1 if a card of that value ends the hand so
    held: Floats  # by upcard and ending, then by hand: its orders times the ending cards that it holds itself


def counts_of(cards: Cards) -> Indices:
    return np.array([cards.count(value + 1) for value in range(VALUES)])


def _ending(hand: Cards, rules: Rules) -> int:
    total, soft = best_total(sum(hand), 1 in hand)
    if total == BEST and len(hand) == 2:
        return NATURAL
    return DRAWS_ON if rules.dealer_draws(total, soft) else min(total, BEST + 1) - DEALER_STANDS


@cache
def _plan(hits_soft17: bool) -> _Plan:
    rules, values = Rules(hits_soft17=hits_soft17), range(VALUES)
    layers = [_Layer(np.zeros(VALUES, np.intp), np.arange(VALUES) * MAX_ALIKE)]
    layer: dict[Cards, Floats] = {(value + 1,): np.eye(VALUES)[value] for value in values}
    hands: dict[Cards, Floats] = {}
    groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
    while layer:
        grown: dict[Cards, Floats] = {}
        origins = []
        for row, (hand, orders) in enumerate(layer.items()):
            endings = tuple(_ending((*hand, value + 1), rules) for value in values)
            groups[endings].append(len(hands))
            hands[hand] = orders
            for value in (value for value in values if endings[value] == DRAWS_ON):
                longer = tuple(sorted((*hand, value + 1)))
                if longer not in grown:
                    origins.append((row, value * MAX_ALIKE + hand.count(value + 1)))
                grown[longer] = grown.get(longer, 0) + orders
        if layer := grown:
            layers.append(_Layer(*np.array(origins).T))

    by_upcard, counts = np.array(list(hands.values())).T, np.array([counts_of(hand) for hand in hands]).T
    enders = (np.array(list(groups))[:, None] == np.arange(ENDINGS)[:, None]).astype(float)
    held = np.zeros((VALUES, ENDINGS, len(hands)))
    for rows, ends in zip(groups.values(), enders, strict=True):
        held[:, :, rows] = by_upcard[:, None, rows] * (ends @ counts[:, rows])
    members = [(np.array(rows), by_upcard[:, rows]) for rows in groups.values()]
    return _Plan(layers, members, enders, held.reshape(VALUES * ENDINGS, -1))


def dealer_endings(shoes: Floats, hits_soft17: bool) -> Floats:
    """By shoe, upcard and ending: the chance of that upcard and that ending together. Naturals are left out."""
    plan = _plan(hits_soft17)
    batches = (shoes[start : start + SHOES_AT_ONCE].T for start in range(0, len(shoes), SHOES_AT_ONCE))
    return np.concatenate([_endings(batch, plan) for batch in batches])


def _endings(shoes: Floats, plan: _Plan) -> Floats:
    left = np.maximum(shoes[:, None] - np.arange(MAX_ALIKE)[:, None], 0).reshape(VALUES * MAX_ALIKE, -1)
    size = shoes.sum(axis=0)
    by_layer = [1 / size[None]]
    for drawn, layer in enumerate(plan.layers, 1):
        by_layer.append(by_layer[-1][layer.parent] * (left / (size - drawn))[layer.card])
    chances = np.concatenate(by_layer[1:])  # of one order of each hand, and then one particular card
    reached = np.array([orders @ chances[rows] for rows, orders in plan.groups])
    in_shoe = np.ascontiguousarray(reached.T) @ np.ascontiguousarray((plan.enders @ shoes).transpose(2, 0, 1))
    endings: Floats = in_shoe - (plan.held @ chances).T.reshape(-1, VALUES, ENDINGS)
    return endings
