"""The machines on offer, read from the home folder's `machines/`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from croupier.core.files import HomeFiles, Problem
from croupier.games.casino.machine.looks import Looks, icon_problems
from croupier.games.casino.machine.settings import MachineSettings
from croupier.kit.machine.document import decode
from croupier.kit.machine.library import Library
from croupier.kit.machine.lint import warnings
from croupier.kit.machine.model import Machine, MachineError
from croupier.kit.machine.returns import Returns, solve
from croupier.kit.machine.scoring import Outcome, Scorer, Spin, score_spin

FOLDER = "machines"
PRIZES = tuple(map(Fraction, ("1/4", "1/2", "1/2", "3/4", "1", "3")))
"""What the chests hold, as shares of the rule's `expected`. Their mean is 1."""


@dataclass(frozen=True)
class Slot:
    """A machine on offer, with all that its rounds need."""

    returns: Returns

    @property
    def main(self) -> Machine:
        return self.returns.cabinet.main

    @property
    def machines(self) -> Mapping[str, Machine]:
        return self.returns.cabinet.machines

    @cached_property
    def looks(self) -> dict[str, Looks]:
        return {name: Looks(machine) for name, machine in self.machines.items()}

    @cached_property
    def _scorers(self) -> dict[str, Scorer]:
        return {name: Scorer(machine) for name, machine in self.machines.items()}

    def score(self, on: str, stops: tuple[int, ...]) -> Spin:
        return score_spin(self.machines[on], self._scorers[on], stops)

    def line_pay(self, machine: Machine, won: Outcome) -> Fraction:
        """What a line pays at once. Free spins that have no machine pay their `expected`."""
        spins = 0 if won.freespins is None else self.returns.cabinet.flat_pay(machine.freespins[won.freespins])
        return won.pay(machine) * won.times(machine) + spins

    def line_pick(self, machine: Machine, won: Outcome) -> Fraction:
        """The mean of the prize that a line wins a pick of."""
        return Fraction(0) if won.minigame is None else self.returns.cabinet.flat_pay(machine.minigames[won.minigame])

    @cached_property
    def ceilings(self) -> dict[str, Fraction]:
        """By machine: credits that no spin on it can pass, its pick included."""
        ceilings = {}
        for machine, weights in zip(self.machines.values(), self.returns.weights, strict=True):
            line = max(self.line_pay(machine, won) + max(PRIZES) * self.line_pick(machine, won) for won in weights.line)
            ceilings[machine.id] = (line + sum(max(rule.pays, default=0) for rule in machine.scatters)) * machine.stake
        return ceilings


def slots(config: MachineSettings) -> dict[str, Slot]:
    """By id, with the default machine first."""
    found = _open(tuple(config.files.items()))[0]
    return dict(sorted(found.items(), key=lambda item: item[0] != config.default_machine))


@lru_cache(maxsize=8)
def _open(files: tuple[tuple[str, str], ...]) -> tuple[dict[str, Slot], list[MachineError]]:
    library = Library(dict(files), dict(files).__getitem__)
    found: dict[str, Slot] = {}
    errors: dict[str, MachineError] = {}
    for file, _ in files:
        try:
            slot = Slot(solve(library.cabinet(library.machine(file))))
            if twin := next((other for name, other in found.items() if _typed(name) == _typed(slot.main.id)), None):
                raise MachineError(file, None, "id", f"'{slot.main.id}' is taken by {twin.main.file}")
            found[slot.main.id] = slot
        except MachineError as error:
            errors[str(error)] = error
    offered = {name: slot for name, slot in found.items() if not _only_for_free_spins(slot, found)}
    return offered, list(errors.values())


def _typed(machine_id: str) -> str:
    return machine_id.casefold().replace("_", "-")


def _only_for_free_spins(slot: Slot, found: Mapping[str, Slot]) -> bool:
    """Free spins are usually played on a machine that pays far more than it would cost. It is not sold alone."""
    leaders = (name for name, other in found.items() if slot.main.id in other.machines)
    return slot.returns.rtp > 1 and any(name not in slot.machines for name in leaders)


def with_machine_files(config: MachineSettings, home: HomeFiles) -> MachineSettings:
    files = {}
    for name in home.names(FOLDER):
        try:
            files[name] = decode(home.read(name) or b"", name)
        except MachineError as error:
            _report(home.report, error)
    offered, errors = _open(tuple(files.items()))
    for problem in errors:
        _report(home.report, problem)
    remarks = [remark for slot in offered.values() for remark in warnings(slot.returns)]
    remarks += [
        remark for slot in offered.values() for each in slot.machines.values() for remark in icon_problems(each)
    ]
    for remark in dict.fromkeys(remarks):
        place, _, message = remark.partition(": ")
        file, _, line = place.partition(":")
        home.report(Problem(file, int(line) if line.isdigit() else None, "", message, is_error=False))
    if config.default_machine and config.default_machine not in offered and not errors:
        message = f"must be one of {', '.join(offered) or 'the machines, and there are none'}"
        home.report(Problem("modules/machine/config.yml", None, "default-machine", message))
    return config.model_copy(update={"files": files})


def _report(report: Callable[[Problem], None], error: MachineError) -> None:
    report(Problem(error.file, error.line, error.rule, error.problem))
