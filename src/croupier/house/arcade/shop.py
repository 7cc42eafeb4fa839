"""The shop, where coins buy the wares of the owner's catalogs."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from croupier.core.assets import thing_asset
from croupier.core.refusal import Refusal
from croupier.core.things import rarity_words
from croupier.core.words import Say, Styled, Words
from croupier.house import menus
from croupier.house.amounts import read_amount
from croupier.house.arcade.bag import EXCHANGE
from croupier.house.arcade.catalogs import Aisle, Ware
from croupier.house.arcade.pocket import minor
from croupier.house.arcade.settings import ArcadeSettings
from croupier.house.arcade.showing import (
    PAGE,
    back,
    balance_line,
    counted,
    exact_coins,
    few_coins,
    number_in,
    paged,
    thing_entry,
    thing_of,
)
from croupier.house.commands import Call, Command
from croupier.house.permissions import PLAY
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen
from croupier.house.settings import COINS
from croupier.store.ledger import Account

if TYPE_CHECKING:
    from croupier.house.house import House

TOPIC = "shop"
TITLE = Say("arcade.shop.title")
QUICK_TIMES = (1, 4, 16)
MAX_TIMES = 64
TRANSLATED = ("Treats", "Treasure", "Gems", "Gadgets", "Grand prizes", "Creatures", "Workshop", "Materials", "Dyes")


def install(house: House) -> None:
    node = PLAY["arcade"]
    inner = [
        Command(("open",), _open, node, complete=lambda call: [aisle.id for aisle in _aisles(house)]),
        Command(("look",), _look, node),
        Command(("buy",), _buy, node),
    ]
    house.commands.add(Command(("shop",), lambda call: _show(house, call.player), node, inner, help=Say("help.shop")))
    menus.add_arcade_screen(house, "shop", lambda player, words: _show(house, player))
    house.on_reload(lambda: _redraw(house))


def _redraw(house: House) -> None:
    house.refresh(TOPIC)


def _aisles(house: House) -> tuple[Aisle, ...]:
    return house.config.of(ArcadeSettings).aisles


def _show(house: House, player: Player, aisle: str = "", shelf: int = 0, page: int = 1) -> None:
    house.show(player, partial(_screen, house, player, aisle, shelf, page), TOPIC)


def _open(call: Call) -> None:
    """`/shop open <category> [subcategory's number, or 0 for all of them] [page]`. The category * is the front."""
    id, words = call.words[0].lower() if call.words else "*", call.words
    if id != "*" and all(aisle.id != id for aisle in _aisles(call.house)):
        raise Refusal("not-for-sale")
    shelf = 0 if words[1:2] in ([], ["0"]) else number_in(words, 1)
    _show(call.house, call.player, id, shelf, number_in(words, 2))


def _screen(house: House, player: Player, id: str, shelf: int, page: int) -> Screen:
    aisle = next((aisle for aisle in _aisles(house) if aisle.id == id), None)
    body = (balance_line(house, player),)
    if aisle is None:
        aisles, turns = paged(_aisles(house), page, "/shop open * 0")
        entries = tuple(
            _door(
                each.name, thing_asset("item", each.icon), f"/shop open {each.id}", sum(map(len, each.shelves.values()))
            )
            for each in aisles
        )
        exchange = [EXCHANGE] if house.config.of(ArcadeSettings).chips_per_coin else []
        return Screen(
            "shop", "menu", TITLE, body if entries else (Say("arcade.shop.empty"),), entries, (*turns, *exchange)
        )
    here, shelves = f"/shop open {aisle.id}", list(aisle.shelves.items())
    if len(shelves) > 1 and not 1 <= shelf <= len(shelves):
        doors = [_door(name, wares[0].asset, f"{here} {n}", len(wares)) for n, (name, wares) in enumerate(shelves, 1)]
        shown, turns = paged(doors, page, f"{here} 0")
        return Screen("shop", "menu", _section(aisle.name), body, tuple(shown), (back("/shop"), *turns))
    name, wares = shelves[shelf - 1] if len(shelves) > 1 else shelves[0]
    stock, turns = paged(wares, page, f"{here} {shelf}")
    entries = tuple(_ware_entry(house, player, ware) for ware in stock)
    return Screen("shop", "menu", _section(name), body, entries, (back(here if len(shelves) > 1 else "/shop"), *turns))


def _door(name: str, asset: str, command: str, wares: int) -> Entry:
    return replace(thing_entry(asset, 1, command, Say("arcade.shop.wares", count=wares)), label=_section(name))


def _section(name: str) -> Words:
    """The shipped catalogs' names are translated. Any other stays as its owner typed it."""
    return Say(f"arcade.shop.section.{name.lower().replace(' ', '-')}") if name in TRANSLATED else Styled(name)


def _notes(ware: Ware) -> list[Words]:
    level = thing_of(ware.asset).data.get("level")
    return [
        *([rarity_words(ware.rarity)] if ware.rarity else []),
        *([Say("arcade.level", level=level)] if level else []),
    ]


def _ware_entry(house: House, player: Player, ware: Ware) -> Entry:
    price = few_coins(house, ware.price) if ware.price else Say("arcade.shop.free")
    entry = thing_entry(ware.asset, ware.quantity, f"/shop look {ware.key}", price, *_notes(ware))
    return entry if player.balance(COINS) >= minor(house, ware.price) else replace(entry, look="muted")


def _find(call: Call) -> tuple[Ware, str]:
    """The ware, and the command that shows its page."""
    for aisle in _aisles(call.house):
        for shelf, wares in enumerate(aisle.shelves.values(), 1):
            for number, ware in enumerate(wares):
                if [ware.key] == call.words[:1]:
                    return ware, f"/shop open {aisle.id} {shelf} {number // PAGE + 1}"
    raise Refusal("not-for-sale")


def _look(call: Call) -> None:
    call.house.show(call.player, partial(_offer, call.house, call.player, *_find(call)))


def _offer(house: House, player: Player, ware: Ware, shelf: str) -> Screen:
    """Prices are exact here, where the player agrees to one."""
    most = player.balance(COINS) // minor(house, ware.price) if ware.price else MAX_TIMES
    choices = QUICK_TIMES if thing_of(ware.asset).kind == "item" else (1,)
    entries = tuple(
        thing_entry(
            ware.asset,
            ware.quantity * times,
            f"/shop buy {ware.key} {times}",
            Say("arcade.shop.buy-for", price=exact_coins(ware.price * times)),
            look="plain" if most else "muted",
        )
        for times in choices
        if times <= max(1, most)
    )
    body = (*_notes(ware), balance_line(house, player), Say("arcade.shop.owned", count=player.balance(ware.asset)))
    return Screen("ware", "dialog", counted(ware.asset, 1), body, entries, (back(shelf),))


def _buy(call: Call) -> None:
    house, player = call.house, call.player
    ware, shelf = _find(call)
    times = read_amount(call.words[1], 0) if len(call.words) > 1 else 1
    if times > MAX_TIMES:
        raise Refusal("too-many-at-once", most=MAX_TIMES)
    price = ware.price * times
    house.bank.require(player, COINS, minor(house, price))
    house.bank.transfer(player, Account.SHOP, COINS, minor(house, price), "shop")
    house.bank.transfer(Account.SHOP, player, ware.asset, ware.quantity * times, "shop")
    call.reply(Say("arcade.bought", what=counted(ware.asset, ware.quantity * times), price=exact_coins(price)))
    house.show(player, partial(_offer, house, player, ware, shelf))
