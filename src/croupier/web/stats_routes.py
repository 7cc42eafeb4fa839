"""Placeholders, leaderboards and statistics, for programs."""

from aiohttp import web

from croupier.core.refusal import Refusal
from croupier.house.admin.office import Admin
from croupier.house.player import Player
from croupier.house.stats.leaderboards import PLACES, measure_of
from croupier.store import leaders
from croupier.store.players import name_key
from croupier.web.desk import Desk

MAX_NAMES = 100
RANKING_COST = 5  # in requests, since it reads a row of every player


class StatsRoutes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._house = desk.house

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/v1/placeholders", self.placeholders),
            web.get("/api/v1/stats", self.stats),
            web.get("/api/v1/leaderboards/{board}", self.leaderboard),
        ]

    async def placeholders(self, request: web.Request) -> web.Response:
        player = await self._subject(request, "placeholders")
        names = [name for typed in request.query.get("names", "").split(",") if (name := typed.strip("% "))]
        if not 0 < len(names) <= MAX_NAMES:
            raise Refusal("bad-request", reason=f"names takes 1 to {MAX_NAMES} placeholders, with commas between")
        return self._desk.answer({name: self._house.placeholders.value(player, name) for name in names})

    async def stats(self, request: web.Request) -> web.Response:
        house, player = self._house, await self._subject(request, "players")
        games = {}
        for id, record in player.records.items():
            if entry := house.catalogue.get(id):
                currency = house.usual_currency(entry)
                counts = ("wins", "losses", "draws", "streak", "best_streak", "high_score")
                games[id] = {name: getattr(record, name) for name in counts} | {"currency": currency}
                for name in ("staked", "paid", "best_win"):
                    games[id][name] = house.bank.text(currency, getattr(record, name))
        return self._desk.answer({"name": player.name, "games": games})

    async def leaderboard(self, request: web.Request) -> web.Response:
        await self._desk.player(request, cost=RANKING_COST)
        house, board = self._house, request.match_info["board"]
        if entry := house.catalogue.get(board):
            ranking = await leaders.best_at(house.database, board, measure_of(entry), PLACES)
            measure: str = measure_of(entry)
            asset = house.usual_currency(entry) if measure == "best_win" else ""
        elif board in house.settings.currencies:
            ranking, measure, asset = await leaders.richest(house.database, board, PLACES), "balance", board
        else:
            raise Refusal("not-found")
        places = [{"name": name, "value": house.bank.text(asset, value)} for name, value in ranking]
        return self._desk.answer({"measure": measure, "places": places})

    async def _subject(self, request: web.Request, thing: str) -> Player:
        """The caller, or with that permission any player."""
        caller, name = await self._desk.player(request), request.query.get("player", "")
        player = caller
        if name_key(name) not in ("", name_key(caller.name)):
            Admin(self._house, caller).require(thing)
            player = await self._house.accounts.require(name)
        await self._house.claims.look(player)
        return player
