"""The WebSocket at `/api/v1/live`. A client that is slow or that floods it harms only itself."""

import asyncio
import struct
from collections.abc import Callable, Sequence
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from croupier.core.refusal import Refusal
from croupier.core.words import Words
from croupier.house.base.status import Status
from croupier.house.players.player import Player
from croupier.house.players.tokens import Tokens
from croupier.house.sessions.publisher import Publisher
from croupier.house.sessions.session import Session, Sessions
from croupier.store.database import StoreError
from croupier.web import bodies
from croupier.web.api_context import ApiContext, bearer_token
from croupier.web.socket_reader import SocketReader, Turns
from croupier.web.statuses import LeanWriter, StatusWriter
from croupier.web.wording import Wording

PROTOCOL = "croupier"
TOKEN_PROTOCOL = "bearer."
SIGNED_OUT, DISMISSED = 4401, 4403
CLOSE_CODES = {"not-signed-in": SIGNED_OUT, "store-down": WSCloseCode.TRY_AGAIN_LATER}
MAX_CONNECTIONS = 8  # of one player
MAX_QUEUED_BYTES = 512 * 1024
HEARTBEAT_S = 15  # a client is pinged after one whole beat of silence, and dropped after another
PING_FRAME, PONG = b"\x89\x00", 0x8A
MEDIUM_HEADER, LONG_HEADER = struct.Struct("!BBH"), struct.Struct("!BBQ")
REQUESTS = (WSMsgType.TEXT, WSMsgType.BINARY)
CLOSING_S = 2
TOO_FAST_PAUSE_S = 0.02
MESSAGES_PER_TURN = 8


def text_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return bytes((0x81, size)) + payload
    return (MEDIUM_HEADER.pack(0x81, 126, size) if size < 65536 else LONG_HEADER.pack(0x81, 127, size)) + payload


class FrameBatch:
    """Writes a commit's frames in one run. Going to and fro between encoding and the kernel slows both."""

    def __init__(self) -> None:
        self.frames: list[tuple[asyncio.Transport, bytes]] = []

    def flush(self) -> None:
        frames, self.frames = self.frames, []
        for transport, frame in frames:
            if transport.is_closing():
                continue
            if transport.get_write_buffer_size() > MAX_QUEUED_BYTES:
                transport.abort()
            else:
                transport.write(frame)


class WebSocketClient:
    """One socket, as the house's listener.

    It writes frames itself, as the house cannot wait and a task for each would be slow.
    """

    __slots__ = (
        "_api",
        "_closing",
        "_frame_batch",
        "_heartbeat",
        "_socket",
        "_statuses",
        "in_a_row",
        "language",
        "on_closing",
        "player",
        "silent_beats",
        "transport",
    )  # fmt: skip

    def __init__(
        self,
        api: ApiContext,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        frame_batch: FrameBatch,
        statuses: StatusWriter | LeanWriter,
    ) -> None:
        self._api = api
        self._frame_batch = frame_batch
        self._socket = socket
        self.transport = transport
        self._statuses = statuses
        self._closing: asyncio.Task[bool] | None = None
        self._heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT_S, self.beat)
        self.player: Player | None = None
        self.language = ""  # that the browser asks for
        self.on_closing: Callable[[], None] | None = None
        self.silent_beats = 0
        self.in_a_row = 0  # messages read since the last status

    def update(self, status: Status, key: str | None) -> None:
        self.in_a_row = 0
        self._write(self._statuses.write(status, key, self._wording()))

    def refused(self, refusal: Refusal, key: str) -> None:
        wording = self._wording()
        self._write(wording.encode(bodies.error_body(refusal, wording.texts, key)))
        self._frame_batch.flush()  # not every refusal follows a commit

    def dismissed(self, reason: Words) -> None:
        self.refused(Refusal("dismissed", reason), "")
        self.close(DISMISSED)

    def signed_out(self) -> None:
        self.refused(Refusal("signed-out"), "")
        self.close(SIGNED_OUT)

    def close(self, code: int) -> asyncio.Task[bool]:
        self._closing = self._closing or asyncio.create_task(self._socket.close(code=code, drain=False))
        if self.on_closing:
            self.on_closing()
        return self._closing

    @property
    def is_open(self) -> bool:
        return not (self._closing or self.transport.is_closing())

    def pong(self, data: bytes) -> None:
        self._frame_batch.frames.append((self.transport, bytes((PONG, len(data))) + data))
        self._frame_batch.flush()

    def forget(self) -> None:
        self._heartbeat.cancel()
        self.on_closing = None

    def beat(self) -> None:
        """Pings a silent client, and drops one that stays so.

        aiohttp's own heartbeat moves a timer at every message.
        """
        self.silent_beats += 1
        if self.silent_beats > 2:
            self.transport.abort()
        elif self.is_open:
            if self.silent_beats == 2:
                self.transport.write(PING_FRAME)
            self._heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT_S, self.beat)

    def _wording(self) -> Wording:
        return self._api.wording_in((self.player and self.player.language) or self.language)

    def _write(self, payload: bytes) -> None:
        if not self._closing:
            self._frame_batch.frames.append((self.transport, text_frame(payload)))


class RequestReader(SocketReader):
    """Passes the requests on one socket to the house."""

    __slots__ = ("_api", "_connection", "_token", "_tokens", "_visit")

    def __init__(
        self, api: ApiContext, tokens: Tokens, turns: Turns, connection: WebSocketClient, visit: Session, token: str
    ) -> None:
        super().__init__(connection.transport, turns, bodies.LARGEST_BYTES)
        self._api = api
        self._tokens = tokens
        self._connection = connection
        self._visit = visit
        self._token = token
        connection.on_closing = self.stop

    async def handle(self, kind: WSMsgType, data: Any) -> None:
        connection = self._connection
        connection.silent_beats = 0
        if kind not in REQUESTS and kind in (WSMsgType.CLOSE, WSMsgType.ERROR):
            connection.close(WSCloseCode.OK if kind is WSMsgType.CLOSE else data)
            return
        try:
            self._api.count(self._visit.player.id)
            if kind in REQUESTS:
                request = bodies.read(data, bodies.Action).request()
                if request.line and self._tokens.may_end_elsewhere and not await self._is_signed_in():
                    connection.close(SIGNED_OUT)
                    return
                await self._visit.send(request)
            elif kind is WSMsgType.PING:
                connection.pong(data)
        except Refusal as refusal:
            connection.refused(refusal, bodies.key_of(data))
            if refusal.code == "too-fast":
                await asyncio.sleep(TOO_FAST_PAUSE_S)
        # Messages that are already here are read without a wait, which would shut everyone else out.
        connection.in_a_row += 1
        if connection.in_a_row % MESSAGES_PER_TURN == 0:
            await asyncio.sleep(0)

    async def _is_signed_in(self) -> bool:
        """Word of an ending in another process takes up to a second, and no command may slip through meanwhile."""
        try:
            return await self._tokens.confirm(self._token)
        except StoreError:
            raise Refusal("store-down") from None


class WebSocketServer:
    """Accepts WebSockets, and passes their messages to the house."""

    def __init__(self, api: ApiContext, tokens: Tokens, sessions: Sessions, publisher: Publisher) -> None:
        self._tokens = tokens
        self._sessions = sessions
        self._api = api
        self._frame_batch = FrameBatch()
        self._turns = Turns()
        publisher.on_delivered.append(self._frame_batch.flush)
        self.connections: dict[WebSocketClient, None] = {}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        api = self._api
        socket = web.WebSocketResponse(
            protocols=(PROTOCOL,),
            compress=False,
            autoping=False,
            timeout=CLOSING_S,
            max_msg_size=bodies.LARGEST_BYTES,
        )
        if not _is_handshake(socket, request):
            raise Refusal("websocket-only")
        if request.query.get("format", "1") not in ("1", "2"):
            raise Refusal("bad-request", reason="format: 1, 2")
        page_token = _token_among(request.headers.get("Sec-WebSocket-Protocol", "").split(","))
        try:
            player = await api.player(request, page_token)
            if sum(visit.front == "web" for visit in player.sessions) >= MAX_CONNECTIONS:
                raise Refusal("too-many-connections")
        except (Refusal, StoreError) as error:
            refusal = error if isinstance(error, Refusal) else Refusal("store-down")
            if not page_token or refusal.code == "too-fast":
                raise
            # A page cannot read a refused handshake, so it is told on the open socket.
            connection = await self._accept(request, socket)
            connection.refused(refusal, "")
            await connection.close(CLOSE_CODES.get(refusal.code, DISMISSED))
            return socket

        connection = await self._accept(request, socket)
        connection.player = player
        visit = self._sessions.enter(player, connection, "web", connection.language)
        visit.waits_until_due = _is_lean(request)
        self.connections[connection] = None
        token = page_token or bearer_token(request)
        stop_watching = self._tokens.watch(token, connection.signed_out)
        try:
            await RequestReader(api, self._tokens, self._turns, connection, visit, token).ended()
        finally:
            del self.connections[connection]
            stop_watching()
            connection.forget()
            visit.close()
        return socket

    async def close(self) -> None:
        closing = [connection.close(WSCloseCode.GOING_AWAY) for connection in self.connections]
        if closing:
            await asyncio.wait(closing, timeout=CLOSING_S)

    async def _accept(self, request: web.Request, socket: web.WebSocketResponse) -> WebSocketClient:
        if (transport := request.transport) is None:
            raise ConnectionResetError
        await socket.prepare(request)
        statuses = LeanWriter() if _is_lean(request) else StatusWriter(changes=True)
        connection = WebSocketClient(self._api, socket, transport, self._frame_batch, statuses)
        connection.language = self._api.client_language(request)
        return connection


def _is_lean(request: web.Request) -> bool:
    return request.query.get("format") == "2"


def _is_handshake(socket: web.WebSocketResponse, request: web.Request) -> bool:
    try:
        return bool(socket.can_prepare(request))
    except ValueError:  # aiohttp raises this for a header that is not ASCII
        return False


def _token_among(protocols: Sequence[str]) -> str:
    borne = (name.strip() for name in protocols if name.strip().startswith(TOKEN_PROTOCOL))
    return next(borne, "").removeprefix(TOKEN_PROTOCOL)
