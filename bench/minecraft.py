"""300 encrypted Minecraft clients in the hall: 48 steer real-time games, 60 play the slots, and the rest walk.

The house runs in this process, on one core, and signs players in through a mock of the session server.
The clients run in another. They are the tests' own, and stop decoding once they are in the world.
"""

import asyncio
import itertools
import math
import multiprocessing
import os
import random
import struct
import time
import uuid
from collections.abc import Iterator
from contextlib import AsyncExitStack
from multiprocessing.synchronize import Event

import uvloop
from aiohttp import web
from aiohttp.test_utils import TestServer

from bench.report import Figure, at_least, quantile, under
from bench.serving import UNLIMITED, in_new_process, new_home
from croupier.app.databases import open_database
from croupier.app.interpreter import tune_for_play
from croupier.app.wiring import build_minecraft, open_house, prepared_config
from croupier.house.base.clock import SystemClock
from croupier.minecraft import play_connection
from croupier.minecraft.front import TICK_SECONDS
from tests.minecraft.strict.binary import varint
from tests.minecraft.strict.client import Client
from tests.support.house import InlineWorkers

CLIENTS, BETTING = 300, 60
REAL_TIME_ROUNDS, STEERING = 30, 48  # some of those who steer are always between two rounds
VERSIONS = ("1.21.1", "1.21.11", "26.1", "26.3")
REAL_TIME = {
    "flappybird": ("jump",),
    "snake": ("jump forward", "jump left", "jump backward", "jump right"),
    "blockstacker": ("jump", "right"),
}
WARM_SECONDS, RUN_SECONDS = 6, 20
SPAWN = multiprocessing.get_context("spawn")


def hall() -> list[Figure]:
    return in_new_process(measure)


def measure() -> list[Figure]:
    return uvloop.run(_measure())


async def _has_joined(request: web.Request) -> web.Response:
    name = request.query["username"]
    skin = {"name": "textures", "value": "x" * 450, "signature": "y" * 684}
    return web.json_response({"id": uuid.uuid3(uuid.NAMESPACE_DNS, name).hex, "name": name, "properties": [skin]})


async def _measure() -> list[Figure]:
    play_connection.SILENCE_TICKS = 10**9  # clients that do not decode cannot answer a keep-alive
    sessions = web.Application()
    sessions.router.add_get("/hasJoined", _has_joined)
    async with AsyncExitStack() as closing:
        mock = await closing.enter_async_context(TestServer(sessions, host="127.0.0.1"))
        config = UNLIMITED | {"minecraft": {"session-server": str(mock.make_url("/hasJoined"))}}
        config |= {"currencies": {**config["currencies"], "coins": {"start": 100_000}}, "again": {"delay": "0s"}}
        home = closing.enter_context(new_home(config))
        database = await open_database(home, None)
        closing.push_async_callback(database.close)
        house = await open_house(prepared_config(home), database, SystemClock(), InlineWorkers())
        closing.callback(house.committer.close)
        front = build_minecraft(house, "127.0.0.1", 0, "mojang", "http://127.0.0.1:1")
        await front.start()
        closing.push_async_callback(front.stop)
        closing.push_async_callback(house.close)
        tune_for_play()

        all_in = SPAWN.Event()
        clients = SPAWN.Process(target=_run_clients, args=(front.port, all_in), daemon=True)
        clients.start()
        closing.callback(clients.kill)
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        if not await asyncio.to_thread(all_in.wait, 180):
            raise RuntimeError("the clients did not get in")
        await asyncio.sleep(WARM_SECONDS)

        front.tick_seconds.clear()
        cpu_before, missed_before, steering = time.process_time(), front.tick_queue.missed, []
        for _ in range(RUN_SECONDS):
            await asyncio.sleep(1)
            rounds = (round for round in house.places.rounds.values() if round.entry.game.traits.real_time)
            steering.append(sum(round.record.transfers > 0 for round in rounds))
        ticks_ms = [1000 * seconds for seconds in front.tick_seconds]
        missed = front.tick_queue.missed - missed_before
        return [
            Figure("Clients in the hall", len(front.hall.avatars), "", at_least(CLIENTS)),
            Figure(
                "Paid real-time rounds under way, on average",
                sum(steering) / len(steering),
                "",
                at_least(REAL_TIME_ROUNDS),
            ),
            Figure("A tick with its packets, p50", quantile(ticks_ms, 0.5), "ms"),
            Figure("A tick with its packets, p99", quantile(ticks_ms, 0.99), "ms", under(50)),
            Figure("Players' turns that waited for the next tick", 100 * missed / CLIENTS / len(ticks_ms), "%"),
            Figure(
                "All the server's work, for each tick",
                1000 * (time.process_time() - cpu_before) / len(ticks_ms),
                "CPU-ms",
            ),
        ]


class Blindfolded(Client):
    is_in = False

    async def enter(self, port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        await self.until(lambda: self.is_in)

    def data_received(self, data: bytes) -> None:
        if not self.is_in:
            for name, fields in self.checker.each(self._decryptor.update(data) if self._decryptor else data):
                self._answer(name, fields)
                if name == "position":
                    self.is_in = True
                    self._news.set()
                    return


def _run_clients(port: int, all_in: Event) -> None:
    uvloop.run(_clients(port, all_in))


async def _clients(port: int, all_in: Event) -> None:
    chance = random.Random(1)
    actors: list[Iterator[None]] = []
    for number in range(CLIENTS):
        client = Blindfolded(VERSIONS[number % len(VERSIONS)], f"Player{number}")
        await client.enter(port)
        role = _steer if number < STEERING else _bet if number < STEERING + BETTING else _walk
        actors += (role(client, chance), _end_ticks(client))
    all_in.set()
    for _ in range(int(3 * (WARM_SECONDS + RUN_SECONDS) / TICK_SECONDS)):
        began = time.monotonic()
        for actor in actors:
            next(actor)
        await asyncio.sleep(began + TICK_SECONDS - time.monotonic())


# Each role acts once a tick.


def _end_ticks(client: Client) -> Iterator[None]:
    """Clients after 1.21.1 mark the end of every tick."""
    names = client.spec.packets["play", "toServer"]
    while True:
        if "tick_end" in names:
            client.send_packet(varint(names.index("tick_end")))
        yield


def _walk(client: Client, chance: random.Random) -> Iterator[None]:
    """In circles around the hall's middle, so that everyone is in range of everyone."""
    packet = varint(client.spec.packets["play", "toServer"].index("position_look"))
    radius, angle = chance.uniform(2, 9), chance.uniform(0, math.tau)
    while True:
        angle += 0.2 / radius
        place = (0.5 + radius * math.cos(angle), 65, 8.5 + radius * math.sin(angle), math.degrees(angle) % 360, 0)
        client.send_packet(packet + struct.pack(">3d2fb", *place, 1))
        yield


def _bet(client: Client, chance: random.Random) -> Iterator[None]:
    yield from itertools.repeat(None, chance.randrange(100))
    while True:
        client.type("/slots 10")
        yield from itertools.repeat(None, 120)


def _steer(client: Client, chance: random.Random) -> Iterator[None]:
    """It cannot see, so it presses its game's keys in turn. Jump also starts the next round."""
    game, keys = list(REAL_TIME.items())[int(client.name.removeprefix("Player")) % len(REAL_TIME)]
    yield from itertools.repeat(None, chance.randrange(40))
    client.type(f"/arcade {game}")
    for key in itertools.cycle(keys):
        client.keys(*key.split())
        yield from itertools.repeat(None, 2)
        client.keys()
        yield from itertools.repeat(None, 4)
