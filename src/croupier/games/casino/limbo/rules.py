from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Times
from croupier.core.memo import remembered
from croupier.core.options import Number, Option
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Multiple, Percent, Say, Words
from croupier.games.casino.limbo import art, board
from croupier.games.casino.limbo.roll import USUAL_TARGETS, Roll, RollView
from croupier.games.casino.limbo.settings import LimboSettings
from croupier.kit.crash.heights import DRAWS, LOWEST, crash_point, times

HIGHEST_RESULT = 10**8


@remembered
def _height(multiple: str) -> int:
    return int(Fraction(multiple) * 100)


class Limbo(Game[LimboSettings, Roll, RollView]):
    """A typed target rolls at once. Without one, it is picked on the board, which starts at the last."""

    state_type = Roll

    @cached_property
    def _top(self) -> int:
        return self.config.top

    def options(self) -> Sequence[Option]:
        low, high, usual = Fraction(LOWEST, 100), self.config.max_target, self.config.default_target
        return (Number("target", Say("limbo.target"), low, high, usual, 2, True, multiple=True, prefilled=True),)

    def top_multiple(self, setup: Setup) -> Fraction:
        roll = self._waiting(setup)
        return Fraction(roll.target if "target" in setup.options else max([roll.target, *roll.choices]), 100)

    def auto_moves(self, setup: Setup) -> Sequence[str] | None:
        return () if "target" in setup.options else None

    def pays(self) -> Sequence[Fact]:
        heights = [*(height for height in USUAL_TARGETS if height < self.config.top), self.config.top]
        return [
            Fact(Say("limbo.reaches", multiple=times(each)), Percent(self.config.rtp / each, 3)) for each in heights
        ]

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"low": times(LOWEST), "top": Multiple(self.config.max_target), "rtp": Percent(self.config.rtp / 100)}

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def start(self, setup: Setup, chance: Chance) -> Roll:
        roll = self._waiting(setup)
        return self._rolled(roll, 0, chance) if "target" in setup.options else roll

    def play(self, state: Roll, seat: Seat, move: Move, now: Ms, chance: Chance) -> Roll:
        if move.verb == "target":
            return replace(state, target=_height(move.arg))
        return self._rolled(state, now, chance)

    def selection(self, stored: Roll, selected: Roll, seat: Seat) -> Sequence[str]:
        return () if selected.target == stored.target else (board.target_move(selected.target),)

    def wake_at(self, state: Roll) -> Ms | None:
        return state.began_ms + self.config.roll if state.phase == "rolling" else None

    def wake(self, state: Roll, now: Ms, chance: Chance) -> Roll:
        return replace(state, phase="paid")

    def leave(self, state: Roll, seat: Seat, now: Ms, chance: Chance) -> Roll:
        return replace(state, phase="refunded") if state.phase == "waiting" else state

    def idle(self, state: Roll, now: Ms, chance: Chance) -> Roll:
        return self._rolled(state, now, chance) if state.phase == "waiting" else state

    def over(self, state: Roll) -> bool:
        return state.phase in ("paid", "refunded")

    def payouts(self, state: Roll) -> Sequence[Payout]:
        if state.phase == "refunded":
            return (Times(0, Fraction(1)),)
        return (Times(0, Fraction(state.target, 100)),) if state.phase == "paid" and state.wins else ()

    def view(self, state: Roll, seat: Seat | None) -> RollView:
        return RollView(state, seat is not None)

    def secrets(self, state: Roll, seat: Seat | None) -> Sequence[str]:
        return ()  # the result is drawn after the last choice

    def offers(self, view: RollView) -> Sequence[Offer]:
        if not view.seated or view.roll.phase != "waiting":
            return ()
        return (Offer("roll"), *(Offer(board.target_move(each), selects=True) for each in view.roll.choices))

    def draw(self, view: RollView) -> Scene:
        return board.draw(view.roll, self.config)

    def memory(self, state: Roll) -> list[list[int]]:
        return [list(each) for each in state.results]

    def _waiting(self, setup: Setup) -> Roll:
        highest = self._top if setup.cap is None else max(LOWEST, min(self._top, int(setup.cap * 100)))
        recent = tuple((result, target) for result, target in setup.memory or ())
        if "target" in setup.options:
            target = _height(setup.options["target"])
        else:
            target = min(highest, recent[0][1] if recent else int(self.config.default_target * 100))
        return Roll(target, highest, recent)

    def _rolled(self, roll: Roll, now: Ms, chance: Chance) -> Roll:
        result = crash_point(self.config.rtp, chance.below(DRAWS), HIGHEST_RESULT)
        return replace(roll, phase="rolling", result=result, began_ms=now)
