"""Who has to be shown that a round has changed."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from croupier.core.game import AnyGame
from croupier.core.scene import Scene

if TYPE_CHECKING:
    from croupier.house.house import House
    from croupier.house.player import Player
    from croupier.house.round import Round

CROWD = 16
CROWD_REDRAW_MS = 250
CROWD_REDRAW_MS_EACH = 1
MAX_VIEWS = 64
TOLD_AT_ONCE, TELLING_GAP_MS = 50, 15


class SharedScenes:
    """A crowd has few different views of one state, so each is drawn once."""

    def __init__(self) -> None:
        self._state: object = None
        self._drawn: list[tuple[object, Scene]] = []

    def draw(self, game: AnyGame, state: object, view: object) -> Scene:
        if state is not self._state:
            self._state, self._drawn = state, []
        for known, scene in self._drawn:
            if known == view:
                return scene
        scene = game.draw(view)
        if len(self._drawn) < MAX_VIEWS:
            self._drawn.append((view, scene))
        return scene


class Audience:
    """A crowd is redrawn a few times a second, or every bet at a live table would cost a redraw for each bettor."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._waiting: set[Round] = set()
        self._untold: dict[Player, None] = {}
        self._is_telling = False

    def tell(self, players: Iterable[Player]) -> None:
        """Shows them their new messages, a few players at a time, so that a line of chat never holds up play."""
        self._untold.update(dict.fromkeys(players))
        if not self._is_telling:
            self._tell_some()

    def _tell_some(self) -> None:
        for player in list(islice(self._untold, TOLD_AT_ONCE)):
            del self._untold[player]
            if player.messages:  # or a move of theirs has taken them along
                self._house.outbox.show(player)
        self._is_telling = bool(self._untold)
        if self._is_telling:
            self._house.clock.call_later(TELLING_GAP_MS, self._tell_some)

    def show(self, round: Round) -> None:
        size = len(round.players) + (len(round.table.watchers) if round.table else 0)
        if size < CROWD or not round.can_join():
            self._show_now(round)
        elif round not in self._waiting:
            self._waiting.add(round)
            delay_ms = max(CROWD_REDRAW_MS, size * CROWD_REDRAW_MS_EACH)
            self._house.clock.call_later(delay_ms, lambda: self._show_now(round))

    def _show_now(self, round: Round) -> None:
        self._waiting.discard(round)
        for player in round.players:
            if player and (player.round or player.last) is round:
                self._house.outbox.show(player)
        if round.table and round.table.shown() is round:
            round.table.show_watchers()
