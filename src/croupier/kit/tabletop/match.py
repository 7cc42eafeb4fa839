"""A match is a table and a board that everyone sees, and a hand for each seat that only it sees."""

from collections.abc import Collection
from typing import Generic, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.game import Ms, Seat

Board = TypeVar("Board", bound=Struct)
Hand: TypeAlias = tuple[int, ...]  # cards, dice, a fleet or a pick


class Verdict(Struct, frozen=True):
    """How a match ended."""

    winners: tuple[Seat, ...]  # none is a draw
    reason: str  # the key of its text
    shares: tuple[int, ...] = ()  # each winner's weight in the pot, unless they share alike


class Table(Struct, frozen=True):
    """Whose turn it is, who has left, and the verdict: what every match has, whatever its board."""

    seats: int
    first: Seat
    movers: tuple[Seat, ...]
    moved_ms: Ms = 0  # when the board last changed
    opens_ms: Ms = 0  # when the turn clock starts, or the verdict lands
    held: bool = False  # the last change is still being shown, and nobody may move
    timed_out: tuple[Seat, ...] = ()  # whose move the clock has just played
    left: tuple[Seat, ...] = ()
    verdict: Verdict | None = None
    options: tuple[tuple[str, str], ...] = ()  # `Setup.options`; read them with `option`
    clocks: tuple[Ms, ...] = ()  # what each seat had left at `counted_ms`, if the host chose a clock
    counted_ms: Ms = 0
    flagged: tuple[Seat, ...] = ()  # whose clock ran out. They are among those who left
    at_limit: bool = False  # the time limit has passed, and the remaining turns are played for the seats

    def option(self, name: str, default: str = "") -> str:
        return dict(self.options).get(name, default)

    def still_in(self, out: Collection[Seat] = ()) -> tuple[Seat, ...]:
        """The seats that have not left, and are not `out` by the game's own rules."""
        return tuple(seat for seat in range(self.seats) if seat not in self.left and seat not in out)

    def next_seat(self, seat: Seat, out: Collection[Seat] = (), step: int = 1) -> Seat:
        """The next seat after this one that is still in. A `step` of -1 goes the other way round."""
        return min(self.still_in(out), key=lambda other: ((other - seat) * step - 1) % self.seats)


class Match(Struct, Generic[Board], frozen=True):
    """The state of a match. Its methods return the next one."""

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

    def ending(
        self, board: Board, winners: tuple[Seat, ...], reason: str, after_ms: Ms = 900, shares: tuple[int, ...] = ()
    ) -> Self:
        """End the match, once the last change has been shown. No winners is a draw."""
        match = self.then(board, after_ms=after_ms)
        return replace(match, table=replace(match.table, verdict=Verdict(winners, reason, shares)))

    def forfeited(self, winners: tuple[Seat, ...], now: Ms, reason: str = "") -> Self:
        """End the match at once, with the board as it stands. By default the reason names who went last."""
        table = self.table
        on_time = table.flagged and table.flagged[-1:] == table.left[-1:]
        verdict = Verdict(winners, reason or ("tabletop.out-of-time" if on_time else "tabletop.forfeit"))
        return replace(self, table=replace(table, movers=(), opens_ms=now, held=False, verdict=verdict))

    def without(self, seat: Seat, now: Ms, out: Collection[Seat] = (), step: int = 1) -> Self:
        """For `forfeit`: the leaver is out and the rest play on, or the last one in wins.

        A turn that was the leaver's alone passes to the next seat. If the leaver was one of several movers the others
        go on; a game that waits for them all looks at `movers` first.
        """
        table = self.table
        if len(remaining := table.still_in(out)) <= 1:
            return self.forfeited(remaining, now)
        if table.movers != (seat,):
            return self.done(seat)
        table = replace(table, movers=(table.next_seat(seat, out, step),), opens_ms=max(now, table.opens_ms))
        return replace(self, table=table, picked=None)


class MatchView(Struct, Generic[Board], frozen=True):
    """What one seat, or with None a watcher, may know of a match."""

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
