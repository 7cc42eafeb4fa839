"""Reads a game's options from typed words, and asks for those that are missing."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal
from unicodedata import combining, normalize

from croupier.core.options import Choice, Number, Option
from croupier.core.refusal import Refusal
from croupier.core.settings import write_exact
from croupier.core.texts import Texts
from croupier.core.words import Say
from croupier.house.catalogue import GameEntry
from croupier.house.screens import Entry, Field, Screen

NUMBER = re.compile(r"[0-9]{1,12}(\.[0-9]{1,12})?")
MAX_LISTED = 14
QUICK_NUMBERS = (1, 3, 5, 10, 24)


def read_options(texts: Texts, options: Sequence[Option], words: Sequence[str]) -> dict[str, str]:
    """The last option takes all the remaining words, since a name may have spaces."""
    if words and not options:
        raise Refusal("no-options", typed=words[0][:32])
    typed = [*words[: len(options) - 1], " ".join(words[len(options) - 1 :])]
    return {
        option.name: _read_choice(texts, option, word) if isinstance(option, Choice) else _read_number(option, word)
        for option, word in zip(options, typed, strict=False)
        if word
    }


def defaults(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    return {
        option.name: option.default
        for option in options
        if option.name not in chosen and isinstance(option, Choice) and option.default
    }


def names_a_variant(options: Sequence[Option], words: Sequence[str]) -> bool:
    """Whether words without a stake pick from a choice that has a default, as `/machine reef` does."""
    return not words[0][0].isdigit() and " ".join(words) in (
        pick.value for option in options if isinstance(option, Choice) and option.default for pick in option.picks
    )


def first_missing(options: Sequence[Option], chosen: Mapping[str, str]) -> Option | None:
    return next((option for option in options if not option.optional and option.name not in chosen), None)


def option_question(entry: GameEntry, option: Option, command: str) -> Screen:
    """`command` has `{}` for the answer."""
    if isinstance(option, Choice):
        picks = tuple(
            Entry(
                pick.label,
                command.replace("{}", pick.value),
                pick.detail,
                pick.item,
                pick.art,
                pick.colour,
                id=pick.value,
            )
            for pick in option.picks
        )
        kind: Literal["menu", "dialog"] = "menu" if option.menu else "dialog"
        return Screen("option", kind, entry.name, (option.label,), picks, layout=option.menu, game=entry.id)
    low, high = write_exact(option.low), write_exact(option.high)
    quick = tuple(Entry(value, command.replace("{}", value), item="minecraft:paper") for value in suggestions(option))
    field = Field("number", option.label, command, write_exact(option.suggested), low, high)
    body = (Say("house.ask.range", option=option.label, low=low, high=high),)
    return Screen("option", "dialog", entry.name, body, quick, field=field, game=entry.id)


def suggestions(option: Option) -> list[str]:
    if isinstance(option, Choice):
        return [pick.value for pick in option.picks]
    numbers = {option.suggested, *(Fraction(n) for n in QUICK_NUMBERS if option.low <= n <= option.high)}
    return [write_exact(number) for number in sorted(numbers)]


def _folded(text: str) -> str:
    return re.sub(r"[-\s]", "_", text.casefold().replace("i̇", "i").replace("ı", "i"))


def _unaccented(text: str) -> str:
    return "".join(letter for letter in normalize("NFKD", _folded(text)) if not combining(letter))


def _read_choice(texts: Texts, choice: Choice, typed: str) -> str:
    wanted = _folded(typed)
    found = next((pick for pick in choice.picks if _folded(pick.value) == wanted), None)
    found = found or next((pick for pick in choice.picks if pick.alias and _folded(pick.alias) == wanted), None)
    found = found or next((pick for pick in choice.picks if _folded(texts.plain(pick.label)) == wanted), None)
    if found is None:
        alike = [pick for pick in choice.picks if _unaccented(texts.plain(pick.label)) == _unaccented(typed)]
        found = alike[0] if len(alike) == 1 else None
    if found is None:
        raise Refusal("bad-choice", option=choice.label, typed=typed[:32], allowed=_in_brief(choice))
    return found.value


def _in_brief(choice: Choice) -> str:
    values = [pick.value for pick in choice.picks]
    numbers = [value for value in values if value.isdecimal()]
    if len(numbers) > MAX_LISTED:
        values = [*(value for value in values if not value.isdecimal()), f"{numbers[0]} … {numbers[-1]}"]
    return ", ".join(values if len(values) <= MAX_LISTED else [*values[:MAX_LISTED], "…"])


@lru_cache(maxsize=1024)
def _read_number(option: Number, typed: str) -> str:
    text = typed.lower().strip("x×") if option.multiple else typed
    number = Fraction(text) if NUMBER.fullmatch(text) else None
    if number is None or not option.low <= number <= option.high:
        low, high = write_exact(option.low), write_exact(option.high)
        raise Refusal("out-of-range", option=option.label, typed=typed[:32], low=low, high=high)
    if 10**option.decimals % number.denominator:
        raise Refusal("too-many-decimals", typed=typed, count=option.decimals)
    return write_exact(number)
