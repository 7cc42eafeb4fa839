"""What follows at once from a finished round: a word to each player, and whatever their next round rests on."""

from collections.abc import Callable

from croupier.core.words import Joined, Say, Words
from croupier.house.base.assets import EVENT_CHIPS, Assets
from croupier.house.money.record import SeatRecord
from croupier.house.players.messenger import Messenger
from croupier.house.rounds.round import Round
from croupier.house.rounds.seating import Seatings
from croupier.house.rounds.statistics import Settled, Statistics, run_steps
from croupier.store.rounds import Result


class Results:
    """Tells each seat and each feature how a round went, and hands it to the statistics."""

    def __init__(self, assets: Assets, messenger: Messenger, seatings: Seatings, statistics: Statistics) -> None:
        self._assets = assets
        self._messenger = messenger
        self._seatings = seatings
        self._statistics = statistics
        self.on_settled: list[Callable[[Settled], None]] = [self._carry_over]  # for each seat
        self.on_any_settled: list[Callable[[Settled], None]] = []  # also in event chips

    def settle(self, round: Round) -> None:
        record = round.record
        if record.ending == "played" and not was_played(round):
            return
        is_void = record.ending == "void" or round.play is None
        for number, player in enumerate(round.players):
            if player is None:
                continue
            seat = record.seats[number]
            result = "void" if is_void else self._seatings.of(round).result(round, number)
            if not is_void and round.play and number in round.play.played_for and seat.staked:
                self._messenger.tell(player, Say("notice.played-for"), keep=True)
            self._messenger.tell(player, self._words(round, seat, result), keep=True)
            if not record.practice:
                self._statistics.add(settled := Settled(round, player, seat, result))
                steps = () if record.asset == EVENT_CHIPS else self.on_settled
                run_steps((*steps, *self.on_any_settled), [settled])

    def _carry_over(self, settled: Settled) -> None:
        """Keep the player's best score and the game's memory, which their next round is given."""
        round, player, _, result = settled
        if result == "void" or round.play is None:
            return
        if score := round.entry.game.score(round.play.state):
            record = player.record_of(round.record.game)
            record.high_score = max(record.high_score, score)
        self._seatings.of(round).remember(round, player, round.play)

    def _words(self, round: Round, seat: SeatRecord, result: Result) -> Words:
        assets, record, staked = self._assets, round.record, seat.staked
        paid = assets.words(record.asset, seat.paid)
        if result == "void":
            cause = Say(f"house.void.{record.void_reason}", game=round.entry.name)
            return Joined(cause, Say("house.void.refund", amount=paid)) if seat.paid else cause
        if record.practice:
            return Say(f"house.practice.{result}", game=round.entry.name)
        if record.has_pot and not staked:
            return Say(f"match.free-result.{result}", game=round.entry.name)
        if seat.things:
            prizes = [assets.words(asset, count) for asset, count in seat.things.items()] + (
                [paid] if seat.paid else []
            )
            return Say("house.result.win", game=round.entry.name, amount=Joined(*prizes, by=", "))
        if not (staked or seat.paid):
            return Say("house.result.nothing", game=round.entry.name)
        if result == "loss" and seat.paid:
            return Say("house.result.part", game=round.entry.name, amount=paid)
        amount = assets.words(record.asset, staked) if result == "loss" else paid
        return Say(f"house.result.{result}", game=round.entry.name, amount=amount)


def was_played(round: Round) -> bool:
    """Whether this was more than an arcade screen looked through. A free game was played once it has a score."""
    if round.record.transfers or round.record.has_pot:
        return True
    try:
        return round.play is not None and round.entry.game.score(round.play.state) is not None
    except Exception:
        return True  # counting the round asks again, and logs the fault
