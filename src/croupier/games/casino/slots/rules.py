from bisect import bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Times
from croupier.core.memo import remembered
from croupier.core.scene import Art, Fact, Scene
from croupier.games.casino.slots import art, board
from croupier.games.casino.slots.payline import BLANK, Payline
from croupier.games.casino.slots.pull import Pull, PullView
from croupier.games.casino.slots.settings import SlotsSettings
from croupier.kit.reels import SETTLE_MS

SPIN = (Offer("spin"),)


class Slots(Game[SlotsSettings, Pull, PullView]):
    state_type = Pull

    @cached_property
    def payline(self) -> Payline:
        return _payline(self.config)

    @cached_property
    def _art_names(self) -> dict[int, str]:
        return art.names(self.config)

    @cached_property
    def _top(self) -> Fraction:
        return max(self.payline.chances())

    def top_multiple(self, setup: Setup) -> Fraction:
        return self._top

    def pays(self) -> Sequence[Fact]:
        return board.pay_table(self.config)

    def warnings(self) -> Sequence[str]:
        rtp = 100 * sum(pay * chance for pay, chance in self.payline.chances().items())
        short = self.config.rtp - rtp > Fraction(1, 1000)
        return [f"the pays are too low for rtp: even with no blanks the return is {float(rtp):.2f}%"] if short else []

    def art(self) -> Mapping[str, Art]:
        return art.pictures(self.config)

    def auto_moves(self, setup: Setup) -> Sequence[str]:
        return ("spin",)

    def start(self, setup: Setup, chance: Chance) -> Pull:
        count, last = len(self.config.symbols), setup.memory or ()
        if len(last) == self.config.reels and all(symbol < count for column in last for symbol in column):
            return Pull(tuple(map(tuple, last)))
        return Pull(tuple(tuple((3 * row + 2 * reel) % count for row in range(3)) for reel in range(self.config.reels)))

    def play(self, state: Pull, seat: Seat, move: Move, now: Ms, chance: Chance) -> Pull:
        weights = [self.payline.blank_weight, *self.payline.weights]  # from BLANK up
        line = [chance.weighted(weights) + BLANK for _ in state.columns]
        columns = tuple((_neighbour(weights, chance), symbol, _neighbour(weights, chance)) for symbol in line)
        return Pull(columns, state.columns, "spinning", now)

    def wake_at(self, state: Pull) -> Ms | None:
        if state.phase == "spinning":
            return state.since_ms + self.payline.stop_times(state.line)[-1] + SETTLE_MS
        return self.config.auto_spin if state.phase == "ready" else None

    def overdue(self, state: Pull) -> Seat | None:
        return 0 if state.phase == "ready" else None

    def wake(self, state: Pull, now: Ms, chance: Chance) -> Pull:
        if state.phase == "ready":
            return self.play(state, 0, Move("spin"), now, chance)
        return replace(state, phase="over", since_ms=now)

    def leave(self, state: Pull, seat: Seat, now: Ms, chance: Chance) -> Pull:
        return replace(state, phase="refunded", since_ms=now) if state.phase == "ready" else state

    def idle_ms(self) -> None:
        return None

    def over(self, state: Pull) -> bool:
        return state.phase in ("over", "refunded")

    def payouts(self, state: Pull) -> Sequence[Payout]:
        if state.phase == "refunded":
            return (Times(0, Fraction(1)),)
        pay = self.payline.best(state.line).pay if state.phase == "over" else None
        return (Times(0, pay),) if pay else ()

    def view(self, state: Pull, seat: Seat | None) -> PullView:
        return PullView(seat is not None and state.phase == "ready", state)

    def secrets(self, state: Pull, seat: Seat | None) -> Sequence[str]:
        return ()  # the result is drawn after the last choice

    def offers(self, view: PullView) -> Sequence[Offer]:
        return SPIN if view.playing else ()

    def draw(self, view: PullView) -> Scene:
        return board.draw(view.pull, self.payline, self._art_names, view.playing)

    def memory(self, state: Pull) -> list[list[int]]:
        return [list(column) for column in state.columns]


@remembered  # the check of the config has searched for the blanks already, so the first bet need not
def _payline(config: SlotsSettings) -> Payline:
    return Payline(config)


def _neighbour(weights: Sequence[int], chance: Chance) -> int:
    """A symbol above or below the line. It is as likely there as on the line, so near misses are honest."""
    point = chance.cosmetic(sum(weights))
    return bisect_right(list(accumulate(weights)), point) + BLANK
