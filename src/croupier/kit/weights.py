"""Chances that an owner writes as weights, kept exact."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from croupier.core.chance import Chance
from croupier.core.settings import Exact


def _above_zero(number: Fraction) -> Fraction:
    if number <= 0:
        raise ValueError("must be above 0")
    return number


def _not_negative(number: Fraction) -> Fraction:
    if number < 0:
        raise ValueError("must be 0 or more")
    return number


def _in_order(entries: object) -> object:
    return list(entries.values()) if isinstance(entries, Mapping) else entries


def _by_item(entries: object) -> object:
    if not isinstance(entries, list):
        return entries
    named: dict[str, object] = {}
    for place, entry in enumerate(entries, 1):
        name = str(entry.get("item", place) if isinstance(entry, Mapping) else place).lower().rpartition(":")[2]
        named[f"{name} {place}" if name in named else name] = entry
    return named


Positive = Annotated[Exact, AfterValidator(_above_zero)]
Pay = Annotated[Exact, AfterValidator(_not_negative)]
LIST_OR_SECTIONS = BeforeValidator(_in_order)  # entries may also be written as named sections
SECTIONS_OR_LIST = BeforeValidator(_by_item)  # entries may also be listed, and are then named after their items


def shares(weights: Sequence[Fraction]) -> tuple[Fraction, ...]:
    total = sum(weights)
    return tuple(weight / total for weight in weights)


def whole_weights(weights: Sequence[Fraction]) -> tuple[int, ...]:
    """The same proportions in whole numbers, as `Chance.weighted` takes them."""
    ratios = [weight.as_integer_ratio() for weight in weights]
    unit = lcm(*(denominator for _, denominator in ratios))
    return tuple(numerator * unit // denominator for numerator, denominator in ratios)


def draw_index(chance: Chance, weights: Sequence[Fraction]) -> int:
    """`Chance.weighted` for weights that are fractions."""
    return chance.weighted(whole_weights(weights))


def happens(chance: Chance, probability: Fraction) -> bool:
    ways, out_of = probability.as_integer_ratio()
    return chance.weighted((ways, out_of - ways)) == 0


def by_multiple(multiples: Sequence[Fraction], chances: Sequence[Fraction]) -> dict[Fraction, Fraction]:
    """The chance of each multiple, where several results may pay the same."""
    totals: dict[Fraction, Fraction] = {}
    for multiple, chance in zip(multiples, chances, strict=True):
        if chance:
            totals[multiple] = totals.get(multiple, Fraction(0)) + chance
    return totals
