"""Reads a game's options from typed words, and asks for those that are missing."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal
from unicodedata import combining, normalize

from croupier.core.game import BETS
from croupier.core.options import Choice, Number, Option
from croupier.core.refusal import Refusal
from croupier.core.settings import write_exact
from croupier.core.text.texts import Texts
from croupier.core.words import Say
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.screens import Entry, Field, Screen

NUMBER = re.compile(r"[0-9]{1,12}(\.[0-9]{1,12})?")
MAX_LISTED = 14
QUICK_NUMBERS = (1, 3, 5, 10, 24)


def read_options(languages: Sequence[Texts], options: Sequence[Option], words: Sequence[str]) -> dict[str, str]:
    """The options' values from typed words. The last takes all the remaining words, since a name may have spaces.

    A choice may be named in any of the languages. The first is the player's own.
    """
    if not words:
        return {}
    if not options:
        raise Refusal("no-options", typed=words[0][:32])
    typed = [*words[: len(options) - 1], " ".join(words[len(options) - 1 :])]
    return {
        option.name: _read_choice(languages, option, word)
        if isinstance(option, Choice)
        else _read_number(option, word.replace(languages[0].marks.decimal, "."))
        for option, word in zip(options, typed, strict=False)
        if word
    }


def check_chosen(entry: GameEntry, chosen: Mapping[str, str]) -> None:
    """Refuse a slip's bets, or else its options, if the game does not allow them."""
    if BETS not in chosen:
        check_options(entry.options, chosen)
    elif entry.felt is None or not all(bet in entry.felt_bets for bet in chosen[BETS].split()):
        raise Refusal("nothing-to-repeat")
    elif len(chosen[BETS].split()) > entry.felt.max_chips:
        raise Refusal("too-many-chips", most=entry.felt.max_chips)


def check_options(options: Sequence[Option], chosen: Mapping[str, str]) -> None:
    """Refuse values that the options do not allow, as when a bet is repeated after a reload."""
    for option in options:
        if (value := chosen.get(option.name)) is None:
            if not option.optional:
                raise Refusal("nothing-to-repeat")
        elif isinstance(option, Number):
            _read_number(option, value)
        elif all(pick.value != value for pick in option.picks):
            raise Refusal("bad-choice", option=option.label, typed=value[:32], allowed=in_brief(option))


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
    for option in options:
        if not option.optional and option.name not in chosen:
            return option
    return None


def option_question(entry: GameEntry, option: Option, command: str) -> Screen:
    """The screen that asks for an option. `command` has `{}` for the answer."""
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


def find_pick(languages: Sequence[Texts], choice: Choice, typed: str) -> str | None:
    """The value of the pick that was typed, by its value, alias or label."""
    wanted, unaccented = _folded(typed), _unaccented(typed)
    for texts in languages:
        exact, alike = _spellings(texts, choice)
        if value := exact.get(wanted) or alike.get(unaccented):
            return value
    return None


@lru_cache(maxsize=256)
def _spellings(texts: Texts, choice: Choice) -> tuple[Mapping[str, str], Mapping[str, str | None]]:
    """The picks' values by what may be typed, and by their labels without accents where only one reads so.

    A long slip looks up over a thousand phrases.
    """
    labels = [(texts.plain(pick.label), pick.value) for pick in choice.picks]
    values = [(pick.value, pick.value) for pick in choice.picks]
    aliases = [(pick.alias, pick.value) for pick in choice.picks if pick.alias]
    alike: dict[str, str | None] = {}
    for label, value in labels:
        alike[_unaccented(label)] = None if _unaccented(label) in alike else value
    return {_folded(name): value for name, value in reversed([*values, *aliases, *labels])}, alike


def _read_choice(languages: Sequence[Texts], choice: Choice, typed: str) -> str:
    if (value := find_pick(languages, choice, typed)) is None:
        raise Refusal("bad-choice", option=choice.label, typed=typed[:32], allowed=in_brief(choice))
    return value


def in_brief(choice: Choice) -> str:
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
