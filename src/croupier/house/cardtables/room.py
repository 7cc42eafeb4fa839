"""All the tables of one game, kept in step with the floor and the config."""

import logging
from math import dist

from croupier.core.cardtable import CardTableSettings
from croupier.core.refusal import Refusal
from croupier.house.cardtables.placing import KIND, Limits, limits_of
from croupier.house.cardtables.table import CardTable
from croupier.house.catalogue import GameEntry
from croupier.house.floor import FILE
from croupier.house.house import House
from croupier.house.player import Player

log = logging.getLogger(__name__)


class CardRoom:
    def __init__(self, house: House, game: str) -> None:
        self.house = house
        self.game = game
        self.tables: dict[str, CardTable] = {}  # by number, lowest first
        house.floor.on_change.append(self._arrange)
        house.on_reload(self._arrange)
        self._arrange()

    @property
    def entry(self) -> GameEntry:
        return self.house.catalogue[self.game]

    @property
    def settings(self) -> CardTableSettings:
        assert isinstance(self.entry.config, CardTableSettings)
        return self.entry.config

    @property
    def currency(self) -> str:
        return self.house.settings.default_currency

    def limits(self, overrides: dict[str, str]) -> Limits:
        return limits_of(self.settings, overrides, self.house.bank.decimals(self.currency))

    def numbered(self, number: str) -> CardTable:
        if (table := self.tables.get(number.removeprefix("#"))) is None:
            raise Refusal("bj-no-such-table", typed=number[:32])
        return table

    def distance(self, player: Player, table: CardTable) -> float | None:
        """None unless both are in the hall."""
        place, placement = self.house.floor.locate(player), self.house.floor.placements.get(table.placement)
        return dist(place[0], placement.position) if place and placement else None

    def in_reach(self, player: Player, table: CardTable) -> bool:
        return (self.distance(player, table) or 0) <= table.limits.max_join_distance

    def nearest(self, player: Player) -> CardTable:
        near = [
            (distance, number)
            for number, table in self.tables.items()
            if (distance := self.distance(player, table)) is not None and self.in_reach(player, table)
        ]
        if not near:
            raise Refusal("bj-none-near")
        return self.tables[min(near)[1]]

    def table_for(self, player: Player) -> CardTable:
        """The nearest in the hall. Elsewhere, the one being watched, or else the first with room."""
        if self.house.floor.locate(player):
            return self.nearest(player)
        if isinstance(player.watching, CardTable):
            return player.watching
        for table in self.tables.values():
            if table.free_chairs():
                return table
        raise Refusal("bj-all-full" if self.tables else "bj-no-tables")

    def _arrange(self) -> None:
        """Until a hall has been furnished, there is one table that stands nowhere."""
        floor = self.house.floor
        wanted = {
            id: each.overrides
            for id, each in floor.placements.items()
            if each.kind == KIND and each.game in ("", self.game)
        }
        if not wanted and not floor.furnished:
            wanted = {"1": {}}
        for number in self.tables.keys() - wanted.keys():
            self.tables.pop(number).dismantle()
        for number, overrides in wanted.items():
            try:
                limits = self.limits(overrides)
            except Refusal as refusal:
                cause = self.house.config.texts.plain(refusal.words)
                log.warning("%s: table %s takes the general limits instead of its own: %s", FILE, number, cause)
                limits = self.limits({})
            if number not in self.tables:
                self.tables[number] = CardTable(self.house, self.game, number, limits)
            self.tables[number].rearrange(limits, number if number in floor.placements else "")
        self.tables = dict(sorted(self.tables.items(), key=lambda each: (len(each[0]), each[0])))
