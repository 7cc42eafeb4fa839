"""One round of a game as pure steps. The house, the verifier and the tests all play through this."""

from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from croupier.core import snapshot
from croupier.core.chance import FairChance
from croupier.core.game import AnyGame, Move, Ms, Offer, Seat, Setup

# The house sends these itself; no game offers them.
LEAVE, IDLE, RESUME, JOIN = "leave", "idle", "resume", "join"
HOUSE_MOVES = (LEAVE, IDLE, RESUME, JOIN)

MOST_WAKES_IN_A_ROW = 200_000


class Entry(NamedTuple):
    at_ms: Ms
    seat: Seat
    move: str


def join_move(options: Mapping[str, str]) -> str:
    return f"{JOIN} {snapshot.dump(options).decode()}"


class Playthrough:
    """Wakes run at the very time that they were due, so the journal of moves is enough to replay a round."""

    def __init__(self, game: AnyGame, chance: FairChance, state: Any, journal: list[Entry], now: Ms = 0) -> None:
        self.game = game
        self.chance = chance
        self.state = state
        self.journal = journal
        self.now = now  # the time of the latest move or wake
        self._before_wakes: deque[tuple[Ms, Any, int, Ms]] = deque()
        self._settled_ms = now  # nothing before this can be rewound

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, chance: FairChance) -> "Playthrough":
        return cls(game, chance, game.start(setup, chance), [])

    @property
    def over(self) -> bool:
        return self.game.over(self.state)

    def wake_at(self) -> Ms | None:
        return None if self.over else self.game.wake_at(self.state)

    def advance(self, until: Ms | None) -> bool:
        """Run the wakes that are due by then, or all of them. Says whether there were any."""
        rewind_ms = self.game.traits.rewind_ms
        for count in range(MOST_WAKES_IN_A_ROW):
            due = self.wake_at()
            if due is None or (until is not None and due > until):
                return count > 0
            due = max(due, self.now)
            if rewind_ms:
                self._before_wakes.append((due, self.state, self.chance.cursor, self.now))
                while self._before_wakes[0][0] < due - rewind_ms:
                    self._settled_ms = self._before_wakes.popleft()[0]
            self.state = self.game.wake(self.state, due, self.chance)
            self.now = due
        raise RuntimeError("the game never stops waking")

    def rewind(self, seen_ms: Ms, now: Ms) -> Ms:
        """Go back to what a player saw, as far as the game allows. Returns the time reached."""
        at = min(now, max(seen_ms, now - self.game.traits.rewind_ms, self._settled_ms))
        while self._before_wakes and self._before_wakes[-1][0] > at:
            _, self.state, self.chance.cursor, self.now = self._before_wakes.pop()
        return at

    def offer(self, seat: Seat, move: str) -> Offer | None:
        for offer in self.game.offers(self.game.view(self.state, seat)):
            if offer.move == move:
                return offer
        return None

    def act(self, seat: Seat, move: str, at: Ms) -> None:
        """Play an offered move, or one of the house's. The wakes due by `at` must have run."""
        game, state, at = self.game, self.state, max(at, self.now)
        verb, _, arg = move.partition(" ")
        if verb == LEAVE:
            self.state = game.leave(state, seat, at, self.chance)
        elif verb == IDLE:
            self.state = game.idle(state, at, self.chance)
        elif verb == RESUME:
            self.state = game.resume(state, at)
        elif verb == JOIN:
            self.state = game.join(state, seat, snapshot.load(arg, dict[str, str]), at)
        else:
            self.state = game.play(state, seat, Move(verb, arg), at, self.chance)
        self.journal.append(Entry(at, seat, move))
        self.now = self._settled_ms = at
        self._before_wakes.clear()
