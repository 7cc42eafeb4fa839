"""Builds a house with all its features."""

import asyncio
import secrets
from collections.abc import Callable
from pathlib import Path

from croupier.app import catalogue, home
from croupier.cashier import feature as cashier
from croupier.core.config import Config
from croupier.house import arcade, basics, cardtables, chat, menus, own_limits, preferences, solo, stats
from croupier.house.admin import commands as admin
from croupier.house.catalogue import Workers
from croupier.house.clock import Clock
from croupier.house.cluster.claims import SharedClaims
from croupier.house.house import House
from croupier.house.matches import commands as matches
from croupier.store.cluster import SharedDatabase
from croupier.store.database import Database

FEATURES: tuple[Callable[[House], None], ...] = (
    basics.install,
    chat.install,
    solo.install,
    menus.install,
    arcade.install,
    matches.install,
    stats.install,
    own_limits.install,
    preferences.install,
    cardtables.install,
    admin.install,
)


def prepared_config(folder: Path) -> Config:
    home.prepare(folder)
    return home.load(folder)


async def open_house(
    config: Config,
    database: Database,
    clock: Clock,
    workers: Workers,
    entropy: Callable[[int], bytes] = secrets.token_bytes,
) -> House:
    def read_again() -> asyncio.Future[Config]:
        return asyncio.get_running_loop().run_in_executor(None, prepared_config, config.home)

    listings = {id: listing for id, listing in catalogue.listings().items() if id in config.games}
    house = House(config, listings, database, clock, workers, read_again, entropy)
    if isinstance(database, SharedDatabase):
        house.claims = SharedClaims(house, await database.join())
    for install in FEATURES:
        install(house)
    await house.open()
    await cashier.install(house)
    return house
