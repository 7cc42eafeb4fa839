"""How often each thing happens in one spin of one machine, found by weighting symbols and never walking stops.

Strips are loops, so every row of a reel shows each symbol equally often and all paylines have the same odds.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from croupier.kit.machine.model import Machine, MachineError
from croupier.kit.machine.scoring import Outcome, Scorer, State

MAX_STATES = 10_000
"""The most ways that a line may stand after one reel. A usual machine has a few dozen."""


@dataclass(frozen=True)
class LineGraph:
    """Every way to score a line, as numbered states from reel to reel. A line starts in state 0."""

    symbols: tuple[tuple[str, ...], ...]
    """Each reel's distinct symbols."""
    steps: tuple[tuple[tuple[int, ...], ...], ...]
    """`steps[reel][state][symbol]` is the next state."""
    outcomes: tuple[Outcome, ...]
    """By final state."""


@dataclass(frozen=True)
class Weights:
    graph: LineGraph
    line: dict[Outcome, Fraction]
    """The chance of each outcome on any one line."""
    scatters: tuple[dict[int, Fraction], ...]
    """For each scatter, the chance of each count in the window."""


def weigh(machine: Machine) -> Weights:
    graph = _line_graph(machine)
    ways = {0: 1}
    for strip, symbols, step in zip(machine.reels, graph.symbols, graph.steps, strict=True):
        stops = [strip.count(symbol) for symbol in symbols]
        reached: dict[int, int] = {}
        for state, count in ways.items():
            for following, weight in zip(step[state], stops, strict=True):
                reached[following] = reached.get(following, 0) + count * weight
        ways = reached
    cycle = machine.cycle
    line = {graph.outcomes[state]: Fraction(count, cycle) for state, count in ways.items()}
    return Weights(graph, line, tuple(_count_chances(machine, scatter.symbol) for scatter in machine.scatters))


def _line_graph(machine: Machine) -> LineGraph:
    scorer = Scorer(machine)
    symbols = tuple(tuple(dict.fromkeys(strip)) for strip in machine.reels)
    states, steps = [scorer.start], []
    for reel, shown in enumerate(symbols):
        numbers: dict[State, int] = {}
        step = []
        for state in states:
            step.append(tuple(numbers.setdefault(scorer.advance(state, reel, s), len(numbers)) for s in shown))
            if len(numbers) > MAX_STATES:
                problem = f"too large: the rules tell more than {MAX_STATES:,} cases apart by reel {reel + 1}"
                raise MachineError(machine.file, None, "", f"{problem}; use fewer overlapping patterns")
        states = list(numbers)
        steps.append(tuple(step))
    return LineGraph(symbols, tuple(steps), tuple(map(scorer.outcome, states)))


def _count_chances(machine: Machine, symbol: str) -> dict[int, Fraction]:
    ways = Counter({0: 1})
    for reel, strip in enumerate(machine.reels):
        shown = Counter(machine.column(reel, stop).count(symbol) for stop in range(len(strip)))
        reached: Counter[int] = Counter()
        for before, count in ways.items():
            for added, stops in shown.items():
                reached[before + added] += count * stops
        ways = reached
    return {count: Fraction(ways[count], machine.cycle) for count in sorted(ways)}
