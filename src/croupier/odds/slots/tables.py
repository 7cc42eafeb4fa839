"""A machine as look-up tables, so that numpy scores thousands of spins in a few operations.

Neighbouring reels are merged into groups. One random number stops a whole group, and one look-up takes every
payline across it.
"""

from dataclasses import dataclass
from math import lcm

import numpy as np
from numpy.typing import NDArray

from croupier.kit.machine.model import Machine, MachineError
from croupier.kit.machine.returns import Returns, awards
from croupier.kit.machine.scoring import Award, line_award, scatter_award
from croupier.kit.machine.weights import LineGraph

Ints = NDArray[np.int64]

MAX_GROUP_STOPS = 1 << 15
MAX_TABLE_CELLS = 1 << 18
"""Larger groups would leave the processor's cache."""
MAX_SPIN_UNITS = 1 << 50
"""Keeps a round's total inside 64 bits."""


@dataclass(frozen=True)
class Group:
    stops: int
    """The product of its reels' lengths."""
    codes: Ints
    """By stop and payline: the offset in `step` for the symbols shown there."""
    step: Ints
    """By offset plus a line's state before the group: its state after it."""
    scatters: Ints
    """By scatter and stop: how many are in the window."""


@dataclass(frozen=True)
class Tables:
    """An award has a column for its units won, then one for the free spins on each of `targets`."""

    lines: int
    groups: tuple[Group, ...]
    targets: tuple[int, ...]
    """The places in the cabinet of the machines that this one can win spins on."""
    line_awards: Ints
    """By column and position in the last group's `step`."""
    scatter_awards: tuple[Ints, ...]
    """By column and count."""

    @property
    def batch(self) -> int:
        """How many spins to score at once. Larger arrays cost more to allocate than they save."""
        return max(256, 15_000 // self.lines)

    @property
    def single_line(self) -> bool:
        """Whether one cell of `line_awards` is all that a spin wins."""
        return self.lines == 1 and not self.scatter_awards

    def _cells(self, stops: list[Ints]) -> Ints:
        """Each spin's position in `line_awards`, for each line."""
        # Every index is in range. "clip" only spares numpy its slower bounds check.
        cells: Ints = self.groups[0].codes.take(stops[0], axis=0, mode="clip")
        for place in range(1, len(self.groups)):
            if place > 1:
                cells = self.groups[place - 1].step.take(cells, mode="clip")
            cells += self.groups[place].codes.take(stops[place], axis=0, mode="clip")
        return cells

    def score(self, stops: list[Ints]) -> Ints:
        """The award of each spin, by column and spin."""
        cells = self._cells(stops)
        won = np.zeros((len(self.line_awards), len(cells)), np.int64)
        for column, values in enumerate(self.line_awards):
            if column == 0 or values.any():
                np.einsum("ij->i", values.take(cells, mode="clip"), out=won[column])
        for place, values in enumerate(self.scatter_awards):
            count = sum(group.scatters[place].take(at) for group, at in zip(self.groups, stops, strict=True))
            won += values.take(count, axis=1)
        return won


@dataclass(frozen=True)
class Compiled:
    """A cabinet's tables. They count in units so small that every pay is a whole number of them."""

    machines: tuple[Tables, ...]
    units_per_credit: int

    @property
    def stake(self) -> int:
        return self.machines[0].lines * self.units_per_credit


def compile_tables(returns: Returns) -> Compiled:
    cabinet = returns.cabinet
    weighed = list(zip(cabinet.machines.values(), returns.weights, strict=True))
    pays = {award.credits for machine, weights in weighed for award, _ in awards(cabinet, machine, weights)}
    units = lcm(*(pay.denominator for pay in pays))
    if max(pays) * units * max(machine.stake + len(machine.scatters) for machine, _ in weighed) > MAX_SPIN_UNITS:
        raise MachineError(cabinet.main.file, None, "", "too large: use smaller pays, or fewer decimals in them")
    return Compiled(tuple(_tables(returns, place, units) for place in range(len(weighed))), units)


def _tables(returns: Returns, place: int, units: int) -> Tables:
    cabinet, weights = returns.cabinet, returns.weights[place]
    machine = list(cabinet.machines.values())[place]
    targets = tuple(target for target, mean in enumerate(returns.offspring[place]) if mean)

    def columns(won: list[Award]) -> Ints:
        rows = [[int(award.credits * units), *(award.spins[target] for target in targets)] for award in won]
        return np.ascontiguousarray(np.array(rows, np.int64).T)

    groups: list[Group] = []
    reel = 0
    while reel < len(machine.reels):
        group, reel = _merge_reels(machine, weights.graph, reel)
        groups.append(group)
    by_state = columns([line_award(cabinet, machine, outcome) for outcome in weights.graph.outcomes])
    scatters = tuple(
        columns([scatter_award(cabinet, machine, scatter, count) for count in range(max(chances) + 1)])
        for scatter, chances in zip(machine.scatters, weights.scatters, strict=True)
    )
    return Tables(machine.stake, tuple(groups), targets, by_state.take(groups[-1].step, axis=1), scatters)


def _merge_reels(machine: Machine, graph: LineGraph, first: int) -> tuple[Group, int]:
    """The largest group that starts at a reel, and the reel that follows it."""
    states = len(graph.steps[first])
    # An effect takes each state before the group to one after it. Many rows of symbols have the same effect.
    effects: Ints = np.arange(states).reshape(1, states)
    codes: Ints = np.zeros((1, machine.stake), np.int64)
    scatters = np.zeros((len(machine.scatters), 1), np.int64)
    reel = first
    while reel < len(machine.reels):
        strip, symbols = machine.reels[reel], graph.symbols[reel]
        stops = len(codes) * len(strip)
        cells = max(stops * machine.stake, effects.size * len(symbols))
        if reel > first and (stops > MAX_GROUP_STOPS or cells > MAX_TABLE_CELLS):
            break
        extended = np.array(graph.steps[reel])[effects].transpose(0, 2, 1).reshape(-1, states)
        effects, merged = _distinct_rows(extended)
        numbered: Ints = np.array([symbols.index(symbol) for symbol in strip])
        shown = np.stack([np.roll(numbered, -line[reel]) for line in machine.lines], axis=1)
        codes = merged[codes[:, None, :] * len(symbols) + shown].reshape(stops, machine.stake)
        counts = [
            [machine.column(reel, at).count(rule.symbol) for at in range(len(strip))] for rule in machine.scatters
        ]
        added = np.array(counts, np.int64).reshape(-1, 1, len(strip))
        scatters = (scatters[:, :, None] + added).reshape(-1, stops)
        reel += 1
    if first == 0:
        # Every line starts in one state, so the first group's codes can be the states themselves.
        return Group(len(codes), effects.ravel()[codes], np.arange(effects.max() + 1), scatters), reel
    return Group(len(codes), codes * states, effects.ravel(), scatters), reel


def _distinct_rows(rows: Ints) -> tuple[Ints, Ints]:
    """The distinct rows, and which of them each given row is."""
    numbers: dict[bytes, int] = {}
    places = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in rows])
    distinct = np.empty((len(numbers), rows.shape[1]), np.int64)
    distinct[places] = rows
    return distinct, places
