"""What a WebSocket does with bytes, however they are cut up."""

import asyncio
import json
import struct

import pytest
from aiohttp import WSCloseCode, WSMsgType

from croupier.web.socket_reader import MOST_UNREAD, SocketReader, Turns

TEXT, CLOSE, PING, PONG = 1, 8, 9, 10


def frame(opcode, payload=b"", is_last=True):
    return bytes((0x80 * is_last | opcode, 0x80 | len(payload), 0, 0, 0, 0)) + payload


def request(id, line="/balance"):
    return json.dumps({"id": id, "line": line}).encode()


class RawSocket:
    async def open(self, site):
        headers = {
            "Host": site.url.removeprefix("http://"),
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
            "Sec-WebSocket-Version": "13",
            "Authorization": f"Bearer {await site.guest('Ann')}",
        }
        self.reader, self.writer = await asyncio.open_connection(*headers["Host"].split(":"))
        lines = ("GET /api/v1/live HTTP/1.1", *map(": ".join, headers.items()), "", "")
        self.writer.write("\r\n".join(lines).encode())
        assert b" 101 " in await self.reader.readuntil(b"\r\n\r\n")
        return self

    async def receive(self):
        first, size = await self.reader.readexactly(2)
        if size == 126:
            (size,) = struct.unpack("!H", await self.reader.readexactly(2))
        return first & 15, await self.reader.readexactly(size)

    async def answer(self):
        while "id" not in (status := json.loads((await self.receive())[1])):
            pass
        return status

    async def control_frame(self):
        while (message := await self.receive())[0] == TEXT:
            pass
        return message


@pytest.fixture
async def raw(site):
    socket = await RawSocket().open(site)
    yield socket
    socket.writer.close()


async def test_a_request_may_come_in_fragments_and_byte_by_byte(raw):
    body = request("cut", "/mines 10 3")
    for byte in frame(TEXT, body[:9], is_last=False) + frame(0, body[9:]):
        raw.writer.write(bytes((byte,)))
        await asyncio.sleep(0)
    answer = await raw.answer()
    assert (answer["id"], answer["round"]["game"]) == ("cut", "mines")


async def test_requests_that_come_together_are_answered_in_order(raw):
    keys = [f"k{number}" for number in range(200)]
    raw.writer.write(b"".join(frame(TEXT, request(key)) for key in keys))
    assert [(await raw.answer())["id"] for _ in keys] == keys


async def test_a_ping_is_answered_with_its_own_bytes(raw):
    raw.writer.write(frame(PING, b"hello"))
    assert await raw.control_frame() == (PONG, b"hello")


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (frame(CLOSE, struct.pack("!H", WSCloseCode.OK)), WSCloseCode.OK),
        (frame(3), WSCloseCode.PROTOCOL_ERROR),
        (frame(0, b"no beginning"), WSCloseCode.PROTOCOL_ERROR),
        (frame(TEXT, b"\xff\xfe"), WSCloseCode.INVALID_TEXT),
    ],
)
async def test_a_close_or_bad_bytes_end_the_visit_and_nothing_after_them_acts(site, raw, sent, code):
    (connection,) = site.front.live.connections
    raw.writer.write(sent + frame(TEXT, request("late", "/mines 10 3")))
    opcode, payload = await raw.control_frame()
    assert (opcode, payload[:2]) == (CLOSE, struct.pack("!H", code))
    assert await raw.reader.read() == b""
    assert not connection.player.sessions and not site.house.places.rounds


class Line(asyncio.Transport):
    is_read = True

    def get_protocol(self):
        return asyncio.Protocol()

    def set_protocol(self, protocol):
        pass

    def pause_reading(self):
        self.is_read = False

    def resume_reading(self):
        self.is_read = True


class Recorder(SocketReader):
    """Waits at the message `wait` until it is let go, and throws at `throw`."""

    def __init__(self, turns):
        self.line, self.handled, self.let_go = Line(), [], asyncio.Event()
        super().__init__(self.line, turns, 1000)

    async def handle(self, kind, data):
        assert kind is WSMsgType.TEXT
        if data == "wait":
            await self.let_go.wait()
        elif data == "throw":
            raise LookupError
        self.handled.append(data)

    def send(self, *words):
        self.data_received(b"".join(frame(TEXT, word.encode()) for word in words))


async def some_turns():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_message_that_waits_holds_up_its_own_socket_alone():
    turns = Turns()
    slow, quick = Recorder(turns), Recorder(turns)
    slow.send("wait", "second")
    quick.send("first")
    await some_turns()
    slow.send("third")
    await some_turns()
    assert (slow.handled, quick.handled) == ([], ["first"])
    slow.let_go.set()
    await some_turns()
    assert slow.handled == ["wait", "second", "third"]


async def test_a_flood_is_left_in_the_kernel_until_there_is_room_and_none_of_it_is_lost():
    reader, words = Recorder(Turns()), ["x" * 100] * (MOST_UNREAD // 100)
    reader.send("wait")
    await some_turns()
    reader.send(*words)
    assert not reader.line.is_read
    reader.let_go.set()
    await some_turns()
    assert reader.line.is_read and reader.handled == ["wait", *words]


async def test_a_fault_ends_its_own_socket_alone():
    turns = Turns()
    faulty, other = Recorder(turns), Recorder(turns)
    faulty.send("throw", "second")
    other.send("first")
    with pytest.raises(LookupError):
        await faulty.ended()
    assert (faulty.handled, other.handled) == ([], ["first"])


async def test_a_lost_connection_ends_only_after_the_message_in_hand():
    reader = Recorder(Turns())
    reader.send("wait", "second")
    ended = asyncio.create_task(reader.ended())
    await some_turns()
    reader.connection_lost(None)
    await some_turns()
    assert not ended.done()
    reader.let_go.set()
    await ended
    assert reader.handled == ["wait"]
