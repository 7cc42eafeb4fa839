"""The Minecraft front: a listener, the hall behind it, and the tick that drives both."""

import asyncio
import ipaddress
import logging
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Protocol
from uuid import UUID

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Styled, Words
from croupier.house.commands import Call, Command
from croupier.house.house import House
from croupier.house.player import Player
from croupier.minecraft import premises
from croupier.minecraft.door import login, status
from croupier.minecraft.door.connection import Connection
from croupier.minecraft.door.identity import turn_away
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.hall.visitor import Visitor
from croupier.minecraft.hook import Guest
from croupier.minecraft.play import games as play
from croupier.minecraft.protocol import session
from croupier.minecraft.protocol.codec import ProtocolError
from croupier.minecraft.protocol.players import Profile
from croupier.minecraft.protocol.text import Text
from croupier.minecraft.settings import Auth, MinecraftSettings, split_address
from croupier.minecraft.stay import Stay
from croupier.minecraft.turns import Turns

log = logging.getLogger(__name__)

TICK_SECONDS = 0.05
BUDGET_SECONDS = 0.033  # of a tick. The rest is for the house, and for one guest's overrun
RECORDED_TICKS = 10 * 60 * 20
MAX_WAITING, MAX_WAITING_PER_ADDRESS = 512, 16
"""Connections that are not in the hall. The second limit spares loopback, and Velocity."""


class Games(Protocol):
    """Everything that is played in the hall."""

    def welcome(self, visitor: Visitor, player: Player) -> Guest:
        """The visitor is in the hall already. A `Refusal` turns them away with its words."""

    def on_tick(self) -> None:
        """Once a tick, before the guests'."""


class MinecraftFront:
    hall: Hall
    games: Games

    def __init__(
        self,
        house: House,
        host: str,
        port: int,
        auth: Auth,
        web_url: str,
        games: "Callable[[MinecraftFront], Games]" = play.Games,
    ) -> None:
        self.house, self.host, self.port, self.auth, self.web_url = house, host, port, auth, web_url
        self.tick_seconds: deque[float] = deque(maxlen=RECORDED_TICKS)
        """For each recent tick, its own work plus the time spent on the packets that came before it."""
        self.turns: Turns[Stay] = Turns()
        self._make_games = games
        self._login = login.Login(auth)
        self._connections: set[Connection] = set()
        self._waiting: set[Connection] = set()
        self._stays: dict[UUID, Stay] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._server: asyncio.Server | None = None
        self._icon: bytes | None = None
        self._reading_seconds = self._sending_seconds = 0.0

    @property
    def settings(self) -> MinecraftSettings:
        return self.house.config.of(MinecraftSettings)

    @property
    def waiting(self) -> int:
        """How many connections are open but not in the hall."""
        return len(self._waiting)

    async def start(self, ticking: bool = True) -> None:
        """Raises `BadConfig`, or `OSError` for a taken port. Without `ticking`, the caller calls `tick`."""
        config = self.house.config
        premises.check_auth(self.auth, self.settings)
        self.hall = Hall(premises.open_layout(config.home, self.settings), self.settings.hall, config.texts)
        self._icon = premises.open_icon(config.home, self.settings)
        self.games = self._make_games(self)
        self.house.on_reload(self._reload)
        self.house.commands.add(Command(("hub",), self._hub, help=Say("door.hub-help")))
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: Connection(self), self.host, self.port, backlog=MAX_WAITING)
        addresses = [socket.getsockname() for socket in self._server.sockets]
        self.port = addresses[0][1]
        if self.auth == "offline" and not all(_is_loopback(address[0]) for address in addresses):
            log.warning(
                "Minecraft sign-in is off on %s: anyone can join under any name and take its wallet.", self.host
            )
        if ticking:
            self._keep(asyncio.create_task(self._tick_forever()))

    async def stop(self) -> None:
        if self._server:
            self._server.close()
        for connection in list(self._connections):
            connection.end(self._spans(Say("door.closing")) if connection.state in ("login", "play") else None)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for _ in range(20):  # a moment for the clients to read why, and hang up
            if self._connections:
                await asyncio.sleep(0.01)
        for connection in list(self._connections):
            connection.cut("the server is stopping")
        await self._login.close()

    def tick(self, budget_seconds: float = inf) -> None:
        """Guests who do not fit in the budget wait for the next tick, unless they are steering."""
        started = time.perf_counter() - self._reading_seconds
        deadline = started + budget_seconds - self._sending_seconds
        _guarded(self.games.on_tick)
        _guarded(partial(self.turns.tick, lambda: time.perf_counter() < deadline))
        drawn = time.perf_counter()
        _guarded(self.hall.tick)
        for stay in self._stays.values():
            stay.keep_alive()
        for connection in list(self._connections):
            connection.tick()
        ended = time.perf_counter()
        self.tick_seconds.append(ended - started)
        self._reading_seconds, self._sending_seconds = 0, ended - drawn

    def send_to_hub(self, visitor: Visitor) -> None:
        """Raises `Refusal` if the owner has named no hub."""
        if not (hub := self.settings.hub):
            raise turn_away("no-hub")
        if self.auth == "velocity" and ":" not in hub:
            visitor.send(session.switch_server(visitor.wire, hub))
        else:
            visitor.send(session.transfer(visitor.wire, *split_address(hub)))

    def opened(self, connection: Connection) -> None:
        address = connection.address
        crowding = sum(other.address == address for other in self._waiting) >= MAX_WAITING_PER_ADDRESS
        if len(self._waiting) >= MAX_WAITING or (crowding and self.auth != "velocity" and not _is_loopback(address)):
            connection.cut("too many connections are waiting")
            return
        self._connections.add(connection)
        self._waiting.add(connection)
        task = asyncio.create_task(self._greet(connection))
        self._keep(task)
        connection.on_end = lambda: _cancel(task)

    def closed(self, connection: Connection) -> None:
        self._connections.discard(connection)
        self._waiting.discard(connection)

    def spent(self, seconds: float) -> None:
        self._reading_seconds += seconds

    async def _greet(self, connection: Connection) -> None:
        try:
            handshake = await login.read_handshake(connection)
            if handshake.intent == login.STATUS:
                await status.answer(connection, self._describe(handshake.protocol))
            else:
                await self._admit(connection, handshake)
        except Refusal as refusal:
            connection.end(self._spans(refusal.words))
        except ProtocolError as error:
            connection.cut(str(error))
        except Exception:
            log.exception("Could not let %s in", connection.address)
            connection.end(self._spans(Say("door.error")))

    async def _admit(self, connection: Connection, handshake: login.Handshake) -> None:
        settings = self.settings
        profile = await self._login.identify(connection, handshake, settings)
        self._check_room(profile)
        # Shielded, so that a client that hangs up cannot interrupt the making of its account.
        player = await asyncio.shield(self.house.accounts.for_minecraft(str(profile.uuid), profile.name))
        wire, preferences = await self._login.configure(
            connection, handshake.protocol, profile, settings.compression_threshold
        )
        self._check_room(profile)
        if earlier := self._stays.get(profile.uuid):
            earlier.visitor.kick(self._spans(Say("door.replaced")))
        self._waiting.discard(connection)
        visitor = self.hall.admit(connection, wire, profile, preferences, signed_in=self.auth != "offline")
        visitor.dialled = handshake.host
        stay = self._stays[profile.uuid] = Stay(connection, visitor, self.hall, self._spans(Say("door.error")))
        self.turns.add(stay)
        connection.on_end = lambda: self._finish(stay)
        stay.begin(lambda: self.games.welcome(visitor, player))
        connection.flush()

    def _finish(self, stay: Stay) -> None:
        del self._stays[stay.visitor.profile.uuid]
        self.turns.remove(stay)
        stay.finish()

    def _check_room(self, profile: Profile) -> None:
        if len(self._stays) >= self.settings.max_players and profile.uuid not in self._stays:
            raise turn_away("full")

    def _describe(self, protocol: int) -> bytes:
        settings = self.settings
        description = self._spans(Styled(settings.description) if settings.description else Say("door.description"))
        present = [stay.visitor.profile for stay in self._stays.values()]
        return status.describe(protocol, description, self._icon or status.our_icon(), present, settings.max_players)

    def _hub(self, call: Call) -> None:
        uuid = call.player.uuid
        if call.front != "minecraft" or not uuid or UUID(uuid) not in self._stays:
            raise turn_away("minecraft-only")
        self.send_to_hub(self._stays[UUID(uuid)].visitor)

    def _reload(self) -> None:
        config = self.house.config
        self._icon = premises.open_icon(config.home, self.settings)
        self.hall.configure(self.settings.hall, config.texts)

    async def _tick_forever(self) -> None:
        due = time.monotonic()
        while True:
            self.tick(BUDGET_SECONDS)
            due = max(due + TICK_SECONDS, time.monotonic())  # late ticks are not made up for
            await asyncio.sleep(due - time.monotonic())

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _spans(self, words: Words) -> Text:
        return self.house.config.texts.spans(words)


def _guarded(step: Callable[[], None]) -> None:
    try:
        step()
    except Exception:
        log.exception("A part of the hall's tick failed")


def _cancel(task: asyncio.Task[None]) -> None:
    if task is not asyncio.current_task():
        task.cancel()


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False
