"""What a benchmark reports: figures, each with its target if it has one."""

import operator
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Target: TypeAlias = tuple[str, float]

COMPARISONS = {"<": operator.lt, ">=": operator.ge}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    target: Target | None = None

    @property
    def is_missed(self) -> bool:
        return self.target is not None and not COMPARISONS[self.target[0]](self.value, self.target[1])

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"
        line = f"  {self.name:62} {value:>7} {self.unit:8}"
        if self.target:
            line += f" {self.target[0]:>2} {self.target[1]:<5g} {'MISSED' if self.is_missed else 'met'}"
        return line.rstrip()


def under(limit: float) -> Target:
    return "<", limit


def at_least(limit: float) -> Target:
    return ">=", limit


def quantile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(len(values) * share)]
