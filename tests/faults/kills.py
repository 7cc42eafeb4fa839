"""Kills a real server again and again while players keep it busy, then compares their books with its database."""

import asyncio
import multiprocessing
import random
import re
import sys
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from functools import cache

import aiohttp

from croupier.app import catalogue, serve
from croupier.core import snapshot
from croupier.core.playthrough import HOUSE_MOVES
from croupier.house.record import RoundRecord
from croupier.store import ledger
from croupier.store.sqlite import SqliteDatabase

CONFIG = """
currencies: {chips: {start: 100000000}}
wager: {cooldown: 0s}
web: {guests-per-hour: 0, requests-per-second: 0}
"""
QUICK_GAMES = ("/mines 100 3", "/mines 25.5 10")
SLOW_GAMES = ("/blackjack 100", "/hilo 100", "/videopoker 50", "/coinflip 100 heads", "/crash 100", "/slots 10")
START_S = 120
LONGEST_LIFE_S = 1


class Gambler:
    """Notes what is acknowledged, and sends again, under the same key, what was not."""

    def __init__(self, name, games, counts):
        self.name, self.games, self.counts = name, games, counts
        self.random = random.Random(name)
        self.token = self.opening = self.chips = self.round = self.unanswered = None
        self.rounds = {}
        self.moves = {}

    async def sign_up(self, session, url):
        async with session.post(f"{url}/api/v1/guests", json={"name": self.name}) as answer:
            self.token = (await answer.json())["token"]

    async def play(self, session, url, answered, goes_on=True):
        with suppress(aiohttp.ClientError, ConnectionError):
            headers = {"Authorization": f"Bearer {self.token}"}
            async with session.ws_connect(f"{url}/api/v1/live", headers=headers) as socket:
                self.counts["sent again"] += bool(self.unanswered)
                is_waiting = False
                async for message in socket:
                    if message.type is not aiohttp.WSMsgType.TEXT:
                        return
                    if self._hear(message.json()):
                        is_waiting = False
                        answered.set()
                    if not self.unanswered and not goes_on:
                        return
                    self.unanswered = self.unanswered or self._next_request()
                    if self.unanswered and not is_waiting:
                        is_waiting = True
                        await socket.send_json(self.unanswered)

    def _hear(self, status):
        """Says whether this answers the request."""
        if "error" not in status:
            self.chips, self.round = Decimal(status["balances"]["chips"]), status["round"]
            self.opening = self.opening or self.chips
            if self.round:
                self.rounds[self.round["id"]] = Decimal(self.round["paid"]) - Decimal(self.round["staked"])
            books = self.opening + sum(self.rounds.values())
            assert self.chips == books, f"{self.name} is shown {self.chips}, but their rounds come to {books}"
        if not self.unanswered or status.get("id") != self.unanswered["id"]:
            return False
        request, self.unanswered = self.unanswered, None
        if "error" in status:
            assert status["error"]["code"] in ("not-on-offer", "not-in-that-round"), (request, status)
        else:
            self.counts["acknowledged"] += 1
            self.moves.setdefault(request.get("round") or self.round["id"], []).append(request.get("move", "stake"))
        return True

    def _next_request(self):
        key = f"{self.random.getrandbits(64):x}"
        if not self.round or self.round["over"]:
            return {"id": key, "line": self.random.choice(self.games)}
        offers = self.round["offers"]
        return {"id": key, "round": self.round["id"], "move": self.random.choice(offers)} if offers else None


async def kill_repeatedly(home, kills, players, progress=lambda counts: None):
    """Raises an AssertionError if anything is lost or doubled. Returns what it counted."""
    (home / "config.yml").write_text(CONFIG, encoding="utf-8")
    counts, chance = Counter(), random.Random(1)
    gamblers = [Gambler(f"Gambler{n}", QUICK_GAMES if n % 2 else SLOW_GAMES, counts) for n in range(players)]
    for life in range(kills + 1):
        server, url = await _start(home)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            try:
                if life == 0:
                    await asyncio.gather(*(gambler.sign_up(session, url) for gambler in gamblers))
                answered = asyncio.Event()
                playing = asyncio.gather(*(each.play(session, url, answered, life < kills) for each in gamblers))
                if life < kills:
                    await asyncio.wait_for(answered.wait(), START_S)
                    await asyncio.sleep(chance.random() * LONGEST_LIFE_S)
                    counts["kills"] += 1
                else:
                    await asyncio.wait_for(asyncio.shield(playing), START_S)
                assert server.is_alive(), "the server stopped by itself"
            finally:
                server.kill()
                server.join()
            await playing
        progress(counts)
    await _compare(home, gamblers, counts)
    return counts


class NoOdds:
    """Stands in for the worker processes, whose start would take longer than a whole life of the server."""

    def __init__(self, home):
        pass

    async def figures(self, entries, minimum):
        return {}

    def close(self):
        pass


def _serve(home):
    sys.stdout = sys.stderr = (home / "serve.log").open("a", buffering=1, encoding="utf-8")
    serve.ProcessWorkers = NoOdds
    serve.serve(serve.ServeOptions(home, "127.0.0.1", 0, 0, "offline", None))


@cache
def _processes():
    """Each server is forked from a process that has done the imports, which are most of a start."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([serve.__name__, *(listing.package for listing in catalogue.listings().values())])
    return context


async def _start(home):
    (log := home / "serve.log").write_text("")
    server = _processes().Process(target=_serve, args=(home,), daemon=True)
    server.start()
    for _ in range(START_S * 50):
        if found := re.search(r"Croupier is open\. Browser: (\S+) ", log.read_text(encoding="utf-8")):
            return server, found[1].rstrip("/")
        assert server.is_alive(), log.read_text(encoding="utf-8")
        await asyncio.sleep(0.02)
    server.kill()
    raise TimeoutError("the server did not open")


async def _compare(home, gamblers, counts):
    database = SqliteDatabase(home / "croupier.db")
    try:
        assert await ledger.audit(database) == []
        rows = await database.query("SELECT record FROM rounds UNION ALL SELECT record FROM open_rounds")
    finally:
        await database.close()
    stored = {gambler.name: {} for gambler in gamblers}
    for record in (snapshot.load(data, RoundRecord) for (data,) in rows):
        moves = [entry.move for entry in record.journal if entry.move not in HOUSE_MOVES]
        stored[record.seats[0].name][f"{record.id:x}"] = ["stake", *moves]
    for gambler in gamblers:
        assert not gambler.unanswered
        assert gambler.moves == stored[gambler.name], f"the stored moves of {gambler.name} are not those acknowledged"
    counts["rounds"] = len(rows)
