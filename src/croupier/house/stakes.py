"""Every refusal of a stake. They all come before any charge."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from msgspec import Struct

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.amounts import CEILING, read_amount, write_short
from croupier.house.catalogue import GameEntry
from croupier.house.player import Player
from croupier.house.screens import Entry, Field, Screen
from croupier.house.settings import HouseSettings

if TYPE_CHECKING:
    from croupier.house.house import House

FULLEST_WALLET = 1000 * CEILING
QUICK_STAKES = (1, 5, 10, 50)


class Wager(Struct, frozen=True):
    """What `house.wager_checks` may refuse. An arcade round opens with an amount of 0."""

    player: Player
    entry: GameEntry
    asset: str
    amount: int
    opens_round: bool = True
    against: Sequence[Player] = ()


def check_wager(house: House, wager: Wager) -> None:
    house.bank.require(wager.player, wager.asset, wager.amount)
    if wager.opens_round and wager.player.balance(wager.asset) > FULLEST_WALLET:
        raise Refusal("wallet-full")
    for check in house.wager_checks:
        check(wager)


def check_open(entry: GameEntry) -> None:
    if not entry.config.enabled:
        raise Refusal("game-off", game=entry.name)


def check_free(house: House, player: Player) -> None:
    if player.is_busy:
        id = player.round.entry.id if player.round else player.table.game if player.table else ""
        code = "at-a-table" if player.table else "in-a-round"
        raise Refusal(code, game=house.catalogue[id].name if id in house.catalogue else id)


def check_cooldown(house: House, player: Player, kind: str, cooldown_ms: int) -> None:
    left_ms = player.cooldowns.get(kind, -cooldown_ms) + cooldown_ms - house.clock.now()
    if left_ms > 0:
        raise Refusal("cooldown", count=-(-left_ms // 1000))


def smallest_stake(settings: HouseSettings, currency: str) -> int:
    return settings.stake_limits[currency][0]


def limits(house: House, currency: str) -> tuple[int, int]:
    """The smallest and largest stake, in minor units."""
    return house.settings.stake_limits[currency]


def read_stake(house: House, player: Player, currency: str, typed: str) -> int:
    low, high = limits(house, currency)
    amount = read_amount(typed, house.bank.decimals(currency), min(player.balance(currency), high))
    if amount < low:
        raise Refusal("below-minimum", amount=house.bank.words(currency, low))
    if amount > high:
        raise Refusal("above-maximum", amount=house.bank.words(currency, high))
    return amount


def most_win(house: House, asset: str) -> int:
    return house.settings.win_limits.get(asset, CEILING)


def check_top_win(house: House, asset: str, stake: int, top_multiple: Fraction) -> None:
    if stake * top_multiple.numerator // top_multiple.denominator > (most := most_win(house, asset)):
        allowed = house.bank.words(asset, most * top_multiple.denominator // top_multiple.numerator)
        raise Refusal("could-win-too-much", most=house.bank.words(asset, most), stake=allowed)


def split_currency(house: House, words: list[str]) -> tuple[str | None, list[str]]:
    """A currency's id may stand anywhere among the words."""
    named = [word.lower() for word in words if word.lower() in house.settings.currencies]
    if not named:
        return None, words
    if named[0] not in house.settings.wager_currencies:
        raise Refusal("currency-not-offered", currency=house.bank.name(named[0]))
    return named[0], [word for word in words if word.lower() != named[0]]


def stake_question(house: House, player: Player, entry: GameEntry, currency: str | None, command: str) -> Screen:
    """Asks for the currency if there is a choice, and else for the amount. `command` has `{}` for the answer."""
    bank, offered = house.bank, house.settings.wager_currencies
    if currency is None and len(offered) > 1:
        choices = tuple(
            Entry(
                bank.name(id),
                command.replace("{}", id),
                (bank.words(id, player.balance(id)),),
                "minecraft:sunflower",
                id=id,
            )
            for id in offered
        )
        return Screen("currency", "dialog", entry.name, (Say("house.ask.currency"),), choices, game=entry.id)
    if currency:
        command = f"{command} {currency}"
    currency = currency or offered[0]
    (low, high), decimals, balance = limits(house, currency), bank.decimals(currency), player.balance(currency)
    body: list[Words] = [Say("house.ask.balance", amount=bank.words(currency, balance))]
    body.append(Say("house.ask.minimum", amount=bank.words(currency, low)))
    if high < CEILING:
        body.append(Say("house.ask.maximum", amount=bank.words(currency, high)))
    amounts = [low * times for times in QUICK_STAKES if low * times <= min(high, balance)]
    quick = tuple(
        Entry(
            bank.number(currency, amount),
            command.replace("{}", write_short(amount, decimals)),
            item="minecraft:gold_nugget",
        )
        for amount in amounts
    )
    smallest, largest = write_short(low, decimals), write_short(high, decimals) if high < CEILING else ""
    field = Field("amount", Say("game.stake"), command, smallest, smallest, largest)
    return Screen("stake", "dialog", entry.name, tuple(body), quick, field=field, game=entry.id)
