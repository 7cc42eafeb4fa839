"""One run: players and faults take turns, then the faults stop and everything must come to rest."""

import asyncio
import hashlib
import logging
import random
from collections import Counter, deque
from contextlib import suppress
from types import SimpleNamespace
from typing import NamedTuple

from croupier.app.wiring import open_house
from croupier.core.refusal import Refusal
from croupier.house.base.status import Request
from croupier.house.rounds.beats import FEWEST_ROUNDS, Beats
from croupier.store.database import StoreError
from croupier.web.wording import Wording
from tests.faults.simulation import checks, events
from tests.faults.simulation.parts import IdleWorkers, SlowDatabase, configs, new_disk
from tests.faults.simulation.people import Person
from tests.support.house import ManualClock

WAYS = ("socket", "socket", "http", "minecraft", "socket", "minecraft", "socket")
GAME_METHODS = ("play", "wake", "wake_at", "leave", "over", "payouts", "view", "offers", "draw", "banked", "memory")
GAME_METHODS += ("can_pause", "can_join", "join", "resume", "start", "top_multiple", "score", "tally", "idle_ms")
HOUR_MS = 3_600_000
CALM_TURNS = 8
STEPS_REMEMBERED = 25


class Failure(Exception):
    pass


class Sabotage(Exception):
    """A bug in a game, planted for one step."""


class Shown(NamedTuple):
    staked: str
    paid: str
    waiting: bool
    is_final: bool


class Report(NamedTuple):
    digest: str  # of every request and of every byte sent back
    played: Counter
    counts: Counter


class Simulation(logging.Handler):
    def __init__(self, seed):
        super().__init__(logging.ERROR)
        self.seed = seed
        self.random = random.Random(seed)
        self.disk = new_disk()
        self.clock = ManualClock()
        self.config = configs()[seed % len(configs())]
        self.people = []
        self.problems = []
        self.counts = Counter()
        self.may_void = False
        self._digest = hashlib.sha256()
        self._latest = deque(maxlen=STEPS_REMEMBERED)
        self._tasks = {}
        self._games = []
        self._favourites = None
        self._invitations = []
        self._last_sent = {}

    async def run(self, steps):
        logger = logging.getLogger("croupier")
        logger.addHandler(self)
        try:
            await self.open()
            for way in WAYS:
                self.people.append(Person(self, f"Player{len(self.people)}", way))
                await self.people[-1].connect()
            actions, weights = zip(*self.actions().items(), strict=True)
            if self.seed % 3 == 0:
                weights = self._narrow(actions, weights)
            for _ in range(steps):
                await self.random.choices(actions, weights)[0]()
                await (self.settle() if self.random.random() < 0.6 else asyncio.sleep(0))
                self.check()
            played = await self.come_to_rest()
            self.check()
        except Exception as error:
            steps_before = "\n".join(self._latest)
            again = f"python tools/simulate.py {self.seed} --steps {steps}"
            raise Failure(f"{steps_before}\nSeed {self.seed} fails: {error!r}\nRun it again with: {again}") from error
        finally:
            logger.removeHandler(self)
            self.database.is_dead = True
        return Report(self._digest.hexdigest(), played, self.counts)

    def actions(self):
        return {
            self.act: 640,
            self.let_time_pass: 200,
            self.accept: 40,
            self.leave: 14,
            self.repeat: 20,
            self.come_or_go: 30,
            self.look_for_leaks: 30,
            self.break_store: 3,
            self.break_a_game: 8,
            self.reload: 3,
            self.cancel: 3,
            self.kill: 3,
            self.stop: 1,
            self.rename: 2,
            self.hold_event: 5,
        }

    def _narrow(self, actions, weights):
        """Two games, with each other action made common or left out. A full mix seldom lets a long match finish."""
        self._favourites = self.random.sample(list(self.house.catalogue), 2)
        needed = (self.act, self.let_time_pass, self.accept)
        return [
            weight if action in needed else weight * self.random.choice((0, 0, 1, 5))
            for action, weight in zip(actions, weights, strict=True)
        ]

    def check(self):
        if self.problems:
            raise self.problems[0]

    # What people and the log report

    def note(self, *what):
        self._latest.append(line := " ".join(map(ascii, what)))
        self._digest.update(line.encode())

    def shown(self, person, status, sent, is_prompt):
        self._digest.update(sent)
        if (round := status.round) and round.seat is not None:
            is_final = round.over and bool(round.after)
            person.rounds[round.id] = Shown(round.staked, round.paid, round.waiting, is_final)
        if is_prompt:  # an HTTP answer is read a turn later, when the next commit may be in
            checks.shown_balances_are_stored(self.disk, self.house, person.id, status)
        if status.messages or status.screen or self._last_sent.get(person) != (round and round.id):
            checks.no_unspent_seed_is_in(sent, self.disk)
        self._last_sent[person] = round and round.id

    def was_refused(self, person, refusal):
        self.note(person.name, refusal.code)
        self.counts["refusals"] += 1
        assert not self.config.texts.plain(refusal.words).startswith("refusal."), f"{refusal.code} has no text"

    def emit(self, record):
        error = record.exc_info[1] if record.exc_info else None
        if not isinstance(error, Sabotage) and not record.msg.startswith("Play is on hold"):
            self.problems.append(error or AssertionError(record.getMessage()))

    def _on_settled(self, settled):
        record = settled.round.record
        is_excused = self.may_void or record.void_reason == "all-lost" or record.clock_ms >= HOUR_MS
        is_excused |= (record.asset, record.void_reason) == ("event-chips", "cancelled")
        if settled.result == "void" and record.setup and not is_excused:
            self.problems.append(AssertionError(f"players got a round of {record.game} called off"))

    # The process

    async def open(self):
        self.database = SlowDatabase(self.disk, self.random.random())
        self.clock = ManualClock(self.clock.now() + self.random.randrange(5000))
        entropy = random.Random(self.random.random()).randbytes
        self.house = await open_house(self.config, self.database, self.clock, IdleWorkers(), entropy)
        self.house._read_config = self._read_config
        if self.seed % 2:  # wakes go by beats, as in a crowd. Its gaps between commits would take real time
            crowded = SimpleNamespace(rounds_in_play=lambda: FEWEST_ROUNDS, hurry=self.house.committer.hurry)
            self.house.runner._beats = Beats(self.clock, crowded)
        self.house.results.on_any_settled.append(self._on_settled)
        self.wording = Wording(self.config.texts)

    async def _read_config(self):
        return self.config

    def spawn(self, work):
        def done(task):
            del self._tasks[task]
            if not task.cancelled() and not isinstance(task.exception(), StoreError | None):
                self.problems.append(task.exception())

        self._tasks[task := asyncio.create_task(work)] = None
        task.add_done_callback(done)
        return task

    async def settle(self):
        calm, committer = 0, self.house.committer
        while calm < CALM_TURNS:
            await asyncio.sleep(0)
            calm = 0 if self.database.calls or not (committer.is_idle or committer.failure) else calm + 1
        if not self.database.broken and not committer.failure:
            waiting = [person.unanswered for person in self.connected() if person.unanswered]
            assert not waiting, f"never answered: {waiting}"

    async def wait(self, ms):
        until_ms = self.clock.now() + ms
        while self.clock.fire_next(until_ms):
            await asyncio.sleep(0)
            if self.database.broken or ms > HOUR_MS:
                await self.settle()

    async def is_calm(self):
        await self.settle()
        return not self.database.broken and not self.house.committer.failure

    def connected(self):
        return [person for person in self.people if person.player]

    def pick_game(self):
        """Goes through the whole catalogue before any game comes again. Shared tables come more often."""
        if self._favourites:
            return self.random.choice(self._favourites)
        if not self._games:
            shared = [id for id, entry in self.house.catalogue.items() if entry.listing.seating in ("live", "table")]
            self._games = [*self.house.catalogue, *shared * 4]
            self.random.shuffle(self._games)
        return self._games.pop()

    def invite(self, line):
        self._invitations = [*self._invitations[-1:], line]

    # Play

    async def act(self, person=None):
        person = person or self.random.choice(self.people)
        if person.player and (request := person.next_request(self.random)):
            self.counts["requests"] += 1
            for _ in range(1 + (self.random.random() < 0.05)):
                person.send(request)

    async def accept(self):
        if self._invitations and (free := [person for person in self.connected() if not person.place.is_busy]):
            self.random.choice(free).send(Request(line=self.random.choice(self._invitations)))

    async def hold_event(self):
        if not await self.is_calm():
            return
        self.counts["admin commands"] += 1
        name = f"cup{self.counts['admin commands']}"
        self.note(line := events.admin_line(self.random, name, list(self.house.events.book.live.values())))
        with suppress(Refusal):
            await self.house.commands.run(None, line.split(), "", lambda reply: None)
        for person in self.connected():
            for verb in self.random.choice((["join"], ["join"], ["join"], ["join", "leave"], [])):
                person.send(Request(line=f"/event {verb} {name}"))

    async def let_time_pass(self):
        if self.database.broken and self.random.random() < 0.3:
            self.database.broken = ""
        await self.wait(self.random.choices((40, 400, 2500, 20_000, 400_000), (30, 40, 27, 2.7, 0.3))[0])
        for person in self.connected():
            if person.way == "http":
                person.send(Request())

    async def leave(self):
        if await self.is_calm() and (people := self.connected()):
            (person := self.random.choice(people)).send(Request(line="/leave"))
            await self.settle()
            assert not self.house.places.of(self.house.accounts.loaded[person.id]).is_busy, (
                f"{person.name} cannot leave"
            )

    async def repeat(self):
        if await self.is_calm() and (people := [person for person in self.connected() if person.acknowledged]):
            person = self.random.choice(people)
            person.send(Request())
            await self.settle()
            before = self.disk.total_changes()
            person.send(self.random.choice(person.acknowledged))
            await self.settle()
            self.counts["repeats"] += 1
            assert self.disk.total_changes() == before, "a repeated request acted again"

    async def come_or_go(self):
        person = self.random.choice([person for person in self.people if not person.player] or self.people)
        self.note(person.name, "goes" if person.player else "comes")
        if person.player:
            person.disconnect()
        else:
            self.spawn(person.connect())

    async def rename(self):
        """A Minecraft player takes someone's name, and may be cut off while signing in."""
        person = self.random.choice([person for person in self.people if person.way == "minecraft"])
        person.disconnect()
        person.name = self.random.choice(self.people).name
        signing_in = self.spawn(person.connect())
        for _ in range(self.random.randrange(30)):
            await asyncio.sleep(0)
        signing_in.cancel()

    async def look_for_leaks(self):
        if await self.is_calm():
            self.counts["secrets swapped"] += checks.secrets_make_no_difference(self.house, self.wording)

    # Faults

    def _fault(self, name):
        self.note(name)
        self.counts[name] += 1

    async def break_store(self):
        self._fault("outages")
        self.database.broken = self.random.choice(("writes", "all"))

    async def break_a_game(self):
        if not await self.is_calm() or not (rounds := list(self.house.places.rounds.values())):
            return
        game, method = self.random.choice(rounds).entry.game, self.random.choice(GAME_METHODS)
        self._fault("broken games")
        self.note(type(game).__name__, method)
        requests = [(person, person.next_request(self.random)) for person in self.connected()]
        self.may_void = True
        setattr(game, method, _throw)
        for person, request in requests:
            person.send(request or Request(line="/leave"))
        await self.wait(self.random.choice((0, 3000, 30_000)))
        await self.settle()
        delattr(game, method)
        self.may_void = False

    async def reload(self):
        self._fault("reloads")
        self.config = self.random.choice(configs())
        await self.house.reload()

    async def cancel(self):
        if rounds := [round for round in self.house.places.rounds.values() if round.players]:
            self._fault("cancellations")
            self.may_void = True
            self.house.runner.void(self.random.choice(rounds), "cancelled")
            self.may_void = False

    async def stop(self):
        if await self.is_calm():
            self.may_void = True
            await self.house.close()
            await self.kill("stops")

    async def kill(self, name="kills"):
        """At any turn of the loop, so a commit may be lost, or be stored with nobody told."""
        self._fault(name)
        await self.act()
        for _ in range(self.random.randrange(8)):
            await asyncio.sleep(0)
        self.database.is_dead = True
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        for _ in range(CALM_TURNS):
            await asyncio.sleep(0)
        for person in self.people:
            person.player = person.visit = None
        self.may_void = False
        await self.open()
        for person in self.people:
            if self.random.random() < 0.8:
                await person.connect()

    # The end

    async def check_at_rest(self):
        """For a subclass: everyone has gone, and nothing more is written."""

    async def come_to_rest(self):
        self.database.broken = ""
        await self.wait(2000)
        await self.settle()
        await self._abandon()
        for person in self.people:
            await self._finish_paused_rounds(person)
        await self._abandon()
        await self.check_at_rest()
        checks.nothing_is_left(self.house, self.disk)
        self.counts += events.pools_are_paid_once(self.disk)
        return await checks.books_balance(self.house, self.disk, self.people)

    async def _abandon(self):
        for person in self.people:
            person.disconnect()
        await self.wait(2 * HOUR_MS)
        await self.settle()

    async def _finish_paused_rounds(self, person):
        """Paused rounds never idle, so they are resumed, and then ended by an admin."""
        person.unanswered.clear()  # sent again, one could start or resume a round that this does not see
        await person.connect()
        await self.settle()
        for round in list(person.place.paused.values()) if person.player else ():
            person.send(Request(line=round.entry.command))
            await self.settle()
            assert person.place.round is round or round.is_over, f"{round.entry.id} cannot be resumed"
            self.may_void = True
            self.house.runner.void(round, "cancelled")
            self.may_void = False
        await self.settle()


def _throw(*arguments):
    raise Sabotage
