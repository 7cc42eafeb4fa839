"""Every video poker deal and every part of one, with those that differ only by a swap of suits counted once.

None of this depends on the pay table, so a process builds it once.
"""

from functools import cache
from itertools import combinations
from math import comb, factorial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from croupier.kit.cards.poker import HAND_SIZE, NOTHING, PAYING, kind_of_ranks
from croupier.kit.cards.shoe import DECK, RANKS, SUITS

Whole: TypeAlias = NDArray[np.int64]

KINDS = (*PAYING, NOTHING)
HOLDS = 1 << HAND_SIZE  # a hold has one bit for each card kept
SUIT_SIZES = ((5,), (4, 1), (3, 2), (3, 1, 1), (2, 2, 1), (2, 1, 1, 1))
CHOOSE = np.array([[comb(card, size) for card in range(len(DECK))] for size in range(HAND_SIZE + 1)])
FIRST_OF_SIZE = np.cumsum([0, *(comb(len(DECK), size) for size in range(HAND_SIZE))])


class Deals(NamedTuple):
    weights: Whole  # how many real deals each one stands for
    parts: NDArray[np.uint8]  # by deal and hold: the class of the cards kept
    supersets: Whole  # by class and kind: the five-card hands of that kind that contain those cards
    classes: Whole  # the class of every set of up to four cards, by its number


@cache
def all_deals() -> Deals:
    cards, weights = _distinct_deals()
    classes = _classes()
    kinds = kinds_of(cards)
    parts = parts_of(cards, kinds, classes)
    count = int(classes.max()) + 1

    supersets = np.zeros(count * len(KINDS))
    for part in parts[:-1]:
        supersets += np.bincount(part * len(KINDS) + kinds, weights, len(supersets))
    per_set = supersets.reshape(count, len(KINDS)) / np.bincount(classes)[:, None]
    # Only about a hundred classes differ in the hands that they can become, and so few stay in the fastest cache.
    distinct, merged = np.unique(per_set.astype(np.int64), axis=0, return_inverse=True)
    merged = np.concatenate([merged.ravel(), len(distinct) + np.arange(len(KINDS))])
    whole_hands = np.eye(len(KINDS), dtype=np.int64)
    return Deals(weights, merged.astype(np.uint8)[parts].T.copy(), np.vstack([distinct, whole_hands]), merged[classes])


def parts_of(cards: Whole, kinds: Whole, classes: Whole) -> Whole:
    """`cards` has a column for each deal, in rising order. A whole hand's class is its kind, after all the others."""
    numbers = np.zeros((HOLDS, cards.shape[1]), np.int64)
    for hold in range(1, HOLDS - 1):
        top = hold.bit_length() - 1
        numbers[hold] = numbers[hold ^ 1 << top] + CHOOSE[hold.bit_count()][cards[top]]
    for hold in range(HOLDS - 1):
        numbers[hold] = classes[FIRST_OF_SIZE[hold.bit_count()] + numbers[hold]]
    numbers[-1] = classes.max() + 1 + kinds
    return numbers


def kinds_of(cards: Whole) -> Whole:
    """The game's own rule is asked once for each mix of ranks, suited or not."""
    ranks, suited = cards % len(RANKS), cards[0] // len(RANKS) == cards[-1] // len(RANKS)
    keys = (HAND_SIZE ** np.arange(len(RANKS)))[ranks].sum(axis=0) * 2 + suited
    _, examples, inverse = np.unique(keys, return_index=True, return_inverse=True)
    hands = zip(ranks.T[examples].tolist(), suited[examples].tolist(), strict=True)
    kinds: Whole = np.array([KINDS.index(kind_of_ranks(*hand)) for hand in hands])[inverse]
    return kinds


def _distinct_deals() -> tuple[Whole, Whole]:
    """Longer suits come first, and suits of one length are in order."""
    cards, weights = [], []
    for sizes in SUIT_SIZES:
        holdings = [np.array(list(combinations(range(len(RANKS)), size))) for size in sizes]
        picks = np.indices([len(each) for each in holdings]).reshape(len(sizes), -1)
        alike = [suit for suit in range(1, len(sizes)) if sizes[suit] == sizes[suit - 1]]
        for suit in alike:
            picks = picks[:, picks[suit] >= picks[suit - 1]]
        weight = np.full(picks.shape[1], factorial(len(SUITS)) // factorial(len(SUITS) - len(sizes)))
        run = np.ones_like(weight)
        for suit in alike:
            run = np.where(picks[suit] == picks[suit - 1], run + 1, 1)
            weight //= run
        cards.append(np.vstack([each[picks[suit]].T + suit * len(RANKS) for suit, each in enumerate(holdings)]))
        weights.append(weight)
    return np.hstack(cards), np.concatenate(weights)


def _classes() -> Whole:
    """Sets of one size are numbered by their highest card, then by the rest."""
    by_size = [np.zeros(1, np.int64)]
    for size in range(1, HAND_SIZE):
        smaller = by_size[-1]
        by_size.append(np.concatenate([smaller[: comb(top, size - 1)] | 1 << top for top in range(len(DECK))]))
    shifts = np.arange(len(SUITS)) * len(RANKS)
    suits = np.sort(np.concatenate(by_size)[:, None] >> shifts & (1 << len(RANKS)) - 1, axis=1)
    classes: Whole = np.unique(suits @ (1 << shifts), return_inverse=True)[1]
    return classes
