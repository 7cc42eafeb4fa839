"""How a listing reads further files of the home folder, such as machines or prize lists."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Problem(NamedTuple):
    """An error keeps the old config in force. A warning is only reported."""

    file: str
    line: int | None
    key: str
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(part for part in (place, self.key, self.message) if part)


class HomeFiles(Protocol):
    """Names are relative to the home folder, with forward slashes."""

    def names(self, folder: str) -> Sequence[str]:
        """The YAML files in a folder, sorted. A folder that does not exist yet holds its shipped defaults."""

    def read(self, name: str) -> bytes | None: ...

    def report(self, problem: Problem) -> None: ...
