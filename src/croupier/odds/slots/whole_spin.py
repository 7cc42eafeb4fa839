"""Figures that depend on all the lines of a spin together: hit rate, variance, largest win, sizes of win."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import prod

import numpy as np

from croupier.kit.machine.model import MachineError
from croupier.kit.machine.returns import Returns
from croupier.kit.machine.scoring import line_award
from croupier.odds.slots.drawing import draw_stops, generator
from croupier.odds.slots.simulation import affordable, playable, run
from croupier.odds.slots.tables import Compiled, Ints, compile_tables
from croupier.odds.slots.tally import Band, Tally

QUICK_WALK = 50_000_000
LONG_WALK = 10_000_000_000
"""The most lines to score (cycle times paylines) by default, and when exact figures are asked for."""
DEFAULT_SPINS = 1_000_000
SEED = 0

Cycle = Counter[tuple[int, ...]]
"""How many stops of the cycle give each award: its units, then its spins on each target."""


@dataclass(frozen=True)
class WholeSpin:
    hit_rate: float
    variance: float
    largest_win: float
    largest_win_chance: float
    distribution: tuple[Band, ...]
    wins: dict[Fraction, Fraction]
    simulated: tuple[str, ...]
    simulated_spins: int


def whole_spin(returns: Returns, spins: int | None, exact: bool) -> WholeSpin:
    compiled = playable(returns)
    stake = compiled.stake
    spins = spins or affordable(returns, DEFAULT_SPINS)
    walk = lines_to_walk(returns, compiled)
    if exact and walk > LONG_WALK:
        problem = f"too large for exact whole-spin figures: {walk:,} lines to score, and the limit is {LONG_WALK:,}"
        raise MachineError(returns.cabinet.main.file, None, "", problem)
    if walk > QUICK_WALK and not exact:
        seen = run(compiled, spins, SEED)
        figures = (seen.hits / spins, float(seen.variance), seen.top_spin.value / stake, seen.top_spin.times / spins)
        return WholeSpin(*figures, seen.bands(), {}, ("hit_rate", "variance", "largest_win", "distribution"), spins)

    cycles = [count_cycle(returns, compiled, place) for place in range(len(compiled.machines))]
    paid, size = Tally(stake), cycles[0].total()
    wins: Counter[int] = Counter()
    for award, stops in cycles[0].items():
        paid.add(award[0], stops)
        paid.hits += stops * any(award)
        wins[award[0]] += stops
    variance = float(_round_variance(returns, compiled, cycles) / stake**2)
    figures = (paid.hits / size, variance, paid.top_round.value / stake, paid.top_round.times / size)
    chances = {Fraction(won, stake): Fraction(stops, size) for won, stops in sorted(wins.items())}
    if compiled.machines[0].targets:
        return WholeSpin(*figures, run(compiled, spins, SEED).bands(), chances, ("distribution",), spins)
    return WholeSpin(*figures, paid.bands(), chances, (), 0)


def lines_to_walk(returns: Returns, compiled: Compiled) -> int:
    machines = zip(returns.cabinet.machines.values(), compiled.machines, strict=True)
    return sum(machine.cycle * machine.stake for machine, tables in machines if not tables.single_line)


def count_cycle(returns: Returns, compiled: Compiled, place: int) -> Cycle:
    tables, machine = compiled.machines[place], list(returns.cabinet.machines.values())[place]
    cycle: Cycle = Counter()
    if tables.single_line:
        for outcome, chance in returns.weights[place].line.items():
            credits, spins = line_award(returns.cabinet, machine, outcome)
            award = (int(credits * compiled.units_per_credit), *(spins[target] for target in tables.targets))
            cycle[award] += int(chance * machine.cycle)
        return cycle
    for stops in _every_stop([group.stops for group in tables.groups], 2 * tables.batch):
        won = tables.score(stops)
        featured = won[1:].any(axis=0)
        pays, counts = np.unique(won[0, ~featured], return_counts=True)
        no_spins = (0,) * len(tables.targets)
        for pay, count in zip(pays.tolist(), counts.tolist(), strict=True):
            cycle[(pay, *no_spins)] += count
        cycle.update(zip(*won[:, featured].tolist(), strict=True))
    return cycle


def _every_stop(sizes: list[int], batch: int) -> Iterator[list[Ints]]:
    cycle = prod(sizes)
    for start in range(0, cycle, batch):
        yield list(np.unravel_index(np.arange(start, min(start + batch, cycle)), sizes))


def _round_variance(returns: Returns, compiled: Compiled, cycles: list[Cycle]) -> Fraction:
    """Each spin of a round adds the variance of its own award, with the spins it wins taken at their mean."""
    worth = [credits * compiled.units_per_credit for credits in returns.worth]
    own = []
    for mean, tables, cycle in zip(worth, compiled.machines, cycles, strict=True):
        squares = sum(
            stops * (pay + sum(count * worth[to] for count, to in zip(spins, tables.targets, strict=True))) ** 2
            for (pay, *spins), stops in cycle.items()
        )
        own.append(Fraction(squares) / cycle.total() - mean**2)
    return returns.over_a_round(own)[0]


def hit_rate(returns: Returns) -> tuple[float, bool]:
    """The hit rate alone, and whether it is exact. No free spin needs playing for it."""
    compiled, machine = compile_tables(returns), returns.cabinet.main
    tables = compiled.machines[0]
    if tables.single_line or machine.cycle * machine.stake <= QUICK_WALK:
        cycle = count_cycle(returns, compiled, 0)
        return sum(stops for award, stops in cycle.items() if any(award)) / machine.cycle, True
    rng, batches = generator(SEED), 2 * DEFAULT_SPINS // tables.batch
    spins = (tables.score(draw_stops(tables, tables.batch, rng)) for _ in range(batches))
    return sum(int(np.count_nonzero(won.any(axis=0))) for won in spins) / (batches * tables.batch), False
