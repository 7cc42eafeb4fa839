import asyncio
import random
import socket as sockets
from unittest.mock import AsyncMock

import aiohttp
import msgspec
import pytest

from croupier.core.scene import Box, Fact, Panel, Scene, Text
from croupier.core.words import Joined, Say, Worth
from croupier.house.rounds.beats import FEWEST_ROUNDS, LONG_BEAT_MS
from croupier.store.database import StoreError
from croupier.web import websocket
from croupier.web.statuses import LeanWriter, StatusWriter
from croupier.web.wording import MAX_REMEMBERED, Wording
from tests.support.house import default_config
from tests.support.wire import LeanReader, Stake, applied, lasting, status_showing
from tests.web.site import ask


async def test_changes_add_up_to_the_whole_scene_across_rounds_and_games(site):
    token, chance, scene = await site.guest("Ann"), random.Random(3), {}
    socket, _ = await site.connect(token)
    assert not socket.compress
    for line in ("/mines 10 1", "/mines 20 1", "/blackjack 10", "/blackjack 30", "/tictactoe practice", "/mines 10 2"):
        await site.call("/commands", {"line": line}, token)
        for step in range(6):
            await site.casino.wait(1500)
            _, whole = await site.call("/me", token=token)
            await socket.send_json({"id": "look", "line": "/close"})
            status = {}
            while status.get("id") != "look":
                status = await socket.receive_json()
                scene = applied(scene, status["round"]["scene"])
            assert scene == {"panel": {}, "cues": None} | whole["round"]["scene"], (line, step)
            if offers := whole["round"]["offers"]:
                await site.call("/moves", {"round": whole["round"]["id"], "move": chance.choice(offers)}, token)
        await site.call("/commands", {"line": "/leave"}, token)


async def test_format_2_follows_a_round_a_doubled_stake_and_a_reload(site):
    token, reader, sent = await site.guest("Ann"), LeanReader(), []
    socket = await site.http.ws_connect("/api/v1/live?format=2", headers={"Authorization": f"Bearer {token}"})
    for line in ("/mines 10 1", "/leave", "/mines 25 1", "/leave", "/blackjack 10", "reload", "/leave", "/keno 10"):
        await (site.house.reload() if line == "reload" else site.call("/commands", {"line": line}, token))
        await site.casino.wait(1500)
        await socket.send_json({"id": "look", "line": "/close"})
        status = {}
        while status.get("id") != "look":
            sent.append(await socket.receive_json())
            status = reader.read(sent[-1])
        assert lasting(status) == lasting((await site.call("/me", token=token))[1]), line
    line = next(status for status in sent if "Mines" in str(status.get("chat")))["chat"][-1]
    assert "".join(span["text"] for span in line["spans"]) == "Mines: even, and 10 chips came back."
    assert sum("legend" in status for status in sent) == 2
    assert all({"id", "over", "offers"} <= status["round"].keys() for status in sent if status.get("round"))
    assert sent[-1].keys() == {"id", "round"}
    assert sent[-1]["round"].keys() == {"id", "over", "offers", "now_ms"}


@pytest.mark.parametrize(("query", "early_ms"), [("?format=2", 290), ("", None)])
async def test_only_format_2_is_sent_a_step_well_ahead_and_told_by_how_much(site, query, early_ms):
    token, clock = await site.guest("Ann"), site.casino.clock
    socket = await site.http.ws_connect(f"/api/v1/live{query}", headers={"Authorization": f"Bearer {token}"})
    site.house.committer.rounds_in_play = lambda: FEWEST_ROUNDS
    await ask(socket, "first", line="/coinflip 10 heads")
    due_ms = site.house.places.of(await site.house.tokens.by_token(token)).round.play.wake_at()
    await site.casino.wait(60_000 + (290 - clock.now() - due_ms) % LONG_BEAT_MS)
    await ask(socket, "second", line="/coinflip 10 heads")
    await site.casino.wait(60_000)
    end = await socket.receive_json()
    assert end["round"]["over"] and end.get("early_ms") == early_ms
    assert end["round"]["now_ms"] == due_ms - (early_ms or -10)


async def test_an_unknown_format_is_refused(site):
    headers = {"Authorization": f"Bearer {await site.guest('Ann')}"}
    with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
        await site.http.ws_connect("/api/v1/live?format=3", headers=headers)


def test_a_round_that_opens_as_the_last_one_did_needs_no_scene_but_for_the_words_that_name_its_stake():
    wording, writer, reader = Wording(default_config().texts), LeanWriter(), LeanReader()
    opening = Scene(50, (Box("tile", 1, 1, 5, 5), Text("prize", 0, 0, Worth(2))))

    def sent(id, scene, stake):
        update = msgspec.json.decode(writer.write(status_showing(scene, Stake(stake), id=id), None, wording))
        return update["round"].get("scene"), [
            node.get("text") for node in reader.read(update)["round"]["scene"]["nodes"]
        ]

    end = Scene(50, (Text("verdict", 0, 0, "Lost"),))
    sent("1", opening, 10), sent("1", end, 10)
    assert sent("2", opening, 10) == (None, [None, "20"])
    sent("2", end, 25)
    patch, texts = sent("3", opening, 25)
    assert texts == [None, "50"] and "tile" not in str(patch)


def test_only_what_differs_is_sent_even_if_just_its_wording_does():
    wording, writer, stake = Wording(default_config().texts), StatusWriter(changes=True), Stake(10)
    won = Say("game.won", amount=Worth(2))
    tile, prize = Box("tile", 1, 1, 5, 5), Text("prize", 0, 0, won)

    def sent(*nodes):
        status = status_showing(Scene(50, nodes, Panel(facts=(Fact("Prize", won),))), stake)
        return msgspec.json.decode(writer.write(status, None, wording))["round"]["scene"]

    assert sent(tile, prize)["order"] == ["tile", "prize"]
    assert sent(Box("tile", 1, 1, 5, 5), prize) == {"height": 50, "changed": []}
    stake = Stake(20)
    doubled = sent(tile, prize)
    assert [node["text"] for node in doubled["changed"]] == [doubled["panel"]["facts"][0]["value"]] == ["You won 40."]
    assert sent(prize, tile) == {"height": 50, "changed": [], "order": ["prize", "tile"]}
    assert sent() == {"height": 50, "changed": [], "order": []}


def test_a_phrase_is_never_worded_as_an_earlier_one_that_had_its_address():
    wording = Wording(default_config().texts)
    for number in range(MAX_REMEMBERED + 100):
        assert wording.encode(Joined("n", str(number))) == f'"n {number}"'.encode()
    assert 0 < len(wording._phrasebook) <= MAX_REMEMBERED


async def test_an_answer_bears_its_key_and_a_later_change_none(site):
    socket, _ = await site.connect(await site.guest("Ann"))
    round = (await ask(socket, "k1", line="/coinflip 10 heads"))["round"]
    assert (await ask(socket, "k2", round=round["id"], move="cheat"))["error"]["message"]
    assert (await ask(socket, "k3", line=5))["error"]["code"] == "bad-request"
    await socket.send_str("{")
    assert (await socket.receive_json())["error"]["code"] == "bad-request"
    await site.casino.wait(120_000)
    while not (status := await socket.receive_json())["round"]["over"]:
        assert "id" not in status


async def test_a_reload_rewords_what_is_on_show(site):
    socket, first = await site.connect(await site.guest("Ann"))
    await ask(socket, "k1", line="/mines 10 3")
    site.casino.write({"lang/en/modules/mines/messages.yml": {"tile": "Tile {row}-{column}"}})
    await site.house.reload()
    status = await socket.receive_json()
    assert status["revision"] != first["revision"]
    assert status["round"]["scene"]["changed"][1]["label"] == "Tile 1-1"


async def test_a_page_signs_in_by_subprotocol_and_is_told_when_it_cannot(site):
    socket = await site.http.ws_connect("/api/v1/live", protocols=["croupier", f"bearer.{await site.guest('Ann')}"])
    assert socket.protocol == "croupier" and (await socket.receive_json())["balances"]
    socket = await site.http.ws_connect("/api/v1/live", protocols=["croupier", "bearer.wrong"])
    assert (await socket.receive_json())["error"]["code"] == "not-signed-in"
    assert (await socket.receive()).data == websocket.SIGNED_OUT
    with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
        await site.connect("wrong")


async def test_a_page_is_told_to_try_again_while_the_database_cannot_be_read(site, monkeypatch):
    with monkeypatch.context() as outage:
        outage.setattr(site.casino.database, "query", AsyncMock(side_effect=StoreError("no route")))
        socket = await site.http.ws_connect("/api/v1/live", protocols=["croupier", "bearer.unread"])
        assert (await socket.receive_json())["error"]["code"] == "store-down"
        assert (await socket.receive()).data == aiohttp.WSCloseCode.TRY_AGAIN_LATER


async def test_a_message_that_is_too_large_ends_only_that_connection(site):
    token = await site.guest("Ann")
    (socket, _), (other, _) = await site.connect(token), await site.connect(token)
    await socket.send_json({"line": "x" * 5000})
    while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
        pass
    assert message.data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert "error" not in await ask(other, "k", line="/balance")


async def test_a_player_has_only_so_many_connections(site):
    token = await site.guest("Ann")
    opened = [await site.connect(token) for _ in range(websocket.MAX_CONNECTIONS)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await site.connect(token)
    assert len(site.front.live.connections) == len(opened)


async def test_a_client_that_never_reads_is_dropped_and_others_play_on(site):
    slow, _ = await site.connect(token := await site.guest("Slow"))
    quick, _ = await site.connect(await site.guest("Quick"))
    slow.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    player = await site.house.tokens.by_token(token)
    for _ in range(2000):
        site.house.messenger.tell(player, "x" * 30_000)
        await site.casino.settle()
        if not player.sessions:
            break
    assert not player.sessions
    assert (await ask(quick, "k", line="/mines 10 3"))["round"]


async def test_stopping_closes_open_sockets(site):
    socket, _ = await site.connect(await site.guest("Ann"))
    message, _ = await asyncio.gather(socket.receive(), site.front.live.close())
    assert message.data == aiohttp.WSCloseCode.GOING_AWAY


async def test_a_silent_client_is_pinged_and_then_dropped(site):
    socket, _ = await site.connect(await site.guest("Ann"))
    (connection,) = site.front.live.connections

    def beat():
        connection.forget()
        connection.beat()

    for key in ("a", "b", "c"):
        await ask(socket, key, line="/close")
        beat()
        beat()
    assert connection.is_open
    beat()
    assert not connection.is_open
