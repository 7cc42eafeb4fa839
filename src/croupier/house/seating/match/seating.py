"""The rules of matches as a kind of seating, and the list of their tables."""

from collections.abc import Iterator
from weakref import WeakValueDictionary

from croupier.core.game import Pot
from croupier.core.words import Say, Words
from croupier.house.base.assets import Assets
from croupier.house.base.config import CurrentConfig
from croupier.house.money.record import SeatRecord, after_fee
from croupier.house.players.player import Player
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round, Table
from croupier.house.rounds.runner import Runner
from croupier.house.rounds.seating import Seating
from croupier.house.seating.match.match import VERDICT_MS, Match
from croupier.store.rounds import Result

PRACTICE_HEADING, FREE_HEADING = Say("house.heading.practice"), Say("match.free")
NO_SEAT = SeatRecord(0, "")


class MatchSeating(Seating):
    def __init__(self, config: CurrentConfig, assets: Assets, places: Places, runner: Runner) -> None:
        super().__init__(config, assets)
        self._places = places
        self._runner = runner
        self._by_round: WeakValueDictionary[str, Match] = WeakValueDictionary()

    # Finding a match

    def add(self, match: Match) -> None:
        self._by_round[match.round.id] = match
        self._places.add_table(match)

    def of_round(self, round: Round | None) -> Match | None:
        return self._by_round.get(round.id) if round else None

    def of_table(self, table: Table | None) -> Match | None:
        return self.of_round(table.shown()) if table else None

    def of_player(self, player: Player) -> Match | None:
        """The match where the player sits."""
        return self.of_table(self._places.of(player).table)

    def at(self, placement: str) -> Match | None:
        """The unfinished match at one of the hall's tables."""
        match = self.of_table(self._places.tables.get(placement))
        return match if match and not match.round.is_over else None

    def all(self, game: str = "") -> list[Match]:
        """The matches on the list of tables, oldest first."""
        tables = self._places.tables.values()
        return [table for table in tables if game in ("", table.game) and isinstance(table, Match)]

    def inviting(self, player: Player, game: str) -> Iterator[Match]:
        """The matches whose invitation the player has not answered, newest first."""
        for table in reversed(self._places.tables.values()):
            if table.game == game and isinstance(table, Match) and player in table.invited:
                yield table

    def join_command(self, id: str) -> str:
        """The command that joins the table with this id, whether or not it stands in the hall."""
        match = self.of_table(self._places.tables.get(id))
        if match and not match.placement and match.players:
            return f"/play {match.game} join {match.host.name} {match.terms_line()}"
        return f"/table {id}"

    # The rules

    def apply_restart_policy(self, round: Round) -> None:
        """A match is refunded, unless only its verdict was still to be shown."""
        if round.is_decided():
            self._runner.play_to_end(round)
        else:
            self._runner.void(round, "restart")

    def heading(self, round: Round, seat: SeatRecord | None) -> Words:
        """What a win pays the reader. Until the match starts, its board tells that."""
        record = round.record
        if record.practice:
            return PRACTICE_HEADING
        if not (pot := sum(each.staked for each in record.seats)):
            return "" if round.is_over and not record.setup else FREE_HEADING
        if not record.setup or record.ending == "void":
            return super().heading(round, seat)
        prize = after_fee(record, seat or NO_SEAT, pot) // round.entry.game.side_size(len(record.seats))
        return self._assets.say("house.heading.pot", record.asset, prize)

    def result_shown_ms(self) -> int:
        return VERDICT_MS

    def result(self, round: Round, number: int) -> Result:
        for payout in round.entry.game.payouts(round.play.state) if round.play else ():
            if isinstance(payout, Pot):
                return "win" if number in payout.winners else "loss" if payout.winners else "draw"
        return super().result(round, number)
