"""Who may change a player. With one process that is always this one; `house.cluster` answers for several."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from croupier.house.player import Player
from croupier.house.status import Request
from croupier.store import rounds

if TYPE_CHECKING:
    from croupier.house.house import House


class Claims:
    """A request claims its own player. Whatever charges another claims them first; a gift or a note need not."""

    is_shared = False

    def __init__(self, house: House) -> None:
        self._house = house

    async def open(self) -> None:
        """Takes up the rounds that no running process has."""
        for data in await rounds.read_running(self._house.database):
            await self._house.archive.recover(data)

    def holds(self, player: Player) -> bool:
        return True

    @asynccontextmanager
    async def holding(self, *players: Player) -> AsyncIterator[None]:
        """Makes the players up to date and ours to change. Refuses one who is busy in another process."""
        yield

    async def take(self, *players: Player) -> None:
        """Like `holding`, until the caller next waits."""
        async with self.holding(*players):
            pass

    async def look(self, player: Player) -> None:
        """Makes the player up to date, for reading."""

    async def admit(self, player: Player, request: Request) -> bool:
        """For a player who is not held. False lets the request through to read only."""
        return True

    @asynccontextmanager
    async def naming(self, *names: str) -> AsyncIterator[None]:
        """No other process gives out these names or UUIDs meanwhile."""
        yield

    def created(self, player: Player) -> None:
        """A new player belongs to the process that made them."""

    def changed(self, player: Player) -> None:
        """Called for each change of a wallet or note."""
