"""One run of the kill test: the home folder, who plays what, and when the kills come."""

import asyncio
import random
import time
from collections import Counter
from contextlib import AsyncExitStack

import aiohttp

from croupier.app.databases import existing_database, open_database
from tests.cashier.minecraft_server import MinecraftServer
from tests.faults import books
from tests.faults.kills import reckoning
from tests.faults.kills.gamblers import AutoBettor, Entrant, Gambler, Linked, Owner, Wanderer
from tests.faults.kills.servers import PATIENCE_S, Server
from tests.support.cashier import linked_to
from tests.support.house import Casino
from tests.support.postgres import execute

CONFIG = {
    "currencies": {"chips": {"start": 10**8}, "coins": {"start": 10**7}},
    "matches": {"reconnect-grace": "10s", "open-expiry": "40s", "newcomer-winnings": 0, "rated-a-day": 10**6},
    "bank": {"enabled": True, "seeds": {"default": 10**11}, "max-stake-percent": 0, "max-win-percent": 0},
    "again": {"delay": "100ms"},
    "events": {"round-pause": "0s", "walkover": "30s"},
    "history": {"keep": "2m"},
    "web": {"guests-per-hour": 0, "requests-per-second": 0},
}
GAMES = {
    "modules/liveroulette/config.yml": {"betting": "2s", "pause": "1s"},
    "modules/livecrash/config.yml": {"betting": "1s", "pause": "1s"},
    "arcade/config.yml": {"dailyWinCap": 0},
    "modules/poker/config.yml": {"starting-stack": 60, "max-hands": 1, "showdown-time": "1s"},
}
SLIPS = ("/roulette {} red {} 17-18 {} 0", "/baccarat {} banker {} tie", "/sicbo {} big {} 2-6")
CHOOSING = ("/mines {} 3", "/tower {} easy", "/blackjack {}", "/hilo {}", "/videopoker {}", "/keno {}", "/crash {}")
WATCHING = ("/slots {}", "/plinko {} low", "/wheel {}", "/scratch {}", "/coinflip {} heads", "/horserace {} 1")
ARCADE = ("slotmachine", "blackjack", "voltorbflip", "derby", "blockstacker", "flappybird")
# A party stays together on one process, as far as the kills allow.
PARTIES = (
    (Gambler, 3, SLIPS),
    (Gambler, 3, (*CHOOSING, "/turbo on")),
    (Gambler, 2, (*WATCHING, "/turbo on", "/turbo off")),
    (AutoBettor, 2, ("/coinflip {} tails", SLIPS[0])),
    (Gambler, 2, ("/liveroulette {} black {} 1-2-4-5",)),
    (Gambler, 2, ("/livecrash {}",)),
    (Gambler, 2, ("/bj join", "/bj bet {}", "/bj bet {}")),
    (Gambler, 3, tuple(f"/arcade {game}" for game in ARCADE)),
    (Gambler, 3, ("/poker quick 100.00 seats:3",)),
    (Gambler, 2, ("/ttt quick 100.00",)),
    (Gambler, 2, ("/diceduel quick 100.00",)),
    (Linked, 3, ("/mines {} 10", "/coinflip {} heads", SLIPS[0], "/withdraw {}", "/deposit {}")),
    (Wanderer, 1, ()),
    (Entrant, 3, ()),
)
TOURNAMENT = "/event create cup{} tictactoe entry:50 prize:100 split:70,30 for:guests starts:1m"
# A life is counted in answers, so that it holds as much play on a busy machine as on an idle one.
SHORT_LIFE, LONG_LIFE, LONG_SHARE = 80, 500, 0.06
STARTING_SHARE = 0.05  # of the kills, which come while the server starts
FEWEST_ANSWERS = 200  # of a whole run. How many fall between a few kills depends on the machine
ERRANDS_EVERY = 3


class KillTest:
    """With the URL of a PostgreSQL database, two processes share it, and one of them is killed each time."""

    def __init__(self, folder, seed=1, database=None):
        self.seed, self.database = seed, database
        self.homes = [folder / name for name in (("east", "west") if database else ("home",))]
        self.random = random.Random(seed)
        self.counts, self.refusals, self.games = Counter(), Counter(), Counter()
        self.servers = []
        self.minecraft = MinecraftServer()
        self.event = None  # the latest that the owner has opened
        self.is_ending = False
        self.owner = Owner(self, "Owner", 0, [])
        self.gamblers = [self.owner]
        for party, (kind, size, lines) in enumerate(PARTIES):
            side = 0 if kind is Entrant else party % len(self.homes)
            self.gamblers += [kind(self, f"{kind.__name__}{party}_{n}", side, lines) for n in range(size)]
        self._answers_left, self._life_is_over = 0, asyncio.Event()

    async def run(self, kills, progress=lambda counts: None):
        """Returns the findings, of which there should be none."""
        async with AsyncExitStack() as closing:
            await self._open(closing)
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(gambler.play()) for gambler in self.gamblers]
                while self.counts["kills"] < kills:
                    await self._live_and_die(kills)
                    progress(self.counts)
                await self._play_on(FEWEST_ANSWERS - self.counts["acknowledged"])
                self.is_ending = True
                async with asyncio.timeout(PATIENCE_S):
                    await asyncio.wait(playing)
            for server in self.servers:
                await server.kill()
        return await self.findings()

    async def findings(self):
        async with existing_database(self.homes[0], self.database) as database:
            counts, self.games = await reckoning.tally(database)
            self.counts |= Counter(counts)
            return await reckoning.findings_of(database, self.gamblers, self.minecraft)

    # For the players

    async def url_for(self, side):
        while not (url := self.servers[side].url or self.servers[side - 1].url):
            await self._has_opened.wait()
        return url

    async def call(self, method, side, route, token="", **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        address = f"{await self.url_for(side)}/api/v1/{route}"
        async with self.http.request(method, address, json=body, headers=headers) as answer:
            return await answer.json()

    def acknowledge(self):
        self.counts["acknowledged"] += 1
        self._answers_left -= 1
        if self._answers_left == 0:
            self._life_is_over.set()

    # The run

    async def _open(self, closing):
        closing.callback((await self.minecraft.start()).stop)
        cashier = linked_to(self.minecraft, gifts=False, timeout="1m", poll="2s", money={"auto": True})
        began_s, self._has_opened = time.time(), asyncio.Event()
        for home in self.homes:
            Casino(home, {"config.yml": CONFIG | {"cashier": cashier}} | GAMES)
            self.servers.append(Server(home, self.database, began_s))
            closing.callback(self.servers[-1].close)
        self.http = await closing.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        await self._start(self.servers[0])
        database = await open_database(self.homes[0], self.database)
        try:
            await database.commit([(sql, [()]) for sql in books.keeping_pruned(bool(self.database))])
        finally:
            await database.close()
        await self.owner.sign_up()
        for server in self.servers[1:]:
            await self._start(server)
        await asyncio.gather(*(gambler.sign_up() for gambler in self.gamblers[1:]))

    async def _start(self, server):
        await server.start()
        await server.opened()
        self._has_opened.set()
        self._has_opened.clear()

    async def _play_on(self, answers):
        if answers > 0:
            self._life_is_over.clear()
            self._answers_left = answers
            async with asyncio.timeout(PATIENCE_S):
                await self._life_is_over.wait()

    async def _live_and_die(self, kills):
        chance = self.random
        self._life_is_over.clear()
        self._answers_left = chance.randint(1, LONG_LIFE if chance.random() < LONG_SHARE else SHORT_LIFE)
        if self.counts["kills"] % ERRANDS_EVERY == 0:
            await self._run_errands()
        async with asyncio.timeout(PATIENCE_S):
            await self._life_is_over.wait()
        await asyncio.sleep(chance.random() * 0.01)
        await self._kill(server := chance.choice(self.servers))
        if chance.random() < STARTING_SHARE and self.counts["kills"] < kills:
            await server.start()
            await asyncio.sleep(chance.random() * 0.2)
            await self._kill(server)
        await self._start(server)

    async def _kill(self, server):
        await server.kill()
        self.counts["kills"] += 1
        if server.node:  # the lease would end by itself; this only spares the wait
            await execute(self.database, f"UPDATE nodes SET until_ms = 0 WHERE node = {server.node}")

    async def _run_errands(self):
        """The owner keeps a tournament open, and settles what is parked by looking at the other server's log."""
        if self.owner.lines or self.owner.unanswered:
            return
        async with existing_database(self.homes[0], self.database) as database:
            events = await database.query("SELECT ended_ms FROM events")
            parked = await database.query(
                """SELECT MIN(id), command, (SELECT COUNT(*) FROM passages WHERE command = p.command AND moved > 0)
                   FROM passages AS p WHERE state = 'parked' GROUP BY command"""
            )
        if all(ended_ms for (ended_ms,) in events):
            self.owner.lines.append(TOURNAMENT.format(len(events)))
        for id, command, booked in parked:
            has_moved = self.minecraft.commands.count(command) > booked
            self.owner.lines.append(f"/cashier settle {id:x} {'moved' if has_moved else 'not-moved'}")
        self.owner.side = self.random.randrange(len(self.servers)) if parked else 0
