"""Amounts as players type them and as the API writes them."""

import re
from functools import lru_cache

from croupier.core.refusal import Refusal

CEILING = 10**15  # the most that one stake or win may be, in minor units; sums of them still fit the database
SUFFIXES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
AMOUNT = re.compile(r"(-?)\$?(-?)([0-9][0-9,_]*(?:\.[0-9]+)?|\.[0-9]+)([kmbt]?)")
GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


def read_amount(typed: str, decimals: int, everything: int | None = None) -> int:
    """A positive amount in minor units. `everything` is what `all` means, where it is allowed."""
    if everything is None or typed.strip().lower() != "all":
        return _read_number(typed, decimals)
    if not everything:
        raise Refusal("nothing-left")
    return everything


@lru_cache(maxsize=1024)
def _read_number(typed: str, decimals: int) -> int:
    text = typed.strip().lower()
    found = AMOUNT.fullmatch(text) if len(text) <= 40 else None
    if not found:
        is_exponent = re.fullmatch(r"[-$0-9.]+e[+-]?[0-9]+", text)
        raise Refusal("exponent" if is_exponent else "not-a-number", typed=typed[:40])
    digits = found[3]
    if "," in digits and not GROUPED.fullmatch(digits):
        raise Refusal("unclear-comma", typed=typed)
    whole, _, part = digits.replace(",", "").replace("_", "").partition(".")
    scaled: int = int(whole + part) * SUFFIXES[found[4]] * 10**decimals
    amount, rest = divmod(scaled, int(10 ** len(part)))
    if found[1] or found[2] or not (amount or rest):
        raise Refusal("not-positive")
    if rest:
        raise Refusal("too-many-decimals", typed=typed, count=decimals)
    if amount > CEILING:
        raise Refusal("too-large", typed=typed)
    return amount


@lru_cache(maxsize=4096)
def write_amount(units: int, decimals: int) -> str:
    if not decimals:
        return str(units)
    digits = str(abs(units)).rjust(decimals + 1, "0")
    return f"{'-' if units < 0 else ''}{digits[:-decimals]}.{digits[-decimals:]}"


def write_short(units: int, decimals: int) -> str:
    """As a player would type it: 100, not 100.00."""
    text = write_amount(units, decimals)
    return text.rstrip("0").rstrip(".") if decimals else text
