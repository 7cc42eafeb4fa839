"""What a benchmark reports: figures, each with its target if it has one."""

import operator
from typing import NamedTuple

COMPARISONS = {"<": operator.lt, ">=": operator.ge}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    target: tuple[str, float] | None = None

    @property
    def is_missed(self):
        return self.target is not None and not COMPARISONS[self.target[0]](self.value, self.target[1])

    def __str__(self):
        value = f"{self.value:,.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"
        line = f"  {self.name:62} {value:>7} {self.unit:8}"
        if self.target:
            line += f" {self.target[0]:>2} {self.target[1]:<5g} {'MISSED' if self.is_missed else 'met'}"
        return line.rstrip()


def under(limit):
    return "<", limit


def at_least(limit):
    return ">=", limit


def quantile(values, share):
    return sorted(values)[int(len(values) * share)]
