"""Where each player is: the one registry of open rounds, tables, seats and watchers."""

from collections.abc import Mapping
from itertools import islice
from typing import Protocol

from croupier.core.refusal import Refusal
from croupier.house.base.catalogue import Catalogue
from croupier.house.players.accounts import Accounts
from croupier.house.players.player import Player
from croupier.house.players.updates import Updates
from croupier.house.rounds.round import Round, Table


class Place(Protocol):
    """Where one player is. Only `Places` changes it."""

    @property
    def round(self) -> Round | None:
        """The round that they sit in."""

    @property
    def paused(self) -> Mapping[str, Round]:
        """Their paused rounds, by game."""

    @property
    def last(self) -> Round | None:
        """The round that they sat in last."""

    @property
    def shows_last(self) -> bool:
        """Whether they are still looking at its result."""

    @property
    def table(self) -> Table | None:
        """The table where they hold a seat."""

    @property
    def watching(self) -> Table | None: ...

    @property
    def seats_held(self) -> int:
        """Their seats in unfinished rounds, also in those that they have paused or left."""

    @property
    def is_busy(self) -> bool: ...

    @property
    def is_in_play(self) -> bool:
        """Whether a table or a running round needs them in this process's memory."""


class _Place:
    __slots__ = ("last", "paused", "round", "seats_held", "shows_last", "table", "watching")

    def __init__(self) -> None:
        self.round: Round | None = None
        self.paused: dict[str, Round] = {}
        self.last: Round | None = None
        self.shows_last = False
        self.table: Table | None = None
        self.watching: Table | None = None
        self.seats_held = 0

    @property
    def is_busy(self) -> bool:
        return self.round is not None or self.table is not None

    @property
    def is_in_play(self) -> bool:
        return self.is_busy or self.seats_held > len(self.paused)


NOWHERE = _Place()


class Places:
    def __init__(self, catalogue: Catalogue, accounts: Accounts, updates: Updates) -> None:
        self._catalogue = catalogue
        self._accounts = accounts
        self._updates = updates
        self._places: dict[Player, _Place] = {}
        self.rounds: dict[int, Round] = {}  # those that wait or run
        self.tables: dict[str, Table] = {}

    def of(self, player: Player) -> Place:
        return self._places.get(player, NOWHERE)

    def check_free(self, player: Player) -> None:
        """Refuse a player who is in a round or at a table."""
        place = self.of(player)
        if place.is_busy:
            id = place.round.entry.id if place.round else place.table.game if place.table else ""
            code = "at-a-table" if place.table else "in-a-round"
            raise Refusal(code, game=self._catalogue[id].name if id in self._catalogue else id)

    def running_rounds(self, player: Player) -> list[Round]:
        """The unpaused rounds where the player has a seat. A bet stays at stake after its player has walked away."""
        place = self.of(player)
        own = [place.round] if place.round else []
        left_behind = place.seats_held - len(place.paused) - len(own)
        others = (round for round in reversed(self.rounds.values()) if player.id in round.seats and round not in own)
        return [*own, *islice(others, left_behind)]

    # Rounds

    def add_round(self, round: Round) -> None:
        self.rounds[round.record.id] = round

    def remove_round(self, round: Round) -> None:
        self.rounds.pop(round.record.id, None)

    def seat(self, player: Player, round: Round, has_left: bool = False) -> None:
        place = self._own(player)
        place.seats_held += 1
        if not has_left:
            place.round = round

    def unseat(self, player: Player) -> None:
        """Take the player out of their round as if they had never sat in it."""
        place = self._own(player)
        place.round = None
        place.seats_held -= 1
        self._updates.show(player)

    def release(self, player: Player, round: Round) -> None:
        """Free the player for other things. The seat is still paid whatever it wins."""
        place = self._own(player)
        if place.round is round:
            place.round, place.last, place.shows_last = None, round, round.is_over
            self._accounts.set_last_round(player, round.record.id)
            self._updates.show(player)

    def end_seat(self, player: Player, round: Round) -> None:
        """Free the seat of a round that has ended."""
        place = self._own(player)
        place.seats_held -= 1
        if place.paused.get(round.entry.id) is round:
            del place.paused[round.entry.id]
        self.release(player, round)

    def pause(self, player: Player, round: Round) -> None:
        self.remove_round(round)
        self.release(player, round)
        self._own(player).paused[round.entry.id] = round

    def resume(self, player: Player, round: Round) -> None:
        place = self._own(player)
        place.round = place.paused.pop(round.entry.id)
        self.add_round(round)

    def show_paused(self, player: Player, round: Round) -> None:
        """Make a paused round the one in the player's status."""
        place = self._own(player)
        place.last, place.shows_last = round, False
        self._updates.show(player)

    def hide_result(self, player: Player) -> None:
        if place := self._places.get(player):
            place.shows_last = False

    def restore(self, player: Player, paused: Mapping[str, Round], last: Round | None) -> None:
        """Take in the stored rounds of a player who has none running here."""
        if not (paused or last or player in self._places):
            return
        place = self._own(player)
        place.paused, place.seats_held = dict(paused), len(paused)
        if not (place.last and place.last.is_over and last and last.id == place.last.id):
            place.last, place.shows_last = last, False

    def forget(self, player: Player) -> None:
        self.stop_watching(player)
        self._places.pop(player, None)

    # Tables

    def add_table(self, table: Table) -> None:
        self.tables[table.id] = table

    def unlist_table(self, table: Table) -> None:
        """Take a table off the list. Those who watch it go on watching."""
        if self.tables.get(table.id) is table:
            del self.tables[table.id]

    def close_table(self, table: Table) -> None:
        for player in list(table.watchers):
            self.stop_watching(player)
        self.unlist_table(table)

    def sit_at(self, player: Player, table: Table) -> None:
        self._own(player).table = table

    def stand_up(self, player: Player, table: Table) -> None:
        if self.of(player).table is table:
            self._own(player).table = None

    def watch(self, player: Player, table: Table) -> None:
        self.stop_watching(player)
        self._own(player).watching = table
        table.watchers[player] = None
        self._updates.show(player)
        table.watched()

    def stop_watching(self, player: Player) -> None:
        if table := self.of(player).watching:
            del table.watchers[player]
            self._own(player).watching = None
            self._updates.show(player)

    def show_watchers(self, table: Table) -> None:
        for player in table.watchers:
            self._updates.show(player)

    def _own(self, player: Player) -> _Place:
        return self._places.get(player) or self._places.setdefault(player, _Place())
