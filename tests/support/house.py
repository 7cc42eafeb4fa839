"""A real house on SQLite, with a clock that tests turn by hand."""

import asyncio
import heapq
import itertools
import random
from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml

from croupier.app import home, worker_tasks
from croupier.app.wiring import open_house
from croupier.core.refusal import Refusal
from croupier.house.base.status import Request
from croupier.house.players.access import GROUPS
from croupier.store import ledger
from croupier.store.sqlite import SqliteDatabase

START_MS = 1_800_000_000_000
QUICK = {"wager": {"cooldown": "0s"}, "matches": {"join-cooldown": "0s", "start-delay": "0s"}}


class ManualTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self, now_ms=START_MS):
        self.now_ms = now_ms
        self.correction_ms = 0  # how far the host's clock has been set forward
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self.now_ms

    def wall(self):
        return self.now_ms + self.correction_ms

    def call_later(self, delay_ms, callback):
        timer = ManualTimer(callback)
        heapq.heappush(self._timers, (self.now_ms + max(delay_ms, 1), next(self._order), timer))
        return timer

    def fire_next(self, until_ms):
        """Runs the next timer that is due by then, and says whether there was one."""
        while self._timers and self._timers[0][0] <= until_ms:
            due_ms, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                self.now_ms = max(self.now_ms, due_ms)
                timer.callback()
                return True
        self.now_ms = max(self.now_ms, until_ms)
        return False


class InlineWorkers:
    """Thinks in this process, and computes the returns only of the games named."""

    def __init__(self, odds=()):
        self.odds = odds

    async def figures(self, entries, minimum):
        wanted = [entry for entry in entries if entry.id in self.odds]
        return {entry.id: worker_tasks.figures(entry.listing.package, entry.config, minimum) for entry in wanted}

    async def final_figures(self, entry, minimum):
        return worker_tasks.final_figures(entry.listing.package, entry.config, minimum)

    async def report(self, task):
        return task()

    def can_advise(self, entry):
        return worker_tasks.has_module(entry.listing, "advice")

    async def advise(self, entry, view, seed, level="normal"):
        listing = entry.listing
        return worker_tasks.advise(
            listing.package, listing.game, listing.settings, entry.config_json, view, seed, level
        )


class Casino:
    """`files` maps a name in the home folder to a mapping or to text. config.yml is laid over QUICK."""

    def __init__(self, folder, files=None, seed=1, odds=(), clock=None):
        self.folder = Path(folder)
        self.random = random.Random(seed)
        self.clock = clock or ManualClock()
        self.workers = InlineWorkers(odds)
        self.guests = []
        self.write({"config.yml": {}} | (files or {}))

    def write(self, files):
        for name, content in files.items():
            if name == "config.yml" and isinstance(content, dict):
                content = QUICK | {key: QUICK[key] | value if key in QUICK else value for key, value in content.items()}
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content if isinstance(content, str) else yaml.safe_dump(content), encoding="utf-8")

    async def open(self, database=None):
        self.database = database or SqliteDatabase(self.folder / "croupier.db")
        config = home.load(self.folder)
        self.house = await open_house(config, self.database, self.clock, self.workers, self.random.randbytes)
        await self.house.catalogue.figures_ready.wait()
        return self

    async def settle(self):
        """Waits until all that has happened is stored and delivered."""
        for _ in range(3):
            await asyncio.sleep(0)
        committer = self.house.committer
        while not committer.is_idle and not committer.failure:
            await asyncio.wait([committer._task], timeout=0.01)  # a failed commit is tried again, so it does not end

    async def wait(self, ms):
        until_ms = self.clock.now() + ms
        while self.clock.fire_next(until_ms):
            await self.settle()

    async def until_stored(self):
        """Lets the committer try again, after the database has failed."""
        while self.house.committer.failure:
            await self.wait(1000)
            await asyncio.sleep(0)
        await self.settle()

    async def guest(self, name):
        """A new player with an open connection."""
        guest = Guest(self, await self.house.tokens.sign_up(name))
        self.guests.append(guest)
        return await guest.connect()

    async def kill(self):
        """Ends the house with no goodbye, as a crash does."""
        await self.settle()
        self.house.committer.close()
        for task in self.house.tasks.running:
            task.cancel()
        self.clock = ManualClock(self.clock.wall())
        await self.database.close()

    async def restart(self, clean=False, reconnect=True):
        if clean:
            await self.house.close()
        await self.kill()
        await self.open()
        for guest in self.guests if reconnect else ():
            await guest.connect()

    async def close(self):
        await self.settle()
        faults = await ledger.audit(self.database)
        assert not self.house.committer.halted.done(), self.house.committer.halted.result()
        await self.kill()
        assert not faults


class Guest:
    """A player and their listener. `status` is the latest that they were sent."""

    def __init__(self, casino, token):
        self.casino = casino
        self.token = token
        self.statuses = []
        self.messages = []
        self.dismissal = None
        self._answer = None

    async def connect(self):
        self.player = await self.casino.house.tokens.by_token(self.token)
        self.visit = self.casino.house.sessions.enter(self.player, self)
        await self.casino.settle()
        return self

    async def disconnect(self):
        self.visit.close()
        await self.casino.settle()

    def make_admin(self):
        self.casino.house.notes.set(self.player, GROUPS, ("admin",))
        return self

    def update(self, status, key):
        self.statuses.append(status)
        self.messages += [message.text for message in status.messages]

    def refused(self, refusal, key):
        self._answer = refusal

    def dismissed(self, reason):
        self.dismissal = reason

    @property
    def place(self):
        return self.casino.house.places.of(self.player)

    @property
    def status(self):
        return self.statuses[-1]

    @property
    def round(self):
        return self.status.round

    @property
    def chips(self):
        return Decimal(self.status.balances["chips"])

    @property
    def coins(self):
        return int(self.status.balances["coins"])

    def heard(self, text):
        return any(text in message for message in self.messages)

    async def send(self, request):
        """Raises the refusal, if there is one."""
        self._answer = None
        await self.visit.send(request)
        await self.casino.settle()
        if self._answer:
            raise self._answer
        return self.status

    async def do(self, line, key=""):
        return await self.send(Request(key, line))

    async def move(self, move, key="", seen_ms=None):
        return await self.send(Request(key, round=self.round.id, move=move, seen_ms=seen_ms))

    async def refusal(self, line):
        """The code with which the line is refused. Its text must exist."""
        try:
            await self.do(line)
        except Refusal as refusal:
            self.refusal_text = self.casino.house.config.texts.plain(refusal.words)
            assert not self.refusal_text.startswith("refusal.")
            return refusal.code
        raise AssertionError(f"{line} was not refused")


@cache
def default_config():
    return home.load(Path(__file__).parent / "no-such-home")
