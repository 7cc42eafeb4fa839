"""Keeping the scores of arcade contests."""

from dataclasses import dataclass

from croupier.core.words import Figure, Say
from croupier.house.base.clock import Clock, first_id_at
from croupier.house.features.events.book import EventBook
from croupier.house.features.events.event import Event
from croupier.house.features.events.news import News
from croupier.house.features.events.standings import places, ranking
from croupier.house.features.hooks import Hooks
from croupier.house.rounds.places import Places
from croupier.house.rounds.statistics import Settled


@dataclass(frozen=True)
class ScoreContests:
    """Keeps each entrant's best score. A round counts if its first move and its end come while the contest runs."""

    clock: Clock
    book: EventBook
    news: News
    places: Places

    def install(self, hooks: Hooks) -> None:
        hooks.on_settled.append(self._count)

    def begin(self, event: Event) -> None:
        rounds = (round.record for round in self.places.rounds.values() if round.entry.id == event.plan.game)
        event.unplayed = [record.id for record in rounds if not record.journal]

    def _count(self, settled: Settled) -> None:
        round, player, _, result = settled
        for event in list(self.book.live.values()):
            is_on = event.plan.format == "score" and self.clock.wall() < event.ends_ms
            entrant = event.entrant(player.id) if is_on and event.plan.game == round.entry.id else None
            is_early = round.record.id < first_id_at(event.starts_ms) and round.record.id not in event.unplayed
            if not entrant or not round.play or result == "void" or is_early:
                continue
            if (score := round.entry.game.score(round.play.state) or 0) > (entrant.score or 0):
                entrant.score = score
                self.book.save(event)
                place = places(ranking(event))[player.id]
                self.news.tell([player], Say("event.scored", name=event.name, score=Figure(score), place=place))
