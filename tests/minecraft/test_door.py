"""Getting in: the server list, signing in, transfers and second logins."""

import asyncio
import base64
import io
import json
import logging
from uuid import UUID

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from mcstatus import JavaServer
from PIL import Image

from croupier.core.config import BadConfig
from croupier.core.refusal import Refusal
from croupier.minecraft.door.identity import server_hash
from croupier.minecraft.stay import KEEP_ALIVE_TICKS, SILENCE_TICKS
from tests.minecraft.stage import VERSIONS
from tests.minecraft.strict.binary import Cursor, sized
from tests.minecraft.strict.client import handshake
from tests.support.velocity import ANN, SECRET, SKIN, velocity


class SessionServer:
    """Stands in for Mojang's: it vouches only for a name that has joined with the same hash."""

    def __init__(self):
        self.joined, self.fault = set(), None

    def join(self, name, digest):
        self.joined.add((name.lower(), digest))

    async def has_joined(self, request):
        if self.fault:
            return web.Response(**self.fault)
        if (request.query["username"].lower(), request.query["serverId"]) not in self.joined:
            return web.Response(status=204)
        return web.json_response({"id": ANN.hex, "name": "Ann", "properties": [SKIN], "profileActions": []})


@pytest.fixture
async def mojang():
    mock, app = SessionServer(), web.Application()
    app.router.add_get("/hasJoined", mock.has_joined)
    async with TestServer(app, host="127.0.0.1") as server:
        mock.url = str(server.make_url("/hasJoined"))
        yield mock


def png(size):
    Image.new("RGB", (size, size), "green").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


async def ping(stage, **options):
    return await JavaServer("127.0.0.1", stage.front.port, timeout=60).async_status(**options)


def icon_of(status):
    return base64.b64decode(status.icon.removeprefix("data:image/png;base64,"))


async def test_the_server_list_shows_description_icon_and_players(open_stage):
    stage = await open_stage(description="&6Lucky <bold>Ducks", max_players=40)
    await stage.join()
    status = await ping(stage, version=776)
    assert status.motd.to_plain() == "Lucky Ducks" and status.version.protocol == 776
    assert (status.players.online, status.players.max, [each.name for each in status.players.sample]) == (
        1,
        40,
        ["Ann"],
    )
    assert Image.open(io.BytesIO(icon_of(status))).size == (64, 64)
    assert await JavaServer("127.0.0.1", stage.front.port, timeout=60).async_ping() >= 0

    other = await ping(stage, version=47)
    assert (other.version.protocol, other.version.name) == (777, "1.21.1, 1.21.11, 26.1, 26.2, 26.3")


@pytest.mark.parametrize(("size", "shown"), [(64, True), (65, False)])
async def test_the_owners_icon_is_shown_if_it_fits(open_stage, tmp_path, size, shown):
    (tmp_path / "server-icon.png").write_bytes(png(size))
    assert (icon_of(await ping(await open_stage())) == png(size)) is shown


@pytest.mark.parametrize("protocol", [47, 766, 768, 773, 778, -1])
async def test_another_version_is_told_the_supported_ones(stage, protocol):
    reader, writer = await asyncio.open_connection("127.0.0.1", stage.front.port)
    writer.write(handshake(protocol) + sized(b"\0" + sized(b"Ann")))
    answer = Cursor(await reader.read())
    writer.close()
    assert answer.varint() == answer.left and answer.varint() == 0
    reason = "".join(part["text"] for part in json.loads(answer.take(answer.varint()))["extra"])
    assert "1.21.1, 1.21.11, 26.1, 26.2, 26.3" in reason


@pytest.mark.parametrize("threshold", [-1, 0, 64])
async def test_any_compression_threshold_works(open_stage, threshold):
    stage = await open_stage(compression_threshold=threshold)
    client = await stage.join()
    client.type("x" * 200)
    await stage.settle()
    assert client.checker.threshold == threshold and stage.front.games.guests[0].events[0].text == "x" * 200


@pytest.mark.parametrize("version", VERSIONS)
async def test_a_signed_in_player_gets_encryption_and_a_skin(open_stage, mojang, version):
    stage = await open_stage("mojang", session_server=mojang.url)
    client = await stage.join(version, "aNN", on_hash=mojang.join)
    assert client.checker.named("encryption_begin")[0]["shouldAuthenticate"]
    assert client.uuid == ANN and client.view.tab[ANN] == {"name": "Ann", "properties": [SKIN]}
    assert client.checker.named("login")[0].get("onlineMode", True)


async def test_a_player_whom_mojang_does_not_vouch_for_is_refused(open_stage, mojang):
    stage = await open_stage("mojang", session_server=mojang.url)
    await stage.join(on_hash=mojang.join)
    for client in (await stage.connect(), await stage.connect(name="Bo", on_hash=mojang.join)):
        assert "could not be confirmed" in client.checker.farewell
    assert len(stage.front.games.guests) == 1 and not stage.front.games.guests[0].left


@pytest.mark.parametrize("fault", [{"status": 503}, {"text": "<html>"}, {"text": "{}"}, {"text": " " * 10**6}])
async def test_nobody_gets_in_while_the_session_server_misbehaves(open_stage, mojang, fault):
    mojang.fault = fault
    stage = await open_stage("mojang", session_server=mojang.url)
    assert "not answering" in (await stage.connect(on_hash=mojang.join)).checker.farewell


def test_the_server_hash_is_signed_hex():
    """The protocol's published examples."""
    assert server_hash(b"Not", b"ch") == "4ed1f46bbe04bc756bcb17c0c7ce3e4632f06a48"
    assert server_hash(b"jeb", b"_") == "-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1"
    assert server_hash(b"sim", b"on") == "88e16a1019277b15d58faf0541e11910eb756f6"


@pytest.mark.parametrize("version", ["1.21.1", "26.3"])
async def test_velocity_forwards_name_skin_and_address(open_stage, version):
    stage = await open_stage("velocity", velocity_secret=SECRET + "\n")
    client = await stage.join(version, "Ignored", forward=velocity())
    assert client.view.tab[ANN] == {"name": "Ann", "properties": [SKIN]}
    assert stage.visitor(client).line.address == "192.0.2.7" and not client.checker.named("encryption_begin")


async def test_behind_velocity_only_a_signed_login_counts(open_stage):
    stage = await open_stage("velocity", velocity_secret=SECRET)
    assert "main address" in (await stage.connect()).checker.farewell
    assert "same secret" in (await stage.connect(forward=velocity("a guess"))).checker.farewell
    assert "1 to 16" in (await stage.connect(forward=velocity(name="§cAnn"))).checker.farewell
    assert not stage.front.games.guests


async def test_velocity_needs_a_secret(open_stage):
    with pytest.raises(BadConfig, match=r"minecraft\.velocity-secret"):
        await open_stage("velocity")


async def test_offline_names_get_the_usual_uuid_and_must_be_plain(stage):
    assert (await stage.join(name="Notch")).uuid == UUID("b50ad385-829d-3141-a216-7e7d7539ba7f")
    for name in ("", "two words", "§cRed", "Аnn"):
        assert "1 to 16" in (await stage.connect(name=name)).checker.farewell


@pytest.mark.parametrize("loopback", [True, False])
async def test_offline_mode_warns_unless_it_listens_on_loopback(open_stage, monkeypatch, caplog, loopback):
    if not loopback:  # rather than really open a port to the network
        monkeypatch.setattr("socket.socket.getsockname", lambda self: ("0.0.0.0", 25565))
    await open_stage()
    warnings = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert any("anyone can join under any name" in warning for warning in warnings) is not loopback


async def test_a_second_login_replaces_the_first_even_in_a_full_hall(open_stage):
    stage = await open_stage(max_players=2)
    first, bo, second = await stage.join(), await stage.join(name="Bo"), await stage.join("26.3")
    await stage.tick(10)
    assert first.checker.farewell == "You joined from somewhere else." and not second.closed
    assert [guest.left for guest in stage.front.games.guests] == [[True], [], []]
    assert list(bo.view.players()) == ["Ann"]
    assert "full" in (await stage.connect(name="Cy")).checker.farewell


async def test_transfers_are_accepted_unless_the_owner_says_no(open_stage):
    await (await open_stage()).join(intent=3)
    closed = await open_stage(accept_transfers=False)
    assert "join it directly" in (await closed.connect(intent=3)).checker.farewell


@pytest.mark.parametrize("version", ["1.21.1", "26.3"])
async def test_the_hub_is_reached_by_transfer(open_stage, version):
    stage = await open_stage(hub="[::1]:25570")
    client = await stage.join(version)
    stage.front.send_to_hub(stage.visitor(client))
    await stage.settle()
    assert client.checker.named("transfer") == [{"host": "::1", "port": 25570}]


async def test_behind_velocity_the_hub_is_a_server_name(open_stage):
    stage = await open_stage("velocity", velocity_secret=SECRET, hub="lobby")
    client = await stage.join(forward=velocity())
    stage.front.send_to_hub(stage.visitor(client))
    await stage.settle()
    assert client.checker.named("custom_payload")[-1] == {"channel": "bungeecord:main", "data": b"\0\7Connect\0\5lobby"}


async def test_without_a_hub_there_is_nowhere_to_go(stage):
    with pytest.raises(Refusal, match="no-hub"):
        stage.front.send_to_hub(stage.visitor(await stage.join()))


async def test_a_client_that_stops_answering_keep_alives_is_dropped(stage):
    ann, bo = await stage.join(), await stage.join(name="Bo")
    bo.answers_keep_alives = False
    for _ in range(SILENCE_TICKS // KEEP_ALIVE_TICKS + 1):
        await stage.tick(KEEP_ALIVE_TICKS)
    assert bo.closed and not ann.closed and list(ann.view.tab) == [ann.uuid]
    assert len(ann.checker.named("keep_alive")) == 5


async def test_stopping_tells_the_players_why(stage):
    client = await stage.join()
    await stage.front.stop()
    await client.until(lambda: client.closed)
    assert "closing" in client.checker.farewell and stage.front.games.guests[0].left == [True]
