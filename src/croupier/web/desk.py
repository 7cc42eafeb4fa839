"""What every route shares: who is asking, whether they may, and answers in the server's language."""

import secrets
from collections.abc import Hashable

from aiohttp import web

from croupier.core.refusal import Refusal
from croupier.house.house import House
from croupier.house.player import Player
from croupier.web.limits import Pace, client_address
from croupier.web.settings import WebSettings
from croupier.web.wording import Wording


class Desk:
    def __init__(self, house: House) -> None:
        self.house = house
        self._pace = Pace()
        self.reload()

    def reload(self) -> None:
        self.settings = self.house.config.of(WebSettings)
        self._per_second = self.settings.requests_per_second
        self.wording = Wording(self.house.config.texts, revision=secrets.token_hex(4))

    def answer(self, value: object, status: int = 200) -> web.Response:
        return web.Response(body=self.wording.encode(value), status=status, content_type="application/json")

    def address(self, request: web.Request) -> str:
        forwarded_for = ",".join(request.headers.getall("X-Forwarded-For", ()))
        return client_address(request.remote or "", forwarded_for, self.settings.trusted_proxies)

    def count(self, client: Hashable, cost: int = 1) -> None:
        """Counts a request against a player's or an address's rate."""
        if self._per_second and not self._pace.allows(client, self._per_second, self.house.clock.now(), cost):
            raise Refusal("too-fast")

    def count_address(self, request: web.Request) -> None:
        self.count(self.address(request))

    async def player(self, request: web.Request, token: str = "", cost: int = 1) -> Player:
        """The player whose token the request bears."""
        scheme, _, borne = request.headers.get("Authorization", "").partition(" ")
        token = token or (borne.strip() if scheme.lower() == "bearer" else "")
        player = await self.house.accounts.by_token(token) if token else None
        self.count(player.id if player else self.address(request), cost)
        if player is None:
            raise Refusal("not-signed-in")
        self.house.admit(player)
        return player

    def is_own_origin(self, request: web.Request, origin: str) -> bool:
        return origin.partition("://")[2] == request.host.lower() or origin == self.settings.public_address
