"""A match against labelled bots, for no stake and no record."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.house.catalogue import GameEntry
from croupier.house.matches.match import Match
from croupier.house.player import Player
from croupier.house.round import Round

if TYPE_CHECKING:
    from croupier.house.house import House

THINKING_MS = 700  # an instant reply is hard to follow


class Practice(Match):
    def __init__(self, house: House, entry: GameEntry, host: Player, size: int) -> None:
        super().__init__(house, entry, host, house.settings.default_currency, 0, size)
        self.round.record.practice = True
        self._thinking: set[int] = set()
        for player in (host, *[None] * (size - 1)):
            self.sit(player)

    def stepped(self, round: Round) -> None:
        for seat in range(1, len(round.players)):
            if seat not in self._thinking and self._has_move(seat):
                self._thinking.add(seat)
                self.house.clock.call_later(THINKING_MS, partial(self._start_thinking, seat))

    def _start_thinking(self, seat: int) -> None:
        self.house.spawn(self._think(seat))

    def _has_move(self, seat: int) -> bool:
        play, game = self.round.play, self.entry.game
        return bool(play and not self.round.is_over and not play.over and game.offers(game.view(play.state, seat)))

    async def _think(self, seat: int) -> None:
        """A bot that fails is left to the turn clock, like any player."""
        round = self.round
        if round.play and self._has_move(seat):
            view = self.entry.game.view(round.play.state, seat)
            advice = await self.house.workers.advise(self.entry, view, self.house.entropy(8))
            with suppress(Refusal):  # the position may have changed while it thought
                round.move(seat, advice.move)
        self._thinking.discard(seat)
        self.stepped(round)
