"""The routes that need no token: the page, the catalogue and its art."""

import asyncio
import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from aiohttp import web

from croupier.core.refusal import Refusal
from croupier.house import choices
from croupier.house.catalogue import GameEntry
from croupier.web import describe
from croupier.web.desk import Desk

HERE = Path(__file__).parent
# Python's own table depends on the system, and Windows may call a script plain text.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
PAGES = {"/": "index.html", "/admin": "admin.html"}
FIGURES_WAIT_S = 8


@cache
def _static_files() -> dict[str, tuple[bytes, dict[str, str]]]:
    """Only what is listed here can be served, whatever path is asked for."""
    files = {}
    for path in (HERE / "static").rglob("*"):
        if path.suffix in CONTENT_TYPES:
            body = path.read_bytes()
            tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
            headers = {"Content-Type": CONTENT_TYPES[path.suffix], "Cache-Control": "no-cache", "ETag": tag}
            files[path.relative_to(HERE / "static").as_posix()] = (body, headers)
    return files


@cache
def openapi() -> dict[str, Any]:
    document: dict[str, Any] = yaml.safe_load((HERE / "openapi.yml").read_text(encoding="utf-8"))
    return document


class SiteRoutes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._house = desk.house

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self.static),
            web.get("/admin", self.static),
            web.get("/static/{file:.+}", self.static),
            web.get("/healthz", self.health),
            web.get("/openapi.json", self.openapi),
            web.get("/api/v1/site", self.site),
            web.get("/api/v1/games", self.games),
            web.get("/api/v1/games/{game}", self.game),
            web.get("/api/v1/games/{game}/board", self.board),
            web.get("/api/v1/art/{name:.+}", self.art),
        ]

    async def static(self, request: web.Request) -> web.Response:
        if (found := _static_files().get(PAGES.get(request.path) or request.match_info["file"])) is None:
            raise Refusal("not-found")
        body, headers = found
        if request.headers.get("If-None-Match", "").removeprefix("W/") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, headers=headers)

    async def health(self, request: web.Request) -> web.Response:
        self._house.outbox.require_working()
        return self._desk.answer({"status": "ok"})

    async def openapi(self, request: web.Request) -> web.Response:
        return self._desk.answer(openapi())

    async def site(self, request: web.Request) -> web.Response:
        desk, house = self._desk, self._house
        desk.count(desk.address(request))
        currencies = {id: house.bank.name(id) for id in house.settings.currencies}
        site = describe.site(house.config, currencies, desk.settings.guests, desk.wording.revision)
        return desk.answer(site | {"whispers": bool(house.code_sign_in and house.code_sign_in.is_offered)})

    async def games(self, request: web.Request) -> web.Response:
        """Just after a first start the returns are still being computed, and null would call them games of skill."""
        self._desk.count_address(request)
        if request.query.get("wait") != "false" and not self._house.figures_ready.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._house.figures_ready.wait(), FIGURES_WAIT_S)
        entries = self._house.catalogue.values()
        return self._desk.answer([describe.game_card(entry) for entry in entries if entry.config.enabled])

    async def game(self, request: web.Request) -> web.Response:
        return self._desk.answer(describe.game_details(self._entry(request), self._house.settings))

    async def board(self, request: web.Request) -> web.Response:
        entry = self._entry(request)
        chosen: dict[str, str] = {}
        for option in entry.options:
            if typed := request.query.get(option.name):
                with suppress(Refusal):  # a number may be half typed
                    chosen |= choices.read_options(self._house.config.texts, [option], [typed])
        return self._desk.answer({"scene": describe.resting_board(entry, chosen)})

    async def art(self, request: web.Request) -> web.Response:
        if (art := describe.find_art(self._house.art, request.match_info["name"])) is None:
            raise Refusal("not-found")
        lasting = request.query.get("v") == self._desk.wording.revision
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
        }
        return web.Response(text=describe.stretchable(art), content_type="image/svg+xml", headers=headers)

    def _entry(self, request: web.Request) -> GameEntry:
        """A game that has been switched off is still described, since its last rounds may be running."""
        self._desk.count_address(request)
        if (entry := self._house.catalogue.get(request.match_info["game"])) is None:
            raise Refusal("not-found")
        return entry
