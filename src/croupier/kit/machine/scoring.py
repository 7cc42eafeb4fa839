"""Scoring a line one reel at a time.

The live game feeds the symbols it drew through `advance`. The analyser feeds every symbol through the same
function, merging lines that have reached the same state, so both follow one set of rules.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from croupier.kit.machine.model import ANY, Cabinet, Feature, Machine, Multiplier, Scatter


class Outcome(NamedTuple):
    """The rules that one line has won, as positions in the machine's lists."""

    pay_rule: int | None
    run: int
    multiplier: int | None
    minigame: int | None
    freespins: int | None

    def pay(self, machine: Machine) -> Fraction:
        """The pay before any multiplier."""
        return Fraction(0) if self.pay_rule is None else machine.paytable[self.pay_rule].pays[self.run - 1]

    def times(self, machine: Machine) -> Fraction:
        return Fraction(1) if self.multiplier is None else machine.multipliers[self.multiplier].value

    def features(self, machine: Machine) -> list[Feature]:
        won = ((machine.minigames, self.minigame), (machine.freespins, self.freespins))
        return [rules[index] for rules, index in won if index is not None]


class Award(NamedTuple):
    """What a line or a scatter is worth. A feature with no machine counts at its `expected`."""

    credits: Fraction
    spins: tuple[int, ...]
    """Free spins on each of the cabinet's machines."""

    @property
    def wins(self) -> bool:
        return bool(self.credits or any(self.spins))


class _Contest:
    """Patterns in order of precedence, one bit each. The first that matches in full wins."""

    def __init__(self, machine: Machine, patterns: Sequence[tuple[str, ...]]) -> None:
        reels = len(machine.reels)
        self.everyone = _bits(len(pattern) <= reels for pattern in patterns)
        self._settled = [_bits(set(pattern[reel + 1 :]) <= {ANY} for pattern in patterns) for reel in range(reels)]
        self._survivors = [
            {
                symbol: _bits(reel >= len(pattern) or machine.fits(pattern[reel], symbol) for pattern in patterns)
                for symbol in set(strip)
            }
            for reel, strip in enumerate(machine.reels)
        ]

    def advance(self, alive: int, reel: int, symbol: str) -> int:
        alive &= self._survivors[reel][symbol]
        settled = alive & self._settled[reel]
        # Nothing ranked below a finished match can win. Forgetting it lets more lines share a state.
        return alive & (2 * (settled & -settled) - 1) if settled else alive


def _bits(flags: Iterable[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)


def _winner(alive: int) -> int | None:
    return alive.bit_length() - 1 if alive else None


State = tuple[int, int, int, int]


class Scorer:
    """Finds a line's highest pay, its highest multiplier, its first minigame and its first free-spin rule."""

    def __init__(self, machine: Machine) -> None:
        table = machine.paytable
        runs = [(index, run) for index, rule in enumerate(table) for run, pay in enumerate(rule.pays, 1) if pay]
        self._runs = sorted(runs, key=lambda entry: (-table[entry[0]].pays[entry[1] - 1], -entry[1]))
        boosts: list[tuple[int, Multiplier]] = sorted(enumerate(machine.multipliers), key=lambda item: -item[1].value)
        self._boosts = [index for index, _ in boosts]
        self._pays = _Contest(machine, [table[index].pattern[:run] for index, run in self._runs])
        self._times = _Contest(machine, [rule.pattern for _, rule in boosts])
        self._games = _Contest(machine, [rule.pattern for rule in machine.minigames])
        self._spins = _Contest(machine, [rule.pattern for rule in machine.freespins])
        self.start: State = (self._pays.everyone, self._times.everyone, self._games.everyone, self._spins.everyone)

    def advance(self, state: State, reel: int, symbol: str) -> State:
        pays = self._pays.advance(state[0], reel, symbol)
        times = self._times.advance(state[1], reel, symbol) if pays else 0
        return pays, times, self._games.advance(state[2], reel, symbol), self._spins.advance(state[3], reel, symbol)

    def outcome(self, state: State) -> Outcome:
        """What a line has won, once it has passed every reel."""
        pay, times, game, spins = map(_winner, state)
        rule, run = (None, 0) if pay is None else self._runs[pay]
        return Outcome(rule, run, None if times is None else self._boosts[times], game, spins)

    def score(self, symbols: Iterable[str]) -> Outcome:
        state = self.start
        for reel, symbol in enumerate(symbols):
            state = self.advance(state, reel, symbol)
        return self.outcome(state)


@dataclass(frozen=True)
class Spin:
    """Everything that one window has won."""

    lines: tuple[tuple[int, Outcome], ...]
    """The winning paylines, by their position in `Machine.lines`."""
    scatters: tuple[tuple[Scatter, int], ...]
    """The winning scatters, with their counts."""


def score_spin(machine: Machine, scorer: Scorer, stops: Sequence[int]) -> Spin:
    window = machine.window(stops)
    outcomes = (scorer.score(window[reel][row] for reel, row in enumerate(line)) for line in machine.lines)
    counts = ((rule, sum(column.count(rule.symbol) for column in window)) for rule in machine.scatters)
    return Spin(
        lines=tuple((line, won) for line, won in enumerate(outcomes) if won.run or won.features(machine)),
        scatters=tuple((rule, count) for rule, count in counts if rule.pay(count) or rule.spins(count)),
    )


def line_award(cabinet: Cabinet, machine: Machine, outcome: Outcome) -> Award:
    features = outcome.features(machine)
    credits = outcome.pay(machine) * outcome.times(machine) + sum(map(cabinet.flat_pay, features))
    spins = (sum(rule.spins for rule in features if rule.target == target) for target in cabinet.machines)
    return Award(credits, tuple(spins))


def scatter_award(cabinet: Cabinet, machine: Machine, scatter: Scatter, count: int) -> Award:
    spins = (scatter.spins(count) if scatter.target == target else 0 for target in cabinet.machines)
    return Award(scatter.pay(count) * machine.stake, tuple(spins))
