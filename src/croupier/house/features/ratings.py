"""Ratings for tabletop games, by the Plackett-Luce model of `openskill`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from msgspec import Struct
from openskill.models import PlackettLuce

from croupier.core.durations import DAY_MS
from croupier.core.words import Say
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.features.hooks import Hooks
from croupier.house.players.messenger import Messenger
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.players.ratings import FIRST_DOUBT, FIRST_RATING, Rating, rating_note, rating_of
from croupier.house.rounds.round import Round
from croupier.house.rounds.seating import Seatings
from croupier.house.rounds.statistics import Settled
from croupier.house.rounds.thrown import is_thrown
from croupier.store import leaders

MODEL = PlackettLuce(mu=FIRST_RATING, sigma=FIRST_DOUBT, beta=FIRST_DOUBT / 2, tau=FIRST_DOUBT / 50)


class Meetings(Struct, frozen=True):
    """How many rated matches a player has had on one day, by game and rival."""

    day: int = 0
    counts: dict[str, int] = {}


MEETINGS = Note("meetings", Meetings, Meetings())


@dataclass(frozen=True)
class Ratings:
    config: CurrentConfig
    clock: Clock
    committer: Committer
    notes: PlayerNotes
    messenger: Messenger
    seatings: Seatings

    def install(self, hooks: Hooks) -> None:
        hooks.on_settled.append(self._settled)

    def _settled(self, settled: Settled) -> None:
        """A match is rated once, with its last seat. Practice is never settled here."""
        round = settled.round
        if not round.record.has_pot or settled.result == "void" or settled.player is not round.players[-1]:
            return
        players, game = [player for player in round.players if player], round.entry.id
        if is_thrown(round):
            why = Say("match.rating.thrown")
        elif all(self._has_met_enough(one, other, game) for one, other in combinations(players, 2)):
            why = Say("match.rating.repeated")
        else:
            self._rate(round, players)
            return
        for player in players:
            self.messenger.tell(player, why)

    def _rate(self, round: Round, players: Sequence[Player]) -> None:
        game, seating = round.entry.id, self.seatings.of(round)
        before = [rating_of(player, game) for player in players]
        # The winners come first, and one who left comes behind those who stayed and lost.
        ranks = [
            0.0 if seating.result(round, number) != "loss" else 2.0 if seat.left else 1.0
            for number, seat in enumerate(round.record.seats)
        ]
        rated = MODEL.rate([[MODEL.rating(each.mean, each.doubt)] for each in before], ranks=ranks)
        for player, old, (estimate,) in zip(players, before, rated, strict=True):
            new = Rating(estimate.mu, estimate.sigma, old.matches + 1)
            self.notes.set(player, rating_note(game), new)
            self._count_meetings(player, players, game)
            leaders.write_rating(self.committer.batch, game, player.id, new.points, new.matches)
            change = f"{new.points - old.points:+}"
            self.messenger.tell(
                player, Say("match.rating.changed", game=round.entry.name, rating=str(new), change=change), keep=True
            )

    def _today(self, player: Player) -> Meetings:
        meetings, day = MEETINGS.of(player), self.clock.wall() // DAY_MS
        return meetings if meetings.day == day else Meetings(day)

    def _has_met_enough(self, one: Player, other: Player, game: str) -> bool:
        return self._today(one).counts.get(f"{game} {other.id}", 0) >= self.config.settings.matches.rated_a_day

    def _count_meetings(self, player: Player, players: Sequence[Player], game: str) -> None:
        today, keys = self._today(player), [f"{game} {other.id}" for other in players if other is not player]
        counts = today.counts | {key: today.counts.get(key, 0) + 1 for key in keys}
        self.notes.set(player, MEETINGS, Meetings(today.day, counts))
