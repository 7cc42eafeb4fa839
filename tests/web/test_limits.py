import asyncio

import aiohttp
import pytest
from pydantic import ValidationError

from croupier.core.durations import HOUR_MS
from croupier.web.limits import client_address
from croupier.web.settings import WebSettings
from tests.web.site import ask


async def test_an_address_gets_only_so_many_guests_an_hour(open_site):
    site = await open_site(web={"guests-per-hour": 2, "trusted-proxies": ["127.0.0.1"]})

    async def sign_up(name, address="192.0.2.1"):
        return (await site.call("/guests", {"name": name}, X_Forwarded_For=address))[0]

    assert await sign_up("no good") == 400  # and it does not count
    assert sorted(await asyncio.gather(*(sign_up(name) for name in ("Ann", "Bob", "Cem")))) == [201, 201, 429]
    assert await sign_up("Dan", "192.0.2.2") == 201
    await site.casino.wait(HOUR_MS)
    assert await sign_up("Eva") == 201


async def test_guests_can_be_turned_off(open_site):
    site = await open_site(web={"guests": False})
    assert (await site.call("/guests", {"name": "Ann"}))[1]["error"]["code"] == "no-guests"
    assert (await site.call("/site"))[1]["guests"] is False


async def test_a_player_s_rate_covers_http_and_the_socket_and_nobody_else(open_site):
    site = await open_site(web={"requests-per-second": 2})
    token, other = await site.guest("Ann"), await site.guest("Bob")
    socket, _ = await site.connect(token)
    assert [(await site.call("/me", token=token))[0] for _ in range(4)] == [200, 200, 200, 429]
    assert (await ask(socket, "k", line="/mines 10 3"))["error"]["code"] == "too-fast"
    assert (await site.call("/me", token=other))[0] == 200
    await site.casino.wait(500)
    assert (await ask(socket, "k", line="/mines 10 3"))["balances"]["chips"] == "990.00"


async def test_only_its_own_and_allowed_origins_may_use_the_api(open_site):
    public, friend, stranger = "https://casino.example", "https://friend.example", "https://stranger.example"
    site = await open_site(web={"public-address": f"{public}/", "allowed-origins": [friend]})
    token = await site.guest("Ann")
    assert site.front.url == public
    answers = [
        await site.call("/me", token=token, Origin=each) for each in (site.url, public, friend, stranger, "null")
    ]
    assert [status for status, _ in answers] == [200, 200, 200, 403, 403]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.http.ws_connect("/api/v1/live", origin=stranger, protocols=["croupier", f"bearer.{token}"])
    for origin, allowed in ((friend, friend), (stranger, None)):
        async with site.http.options("/api/v1/moves", headers={"Origin": origin}) as reply:
            assert reply.headers.get("Access-Control-Allow-Origin") == allowed


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "client"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
        ("10.0.0.1", "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("::ffff:10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(peer, forwarded_for, client):
    assert client_address(peer, forwarded_for, ["10.0.0.0/8"]) == client


@pytest.mark.parametrize(
    "keys", [{"public-address": "casino.example"}, {"allowed-origins": ["*"]}, {"trusted-proxies": ["nginx"]}]
)
def test_a_bad_address_in_the_config_is_refused(keys):
    with pytest.raises(ValidationError, match="must be an"):
        WebSettings.model_validate(keys)
