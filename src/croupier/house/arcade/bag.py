"""`/bag` and `/collection`: a player's items and creatures."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from croupier.core.assets import thing_asset
from croupier.core.prize_lists import OWN_SPECIES
from croupier.core.things import CASE_ASSET, COIN_ASSET, MACHINES, rarity_words
from croupier.core.words import Joined, Say, Words
from croupier.house import menus
from croupier.house.arcade.pocket import SLOTS, STACK, pocket_of, slots_used
from croupier.house.arcade.settings import ArcadeSettings
from croupier.house.arcade.showing import PAGE, back, few_coins, number_in, paged, thing_entry, thing_of
from croupier.house.commands import Call, Command
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen

if TYPE_CHECKING:
    from croupier.house.house import House

COLLECTION = Entry(Say("arcade.collection.title"), "/collection", item="minecraft:turtle_egg")
CRAFT = Entry(Say("arcade.craft.title"), "/craft", item="minecraft:crafting_table")
EXCHANGE = Entry(Say("arcade.exchange.title"), "/exchange", item="minecraft:sunflower")


def install(house: House) -> None:
    house.facts["collection"] = lambda player, entry: sorted(_creatures(player))
    house.commands.add(Command(("bag",), _open_bag, help=Say("help.bag")))
    house.commands.add(Command(("collection",), _open_collection, help=Say("help.collection")))
    menus.add_arcade_screen(
        house, "collection", lambda player, words: house.show(player, partial(_collection, house, player, 1))
    )


def _open_bag(call: Call) -> None:
    call.house.show(call.player, partial(_bag, call.house, call.player, number_in(call.words, 0)))


def _open_collection(call: Call) -> None:
    call.house.show(call.player, partial(_collection, call.house, call.player, number_in(call.words, 0)))


def _creatures(player: Player) -> dict[str, dict[str, int]]:
    """By species, how many there are of each variant."""
    owned: dict[str, dict[str, int]] = defaultdict(dict)
    for asset, count in player.balances.items():
        if count and asset.startswith("creature "):
            owned[thing_of(asset).id][asset] = count
    return dict(owned)


def _bag(house: House, player: Player, page: int) -> Screen:
    pocket = pocket_of(house, player)
    entries = [thing_entry(CASE_ASSET, 1, "/case", few_coins(house, coins)) for coins in pocket.contents]
    if pocket.loose:
        entries.append(thing_entry(COIN_ASSET, pocket.loose, "/case" if pocket.cases else ""))
    for asset, count in sorted(player.balances.items()):
        if count and asset.startswith("item ") and asset != CASE_ASSET:
            id = thing_of(asset).id
            command, hint = (f"/use {id}", Say("arcade.bag.place")) if id in MACHINES else ("", "")
            entries.append(thing_entry(asset, count, command, hint))
    used = slots_used(player) - -pocket.loose // STACK
    body: list[Words] = [
        Say("arcade.bag.slots", used=min(used, SLOTS), slots=SLOTS) if used else Say("arcade.bag.empty")
    ]
    if used > SLOTS:
        body.append(Say("arcade.bag.overflow"))
    shown, turns = paged(entries, page, "/bag")
    actions = (*turns, COLLECTION, CRAFT, *([EXCHANGE] if house.config.of(ArcadeSettings).chips_per_coin else []))
    return Screen("bag", "menu", Say("arcade.bag.title"), tuple(body), tuple(shown), actions)


def _collection(house: House, player: Player, page: int) -> Screen:
    owned, pool = _creatures(player), house.config.of(ArcadeSettings).pool
    rarities = {species.id: species.rarity for species in (*OWN_SPECIES, *pool)}
    ids = list(dict.fromkeys([*(species.id for species in pool), *sorted(owned)]))
    if len(ids) > PAGE:
        ids.sort(key=lambda id: id not in owned)
    rows = [row for id in ids for row in sorted(owned.get(id, {thing_asset("creature", id): 0}).items())]
    shown, turns = paged(rows, page, "/collection")
    entries = tuple(_creature(asset, count, rarities.get(thing_of(asset).id)) for asset, count in shown)
    body = (Say("arcade.collection.found", found=len(owned), all=len(ids)),)
    gacha = house.catalogue.get("gacha")
    pull = (
        [Entry(gacha.name, gacha.command, item=gacha.config.icon, look="accent")]
        if gacha and gacha.config.enabled
        else []
    )
    return Screen("collection", "menu", COLLECTION.label, body, entries, (back("/bag"), *turns, *pull))


def _creature(asset: str, count: int, rarity: str | None) -> Entry:
    level = thing_of(asset).data.get("level")
    notes = [*([rarity_words(rarity)] if rarity else []), *([Say("arcade.level", level=level)] if level else [])]
    entry = thing_entry(asset, count or 1, "", Joined(*notes, by=" · ") if notes else "")
    return entry if count else replace(entry, item="minecraft:gray_dye", art="arcade/unknown", look="muted")
