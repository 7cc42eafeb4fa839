"""A Minecraft front on a free port, ticked by hand, with strict clients."""

import asyncio
from functools import cache
from importlib.resources import files
from types import SimpleNamespace

import yaml

from croupier.core.config import Config
from croupier.core.texts import Texts
from croupier.house.commands import Commands
from croupier.minecraft.front import MinecraftFront
from croupier.minecraft.settings import MinecraftSettings
from tests.minecraft.strict.client import Client
from tests.minecraft.strict.spec import PROTOCOLS

VERSIONS = tuple(PROTOCOLS)


class Stage:
    """Wraps any started front."""

    def __init__(self, front):
        self.front, self.hall, self.clients = front, front.hall, []

    async def connect(self, version="26.1", name="Ann", **options):
        """The client may have been turned away."""
        self.clients.append(client := Client(version, name, **options))
        await client.connect(self.front.port)
        await self.settle()
        return client

    async def join(self, version="26.1", name="Ann", **options):
        client = await self.connect(version, name, **options)
        assert not client.closed, client.checker.farewell
        return client

    def visitor(self, client):
        return self.hall.visitors[client.uuid]

    async def settle(self):
        """Delivers everything in both directions, without letting time pass."""
        for _ in range(2 if len(self.clients) > 1 else 1):
            await asyncio.gather(*(client.sync(self.flush) for client in self.clients))

    async def tick(self, count=1):
        await self.settle()
        for _ in range(count):
            self.front.tick()
        await self.settle()

    async def load_chunks(self):
        while any(self.hall.is_loading(visitor) for visitor in self.hall.visitors.values()):
            self.front.tick()
        await self.settle()

    async def close(self):
        for client in self.clients:
            client.close()
        await self.front.stop()

    def flush(self):
        for visitor in list(self.hall.visitors.values()):
            visitor.line.flush()


class Listening:
    """In place of the games: it only takes notes."""

    def __init__(self, front):
        self.guests = []

    def welcome(self, visitor, player):
        guest = SimpleNamespace(visitor=visitor, events=[], left=[], on_tick=lambda: None)
        guest.on_event, guest.on_leave = guest.events.append, lambda: guest.left.append(True)
        self.guests.append(guest)
        return guest

    def on_tick(self):
        pass


@cache
def english():
    groups = yaml.safe_load((files("croupier") / "lang/en/hall.yml").read_text(encoding="utf-8"))
    texts = {f"{group}.{key}": text for group, keys in groups.items() for key, text in keys.items()}
    return Texts("en", texts, texts)


def config_of(home, **settings):
    # Whatever a test forgets to set, sign-in stays on loopback.
    settings = {"session_server": "http://127.0.0.1:1/unused", "hall": {"view_distance": 2}} | settings
    return Config(home, {MinecraftSettings: MinecraftSettings(**settings)}, {}, english(), {})


async def bare_stage(home, auth="offline", host="127.0.0.1", ticking=False, **settings):
    """The door and the hall alone, with no wallets or games behind them."""

    async def for_minecraft(uuid, name):
        return SimpleNamespace(uuid=uuid, name=name)

    house = SimpleNamespace(config=config_of(home, **settings), accounts=SimpleNamespace(for_minecraft=for_minecraft))
    house.reloaded = []
    house.commands, house.on_reload = Commands(house), house.reloaded.append
    front = MinecraftFront(house, host, 0, auth, "http://127.0.0.1:1", games=Listening)
    await front.start(ticking)
    return Stage(front)
