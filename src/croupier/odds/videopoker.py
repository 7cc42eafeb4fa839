"""The best hold of every video poker deal under any pay table, and what it returns."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb, lcm

import numpy as np
from numpy.typing import NDArray

from croupier.kit.cards.poker import HAND_SIZE
from croupier.kit.cards.shoe import DECK, Card
from croupier.odds.videopoker_deals import HOLDS, KINDS, all_deals, kinds_of, parts_of

DRAWS = [comb(len(DECK) - HAND_SIZE, HAND_SIZE - hold.bit_count()) for hold in range(HOLDS)]
COMMON = lcm(*DRAWS)
TOTAL = comb(len(DECK), HAND_SIZE) * COMMON
DEALS_AT_ONCE = 1024  # few enough for the work to stay in the processor's cache

# A discard cannot come back, so a hold's draws are the hands that contain it, less those that contain a discard too,
# by inclusion and exclusion. All holds share one denominator, so that equal ones stay exactly equal.
EXCLUSION = np.array(
    [
        [(part & hold == hold) * (-1) ** (part ^ hold).bit_count() * COMMON // DRAWS[hold] for hold in range(HOLDS)]
        for part in range(HOLDS)
    ],
    float,
)
LARGEST_FIRST = sorted(range(HOLDS), key=lambda hold: (hold.bit_count(), hold), reverse=True)
VALUE_OF_HOLDS = np.ascontiguousarray(EXCLUSION[:, LARGEST_FIRST])


def _class_pays(pays: Mapping[str, Fraction]) -> NDArray[np.float64]:
    """What all the hands that contain a set of cards pay together."""
    totals: NDArray[np.float64] = all_deals().supersets @ np.array([float(pays.get(kind, 0)) for kind in KINDS])
    return totals


def final_hands(pays: Mapping[str, Fraction]) -> dict[str, int]:
    """How often perfect play ends in each kind of hand, out of `TOTAL`."""
    deals, class_pays = all_deals(), _class_pays(pays)
    best = np.empty(len(deals.weights), np.uint8)
    for start in range(0, len(best), DEALS_AT_ONCE):
        batch = slice(start, start + DEALS_AT_ONCE)
        best[batch] = (class_pays.take(deals.parts[batch], mode="clip") @ VALUE_OF_HOLDS).argmax(axis=1)

    shares = np.zeros(len(deals.supersets))
    for choice, exclusion in enumerate(VALUE_OF_HOLDS.T):
        holding, wider = np.flatnonzero(best == choice), np.flatnonzero(exclusion)
        parts, weights = deals.parts.take(holding, axis=0), deals.weights[holding] * exclusion[wider[0]]
        for part in wider:
            np.add.at(shares, parts[:, part].astype(np.intp), weights if exclusion[part] > 0 else -weights)
    return dict(zip(KINDS, (shares.astype(np.int64) @ deals.supersets).tolist(), strict=True))


def best_hold(cards: Sequence[Card], pays: Mapping[str, Fraction]) -> tuple[list[Card], float]:
    """The cards to keep, and the multiple that they pay on average. Of equal holds, the largest is taken."""
    ordered = sorted(cards, key=DECK.index)
    column = np.array([[DECK.index(card)] for card in ordered])
    values = _class_pays(pays)[parts_of(column, kinds_of(column), all_deals().classes)[:, 0]] @ VALUE_OF_HOLDS
    hold = LARGEST_FIRST[values.argmax()]
    return [card for card in cards if hold >> ordered.index(card) & 1], float(values.max()) / COMMON
