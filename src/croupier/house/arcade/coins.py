"""The Coin Case, and `/exchange`."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.core.things import CASE_ASSET, COIN_ASSET
from croupier.core.words import Say, Words
from croupier.house.amounts import read_amount
from croupier.house.arcade.pocket import CASE_HOLDS, STACK, loose_room, minor, pocket_of, room, set_loose
from croupier.house.arcade.settings import ArcadeSettings
from croupier.house.arcade.showing import back, exact_coins, few_coins, thing_entry
from croupier.house.commands import Call, Command
from croupier.house.permissions import PLAY
from croupier.house.player import Player
from croupier.house.screens import Entry, Field, Screen
from croupier.house.settings import CHIPS, COINS
from croupier.store.ledger import Account

if TYPE_CHECKING:
    from croupier.house.house import House

QUICK_COINS = (10, 50, 250, 1000)


def install(house: House) -> None:
    house.facts["coins"] = lambda player, entry: player.balance(COINS) // minor(house, 1)
    house.bank.on_posted.append(partial(_keep_track, house))
    house.accounts.on_created.append(partial(_give_case, house))
    moves = [
        Command((name,), run, complete=lambda call: ("64", "all"))
        for name, run in (("deposit", _deposit), ("withdraw", _withdraw))
    ]
    house.commands.add(Command(("case", "coincase"), open_case, subcommands=moves, help=Say("help.case")))
    house.commands.add(
        Command(
            ("exchange",), _exchange, PLAY["arcade"], complete=lambda call: ("50", "all"), help=Say("help.exchange")
        )
    )


def _keep_track(house: House, player: Player, asset: str) -> None:
    if asset in (COINS, CASE_ASSET):
        set_loose(house, player, pocket_of(house, player).loose)


def _give_case(house: House, player: Player) -> None:
    if house.config.of(ArcadeSettings).starting_coin_case:
        house.bank.transfer(Account.MINT, player, CASE_ASSET, 1, "start")
        set_loose(house, player, 0)


def open_case(call: Call) -> None:
    if call.words:
        raise call.usage("[deposit|withdraw] [amount]")
    _require_case(call)
    call.house.show(call.player, partial(_case_screen, call.house, call.player))


def _require_case(call: Call) -> None:
    if not call.player.balance(CASE_ASSET):
        raise Refusal("no-coin-case")


def _case_screen(house: House, player: Player) -> Screen:
    pocket = pocket_of(house, player)
    body: list[Words] = [Say("arcade.case.stored", amount=few_coins(house, pocket.stored))]
    body.append(Say("arcade.case.loose", amount=few_coins(house, pocket.loose)))
    entries = []
    if pocket.loose and pocket.case_room:
        entries.append(
            Entry(Say("arcade.case.deposit-all"), "/case deposit all", item="minecraft:hopper", look="accent")
        )
    if pocket.loose > 1 and pocket.case_room:
        entries.append(Entry(Say("arcade.case.deposit-some"), "/case deposit", item="minecraft:hopper"))
    most = min(pocket.stored, loose_room(house, player))
    for coins in sorted({min(most, STACK), most} - {0}):
        label = Say("arcade.case.withdraw", amount=exact_coins(coins))
        entries.append(Entry(label, f"/case withdraw {coins}", item="minecraft:sunflower"))
    if most > 1:
        entries.append(Entry(Say("arcade.case.withdraw-some"), "/case withdraw", item="minecraft:sunflower"))
    return Screen("case", "dialog", Say("thing.coin_case"), tuple(body), tuple(entries), (back("/bag"),))


def _amount(call: Call, has: int, none: str) -> int | None:
    """None once it has been asked for."""
    _require_case(call)
    if not has:
        raise Refusal(none)
    if not call.words:
        field = Field("amount", Say("arcade.how-many"), f"{call.path} {{}}", str(min(has, STACK)), "1", str(has))
        call.house.show(call.player, Screen("case-amount", "dialog", Say("thing.coin_case"), field=field))
        return None
    if (coins := read_amount(call.words[0], 0, has)) > has:
        raise Refusal("cannot-afford", amount=exact_coins(coins), balance=exact_coins(has))
    return coins


def _deposit(call: Call) -> None:
    pocket = pocket_of(call.house, call.player)
    if wanted := _amount(call, pocket.loose, "no-loose-coins"):
        if not (coins := min(wanted, pocket.case_room)):
            raise Refusal("case-full", amount=exact_coins(CASE_HOLDS))
        _moved(call, pocket.loose - coins, Say("arcade.case.deposited", amount=exact_coins(coins)))


def _withdraw(call: Call) -> None:
    pocket = pocket_of(call.house, call.player)
    if wanted := _amount(call, pocket.stored, "case-empty"):
        if not (coins := min(wanted, loose_room(call.house, call.player))):
            raise Refusal("inventory-full")
        key = "arcade.case.withdrew" if coins == wanted else "arcade.case.withdrew-part"
        _moved(call, pocket.loose + coins, Say(key, amount=exact_coins(coins)))


def _moved(call: Call, loose: int, words: Words) -> None:
    set_loose(call.house, call.player, loose)
    call.reply(words)
    call.house.show(call.player, partial(_case_screen, call.house, call.player))


def _price(house: House, coins: int) -> int:
    """In minor units of chips, rounded up."""
    return ceil(house.config.of(ArcadeSettings).chips_per_coin * coins * house.settings.minor(CHIPS, 1))


def _affordable(house: House, player: Player) -> int:
    each = house.config.of(ArcadeSettings).chips_per_coin * house.settings.minor(CHIPS, 1)
    return min(player.balance(CHIPS) // each, room(house, player)) if each else 0


def _exchange(call: Call) -> None:
    house, player = call.house, call.player
    if not house.config.of(ArcadeSettings).chips_per_coin:
        raise Refusal("no-exchange")
    if not call.words:
        house.show(player, partial(_exchange_screen, house, player))
        return
    if len(call.words) > 1:
        raise call.usage("<coins>")
    coins = read_amount(call.words[0], 0, max(1, _affordable(house, player)))
    price = _price(house, coins)
    house.bank.require(player, CHIPS, price)
    if coins > (fits := room(house, player)):
        raise Refusal("no-room-for-coins", name=player.name, amount=exact_coins(coins), room=exact_coins(fits))
    house.bank.transfer(player, Account.SHOP, CHIPS, price, "exchange")
    house.bank.transfer(Account.SHOP, player, COINS, minor(house, coins), "exchange")
    call.reply(Say("arcade.bought", what=exact_coins(coins), price=house.bank.words(CHIPS, price)))


def _exchange_screen(house: House, player: Player) -> Screen:
    bank, most = house.bank, _affordable(house, player)
    body = (
        Say("arcade.exchange.rate", price=bank.words(CHIPS, _price(house, 1))),
        Say("house.ask.balance", amount=bank.words(CHIPS, player.balance(CHIPS))),
    )
    quick = tuple(
        thing_entry(COIN_ASSET, coins, f"/exchange {coins}", bank.words(CHIPS, _price(house, coins)))
        for coins in QUICK_COINS
        if coins <= most
    )
    field = Field("amount", Say("arcade.how-many"), "/exchange {}", "10", "1", str(most) if most else "")
    return Screen("exchange", "dialog", Say("arcade.exchange.title"), body, quick, field=field)
