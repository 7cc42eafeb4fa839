"""The routes by which a player comes in and plays."""

import asyncio

import msgspec
from aiohttp import web

from croupier.core.refusal import Refusal
from croupier.house import gifts, proof
from croupier.house.status import Request
from croupier.web import bodies
from croupier.web.desk import Desk
from croupier.web.limits import SignUps
from croupier.web.statuses import StatusWriter

REPLAY_COST = 20  # in requests, since a proof plays its whole round again
LONGEST_COMPLETED = 256


class PlayRoutes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._house = desk.house
        self._sign_ups = SignUps()
        self._signing_up = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/v1/guests", self.guests),
            web.post("/api/v1/links", self.links),
            web.get("/api/v1/account", self.account),
            web.get("/api/v1/me", self.me),
            web.post("/api/v1/commands", self.act),
            web.post("/api/v1/moves", self.act),
            web.get("/api/v1/completions", self.completions),
            web.get("/api/v1/rounds", self.rounds),
            web.get("/api/v1/rounds/{round}/proof", self.proof),
            web.get("/api/v1/rounds/{round}/replay", self.replay),
        ]

    async def guests(self, request: web.Request) -> web.Response:
        desk, house, address = self._desk, self._house, self._desk.address(request)
        desk.count(address)
        if not desk.settings.guests:
            raise Refusal("no-guests")
        name = bodies.read(await request.read(), bodies.Guest).name
        if not desk.settings.guests_per_hour:
            return desk.answer({"token": await house.accounts.sign_up(name, address)}, 201)
        async with self._signing_up:  # or requests made at once would all pass the count
            if self._sign_ups.count(address, house.clock.now()) >= desk.settings.guests_per_hour:
                raise Refusal("too-many-guests")
            token = await house.accounts.sign_up(name, address)
            self._sign_ups.add(address, house.clock.now())
        return desk.answer({"token": token}, 201)

    async def links(self, request: web.Request) -> web.Response:
        self._desk.count_address(request)
        code = bodies.read(await request.read(), bodies.LinkCode).code
        return self._desk.answer({"token": await self._house.accounts.redeem(code)}, 201)

    async def account(self, request: web.Request) -> web.Response:
        player, lines = await self._desk.player(request), []
        for command in self._house.commands.available(player):
            for name in command.names:
                lines += [f"/{name}"] if command.run else []
                lines += [f"/{name} {inner.names[0]}" for inner in command.subcommands]
        account = {"name": player.name, "guest": not player.uuid, "client_seed": player.client_seed, "commands": lines}
        daily = {
            "currencies": list(gifts.daily_gifts(self._house, player)),
            "wait_ms": gifts.daily_wait_ms(self._house, player),
        }
        return self._desk.answer(account | {"daily": daily})

    async def me(self, request: web.Request) -> web.Response:
        status = await self._house.ask(await self._desk.player(request), Request())
        return self._desk.answer(msgspec.Raw(StatusWriter().write(status, None, self._desk.wording)))

    async def act(self, request: web.Request) -> web.Response:
        player = await self._desk.player(request)
        action = bodies.read(await request.read(), bodies.Action)
        status = await self._house.ask(player, action.request())
        return self._desk.answer(msgspec.Raw(StatusWriter().write(status, action.id, self._desk.wording)))

    async def completions(self, request: web.Request) -> web.Response:
        player, line = await self._desk.player(request), request.query.get("line", "")
        return self._desk.answer(self._house.commands.complete(player, line[:LONGEST_COMPLETED]))

    async def rounds(self, request: web.Request) -> web.Response:
        player, bank, game = await self._desk.player(request), self._house.bank, request.query.get("game")
        if game is not None and game not in self._house.catalogue:
            raise Refusal("not-found")
        return self._desk.answer(
            [
                {
                    "id": f"{row.round:x}",
                    "game": row.game,
                    "ended_ms": row.ended_ms,
                    "currency": "" if " " in row.asset else row.asset,
                    "staked": bank.text(row.asset, row.staked),
                    "paid": bank.text(row.asset, row.paid),
                }
                for row in await self._house.history(player, game)
            ]
        )

    async def proof(self, request: web.Request) -> web.Response:
        return self._desk.answer(msgspec.Raw(await self._proof(request)))

    async def replay(self, request: web.Request) -> web.Response:
        try:
            proof.verify(await self._proof(request), self._house.listings)
        except proof.Mismatch as mismatch:
            return self._desk.answer({"same": False, "reason": str(mismatch)})
        return self._desk.answer({"same": True, "reason": ""})

    async def _proof(self, request: web.Request) -> bytes:
        player = await self._desk.player(request, cost=REPLAY_COST)
        return msgspec.json.encode(await self._house.proof(player, request.match_info["round"]))
