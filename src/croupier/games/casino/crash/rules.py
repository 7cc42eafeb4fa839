from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Times, Traits
from croupier.core.options import Number, Option
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Multiple, Percent, Say, Words
from croupier.games.casino.crash import art, board
from croupier.games.casino.crash.flight import DRAWS, LOWEST, Flight, FlightView, crash_point, height_after, ms_to
from croupier.games.casino.crash.settings import CrashSettings

REMEMBERED = 6


class Crash(Game[CrashSettings, Flight, FlightView]):
    state_type = Flight
    traits = Traits(restart="void")  # resuming would replay seconds that are known to be safe

    def options(self) -> Sequence[Option]:
        low, high = Fraction(LOWEST, 100), self.config.max_multiplier
        suggested = min(Fraction(2), high)
        return (Number("target", Say("crash.target"), low, high, suggested, 2, optional=True, multiple=True),)

    def top_multiple(self, setup: Setup) -> Fraction:
        return Fraction(self._limit(setup), 100)

    def pays(self) -> Sequence[Fact]:
        heights = [height for height in (150, 200, 500, 1000) if height < self.config.top] + [self.config.top]
        return [
            Fact(Say("crash.reaches", multiple=Multiple(Fraction(height, 100))), Percent(self.config.rtp / height))
            for height in heights
        ]

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"top": Multiple(self.config.max_multiplier), "pad": Percent(1 - self.config.rtp / LOWEST, 1)}

    def art(self) -> Mapping[str, Art]:
        return art.pictures(self.config.board.accent)

    def start(self, setup: Setup, chance: Chance) -> Flight:
        point = crash_point(self.config.rtp, chance.below(DRAWS), self.config.top)
        return Flight(point, self._limit(setup), "target" in setup.options, tuple(setup.memory or ()))

    def play(self, state: Flight, seat: Seat, move: Move, now: Ms, chance: Chance) -> Flight:
        height = height_after(now - self.config.launch, self.config.growth)
        return replace(state, phase="cashed-out", taken=height, ended_ms=now)

    def wake_at(self, state: Flight) -> Ms | None:
        height = LOWEST if state.phase == "pad" else min(state.limit, state.point + 1)
        return self.config.launch + ms_to(height, self.config.growth)

    def wake(self, state: Flight, now: Ms, chance: Chance) -> Flight:
        if state.phase == "pad" and state.point >= LOWEST:
            return replace(state, phase="flying")
        if state.point >= state.limit:
            return replace(state, phase="cashed-out", taken=state.limit, ended_ms=now)
        return replace(state, phase="crashed", ended_ms=now)

    def leave(self, state: Flight, seat: Seat, now: Ms, chance: Chance) -> Flight:
        if state.phase == "pad":
            return replace(state, phase="refunded", taken=100, ended_ms=now)
        return self.play(state, seat, Move("cashout"), now, chance)

    def over(self, state: Flight) -> bool:
        return state.phase not in ("pad", "flying")

    def payouts(self, state: Flight) -> Sequence[Payout]:
        return (Times(0, Fraction(state.taken, 100)),) if state.taken else ()

    def view(self, state: Flight, seat: Seat | None) -> FlightView:
        point = state.point if self.over(state) else 0
        target = state.limit if state.automatic else 0
        return FlightView(seat is not None, state.phase, target, state.recent, point, state.taken, state.ended_ms)

    def secrets(self, state: Flight, seat: Seat | None) -> Sequence[str]:
        return () if self.over(state) else ("point",)

    def offers(self, view: FlightView) -> Sequence[Offer]:
        return (Offer("cashout"),) if view.seated and view.phase == "flying" else ()

    def draw(self, view: FlightView) -> Scene:
        return board.draw(view, self.config)

    def memory(self, state: Flight) -> list[int]:
        return list(state.recent) if state.phase == "refunded" else [state.point, *state.recent][:REMEMBERED]

    def _limit(self, setup: Setup) -> int:
        if "target" in setup.options:
            return int(Fraction(setup.options["target"]) * 100)
        return self.config.top if setup.cap is None else max(LOWEST, min(self.config.top, int(setup.cap * 100)))
