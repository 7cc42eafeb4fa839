"""`/top`. A board is named after a currency, for the richest players, or after a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from croupier.core.game import Game
from croupier.core.words import Say, Words
from croupier.house.catalogue import GameEntry
from croupier.house.commands import Call, Command
from croupier.house.screens import Entry, Screen
from croupier.house.stats.personal import named_game
from croupier.store import leaders
from croupier.store.leaders import Measure

if TYPE_CHECKING:
    from croupier.house.house import House

PLACES = 10
FRESH_MS = 10_000
MEDALS = ("minecraft:gold_ingot", "minecraft:iron_ingot", "minecraft:copper_ingot")


class Place(NamedTuple):
    name: str
    value: str


def measure_of(entry: GameEntry) -> Measure:
    if entry.listing.seating == "match" or entry.listing.stake == "item":
        return "wins"
    return "best_win" if entry.listing.game.score is Game.score else "high_score"


class Leaderboards:
    def __init__(self, house: House) -> None:
        self._house = house
        self._known: dict[str, list[Place]] = {}
        self._asked_ms: dict[str, int] = {}
        house.commands.add(
            Command(("top", "leaderboard"), self._top, complete=lambda call: self.boards(), help=Say("stats.help.top"))
        )

    def boards(self) -> list[str]:
        return [*self._house.settings.currencies, *self._house.catalogue]

    def title(self, board: str) -> Words:
        if entry := self._house.catalogue.get(board):
            return Say(f"stats.board.{measure_of(entry).replace('_', '-')}", game=entry.name)
        return Say("stats.board.richest", currency=self._house.bank.name(board))

    def latest(self, board: str) -> list[Place]:
        """For placeholders, which cannot wait: what was last read, while a stale board is read again."""
        now = self._house.clock.now()
        if self._asked_ms.get(board, 0) + FRESH_MS <= now:
            self._asked_ms[board] = now
            self._house.spawn(self._read(board))
        return self._known.get(board, [])

    async def _read(self, board: str) -> None:
        house = self._house
        if entry := house.catalogue.get(board):
            measure = measure_of(entry)
            ranking = await leaders.best_at(house.database, board, measure, PLACES)
            asset = house.usual_currency(entry) if measure == "best_win" else ""
        else:
            ranking, asset = await leaders.richest(house.database, board, PLACES), board
        self._known[board] = [Place(name, house.bank.number(asset, value)) for name, value in ranking]

    async def _top(self, call: Call) -> None:
        house = self._house
        typed = call.words[0].lower() if call.words else house.settings.default_currency
        if typed == "games":
            house.show(call.player, self._games())
            return
        board = typed if typed in house.settings.currencies else named_game(house, typed).id
        await self._read(board)
        lines = [
            Say("stats.place", place=place, name=name, value=value)
            for place, (name, value) in enumerate(self._known[board], 1)
        ]
        if call.caller is None:
            for line in (self.title(board), *lines):
                call.reply(line)
            return
        rows = tuple(
            Entry(
                line,
                item=MEDALS[index] if index < len(MEDALS) else "minecraft:paper",
                look="win" if place.name == call.player.name else "plain",
            )
            for index, (line, place) in enumerate(zip(lines, self._known[board], strict=True))
        )
        others = [
            Entry(self.title(id), f"/top {id}", item="minecraft:sunflower")
            for id in house.settings.currencies
            if id != board
        ]
        actions = (*others[:4], Entry(Say("stats.by-game"), "/top games", item="minecraft:bookshelf"))
        house.show(
            call.player,
            Screen("top", "list", self.title(board), () if rows else (Say("stats.nobody-yet"),), rows, actions),
        )

    def _games(self) -> Screen:
        cards = tuple(
            Entry(entry.name, f"/top {entry.id}", item=entry.config.icon, art=f"{entry.id}/cover")
            for entry in self._house.catalogue.values()
            if entry.config.enabled
        )
        return Screen("top-games", "menu", Say("stats.by-game"), entries=cards)
