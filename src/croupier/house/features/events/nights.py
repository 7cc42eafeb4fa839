"""Casino nights: dealing each entrant's stack of event chips, counting the stacks, and taking them back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from croupier.core.durations import MINUTE_MS
from croupier.core.refusal import Refusal
from croupier.house.base.assets import EVENT_CHIPS
from croupier.house.base.catalogue import Catalogue
from croupier.house.base.clock import Clock
from croupier.house.features.events.book import EventBook
from croupier.house.features.events.event import Event
from croupier.house.features.events.plans import games_of
from croupier.house.features.hooks import Hooks
from croupier.house.money.ledger import Ledger
from croupier.house.money.limits import Wager
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player
from croupier.house.players.updates import Updates
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round
from croupier.house.rounds.runner import Runner
from croupier.store.events import STACK
from croupier.store.ledger import Account

LAST_ROUNDS_MS = MINUTE_MS  # how long rounds may go on after the last bet


@dataclass(frozen=True)
class Nights:
    """The chips of casino nights. Event chips are one asset of the ledger, so only one night runs at a time."""

    clock: Clock
    catalogue: Catalogue
    claims: Claims
    updates: Updates
    ledger: Ledger
    places: Places
    runner: Runner
    book: EventBook

    def install(self, hooks: Hooks) -> None:
        hooks.wager_checks.append(self._check_is_on)

    async def follow(self, event: Event) -> None:
        """Bring a running night's stacks and standings up to date."""
        players = await self.book.players(event)
        for entrant in [each for each in event.entrants if each.score is None and each.player in players]:
            with suppress(Refusal):
                await self.claims.take(players[entrant.player])
                self.deal(event, {entrant.player: players[entrant.player]})
        self.deal(event, players)
        if event.state == "running":
            self._count(event, players)

    def deal(self, event: Event, players: Mapping[int, Player]) -> None:
        """Give these entrants their stacks, once. Chips that an earlier night could not take back count for nothing."""
        games = frozenset(entry.id for entry in games_of(self.catalogue, event.plan))
        for entrant in event.entrants if event.state == "running" else ():
            if (player := players.get(entrant.player)) is None:
                continue
            if entrant.score is None and self._take_back(player):
                self.ledger.transfer(Account.MINT, player, EVENT_CHIPS, event.plan.stack, STACK)
                entrant.score = event.plan.stack
                self.book.save(event)
            if entrant.score is not None:
                self._offer(player, games)

    def is_played_out(self, event: Event) -> bool:
        return self.clock.wall() >= event.ends_ms + (LAST_ROUNDS_MS if self._rounds() else 0)

    def settle(self, event: Event, players: Mapping[int, Player]) -> None:
        """Count the final stacks. A solo round ends as if its player had left: a refund would undo a bad hand."""
        for round in self._rounds():
            if not round.table and (player := round.players[0]):
                self.runner.leave(round, player, play_to_end=True)
        self._count(event, players)

    def clear(self, players: Mapping[int, Player]) -> None:
        paused = (round for player in players.values() for round in self.places.of(player).paused.values())
        for round in (*self._rounds(), *(round for round in paused if round.record.asset == EVENT_CHIPS)):
            self.runner.void(round, "cancelled")
        for player in players.values():
            self._offer(player, frozenset())
            self._take_back(player)

    def _rounds(self) -> list[Round]:
        return [round for round in self.places.rounds.values() if round.record.asset == EVENT_CHIPS and round.players]

    def _count(self, event: Event, players: Mapping[int, Player]) -> None:
        """A stake stays in its player's stack until the round has ended."""
        stacks = {id: player.balance(EVENT_CHIPS) for id, player in players.items()}
        for seat in (seat for round in self._rounds() for seat in round.record.seats if seat.player in stacks):
            stacks[seat.player] += max(0, seat.staked - seat.paid)
        for entrant in event.entrants:
            if entrant.score is not None and entrant.score != (stack := stacks.get(entrant.player, entrant.score)):
                entrant.score = stack
                self.book.save(event)

    def _take_back(self, player: Player) -> bool:
        """False if they have some that this process may not take now."""
        left = player.balance(EVENT_CHIPS)
        if left and self.claims.holds(player):
            self.ledger.transfer(player, Account.MINT, EVENT_CHIPS, left, STACK)
        return not player.balance(EVENT_CHIPS)

    def _offer(self, player: Player, games: frozenset[str]) -> None:
        if player.event_games != games:
            player.event_games, player.wallet = games, None
            self.updates.show(player)

    def _check_is_on(self, wager: Wager) -> None:
        if wager.asset != EVENT_CHIPS or not wager.opens_round:
            return
        if not any(self.clock.wall() < event.ends_ms for event in self.book.nights()):
            raise Refusal("event-no-more-bets")
