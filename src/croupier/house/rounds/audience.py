"""Who has to be shown that a round has changed."""

from functools import partial
from weakref import WeakKeyDictionary

from croupier.house.base.clock import Clock
from croupier.house.players.updates import Updates
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round

CROWD = 16
CROWD_REDRAW_MS = 250
CROWD_REDRAW_MS_EACH = 1


class Audience:
    """Shows a round to its players and watchers.

    A crowd is redrawn a few times a second, or every bet at a live table would cost a redraw for each bettor.
    """

    def __init__(self, clock: Clock, places: Places, updates: Updates) -> None:
        self._clock = clock
        self._places = places
        self._updates = updates
        self._waiting: set[Round] = set()
        self._phases: WeakKeyDictionary[Round, str] = WeakKeyDictionary()

    def show(self, round: Round) -> None:
        if round.table is None:
            self._show_players(round)
        elif (size := len(round.players) + len(round.table.watchers)) < CROWD or self._is_news(round):
            self._show_now(round)
        elif round not in self._waiting:
            self._waiting.add(round)
            delay_ms = max(CROWD_REDRAW_MS, size * CROWD_REDRAW_MS_EACH)
            self._clock.call_later(delay_ms, partial(self._show_now, round))

    def show_seat(self, round: Round, seat: int) -> None:
        if player := round.players[seat]:
            self._updates.show(player)

    def _is_news(self, round: Round) -> bool:
        """Whether even a crowd must see this change at once."""
        phase = round.entry.game.phase(round.play.state) if round.play and not round.is_over else ""
        if not phase:
            return not round.can_join()
        before, self._phases[round] = self._phases.get(round), phase
        return phase != before

    def _show_now(self, round: Round) -> None:
        self._waiting.discard(round)
        self._show_players(round)
        if round.table and round.table.shown() is round:
            self._places.show_watchers(round.table)

    def _show_players(self, round: Round) -> None:
        for player in round.players:
            if player and ((place := self._places.of(player)).round or place.last) is round:
                self._updates.show(player)
