"""A machine on offer, with all that its rounds need."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache

from croupier.games.casino.machine.looks import Looks
from croupier.games.casino.machine.state import Play
from croupier.kit.machine import bounds, spin
from croupier.kit.machine.model import Machine
from croupier.kit.machine.returns import Returns
from croupier.kit.machine.scoring import Outcome, Scorer
from croupier.kit.machine.spin import Window

PRIZES = tuple(map(Fraction, ("1/4", "1/2", "1/2", "3/4", "1", "3")))
"""What the chests hold, as shares of the rule's `expected`. Their mean is 1."""
MACHINES_KEPT = 128
"""How many machines have their drawn parts remembered. It is low, as each keeps its slot alive after a reload."""


class Slot:
    """One machine on offer. The server walks no cascade, so its `returns` may count only first windows."""

    def __init__(self, returns: Returns) -> None:
        self.returns, self.cabinet = returns, returns.cabinet
        self.main: Machine = returns.cabinet.main
        self.machines: Mapping[str, Machine] = returns.cabinet.machines
        self.rtp = returns.rtp if returns.is_complete else None
        self._spin = lru_cache(maxsize=256)(self._play_out)

    @cached_property
    def looks(self) -> dict[str, Looks]:
        return {name: Looks(machine, self.main) for name, machine in self.machines.items()}

    @cached_property
    def _scorers(self) -> dict[str, Scorer]:
        return {name: Scorer(machine) for name, machine in self.machines.items()}

    def windows(self, play: Play) -> tuple[Window, ...]:
        """Every window of the current spin."""
        return self._spin(play.on, play.stops, play.expanding(play.on))

    def window(self, play: Play) -> Window:
        """The one that shows now."""
        return self.windows(play)[play.window]

    def _play_out(self, on: str, stops: tuple[int, ...], drawn: str) -> tuple[Window, ...]:
        return tuple(spin.windows(self.machines[on], self._scorers[on], stops, drawn))

    def pay(self, machine: Machine, window: Window) -> Fraction:
        """What a window pays without a pick, its expanding symbol included."""
        return window.pay(machine) + sum(self._spins_pay(machine, won) for _, won in window.lines)

    def line_pay(self, machine: Machine, won: Outcome, times: Fraction) -> Fraction:
        """What a line pays at once, in a window with that multiplier."""
        return won.pay(machine) * won.times(machine) * times + self._spins_pay(machine, won)

    def _spins_pay(self, machine: Machine, won: Outcome) -> Fraction:
        """Free spins that have no machine pay their `expected`."""
        return Fraction(0) if won.freespins is None else self.cabinet.flat_pay(machine.freespins[won.freespins])

    def line_pick(self, machine: Machine, won: Outcome) -> Fraction:
        """The mean of the prize that a line wins a pick of."""
        return Fraction(0) if won.minigame is None else self.cabinet.flat_pay(machine.minigames[won.minigame])

    def pick(self, machine: Machine, window: Window) -> Fraction:
        """Lines that trigger together share one pick."""
        return sum((self.line_pick(machine, won) for _, won in window.lines), Fraction(0))

    def most_pay(self, machine: Machine, window: Window) -> Fraction:
        """What a window pays with the best chest."""
        return self.pay(machine, window) + max(PRIZES) * self.pick(machine, window)

    def spins_won(self, machine: Machine, window: Window) -> Counter[str]:
        """The free spins that a window wins, by the machine that they are played on."""
        spins: Counter[str] = Counter()
        for rule, count in window.scatters:
            spins[rule.target] += rule.spins(count)
        for feature in (feature for _, won in window.lines for feature in won.features(machine)):
            spins[feature.target] += feature.spins * (feature.target in self.machines)
        return +spins

    @cached_property
    def ceilings(self) -> dict[str, Fraction]:
        """By machine: credits that the first window of a spin on it cannot pass, its pick included."""
        weighed = zip(self.machines.values(), self.returns.weights, strict=True)
        return {each.id: bounds.window_bound(self.cabinet, each, weights, max(PRIZES)) for each, weights in weighed}

    @cached_property
    def spin_ceilings(self) -> dict[str, Fraction]:
        """The same for a spin with all its cascades."""
        weighed = zip(self.machines.values(), self.returns.weights, strict=True)
        return {each.id: bounds.spin_bound(self.cabinet, each, weights, max(PRIZES)) for each, weights in weighed}

    @cached_property
    def round_ceiling(self) -> Fraction | None:
        """Credits that a paid spin and all its free spins cannot pass. None if they can go on for ever."""
        return bounds.round_bound(self.returns, self.spin_ceilings)
