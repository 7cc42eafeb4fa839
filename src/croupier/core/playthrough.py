"""One round of a game as pure steps. The house, the verifier and the tests all play through this."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from croupier.core import snapshot
from croupier.core.chance import Chance, FairChance
from croupier.core.game import AnyGame, Move, Ms, Offer, Range, Seat, Setup
from croupier.core.scene import Scene

# The house sends these itself; no game offers them.
LEAVE, IDLE, RESUME, JOIN, TIME_LIMIT = "leave", "idle", "resume", "join", "time-limit"
LATE = "late"  # `late 80`: the next move was pressed 80 ms before it arrived
HOUSE_MOVES = frozenset((LEAVE, IDLE, RESUME, JOIN, TIME_LIMIT, LATE))

MAX_WAKES_IN_A_ROW = 200_000
WHOLE_NUMBER = re.compile("0|[1-9][0-9]{0,17}")


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One move in a round's journal."""

    at_ms: Ms
    seat: Seat
    move: str


class Selection(NamedTuple):
    """What a seat has picked and not yet played: the selecting moves, and the state that they lead to."""

    moves: Sequence[str]
    state: Any


class Sight(Struct, gc=False):
    """One seat's view of one state, and what has been made of it so far."""

    view: Any
    offers: Sequence[Offer] | None = None
    scene: Scene | None = None  # for whoever draws the view


class Standing(Struct, frozen=True, gc=False):
    """All that a wake changes, in a game that does not rewind."""

    state: Any
    over: bool
    wake_ms: Ms | None
    sights: dict[Seat | None, Sight]
    cursor: int
    now: Ms
    played_for: tuple[Seat, ...]


class NoChance(Chance):
    """The chance that refuses every draw. A selecting move is given it, since it can be taken back."""

    def below(self, n: int) -> int:
        raise RuntimeError("a move that only selects may not draw")


NO_CHANCE = NoChance()
NO_SELECTIONS: Mapping[Seat, Selection] = {}


def join_move(options: Mapping[str, str]) -> str:
    return f"{JOIN} {snapshot.dump(options).decode()}"


class Playthrough:
    """A round's state, journal and chance, and the steps that change them.

    Wakes run at the very time that they were due, so the journal of moves is enough to replay a round.
    """

    __slots__ = (
        "_before_wakes", "_selections", "_settled_ms", "_sights", "_state", "_wake_ms", "_woken", "chance", "game",
        "journal", "now", "over", "played_for",
    )  # fmt: skip

    def __init__(self, game: AnyGame, chance: FairChance, state: Any, journal: list[Entry], now: Ms = 0) -> None:
        self.game = game
        self.chance = chance
        self.journal = journal
        self.now = now  # the time of the latest move or wake
        self.played_for: tuple[Seat, ...] = ()  # whose latest move was made for them. A restart forgets it
        self._before_wakes: tuple[tuple[Ms, Any, int, Ms], ...] = ()
        self._settled_ms = now  # nothing before this can be rewound
        self._selections = NO_SELECTIONS  # replaced, and never changed
        self.state = state

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, chance: FairChance) -> "Playthrough":
        return cls(game, chance, game.start(setup, chance), [])

    @property
    def state(self) -> Any:
        return self._state

    @state.setter
    def state(self, state: Any) -> None:
        """A game is pure, so each question about a state is put to it only once."""
        self._state = state
        self.over = self.game.over(state)
        self._wake_ms = None if self.over else self.game.wake_at(state)
        self._sights: dict[Seat | None, Sight] = {}
        self._woken: Standing | None = None  # what the next wake leads to, if it has been tried
        if self._selections:
            self._select_again()

    def state_for(self, seat: Seat | None) -> Any:
        """The state with that seat's selection laid over it."""
        return self._selections[seat].state if seat is not None and seat in self._selections else self._state

    def wake_at(self) -> Ms | None:
        return self._wake_ms

    def sight(self, seat: Seat | None) -> Sight:
        if (sight := self._sights.get(seat)) is None:
            state = self.state_for(seat) if self._selections else self._state
            sight = self._sights[seat] = Sight(self.game.view(state, seat))
        return sight

    def view(self, seat: Seat | None) -> Any:
        return self.sight(seat).view

    def offers(self, seat: Seat) -> Sequence[Offer]:
        sight = self._sights.get(seat) or self.sight(seat)
        if sight.offers is None:
            sight.offers = self.game.offers(sight.view)
        return sight.offers

    def forget_sights(self) -> None:
        self._sights.clear()

    def ranges(self, seat: Seat) -> Sequence[Range]:
        return self.game.ranges(self.view(seat))

    def advance(self, until: Ms | None) -> bool:
        """Run the wakes that are due by then, or all of them. Says whether there were any."""
        count = 0
        while (due := self._wake_ms) is not None and (until is None or due <= until):
            if (count := count + 1) >= MAX_WAKES_IN_A_ROW:
                raise RuntimeError("the game never stops waking")
            self._wake(due)
        return count > 0

    def wake_if(self, is_wanted: Callable[[], bool]) -> bool:
        """Run the next wake, and take it back unless `is_wanted` then holds. Says whether it stands."""
        if self._wake_ms is None or self._selections or self.game.traits.rewind_ms:
            return False
        before = self._standing()
        self._wake(self._wake_ms)
        if is_wanted():
            return True
        woken = self._standing()
        self._stand_at(before)
        self._woken = woken
        return False

    def _wake(self, due: Ms) -> None:
        if self._woken and not self._selections:
            self._stand_at(self._woken)
            return
        due = max(due, self.now)
        if rewind_ms := self.game.traits.rewind_ms:
            self._before_wakes += ((due, self._state, self.chance.cursor, self.now),)
            while self._before_wakes[0][0] < due - rewind_ms:
                self._settled_ms, self._before_wakes = self._before_wakes[0][0], self._before_wakes[1:]
        elif (seat := self.game.overdue(self._state)) is not None and seat not in self.played_for:
            self.played_for += (seat,)
        self.state = self.game.wake(self._state, due, self.chance)
        self.now = due

    def _standing(self) -> Standing:
        cursor = self.chance.cursor
        return Standing(self._state, self.over, self._wake_ms, self._sights, cursor, self.now, self.played_for)

    def _stand_at(self, standing: Standing) -> None:
        self._state, self.over, self._wake_ms, self._sights, self.chance.cursor, self.now, self.played_for = astuple(
            standing
        )
        self._woken = None

    def rewind(self, seen_ms: Ms, now: Ms) -> Ms:
        """Go back to what a player saw, as far as the game allows. Returns the time reached."""
        at = min(now, max(seen_ms, now - self.game.traits.rewind_ms, self._settled_ms))
        while self._before_wakes and self._before_wakes[-1][0] > at:
            _, self.state, self.chance.cursor, self.now = self._before_wakes[-1]
            self._before_wakes = self._before_wakes[:-1]
        return at

    def offer(self, seat: Seat, move: str) -> Offer | None:
        """The offer that makes this move legal for the seat, or None."""
        for offer in self.offers(seat):
            if offer.move == move:
                return offer
        verb, _, arg = move.partition(" ")
        in_range = WHOLE_NUMBER.fullmatch(arg) and any(
            each.verb == verb and each.low <= int(arg) <= each.high for each in self.ranges(seat)
        )
        return Offer(move) if in_range else None

    def select(self, seat: Seat, move: str, at: Ms) -> None:
        """Play an offer that `selects`. Only that seat's view changes, and the journal does not."""
        selected = self._selected(self.state_for(seat), seat, move, at)
        self._set_selection(seat, Selection(self.game.selection(self._state, selected, seat), selected))

    def keep_selection(self, seat: Seat, at: Ms) -> bool:
        """Journal what the seat has selected, and say whether there was anything."""
        selection = self._selections.get(seat)
        self._set_selection(seat, None)
        for move in selection.moves if selection else ():
            if self.offer(seat, move) is None:
                raise RuntimeError(f"the selection holds {move!r}, which is not on offer")
            self.act(seat, move, at)
        return selection is not None

    def act(self, seat: Seat, move: str, at: Ms) -> None:
        """Play an offered move, or one of the house's. The wakes due by `at` must have run."""
        if self._selections:
            self.keep_selection(seat, at)
        game, state, at = self.game, self._state, max(at, self.now)
        verb, _, arg = move.partition(" ")
        if verb not in HOUSE_MOVES:
            state = game.play(state, seat, Move(verb, arg, game.traits.late_ms and self._late_ms()), at, self.chance)
        elif verb == LEAVE:
            state = game.leave(state, seat, at, self.chance)
        elif verb == IDLE:
            state = game.idle(state, at, self.chance)
        elif verb == RESUME:
            state = game.resume(state, at)
        elif verb == TIME_LIMIT:
            state = game.play_out(state, at)
        elif verb == JOIN:
            state = game.join(state, seat, snapshot.load(arg, dict[str, str]), at)
        if self.played_for or verb == IDLE:
            self.played_for = (*(each for each in self.played_for if each != seat), *[seat] * (verb == IDLE))
        self.journal.append(Entry(at, seat, move))
        self.state = state
        self.now = self._settled_ms = at
        self._before_wakes = ()

    def note_lateness(self, seat: Seat, seen_ms: Ms, now: Ms) -> None:
        """Journal how long ago the seat's coming move was pressed, as far as the game allows for that."""
        if (late_ms := min(now - seen_ms, self.game.traits.late_ms)) > 0:
            self.act(seat, f"{LATE} {late_ms}", now)

    def _late_ms(self) -> Ms:
        if not self.journal:
            return 0
        verb, _, arg = self.journal[-1].move.partition(" ")
        return min(int(arg), self.game.traits.late_ms) if verb == LATE and WHOLE_NUMBER.fullmatch(arg) else 0

    def _set_selection(self, seat: Seat, selection: Selection | None) -> None:
        self._selections = selections = dict(self._selections)
        if selection:
            selections[seat] = selection
        else:
            selections.pop(seat, None)
        self._sights.pop(seat, None)

    def _selected(self, state: Any, seat: Seat, move: str, at: Ms) -> Any:
        verb, _, arg = move.partition(" ")
        return self.game.play(state, seat, Move(verb, arg), max(at, self.now), NO_CHANCE)

    def _select_again(self) -> None:
        """Lay each selection over a new state. One that is no longer on offer is dropped."""
        game = self.game
        for seat, selection in self._selections.items():
            state = self._state
            for move in selection.moves:
                if self.over or Offer(move, selects=True) not in game.offers(game.view(state, seat)):
                    self._set_selection(seat, None)
                    break
                state = self._selected(state, seat, move, self.now)
            else:
                self._set_selection(seat, Selection(selection.moves, state))
