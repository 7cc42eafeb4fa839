"""The slot lab for scripts and notebooks. docs/slot-lab.md has an example."""

from os import PathLike
from pathlib import Path

from croupier.kit.machine import library
from croupier.kit.machine.model import Cabinet, MachineError
from croupier.kit.machine.returns import solve
from croupier.odds.slots import analysis, simulation
from croupier.odds.slots.analysis import Analysis
from croupier.odds.slots.report import par_sheet
from croupier.odds.slots.simulation import Simulation

__all__ = ["Analysis", "Cabinet", "MachineError", "Simulation", "analyze", "load", "par_sheet", "simulate"]


def load(path: str | PathLike[str]) -> Cabinet:
    """A machine file of either dialect, with the machines in its folder that its features lead to."""
    return library.load(Path(path))


def analyze(machine: Cabinet, *, spins: int | None = None, exact: bool = False) -> Analysis:
    """The machine's maths.

    The return and its split are always exact. Whole-spin figures of a large machine come from `spins` simulated
    spins, unless `exact` asks for every stop to be walked.
    """
    if spins is not None and spins < 1:
        raise ValueError("spins must be at least 1")
    return analysis.analyze(solve(machine), spins, exact)


def simulate(machine: Cabinet, spins: int, *, seed: int = 0, workers: int = 1) -> Simulation:
    """Draw `spins` paid spins and all their free spins. The result is the same for any number of workers."""
    return simulation.simulate(solve(machine), spins, seed, workers)
