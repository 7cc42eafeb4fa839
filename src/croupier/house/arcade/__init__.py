"""All that surrounds the arcade's games: coins and their cases, the daily cap, the bag, the shop and crafting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.house.arcade import admin, art, bag, cap, coins, crafting, shop, using

if TYPE_CHECKING:
    from croupier.house.house import House


def install(house: House) -> None:
    house.more_art.append(art.pictures)
    for part in (coins, cap, bag, shop, crafting, using, admin):
        part.install(house)
