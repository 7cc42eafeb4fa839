"""A table holds seats and watchers, and runs one round after another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from croupier.core.scene import Button, Scene
from croupier.house.player import Player

if TYPE_CHECKING:
    from croupier.house.house import House
    from croupier.house.round import Round

VERDICT_MS = 3000  # how long a finished match stays on its table


class Table(ABC):
    def __init__(self, house: House, id: str, game: str, placement: str = "") -> None:
        self.house = house
        self.id = id
        self.game = game
        self.placement = placement  # its id on the floor, if it stands in the hall
        self.watchers: dict[Player, None] = {}
        house.tables[id] = self

    @abstractmethod
    def shown(self) -> Round | None:
        """The round that watchers see."""

    @abstractmethod
    def leave(self, player: Player) -> None:
        """Give up the player's place, at whatever that costs now."""

    def gone(self, player: Player) -> None:
        """The player's connection has been lost for longer than the grace."""
        self.leave(player)

    def betting_round(self) -> Round | None:
        """The round that a bet would go to now, where bets are taken round after round."""
        return None

    def waiting_scene(self, round: Round, seat: int | None) -> Scene:
        """What is shown of a round that has not started."""
        return Scene(60, ())

    def stands_in_for(self, round: Round) -> Round | None:
        """Another round to show in its place."""
        return None

    def after(self, round: Round, player: Player) -> tuple[Button, ...]:
        """The buttons under a finished round."""
        return ()

    def stepped(self, round: Round) -> None:  # noqa: B027
        """Called after each move or wake of a round that goes on."""

    def ended(self, round: Round) -> None:  # noqa: B027
        """Called once, when the round has been settled or voided."""

    def cancel(self) -> None:
        """An admin, or the server's stop, calls off what is being played."""
        if (round := self.shown()) and not round.is_over:
            round.void("cancelled")

    def watch(self, player: Player) -> None:
        stop_watching(player)
        player.watching = self
        self.watchers[player] = None
        self.house.outbox.show(player)

    def show_watchers(self) -> None:
        for player in self.watchers:
            self.house.outbox.show(player)

    def close(self) -> None:
        for player in list(self.watchers):
            stop_watching(player)
        self.unlist()

    def unlist(self) -> None:
        if self.house.tables.get(self.id) is self:
            del self.house.tables[self.id]


def stop_watching(player: Player) -> None:
    if table := player.watching:
        del table.watchers[player]
        player.watching = None
        table.house.outbox.show(player)
