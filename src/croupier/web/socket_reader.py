"""Reading many WebSockets in one task. Waking a task for each message would add a fifteenth to a move's cost."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, cast

from aiohttp import WSCloseCode, WSMessage, WSMsgType

# aiohttp promises nothing about its parser, so pyproject.toml holds it to one minor version.
from aiohttp._websocket.reader import WebSocketDataQueue, WebSocketReader
from aiohttp.base_protocol import BaseProtocol

PARSED_AT_ONCE = 4096  # bytes
MOST_UNREAD = 65_536


class Turns:
    """Runs turns one after another in one task. When one has to wait, a new task takes over the rest."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], Awaitable[None]]] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_watching = False

    def add(self, turn: Callable[[], Awaitable[None]]) -> None:
        self._waiting.append(turn)
        if not self._is_watching:
            self._watch()

    def _watch(self) -> None:
        self._is_watching = bool(self._waiting)
        if self._is_watching:
            task = asyncio.create_task(self._run())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            asyncio.get_running_loop().call_soon(self._watch)

    async def _run(self) -> None:
        while self._waiting:
            await self._waiting.popleft()()


class _Parsed(WebSocketDataQueue):
    """Where the parser puts its messages."""

    __slots__ = ("messages",)
    messages: list[WSMessage]

    def feed_data(self, data: Any, size: int) -> None:
        self.messages.append(data)


class SocketReader(asyncio.Protocol, ABC):
    """Takes over the reading of a WebSocket that aiohttp has just opened, and handles its messages in order."""

    __slots__ = (
        "_ended", "_has_turn", "_is_paused", "_is_stopped", "_opener", "_parsed", "_parser", "_transport", "_turns",
        "_unread",
    )  # fmt: skip

    def __init__(self, transport: asyncio.Transport, turns: Turns, largest_bytes: int) -> None:
        loop = asyncio.get_running_loop()
        self._transport = transport
        self._turns = turns
        self._opener = cast(BaseProtocol, transport.get_protocol())
        self._parsed = _Parsed(self._opener, MOST_UNREAD, loop=loop)
        self._parser = WebSocketReader(self._parsed, largest_bytes, compress=False, decode_text=True)
        self._unread = b""
        self._has_turn = self._is_paused = self._is_stopped = False
        self._ended: asyncio.Future[None] = loop.create_future()
        transport.set_protocol(self)

    @abstractmethod
    async def handle(self, kind: WSMsgType, data: Any) -> None:
        """Called for each message. Bytes that break the protocol come as ERROR, with the code to close with."""

    async def ended(self) -> None:
        """Wait until reading has stopped, and the message in hand has been handled. Raises what `handle` raised."""
        try:
            await self._ended
        finally:
            self._is_stopped = True

    def stop(self) -> None:
        """Drop all that is still unread, and all that comes."""
        self._is_stopped = True
        if not (self._has_turn or self._ended.done()):
            self._ended.set_result(None)

    def data_received(self, data: bytes) -> None:
        if self._is_stopped:
            return
        self._unread += data
        if not self._has_turn:
            self._has_turn = True
            self._turns.add(self._take_turn)
        elif len(self._unread) > MOST_UNREAD:
            self._is_paused = True
            self._transport.pause_reading()

    def connection_lost(self, error: Exception | None) -> None:
        self.stop()
        self._opener.connection_lost(error)

    async def _take_turn(self) -> None:
        try:
            while self._unread and not self._is_stopped:
                piece, self._unread = self._unread[:PARSED_AT_ONCE], self._unread[PARSED_AT_ONCE:]
                messages = self._parsed.messages = []
                if self._parser.feed_data(piece)[0]:
                    code = getattr(self._parsed.exception(), "code", WSCloseCode.PROTOCOL_ERROR)
                    messages.append(WSMessage(WSMsgType.ERROR, code, None))
                for kind, data, _ in messages:
                    if not self._is_stopped:
                        await self.handle(kind, data)
                messages.clear()
        except Exception as error:
            self._is_stopped = True
            if not self._ended.done():
                self._ended.set_exception(error)
        self._has_turn = False
        if self._is_stopped:
            self.stop()
        elif self._is_paused:
            self._is_paused = False
            self._transport.resume_reading()
