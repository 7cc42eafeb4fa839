"""Running a tournament's rounds: calling players, seating them, and taking down results."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from croupier.core.chance import FairChance
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Link, Say
from croupier.house.base.catalogue import Catalogue
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.features.events.book import EventBook
from croupier.house.features.events.event import Board, Event, Outcome
from croupier.house.features.events.news import News
from croupier.house.features.events.pairing import next_round
from croupier.house.features.events.settings import EventSettings
from croupier.house.features.hooks import Hooks
from croupier.house.money.limits import Wager
from croupier.house.players.accounts import Accounts
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player
from croupier.house.players.ratings import rating_of
from croupier.house.rounds.places import Places
from croupier.house.rounds.statistics import Settled
from croupier.house.seating.match.match import Match
from croupier.house.seating.match.opening import MatchOpening
from croupier.store import events
from croupier.store.database import Database

DRAWS_BEFORE_LOT = 3
UNDECIDABLE = ("error", "too-long")  # a match that is called off for these counts as drawn, or it could recur for ever


@dataclass(frozen=True)
class Tournaments:
    config: CurrentConfig
    clock: Clock
    database: Database
    catalogue: Catalogue
    accounts: Accounts
    claims: Claims
    places: Places
    opening: MatchOpening
    book: EventBook
    news: News

    def install(self, hooks: Hooks) -> None:
        hooks.on_settled.append(self._settled)
        hooks.wager_checks.append(self._check_not_called)

    @property
    def settings(self) -> EventSettings:
        return self.config.of(EventSettings)

    def begin(self, event: Event, players: Mapping[int, Player]) -> None:
        event.entrants.sort(key=lambda each: -rating_of(players[each.player], event.plan.game).mean)
        self.pair(event, players)

    def pair(self, event: Event, players: Mapping[int, Player]) -> bool:
        """Call the next round, and say whether there is one."""
        if not (boards := next_round(event)):
            return False
        event.rounds.append(boards)
        for board in boards:
            if board.outcome:
                self._tell(board.players, Say("event.bye", name=event.name, number=len(event.rounds)))
                continue
            self._call(board)
            names = Joined(*(players[id].name for id in board.players), by=" – ")
            seconds = -(-self.settings.round_pause // 1000)
            warning = Say("event.called", name=event.name, number=len(event.rounds), names=names, seconds=seconds)
            self._tell(board.players, warning)
        self.book.save(event)
        return True

    async def take_up(self, event: Event) -> None:
        """Go on after a restart. A match that was settled meanwhile counts, and any other is played again."""
        for board in event.boards:
            if board.match:
                results = {id: await events.read_result(self.database, id, board.match) for id in board.contenders}
                self._take_down(event, board, results)
        self.call_again(event)

    def call_again(self, event: Event) -> None:
        """Give the players their whole time to come, after the house has been away."""
        for board in event.boards:
            self._call(board)

    async def seat_those_due(self, event: Event, players: Mapping[int, Player]) -> None:
        for board in event.boards:
            if not board.match and board.due_ms <= self.clock.wall():
                held = [players[id] for id in board.contenders if await self._can_claim(players[id])]
                with suppress(Refusal):
                    async with self.claims.holding(*held):
                        if event.state == "running":
                            self._seat(event, board, players)

    async def _can_claim(self, player: Player) -> bool:
        """False for one who is away, or busy in another process."""
        with suppress(Refusal):
            if player.is_present(self.clock.now()):
                await self.claims.take(player)
                return True
        return False

    def _seat(self, event: Event, board: Board, players: Mapping[int, Player]) -> None:
        waited_ms, expected = self.clock.wall() - board.due_ms, [players[id] for id in board.contenders]
        away = [each for each in expected if not each.is_present(self.clock.now())]
        busy = [each for each in expected if each not in away and not self._is_free(each)]
        if (away and waited_ms < self.settings.walkover) or (busy and waited_ms < self.settings.time_to_finish):
            self._say_who_is_awaited(event, board, away, busy)
            return
        board.absent += [each.id for each in (*away, *busy)]
        self.news.tell((*away, *busy), Say("event.forfeited", name=event.name), keep=True)
        entry, ready = self.catalogue[event.plan.game], [players[id] for id in board.contenders]
        if len(ready) in entry.game.seat_counts() and len(ready) > 1:
            self.opening.arrange(entry, ready, event.plan.options, partial(_note_match, board))
        else:
            self._decide(event, board, "walkover", board.contenders)
        self.book.save(event)

    def _is_free(self, player: Player) -> bool:
        return self.claims.holds(player) and not self.places.of(player).is_busy

    def _say_who_is_awaited(self, event: Event, board: Board, away: Sequence[Player], busy: Sequence[Player]) -> None:
        if not board.is_overdue:
            board.is_overdue = True
            names = Joined(*(each.name for each in (*away, *busy)), by=", ")
            seconds = (self.settings.time_to_finish if busy else self.settings.walkover) // 1000
            waiting = [id for id in board.contenders if id not in [each.id for each in busy]]
            self._tell(waiting, Say("event.waiting", name=event.name, names=names, seconds=seconds))
            self.news.tell(busy, Say("event.finish", name=event.name, seconds=seconds))

    def _check_not_called(self, wager: Wager) -> None:
        """Someone whose board waits for them may finish their round, and start no other."""
        for event in self.book.live.values() if wager.opens_round else ():
            for board in event.boards:
                if board.is_overdue and wager.player.id in board.contenders and self._others_are_here(board):
                    raise Refusal("event-called", name=event.name)

    def _others_are_here(self, board: Board) -> bool:
        players = (self.accounts.loaded.get(id) for id in board.contenders)
        return not board.match and all(each and each.is_present(self.clock.now()) for each in players)

    def _settled(self, settled: Settled) -> None:
        """A result is taken down with the match's last seat, and so commits with it."""
        round, matches = settled.round, self.opening.matches
        match = matches.of_round(round) if self.book.live and settled.player is round.players[-1] else None
        if match is None or not match.is_arranged:
            return
        for event in list(self.book.live.values()):
            for board in (board for board in event.boards if board.match == round.record.id):
                if settled.result != "void":
                    results: dict[int, str] = {id: matches.result(round, seat) for id, seat in round.seats.items()}
                else:
                    results = dict.fromkeys(round.seats, "draw" if round.record.void_reason in UNDECIDABLE else "void")
                if match.called_off_by:
                    board.absent.append(match.called_off_by.id)
                self._take_down(event, board, results)
                self.book.save(event)

    def _take_down(self, event: Event, board: Board, results: Mapping[int, str]) -> None:
        board.match = 0
        winners = [id for id, result in results.items() if result == "win"]
        if "void" in results.values():
            self._call(board)
        elif 0 < len(winners) < len(results):
            self._decide(event, board, "won", winners)
        elif event.plan.format == "swiss":
            self._decide(event, board, "drawn", [])
        else:
            board.draws += 1
            if board.draws < DRAWS_BEFORE_LOT:
                self._call(board)
                self._tell(board.contenders, Say("event.replay", name=event.name))
            else:
                lot = FairChance(event.seed, f"{len(event.rounds)}-{event.rounds[-1].index(board) + 1}")
                self._decide(event, board, "lot", [lot.choice(board.contenders)])

    def _decide(self, event: Event, board: Board, outcome: Outcome, winners: list[int]) -> None:
        board.outcome, board.winners = outcome, winners
        if outcome == "lot":
            self._tell(board.contenders, Say("event.lot", name=event.name))
        if outcome == "walkover":
            self._tell(winners, Say("event.walkover", name=event.name))
        if event.plan.format == "knockout":
            show = Link(Say("event.show"), f"/event show {event.name}")
            out = [id for id in board.contenders if id not in winners]
            self._tell(out, Joined(Say("event.out", name=event.name), show))

    def _call(self, board: Board) -> None:
        board.due_ms, board.is_overdue = self.clock.wall() + self.settings.round_pause, False

    def _tell(self, ids: Sequence[int], words: Say | Joined) -> None:
        self.news.tell(filter(None, map(self.accounts.loaded.get, ids)), words)


def _note_match(board: Board, match: Match) -> None:
    board.match = match.round.record.id
