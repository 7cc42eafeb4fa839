"""A folder of machine files, in which a `machineId` or `gameId` finds its machine."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from croupier.core.yamlfile import MAX_BYTES, SUFFIXES
from croupier.kit.machine.document import nearest
from croupier.kit.machine.model import Cabinet, Machine, MachineError, remark, spell
from croupier.kit.machine.reader import read_machine

MAX_MACHINES = 8


class Library:
    """Reads a file only when it is needed, and once."""

    def __init__(self, files: Iterable[str], read: Callable[[str], bytes | str]) -> None:
        self._files = sorted(files)
        self._read = read
        self._machines: dict[str, Machine | MachineError] = {}

    def machine(self, file: str) -> Machine:
        found = self._attempt(file)
        if isinstance(found, MachineError):
            raise found
        return found

    def cabinet(self, main: Machine) -> Cabinet:
        machines, waiting = {main.id: main}, [main]
        while waiting:
            for target in waiting.pop(0).targets():
                if target not in machines and (found := self._find(target)):
                    machines[target] = found
                    waiting.append(found)
            if len(machines) > MAX_MACHINES:
                raise MachineError(main.file, None, "", f"too large: it leads to more than {MAX_MACHINES} machines")
        for machine in machines.values():
            self._check_targets(machine, machines)
        return Cabinet(machines)

    def _attempt(self, file: str) -> Machine | MachineError:
        if file not in self._machines:
            try:
                self._machines[file] = read_machine(self._read(file), file)
            except MachineError as error:
                self._machines[file] = error
        return self._machines[file]

    def _find(self, machine_id: str) -> Machine | None:
        """A broken file matters only if it is the one that is asked for."""
        claims = [file for file in self._files if self._claims(file, machine_id)]
        if not claims:
            return None
        claims.sort(key=lambda file: Path(file).stem != machine_id)
        machine = self.machine(claims[0])
        if len(claims) == 1:
            return machine
        twin = remark(machine.file, None, "id", f"{claims[1]} is '{machine_id}' too; this file is the one used")
        return replace(machine, warnings=(*machine.warnings, twin))

    def _claims(self, file: str, machine_id: str) -> bool:
        named = Path(file).stem == machine_id
        try:
            content = self._read(file)
        except MachineError:
            return named
        # Dropping zero bytes lets UTF-16 be searched too. Most files in a folder then need no parsing.
        text = content if isinstance(content, str) else content.replace(b"\0", b"").decode(errors="replace")
        if machine_id.isascii() and machine_id not in text and not named:
            return False
        found = self._attempt(file)
        if isinstance(found, Machine):
            return found.id == machine_id
        return named or bool(re.search(rf"^\W*id\s*:\s*['\"]?{re.escape(machine_id)}['\"]?\s*(#.*)?$", text, re.M))

    def _check_targets(self, machine: Machine, machines: dict[str, Machine]) -> None:
        def missing(target: str, key: str) -> str:
            if not target:
                return f"there is no {key}"
            ids = [found.id for found in map(self._attempt, self._files) if isinstance(found, Machine)]
            hint = nearest(target, [other for other in ids if other != machine.id]).strip("; ")
            return f"no machine in this folder has the id '{target}'" + (f" ({hint})" if hint else "")

        for section, key, rules in (
            ("minigames", "gameId", machine.minigames),
            ("freespins", "machineId", machine.freespins),
        ):
            for rule in rules:
                if rule.target not in machines and rule.expected is None:
                    problem = f"{missing(rule.target, key)}, and the rule has no expected to pay instead"
                    raise MachineError(machine.file, rule.at, f"{section} {spell(rule.pattern)}", problem)
        for scatter in machine.scatters:
            if scatter.target and scatter.target not in machines:
                problem = missing(scatter.target, "machineId")
                raise MachineError(machine.file, scatter.at, f"scatters {scatter.symbol}", problem)


def read_file(file: str) -> bytes:
    try:
        with Path(file).open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise MachineError(file, None, "", f"cannot be read: {error.strerror}") from None


def beside(path: Path) -> Library:
    """The library of the folder that a file is in."""
    files = (str(file) for suffix in SUFFIXES for file in path.parent.glob(f"*{suffix}") if file.is_file())
    return Library(files, read_file)


def load(path: Path) -> Cabinet:
    library = beside(path)
    return library.cabinet(library.machine(str(path)))
