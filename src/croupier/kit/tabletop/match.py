"""A match is a table and a board that everyone sees, and a hand for each seat that only it sees."""

from typing import Generic, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.game import Ms, Seat

Board = TypeVar("Board", bound=Struct)
Hand: TypeAlias = tuple[int, ...]  # cards, dice, a fleet or a pick


class Verdict(Struct, frozen=True):
    winners: tuple[Seat, ...]  # none is a draw
    reason: str  # the key of its text


class Table(Struct, frozen=True):
    seats: int
    first: Seat
    movers: tuple[Seat, ...]
    moved_ms: Ms = 0  # when the board last changed
    opens_ms: Ms = 0  # when the turn clock starts, or the verdict lands
    held: bool = False  # the last change is still being shown, and nobody may move
    timed_out: tuple[Seat, ...] = ()  # whose move the clock has just played
    left: tuple[Seat, ...] = ()
    verdict: Verdict | None = None


class Match(Struct, Generic[Board], frozen=True):
    table: Table
    board: Board
    hands: tuple[Hand, ...] = ()
    picked: int | None = None  # the first half of a move that takes two presses

    def at(self, now: Ms) -> Self:
        return replace(self, table=replace(self.table, moved_ms=now, timed_out=()))

    def with_hand(self, seat: Seat, hand: Hand) -> Self:
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def then(self, board: Board, *movers: Seat, after_ms: Ms = 0) -> Self:
        """Start the next turn, once the change has been shown. With no movers, `carry_on` is called then."""
        table = replace(self.table, movers=movers, opens_ms=self.table.moved_ms + after_ms, held=after_ms > 0)
        return replace(self, table=table, board=board, picked=None)

    def done(self, seat: Seat) -> Self:
        """One of several movers has moved, and the clock runs on for the others."""
        movers = tuple(mover for mover in self.table.movers if mover != seat)
        return replace(self, table=replace(self.table, movers=movers))

    def ending(self, board: Board, winners: tuple[Seat, ...], reason: str, after_ms: Ms = 900) -> Self:
        match = self.then(board, after_ms=after_ms)
        return replace(match, table=replace(match.table, verdict=Verdict(winners, reason)))

    def forfeited(self, winners: tuple[Seat, ...], now: Ms) -> Self:
        verdict = Verdict(winners, "tabletop.forfeit")
        return replace(self, table=replace(self.table, movers=(), opens_ms=now, held=False, verdict=verdict))


class MatchView(Struct, Generic[Board], frozen=True):
    table: Table
    board: Board
    seat: Seat | None
    hand: Hand
    picked: int | None

    @property
    def to_move(self) -> bool:
        return self.seat in self.table.movers and not self.table.held

    @property
    def near(self) -> Seat:
        """The seat at the bottom of the stage. Watchers stand behind the host."""
        return self.seat or 0

    @property
    def verdict(self) -> Verdict | None:
        """The verdict, once it has landed."""
        return None if self.table.held else self.table.verdict


def leader(scores: tuple[int, ...]) -> tuple[Seat, ...]:
    """The one seat with the top score, or nobody."""
    top = max(scores)
    return (scores.index(top),) if scores.count(top) == 1 else ()
