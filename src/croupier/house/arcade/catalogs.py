"""arcade/shop/*.yml, joined into the aisles of one shop."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Literal

from pydantic import Field

from croupier.core.assets import thing_asset, title_of
from croupier.core.files import HomeFiles
from croupier.core.prize_lists import Aspect, Known, SpeciesId, entries, entry, places, read_list, skipped
from croupier.core.settings import ItemId, Settings
from croupier.core.things import Rarity
from croupier.core.yamlfile import Document, KeyPath, fold

FOLDER = "arcade/shop"
MAX_PRICE = 999_999_999


class Switched(Settings):
    enabled: bool = True


class Catalog(Switched):
    catalog_id: str = ""
    requires_mods: tuple[str, ...] | None = None


class Category(Switched):
    id: str = Field(min_length=1, max_length=64)
    name: str = ""
    icon: ItemId = "minecraft:chest"


class Subcategory(Switched):
    name: str = Field(min_length=1)


class Reward(Switched):
    type: Literal["item", "pokemon"] = "item"
    price: int = Field(ge=0, le=MAX_PRICE)


class ItemReward(Reward):
    id: ItemId
    quantity: int = Field(default=1, ge=1, le=36 * 64)


class CreatureReward(Reward):
    id: SpeciesId
    level: int | None = Field(default=None, ge=1, le=100)
    shiny: bool = False
    aspect: Aspect = ""
    rarity: Rarity | None = None


class Ware(Settings):
    asset: str
    quantity: int
    price: int
    rarity: Rarity | None = None

    @property
    def key(self) -> str:
        """It covers the price, so a button drawn before a reload never buys on other terms."""
        return hashlib.sha256(f"{self.asset} {self.quantity} {self.price}".encode()).hexdigest()[:10]


class Aisle(Settings):
    id: str
    name: str
    icon: str
    shelves: dict[str, tuple[Ware, ...]]  # by the subcategory's name


def read_catalogs(files: HomeFiles, known: Known) -> tuple[Aisle, ...]:
    """Categories with one id become one aisle, and so do its subcategories with one name."""
    aisles: dict[str, Aisle] = {}
    owners: dict[str, str] = {}
    for name in files.names(FOLDER):
        document, stem = read_list(files, name), PurePosixPath(name).stem.lower()
        catalog = entry(files, document, Catalog, (), "categories")
        if not catalog or not catalog.enabled or not document.data:
            continue
        mods = _implied_mods(document, stem) if catalog.requires_mods is None else catalog.requires_mods
        if not all(known.has_mod(mod.strip().lower()) for mod in mods):
            continue
        if (owner := owners.setdefault(catalog.catalog_id.lower() or stem, name)) != name:
            skipped(files, document.problem(("catalog-id",), f"{owner} already has this id"), "file")
            continue
        for place, category in entries(files, document, Category, "categories", below="subcategories"):
            id = "_".join(category.id.lower().split())
            for shelf, wares in _shelves(files, document, known, place) if category.enabled else ():
                aisle = aisles.setdefault(
                    id, Aisle(id=id, name=category.name or title_of(id), icon=category.icon, shelves={})
                )
                aisle.shelves[shelf] = (*aisle.shelves.get(shelf, ()), *wares)
    return tuple(aisles.values())


def _implied_mods(document: Document, stem: str) -> tuple[str, ...]:
    """An older file is named after the mod whose things it sells."""
    return (stem,) if re.search(rf"'{re.escape(stem)}:", repr(document.data)) else ()


def _shelves(files: HomeFiles, document: Document, known: Known, category: KeyPath) -> Iterator[tuple[str, list[Ware]]]:
    for place, subcategory in entries(files, document, Subcategory, *category, "subcategories", below="items"):
        rewards = places(files, document, *place, "items") if subcategory.enabled else ()
        if wares := [ware for reward in rewards if (ware := _ware(files, document, known, reward))]:
            yield subcategory.name, wares


def _ware(files: HomeFiles, document: Document, known: Known, place: KeyPath) -> Ware | None:
    if fold(str(document.get(*place, "type"))) == "pokemon":
        if not (creature := entry(files, document, CreatureReward, place)) or not creature.enabled:
            return None
        asset = thing_asset("creature", creature.id, level=creature.level, shiny=creature.shiny, aspect=creature.aspect)
        ware = Ware(asset=asset, quantity=1, price=creature.price, rarity=creature.rarity)
        fault = known.species_fault(creature.id)
    else:
        if not (item := entry(files, document, ItemReward, place)) or not item.enabled:
            return None
        ware = Ware(asset=thing_asset("item", item.id), quantity=item.quantity, price=item.price)
        fault = known.item_fault(item.id)
    if fault:
        skipped(files, document.problem((*place, "id"), fault))
    return None if fault else ware
