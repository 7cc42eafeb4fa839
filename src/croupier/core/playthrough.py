"""One round of a game as pure steps. The house, the verifier and the tests all play through this."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from croupier.core import snapshot
from croupier.core.chance import FairChance
from croupier.core.game import AnyGame, Move, Ms, Offer, Seat, Setup

# The house sends these itself; no game offers them.
LEAVE, IDLE, RESUME, JOIN = "leave", "idle", "resume", "join"
HOUSE_MOVES = (LEAVE, IDLE, RESUME, JOIN)

MAX_WAKES_IN_A_ROW = 200_000


class Entry(Struct, frozen=True, array_like=True, gc=False):
    at_ms: Ms
    seat: Seat
    move: str


def join_move(options: Mapping[str, str]) -> str:
    return f"{JOIN} {snapshot.dump(options).decode()}"


class Playthrough:
    """Wakes run at the very time that they were due, so the journal of moves is enough to replay a round."""

    __slots__ = (
        "_before_wakes", "_offers", "_settled_ms", "_state", "_views", "_wake_ms", "chance", "game", "journal", "now",
        "over",
    )  # fmt: skip

    def __init__(self, game: AnyGame, chance: FairChance, state: Any, journal: list[Entry], now: Ms = 0) -> None:
        self.game = game
        self.chance = chance
        self.journal = journal
        self.now = now  # the time of the latest move or wake
        self._before_wakes: list[tuple[Ms, Any, int, Ms]] = []
        self._settled_ms = now  # nothing before this can be rewound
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
        self._views: dict[Seat | None, Any] = {}
        self._offers: dict[Seat, Sequence[Offer]] = {}

    def wake_at(self) -> Ms | None:
        return self._wake_ms

    def view(self, seat: Seat | None) -> Any:
        if (view := self._views.get(seat)) is None:
            view = self._views[seat] = self.game.view(self._state, seat)
        return view

    def offers(self, seat: Seat) -> Sequence[Offer]:
        if (offers := self._offers.get(seat)) is None:
            offers = self._offers[seat] = self.game.offers(self.view(seat))
        return offers

    def advance(self, until: Ms | None) -> bool:
        """Run the wakes that are due by then, or all of them. Says whether there were any."""
        count = 0
        while (due := self._wake_ms) is not None and (until is None or due <= until):
            if (count := count + 1) >= MAX_WAKES_IN_A_ROW:
                raise RuntimeError("the game never stops waking")
            due = max(due, self.now)
            if rewind_ms := self.game.traits.rewind_ms:
                self._before_wakes.append((due, self._state, self.chance.cursor, self.now))
                while self._before_wakes[0][0] < due - rewind_ms:
                    self._settled_ms = self._before_wakes.pop(0)[0]
            self.state = self.game.wake(self._state, due, self.chance)
            self.now = due
        return count > 0

    def rewind(self, seen_ms: Ms, now: Ms) -> Ms:
        """Go back to what a player saw, as far as the game allows. Returns the time reached."""
        at = min(now, max(seen_ms, now - self.game.traits.rewind_ms, self._settled_ms))
        while self._before_wakes and self._before_wakes[-1][0] > at:
            _, self.state, self.chance.cursor, self.now = self._before_wakes.pop()
        return at

    def offer(self, seat: Seat, move: str) -> Offer | None:
        for offer in self.offers(seat):
            if offer.move == move:
                return offer
        return None

    def act(self, seat: Seat, move: str, at: Ms) -> None:
        """Play an offered move, or one of the house's. The wakes due by `at` must have run."""
        game, state, at = self.game, self._state, max(at, self.now)
        verb, _, arg = move.partition(" ")
        if verb == LEAVE:
            state = game.leave(state, seat, at, self.chance)
        elif verb == IDLE:
            state = game.idle(state, at, self.chance)
        elif verb == RESUME:
            state = game.resume(state, at)
        elif verb == JOIN:
            state = game.join(state, seat, snapshot.load(arg, dict[str, str]), at)
        else:
            state = game.play(state, seat, Move(verb, arg), at, self.chance)
        self.journal.append(Entry(at, seat, move))
        self.state = state
        self.now = self._settled_ms = at
        self._before_wakes.clear()
