"""The part of the game contract that is the same for every match."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Pot, Seat, Setup, Traits
from croupier.core.scene import Scene
from croupier.core.words import Words
from croupier.kit.tabletop.match import Board, Match, MatchView, Table
from croupier.kit.tabletop.scenery import framed
from croupier.kit.tabletop.settings import MatchSettings

Config = TypeVar("Config", bound=MatchSettings)

PICK = "pick"  # `pick N` sets `picked`, and leaves the board and the clock alone


class MatchGame(Game[Config, Match[Board], MatchView[Board]]):
    """A game gives `state_type`, `begin`, `legal`, `apply`, `picture` and `art`."""

    traits = Traits(restart="void")

    @abstractmethod
    def begin(self, table: Table, chance: Chance) -> Match[Board]:
        """Set up the board. `table.first` has been drawn, and is to move."""

    @abstractmethod
    def legal(self, view: MatchView[Board]) -> Sequence[str]:
        """The moves of a seat whose turn it is."""

    @abstractmethod
    def apply(self, match: Match[Board], seat: Seat, move: Move, chance: Chance) -> Match[Board]: ...

    @abstractmethod
    def picture(self, view: MatchView[Board]) -> Scene:
        """The board during play. Whose turn it is, the clock and the verdict are added to it."""

    def automatic(self, view: MatchView[Board], chance: Chance) -> str:
        """The move that is played when a turn runs out."""
        return chance.choice(self.legal(view))

    def carry_on(self, match: Match[Board], chance: Chance) -> Match[Board]:
        """Go on after a pause that named no movers."""
        raise NotImplementedError

    def forfeit(self, match: Match[Board], seat: Seat, now: Ms, chance: Chance) -> Match[Board]:
        """With two seats, the other wins."""
        return match.forfeited((1 - seat,), now)

    def turn_ms(self, board: Board | None = None) -> Ms:
        return int(getattr(self.config, "turn_time"))  # noqa: B009 - not every game names its clock so

    def seat_counts(self) -> Sequence[int]:
        return tuple(range(2, self.config.players + 1))

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"seconds": self.turn_ms() // 1000}

    def start(self, setup: Setup, chance: Chance) -> Match[Board]:
        first = chance.below(setup.seats)
        return self.begin(Table(setup.seats, first, (first,)), chance)

    def play(self, state: Match[Board], seat: Seat, move: Move, now: Ms, chance: Chance) -> Match[Board]:
        if move.verb == PICK:
            return replace(state, picked=move.number)
        return self.apply(state.at(now), seat, move, chance)

    def wake_at(self, state: Match[Board]) -> Ms | None:
        if self.over(state):
            return None
        return state.table.opens_ms + (0 if state.table.held else self.turn_ms(state.board))

    def wake(self, state: Match[Board], now: Ms, chance: Chance) -> Match[Board]:
        table = state.table
        if table.held and (table.movers or table.verdict):
            return replace(state, table=replace(table, held=False))
        if table.held:
            return self.carry_on(state.at(now), chance)
        for seat in table.movers:
            verb, _, arg = self.automatic(self.view(state, seat), chance).partition(" ")
            state = self.apply(state.at(now), seat, Move(verb, arg), chance)
        return replace(state, table=replace(state.table, timed_out=table.movers))

    def leave(self, state: Match[Board], seat: Seat, now: Ms, chance: Chance) -> Match[Board]:
        if state.table.verdict or seat in state.table.left:
            return state
        gone = replace(state, table=replace(state.table, left=(*state.table.left, seat)))
        return self.forfeit(gone, seat, now, chance)

    def over(self, state: Match[Board]) -> bool:
        return state.table.verdict is not None and not state.table.held

    def payouts(self, state: Match[Board]) -> Sequence[Payout]:
        verdict = state.table.verdict
        return (Pot(verdict.winners),) if verdict and not state.table.held else ()

    def view(self, state: Match[Board], seat: Seat | None) -> MatchView[Board]:
        hand = state.hands[seat] if state.hands and seat is not None else ()
        return MatchView(state.table, state.board, seat, hand, state.picked if seat in state.table.movers else None)

    def secrets(self, state: Match[Board], seat: Seat | None) -> Sequence[str | tuple[str, int]]:
        hands = [("hands", other) for other in range(len(state.hands)) if other != seat]
        return hands if seat in state.table.movers else [*hands, "picked"]

    def offers(self, view: MatchView[Board]) -> Sequence[Offer]:
        return [Offer(move) for move in self.legal(view)] if view.to_move else ()

    def draw(self, view: MatchView[Board]) -> Scene:
        return framed(self.picture(view), view, self.turn_ms(view.board), self.config.sounds)
