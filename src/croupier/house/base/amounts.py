"""Amounts as players type them and as the API writes them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from croupier.core.refusal import Refusal
from croupier.core.text.texts import Marks

CEILING = 10**15  # the most that one stake or win may be, in minor units; sums of them still fit the database
SUFFIXES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
AMOUNT = re.compile(r"(-?)\$?(-?)([0-9][0-9,_]*(?:\.[0-9]+)?|\.[0-9]+)([kmbt]?)")
LONGEST = 40  # letters
POINT = Marks()
NOTHING_LEFT = "nothing-left"  # the refusal of `all`
NO_BREAK = "\u00a0\u202f"  # between digits, these spaces always group them
GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


def read_amount(typed: str, decimals: int, everything: int | None = None, marks: Marks = POINT) -> int:
    """A positive amount in minor units. `everything` is what `all` means, where it is allowed.

    What can be read with a decimal point means the same in every language. Only the rest is read by `marks`.
    """
    if everything is not None and typed.strip().lower() == "all":
        if not everything:
            raise Refusal(NOTHING_LEFT)
        return everything
    try:
        return _read_number(typed, decimals)
    except Refusal:
        if (plain := _with_point(typed, marks)) is None:
            raise
    return _read_number(plain, decimals)


def from_field(typed: str, marks: Marks) -> str:
    """An amount that was typed into a field, as one word of a command. There, 1.000 is a thousand in Spanish."""
    is_grouped = GROUPED.fullmatch(typed.strip())
    return typed if is_grouped else _with_point(typed, marks) or typed


def as_one_amount(words: Sequence[str]) -> list[str]:
    """The words of a command that takes only an amount, with 1 500 as one word."""
    is_spaced = len(words) > 1 and all(word[0].isdigit() for word in words)
    return [" ".join(words)] if is_spaced else list(words)


def refuse_if_split(amount: str, next_word: str) -> None:
    """Before free text, 1 500 could be one amount, or an amount and the text's first word."""
    if re.fullmatch(r"[1-9][0-9]{0,2} [0-9]{3}([.,][0-9]+)?", typed := f"{amount} {next_word}"):
        raise Refusal("unclear-space", typed=typed[:40])


def _with_point(typed: str, marks: Marks) -> str | None:
    """1 234,50 as 1234.50. None if it is not a number as the language writes them. Spaces group in any language."""
    group, decimal = re.escape(marks.group), re.escape(marks.decimal)
    whole = rf"[1-9][0-9]{{0,2}}(?:[ {NO_BREAK}][0-9]{{3}})+|[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+|[0-9]+"
    text = typed.strip().lower()
    if len(text) > LONGEST or not (found := re.fullmatch(rf"({whole})(?:[.{decimal}]([0-9]+))?([kmbt]?)", text)):
        return None
    return re.sub(r"\D", "", found[1]) + (f".{found[2]}" if found[2] else "") + found[3]


@lru_cache(maxsize=1024)
def _read_number(typed: str, decimals: int) -> int:
    text = typed.strip().lower()
    found = AMOUNT.fullmatch(text) if len(text) <= LONGEST else None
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
