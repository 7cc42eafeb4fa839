"""Two `croupier serve` processes, over HTTP."""

import asyncio
import itertools
import re
import sys
from contextlib import AsyncExitStack, suppress
from decimal import Decimal

import aiohttp
import pytest

from croupier.store.cluster import LEASE_MS, NOW_MS
from tests.support.postgres import PASSWORD, execute
from tests.support.programs import WITHOUT_ODDS

CONFIG = "wager: {cooldown: 0s}\nweb: {requests-per-second: 0}\n"
ROUNDS_EACH = 15


class Server:
    def __init__(self, process, session):
        self.process, self.session = process, session
        self.rounds = []  # whose stake it acknowledged

    async def started(self):
        line = (await self.process.stdout.readline()).decode()
        self.url = re.search(r"http://\S+", line)[0]

    async def post(self, route, **body):
        async with self.session.post(f"{self.url}/api/v1/{route}", json=body) as reply:
            return await reply.json()

    async def stake(self, key):
        """The round, or None if the player is busy in the other process."""
        answer = await self.post("commands", id=key, line="/mines 10 3")
        if "error" in answer:
            assert answer["error"]["code"] == "busy-elsewhere"
            return None
        self.rounds.append(answer["round"]["id"])
        return answer["round"]

    async def finish(self, round):
        for move in ("reveal 0", "cashout"):
            answer = await self.post("moves", id=f"{round['id']} {move}", round=round["id"], move=move)
            if answer["round"]["over"]:
                return answer
        raise AssertionError("the round did not end")

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.terminate()
        await self.process.wait()


@pytest.fixture
async def servers(tmp_path, postgres_url):
    async with AsyncExitStack() as closing:
        session, started = await closing.enter_async_context(aiohttp.ClientSession()), []
        for home in (tmp_path / "east", tmp_path / "west"):
            home.mkdir()
            (home / "config.yml").write_text(CONFIG)
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-c", WITHOUT_ODDS, "serve", "--home", home, "--database", postgres_url),
                *("--port=0", "--minecraft-port=0", "--minecraft-auth=offline"),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=closing.enter_context((tmp_path / "log").open("a")),
            )
            started.append(Server(process, session))
            closing.push_async_callback(started[-1].stop)
        await asyncio.gather(*(server.started() for server in started))
        session.headers["Authorization"] = f"Bearer {(await started[0].post('guests', name='Ann'))['token']}"
        yield started


async def test_two_processes_race_for_one_wallet_and_one_is_killed(servers, postgres_url, tmp_path, capfd):
    victim, survivor = servers
    keys = map(str, itertools.count())

    async def race_until_killed():
        while True:
            if round := await victim.stake(key := next(keys)):
                assert await execute(postgres_url, "SELECT COUNT(*) FROM open_rounds") == [(1,)]
                if min(len(victim.rounds), len(survivor.rounds)) >= ROUNDS_EACH:
                    victim.process.kill()
                    return key, round
                await victim.finish(round)

    async def race():
        while not killing.done():
            if round := await survivor.stake(next(keys)):
                await survivor.finish(round)

    killing = asyncio.create_task(race_until_killed())
    await race()
    key, orphan = killing.result()
    await victim.process.wait()
    assert await survivor.stake(next(keys)) is None

    # The lease would end by itself. The test only spares itself the wait.
    owner = "node = (SELECT node FROM open_rounds)"
    assert await execute(postgres_url, f"SELECT until_ms <= {NOW_MS} + {LEASE_MS} FROM nodes WHERE {owner}") == [
        (True,)
    ]
    await execute(postgres_url, f"UPDATE nodes SET until_ms = 0 WHERE {owner}")
    resent = {"id": key, "line": "/mines 10 3"}
    while ((await survivor.post("commands", **resent))["round"] or {}).get("id") != orphan["id"]:
        pass
    balance = Decimal((await survivor.finish(orphan))["balances"]["chips"])

    seats = await execute(postgres_url, "SELECT round, staked, paid FROM seats")
    assert sorted(f"{round:x}" for round, _, _ in seats) == sorted(victim.rounds + survivor.rounds)
    assert balance * 100 == 100_000 + sum(paid - staked for _, staked, paid in seats)
    await survivor.stop()
    audit = await asyncio.create_subprocess_exec(sys.executable, "-m", "croupier", "audit", "--database", postgres_url)
    assert (await audit.wait(), survivor.process.returncode) == (0, 0)
    printed = "".join(capfd.readouterr()) + (tmp_path / "log").read_text()
    assert "Open rounds taken up from another process: 1" in printed
    assert ("The ledger is in order" in printed, "Traceback" in printed, PASSWORD in printed) == (True, False, False)
