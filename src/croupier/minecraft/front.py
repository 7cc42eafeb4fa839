"""The Minecraft front: a listener, the hall behind it, and the tick that drives both."""

import asyncio
import ipaddress
import logging
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from uuid import UUID

from croupier.core.refusal import Refusal
from croupier.core.text.markup import Span
from croupier.core.words import Say, Styled, Words
from croupier.house.base.brand import BrandSettings
from croupier.house.base.config import CurrentConfig
from croupier.house.players.accounts import Accounts
from croupier.house.sessions.commands import Call, Command, Commands
from croupier.minecraft import hall_files
from croupier.minecraft.connection import Connection
from croupier.minecraft.game_hooks import GameHooks, GameHost
from croupier.minecraft.hall.avatar import Avatar
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.login import login, server_list
from croupier.minecraft.login.identity import refusal_for
from croupier.minecraft.play_connection import PlayConnection
from croupier.minecraft.protocol import session
from croupier.minecraft.protocol.codec import ProtocolError
from croupier.minecraft.protocol.players import Profile
from croupier.minecraft.protocol.text import Text
from croupier.minecraft.settings import Auth, MinecraftSettings, split_address
from croupier.minecraft.shared_port import MakeProtocol, SharedPort
from croupier.minecraft.tick_queue import TickQueue

log = logging.getLogger(__name__)

TICK_SECONDS = 0.05
BUDGET_SECONDS = 0.033  # of a tick. The rest is for the house, and for one client's overrun
RECORDED_TICKS = 10 * 60 * 20
MAX_WAITING, MAX_WAITING_PER_ADDRESS = 512, 16
"""Connections that are not in the hall. The second limit spares loopback, and Velocity."""


class MinecraftFront:
    """The Minecraft server. It accepts connections, signs players in, and ticks the hall twenty times a second."""

    hall: Hall
    games: GameHooks

    def __init__(
        self,
        config: CurrentConfig,
        accounts: Accounts,
        commands: Commands,
        host: str,
        port: int,
        auth: Auth,
        web_url: str,
        games: Callable[[GameHost], GameHooks],
    ) -> None:
        self.config, self._accounts, self._commands = config, accounts, commands
        self.host, self.port, self.auth, self.web_url = host, port, auth, web_url
        self.tick_seconds: deque[float] = deque(maxlen=RECORDED_TICKS)
        """For each recent tick, its own work plus the time spent on the packets that came before it."""
        self.tick_queue: TickQueue[PlayConnection] = TickQueue()
        self._make_games = games
        self._login = login.Login(auth)
        self._connections: set[Connection] = set()
        self._waiting: set[Connection] = set()
        self._play_connections: dict[UUID, PlayConnection] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._somebody_came = asyncio.Event()
        self._server: asyncio.Server | None = None
        self._icon: bytes | None = None
        self._reading_seconds = self._sending_seconds = 0.0

    @property
    def settings(self) -> MinecraftSettings:
        return self.config.of(MinecraftSettings)

    @property
    def waiting(self) -> int:
        """How many connections are open but not in the hall."""
        return len(self._waiting)

    async def start(self, ticking: bool = True, web: MakeProtocol | None = None) -> None:
        """Builds the hall and listens. Without `ticking`, the caller calls `tick`. With `web`, browsers share the port.

        Raises `BadConfig`, or `OSError` for a taken port.
        """
        config = self.config
        hall_files.check_auth(self.auth, self.settings)
        self.hall = Hall(hall_files.open_layout(config.home, self.settings), self.settings.hall, self._sign_text)
        self._icon = hall_files.open_icon(config.home, self.settings, config.of(BrandSettings))
        self.games = self._make_games(self)
        self.config.on_reload(self._reload)
        self._commands.add(Command(("hub",), self._hub, help=Say("door.hub-help"), takes=""))
        loop = asyncio.get_running_loop()
        own = partial(Connection, self)
        accept: MakeProtocol = partial(SharedPort, own, web) if web else own
        self._server = await loop.create_server(accept, self.host, self.port, backlog=MAX_WAITING)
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
        """Runs one tick. Clients that do not fit in the budget wait for the next, unless they are steering."""
        started = time.perf_counter() - self._reading_seconds
        deadline = started + budget_seconds - self._sending_seconds
        _guarded(self.games.on_tick)
        _guarded(partial(self.tick_queue.tick, lambda: time.perf_counter() < deadline))
        drawn = time.perf_counter()
        _guarded(self.hall.tick)
        for play_connection in self._play_connections.values():
            play_connection.keep_alive()
        for connection in list(self._connections):
            connection.tick()
        ended = time.perf_counter()
        self.tick_seconds.append(ended - started)
        self._reading_seconds, self._sending_seconds = 0, ended - drawn

    def send_to_hub(self, avatar: Avatar) -> None:
        """Sends a player to the owner's other server. Raises `Refusal` if the owner has named no hub."""
        if not (hub := self.settings.hub):
            raise refusal_for("no-hub")
        self._play_connections[avatar.profile.uuid].depart()
        if self.auth == "velocity" and ":" not in hub:
            avatar.send(session.switch_server(avatar.wire, hub))
        else:
            avatar.send(session.transfer(avatar.wire, *split_address(hub)))

    def opened(self, connection: Connection) -> None:
        address = connection.address
        crowding = sum(other.address == address for other in self._waiting) >= MAX_WAITING_PER_ADDRESS
        if len(self._waiting) >= MAX_WAITING or (crowding and self.auth != "velocity" and not _is_loopback(address)):
            connection.cut("too many connections are waiting")
            return
        self._connections.add(connection)
        self._waiting.add(connection)
        self._somebody_came.set()
        task = asyncio.create_task(self._greet(connection))
        self._keep(task)
        connection.on_end = lambda: _cancel(task)

    def closed(self, connection: Connection) -> None:
        self._connections.discard(connection)
        self._waiting.discard(connection)

    def spent(self, seconds: float) -> None:
        self._reading_seconds += seconds

    async def _greet(self, connection: Connection) -> None:
        """Answers a new connection: with the server list's entry, or by signing it in."""
        try:
            handshake = await login.read_handshake(connection)
            if handshake.intent == login.STATUS:
                await server_list.answer(connection, self._describe(handshake.protocol))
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
        """Signs a client in, finds its account, and puts it in the hall."""
        settings = self.settings
        profile = await self._login.identify(connection, handshake, settings)
        self._check_room(profile)
        # Shielded, so that a client that hangs up cannot interrupt the making of its account.
        player = await asyncio.shield(self._accounts.for_minecraft(str(profile.uuid), profile.name))
        wire, preferences = await self._login.configure(connection, handshake.protocol, profile, settings)
        self._check_room(profile)
        if earlier := self._play_connections.get(profile.uuid):
            earlier.avatar.kick(self._spans(Say("door.replaced")))
        self._waiting.discard(connection)
        avatar = self.hall.admit(connection, wire, profile, preferences, signed_in=self.auth != "offline")
        avatar.dialled_host = handshake.host
        play_connection = self._play_connections[profile.uuid] = PlayConnection(
            connection, avatar, self.hall, self._spans(Say("door.error"))
        )
        self.tick_queue.add(play_connection)
        connection.on_end = lambda: self._finish(play_connection)
        play_connection.begin(lambda: self.games.welcome(avatar, player))
        connection.flush()

    def _finish(self, play_connection: PlayConnection) -> None:
        del self._play_connections[play_connection.avatar.profile.uuid]
        self.tick_queue.remove(play_connection)
        play_connection.finish()

    def _check_room(self, profile: Profile) -> None:
        if len(self._play_connections) >= self.settings.max_players and profile.uuid not in self._play_connections:
            raise refusal_for("full")

    def _describe(self, protocol: int) -> bytes:
        settings = self.settings
        description = self._spans(Styled(settings.description) if settings.description else Say("door.description"))
        present = [play_connection.avatar.profile for play_connection in self._play_connections.values()]
        return server_list.describe(
            protocol, description, self._icon or server_list.our_icon(), present, settings.max_players
        )

    def _hub(self, call: Call) -> None:
        uuid = call.player.uuid
        if call.front != "minecraft" or not uuid or UUID(uuid) not in self._play_connections:
            raise refusal_for("minecraft-only")
        self.send_to_hub(self._play_connections[UUID(uuid)].avatar)

    def _reload(self) -> None:
        config = self.config
        self._icon = hall_files.open_icon(config.home, self.settings, config.of(BrandSettings))
        self.hall.configure(self.settings.hall)

    def _sign_text(self, key: str) -> tuple[Span, ...]:
        return self.config.texts.spans(Say(key, **self.config.settings.menu_commands))

    async def _tick_forever(self) -> None:
        due = time.monotonic()
        while True:
            self.tick(BUDGET_SECONDS)
            if not (self._connections or self._play_connections):  # an empty hall costs nothing
                self._somebody_came.clear()
                await self._somebody_came.wait()
            due = max(due + TICK_SECONDS, time.monotonic())  # late ticks are not made up for
            await asyncio.sleep(due - time.monotonic())

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _spans(self, words: Words) -> Text:
        return self.config.texts.spans(words)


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
