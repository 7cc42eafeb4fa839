"""What the arcade's screens share: compact amounts, a thing as an entry, and pages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from croupier.core.assets import Thing, read_thing
from croupier.core.scene import Look
from croupier.core.things import art_of, icon_of, name_of
from croupier.core.words import Say, Words
from croupier.house.arcade.pocket import minor
from croupier.house.player import Player
from croupier.house.screens import Entry
from croupier.house.settings import COINS

if TYPE_CHECKING:
    from croupier.house.house import House

T = TypeVar("T")

PAGE = 28
UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K"))


def compact(house: House, number: int) -> str:
    """1,250 reads 1.25K and 999,999,999 reads 999M: three digits, rounded down."""
    size, letter = next((unit for unit in UNITS if number >= unit[0]), (1, ""))
    decimals = max(0, 3 - len(str(number // size)))
    units = number * 10**decimals // size
    while decimals and units % 10 == 0:
        units, decimals = units // 10, decimals - 1
    return house.config.texts.number(units, decimals) + letter


def few_coins(house: House, coins: int) -> Words:
    if coins < UNITS[-1][0]:
        return exact_coins(coins)
    return Say("house.money", amount=compact(house, coins), name=house.bank.name(COINS))


def exact_coins(coins: int) -> Words:
    return Say("cabinet.coins", count=coins)


def balance_line(house: House, player: Player) -> Words:
    return Say("house.ask.balance", amount=few_coins(house, player.balance(COINS) // minor(house, 1)))


def thing_of(asset: str) -> Thing:
    thing = read_thing(asset)
    assert thing, f"{asset} is a currency"
    return thing


def counted(asset: str, count: int) -> Words:
    name = name_of(thing_of(asset))
    return name if count == 1 else Say("house.things", amount=count, name=name)


def thing_entry(asset: str, count: int = 1, command: str = "", *detail: Words, look: Look = "plain") -> Entry:
    thing = thing_of(asset)
    return Entry(counted(asset, count), command, tuple(filter(None, detail)), icon_of(thing), art_of(thing), look=look)


def back(command: str) -> Entry:
    return Entry(Say("arcade.back"), command, item="minecraft:oak_door")


def number_in(words: Sequence[str], place: int) -> int:
    """A page or shelf number. Anything else is the first."""
    word = words[place] if place < len(words) else ""
    return max(1, int(word)) if word.isascii() and word.isdigit() else 1


def paged(rows: Sequence[T], page: int, command: str) -> tuple[Sequence[T], tuple[Entry, ...]]:
    """One page of the rows, and the buttons to its neighbours."""
    pages = max(1, -(-len(rows) // PAGE))
    page = min(page, pages)
    turns = tuple(
        Entry(Say("arcade.page", page=other, pages=pages), f"{command} {other}", item="minecraft:arrow")
        for other in (page - 1, page + 1)
        if 1 <= other <= pages
    )
    return rows[(page - 1) * PAGE : page * PAGE], turns
