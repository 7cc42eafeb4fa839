"""The admin API. The operations check their own permissions; a change carries a key, and acts once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.admin import books, export, files, lookup, money, owner, people
from croupier.house.admin.office import NODE, THINGS, Admin, Section, read_reason
from croupier.house.player import RecentKeys
from croupier.store import players
from croupier.store.database import StoreError
from croupier.web import bodies
from croupier.web.desk import Desk

log = logging.getLogger(__name__)

API = "/api/v1/admin"
STORING_S = 10


class Claim(Struct):
    code: str
    name: str = ""


class Change(Struct, kw_only=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=128)]
    reason: str = ""


class OfPlayer(Change):
    player: str


class Sentence(OfPlayer):
    length: str = ""


class Gift(OfPlayer):
    amount: str
    asset: str = ""


class Membership(OfPlayer):
    group: str
    member: bool


class Cancellation(Change):
    round: str


class Refund(Cancellation):
    player: str = ""


class Switch(Change):
    game: str
    enabled: bool


class Decision(Change):
    section: str
    row: str
    choice: str


Body = TypeVar("Body", bound=Change)


class AdminRoutes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._house = desk.house

    def routes(self) -> list[web.RouteDef]:
        change = self._change
        changes = {
            "give": change(Gift, lambda admin, it: money.give(admin, it.player, it.amount, it.asset, it.reason)),
            "take": change(Gift, lambda admin, it: money.take(admin, it.player, it.amount, it.asset, it.reason)),
            "refund": change(Refund, lambda admin, it: money.refund(admin, it.round, it.reason, it.player)),
            "cancel": change(Cancellation, lambda admin, it: lookup.cancel(admin, it.round, it.reason)),
            "ban": change(Sentence, lambda admin, it: people.ban(admin, it.player, it.reason, it.length)),
            "unban": change(OfPlayer, lambda admin, it: people.unban(admin, it.player, it.reason)),
            "mute": change(Sentence, lambda admin, it: people.mute(admin, it.player, it.reason, it.length)),
            "unmute": change(OfPlayer, lambda admin, it: people.unmute(admin, it.player, it.reason)),
            "group": change(
                Membership, lambda admin, it: people.set_group(admin, it.player, it.group, it.member, it.reason)
            ),
            "switch": change(Switch, lambda admin, it: files.switch_game(admin, it.game, it.enabled)),
            "reload": change(Change, lambda admin, it: files.reload(admin)),
            "decide": change(Decision, self._decide),
        }
        return [
            web.get(f"{API}/texts", self.texts),
            web.post(f"{API}/owner", self.claim),
            web.get(f"{API}/me", self.me),
            web.get(f"{API}/overview", self.overview),
            web.get(f"{API}/live", self.live),
            web.get(f"{API}/search", self.search),
            web.get(f"{API}/players/{{name}}", self.player),
            web.get(f"{API}/rounds/{{round}}", self.round),
            web.get(f"{API}/rounds/{{round}}/proof", self.proof),
            web.get(f"{API}/games", self.games),
            web.get(f"{API}/log", self.log),
            web.get(f"{API}/sections/{{section}}", self.section),
            web.get(f"{API}/export/{{kind}}", self.export, allow_head=False),
            *(web.post(f"{API}/{name}", handler) for name, handler in changes.items()),
        ]

    async def texts(self, request: web.Request) -> web.Response:
        self._desk.count_address(request)
        return self._desk.answer(self._house.config.texts.under("admin.page."))

    async def claim(self, request: web.Request) -> web.Response:
        self._desk.count_address(request)
        claim = bodies.read(await request.read(), Claim)
        player = await self._desk.player(request) if "Authorization" in request.headers else None
        return self._desk.answer({"token": await owner.claim(self._house, claim.code, player, claim.name)})

    async def me(self, request: web.Request) -> web.Response:
        player = await self._desk.player(request)
        admin = Admin(self._house, player)
        may = [thing for thing in THINGS if admin.may(thing)]
        sections = {id: section.title for id, section in self._house.office.sections.items() if admin.may(id)}
        if not may and not sections:
            raise Refusal("no-permission", permission=NODE + "*")
        groups = people.joinable_groups(self._house) if "groups" in may else []
        return self._desk.answer({"name": player.name, "may": may, "sections": sections, "groups": groups})

    async def overview(self, request: web.Request) -> web.Response:
        currency, period = request.query.get("currency", ""), request.query.get("period", "day")
        return self._desk.answer(await books.overview(await self._admin(request), currency, period))

    async def live(self, request: web.Request) -> web.Response:
        rounds, count = lookup.live(await self._admin(request))
        return self._desk.answer({"rounds": rounds, "count": count})

    async def search(self, request: web.Request) -> web.Response:
        return self._desk.answer(await lookup.search(await self._admin(request), request.query.get("q", "")))

    async def player(self, request: web.Request) -> web.Response:
        admin, page = await self._admin(request), request.query.get("page", "0")
        if not (page.isdecimal() and len(page) < 7):
            raise Refusal("out-of-range", option="page", low=0, high=999_999, typed=page[:32])
        return self._desk.answer(await lookup.player_report(admin, request.match_info["name"], int(page)))

    async def round(self, request: web.Request) -> web.Response:
        return self._desk.answer(await lookup.round_report(await self._admin(request), request.match_info["round"]))

    async def proof(self, request: web.Request) -> web.Response:
        (await self._admin(request)).require("rounds")
        return self._desk.answer(await self._house.proof(None, request.match_info["round"]))

    async def games(self, request: web.Request) -> web.Response:
        admin = await self._admin(request)
        if not admin.may("reload"):
            admin.require("games")
        games = [
            {
                "id": entry.id,
                "name": entry.name,
                "family": entry.listing.family,
                "enabled": entry.config.enabled,
                "rtp": entry.figures.rtp if entry.figures else None,
                "file": entry.listing.config_file,
            }
            for entry in self._house.catalogue.values()
        ]
        return self._desk.answer({"games": games, "warnings": self._house.warnings()})

    async def log(self, request: web.Request) -> web.Response:
        entries, has_older = await lookup.audit_log(await self._admin(request), request.query.get("before", ""))
        return self._desk.answer({"entries": entries, "has_older": has_older})

    async def section(self, request: web.Request) -> web.Response:
        return self._desk.answer(await self._section(await self._admin(request), request.match_info["section"]).read())

    async def export(self, request: web.Request) -> web.StreamResponse:
        admin, kind = await self._admin(request), request.match_info["kind"]
        self._house.outbox.require_working()
        pieces = await export.export(admin, kind, request.query.get("period", "all"))
        disposition = f'attachment; filename="croupier-{kind}.csv"'
        response = web.StreamResponse(
            headers={"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": disposition}
        )
        await response.prepare(request)
        try:
            async for piece in pieces:
                await response.write(piece.encode())
        except StoreError as error:
            log.error("An export was cut short: %s", error)
            if request.transport:
                request.transport.abort()  # or half a file would look whole
        return response

    async def _admin(self, request: web.Request) -> Admin:
        return Admin(self._house, await self._desk.player(request))

    def _section(self, admin: Admin, id: str) -> Section:
        if (section := self._house.office.sections.get(id)) is None:
            raise Refusal("not-found")
        admin.require(id)
        return section

    async def _decide(self, admin: Admin, decision: Decision) -> Words:
        section = self._section(admin, decision.section)
        return await section.act(admin, decision.row, decision.choice, read_reason(decision.reason))

    def _change(self, kind: type[Body], operation: Callable[[Admin, Body], Awaitable[Words]]) -> Handler:
        """As with a command, a player's changes take turns, and the key is stored with what it did."""

        async def handler(request: web.Request) -> web.Response:
            house, player = self._house, await self._desk.player(request)
            body = bodies.read(await request.read(), kind)
            while player.running:
                await asyncio.wait([player.running])
            house.outbox.require_working()
            message: Words = Say("admin.done.already")
            player.running = done = asyncio.get_running_loop().create_future()
            try:
                async with house.claims.holding(player):
                    if (digest := RecentKeys.digest(body.id)) not in player.keys:
                        message = await operation(Admin(house, player), body)
                        players.write_request(house.outbox.batch, player.id, *player.keys.add(digest), digest)
            finally:
                player.running = None
                done.set_result(None)
            try:
                await asyncio.wait_for(house.outbox.stored(), STORING_S)
            except TimeoutError:
                raise Refusal("store-pending") from None
            return self._desk.answer({"message": message})

        return handler
