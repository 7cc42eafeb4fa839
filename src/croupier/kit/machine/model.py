"""What a machine file says, whichever dialect it is written in. Amounts are in line stakes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod

ANY = "*"

Pattern = tuple[str, ...]


class MachineError(ValueError):
    """A machine that cannot be used. The message names the file, the line and the rule."""

    def __init__(self, file: str, line: int | None, rule: str, problem: str) -> None:
        super().__init__(remark(file, line, rule, problem))
        self.file, self.line, self.rule, self.problem = file, line, rule, problem


def remark(file: str, line: int | None, rule: str, problem: str) -> str:
    place = f"{file}:{line}" if line else file
    return ": ".join(part for part in (place, rule, problem) if part)


@dataclass(frozen=True)
class PayRule:
    pattern: Pattern
    pays: tuple[Fraction, ...]
    """`pays[i]` is paid when the first i + 1 positions match."""
    at: int = 0
    """The rule's line in its file."""

    @property
    def name(self) -> str:
        return self.pattern[0] if len(set(self.pattern)) == 1 else " ".join(self.pattern)


@dataclass(frozen=True)
class Multiplier:
    pattern: Pattern
    value: Fraction
    at: int = 0


@dataclass(frozen=True)
class Feature:
    """A minigame or an award of free spins."""

    pattern: Pattern
    target: str
    """The `gameId` or `machineId`. Where a machine has this id, the award is `spins` spins of it."""
    spins: int
    expected: Fraction | None
    """The mean of the whole award, paid when no machine has the id."""
    at: int = 0


@dataclass(frozen=True)
class Scatter:
    """Pays by its count anywhere in the window. A count past the end of a list takes the last entry."""

    symbol: str
    pays: tuple[Fraction, ...]
    """In whole stakes."""
    freespins: tuple[int, ...] = ()
    target: str = ""
    at: int = 0

    def pay(self, count: int) -> Fraction:
        return self.pays[min(count, len(self.pays)) - 1] if count and self.pays else Fraction(0)

    def spins(self, count: int) -> int:
        return self.freespins[min(count, len(self.freespins)) - 1] if count and self.freespins else 0


@dataclass(frozen=True)
class Machine:
    id: str
    reels: tuple[tuple[str, ...], ...]
    rows: int
    lines: tuple[tuple[int, ...], ...]
    """For each payline, the row it takes on each reel."""
    regular: tuple[str, ...]
    special: tuple[str, ...]
    paytable: tuple[PayRule, ...] = ()
    multipliers: tuple[Multiplier, ...] = ()
    minigames: tuple[Feature, ...] = ()
    freespins: tuple[Feature, ...] = ()
    scatters: tuple[Scatter, ...] = ()
    name: str = ""
    version: str = ""
    icons: Mapping[str, str] = field(default_factory=dict)
    colour: str = ""
    file: str = ""
    warnings: tuple[str, ...] = ()

    @property
    def stake(self) -> int:
        """A spin stakes 1 on each line."""
        return len(self.lines)

    @property
    def cycle(self) -> int:
        return prod(len(strip) for strip in self.reels)

    @property
    def symbols(self) -> tuple[str, ...]:
        """The symbols on the reels, declared ones first."""
        stops = dict.fromkeys(symbol for strip in self.reels for symbol in strip)
        return tuple(symbol for symbol in dict.fromkeys((*self.regular, *self.special, *stops)) if symbol in stops)

    def is_wild(self, symbol: str) -> bool:
        return symbol in self.special and all(symbol != scatter.symbol for scatter in self.scatters)

    def fits(self, wanted: str, shown: str) -> bool:
        """Whether the symbol on a reel satisfies one position of a pattern."""
        return wanted in (ANY, shown) or (wanted in self.regular and self.is_wild(shown))

    def column(self, reel: int, stop: int) -> tuple[str, ...]:
        """What one reel shows, from the top, when `stop` is in the top row."""
        strip = self.reels[reel]
        return tuple(strip[(stop + row) % len(strip)] for row in range(self.rows))

    def window(self, stops: Sequence[int]) -> tuple[tuple[str, ...], ...]:
        return tuple(self.column(reel, stop) for reel, stop in enumerate(stops))

    def targets(self) -> Iterator[str]:
        """Every id that this machine's rules name."""
        rules: tuple[Feature | Scatter, ...] = (*self.minigames, *self.freespins, *self.scatters)
        yield from dict.fromkeys(rule.target for rule in rules if rule.target)


@dataclass(frozen=True)
class Cabinet:
    """A machine that is paid for, with every machine that its features lead to."""

    machines: Mapping[str, Machine]
    """By id. The first is the one that takes the stake."""

    @property
    def main(self) -> Machine:
        return next(iter(self.machines.values()))

    def plays(self, feature: Feature) -> bool:
        """Whether a feature is played out on a machine, rather than paid by its `expected`."""
        return feature.target in self.machines

    def flat_pay(self, feature: Feature) -> Fraction:
        return Fraction(0) if self.plays(feature) else feature.expected or Fraction(0)


def spell(pattern: Pattern) -> str:
    return f"[{', '.join(pattern)}]"


def figure(amount: Fraction | float) -> str:
    """An amount as a designer would write it: no trailing zeros, four decimals at most."""
    return f"{float(amount):,.4f}".rstrip("0").rstrip(".")
