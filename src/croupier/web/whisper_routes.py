"""Signing in with a code that is whispered on the owner's own server."""

from aiohttp import web
from msgspec import Struct

from croupier.core.refusal import Refusal
from croupier.house.outside import CodeSignIn
from croupier.web import bodies
from croupier.web.desk import Desk


class Answer(Struct):
    ticket: str
    code: str


class WhisperRoutes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/v1/whispers", self.whisper), web.post("/api/v1/whispers/answers", self.answer)]

    async def whisper(self, request: web.Request) -> web.Response:
        sign_in, typed = self._admit(request), bodies.read(await request.read(), bodies.Guest).name
        ticket, name = await sign_in.whisper(typed, self._desk.address(request))
        return self._desk.answer({"ticket": ticket, "name": name}, 201)

    async def answer(self, request: web.Request) -> web.Response:
        sign_in, answer = self._admit(request), bodies.read(await request.read(), Answer)
        return self._desk.answer({"token": await sign_in.answer(answer.ticket, answer.code)}, 201)

    def _admit(self, request: web.Request) -> CodeSignIn:
        self._desk.count_address(request)
        if (sign_in := self._desk.house.code_sign_in) is None:
            raise Refusal("cashier-off")
        return sign_in
