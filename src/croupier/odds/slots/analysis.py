"""A machine's maths: the exact return and where it comes from, with the whole-spin figures beside it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Any, Literal

from croupier.kit.machine.lint import warnings
from croupier.kit.machine.model import Cabinet, Feature, Machine
from croupier.kit.machine.returns import Returns
from croupier.odds.slots.tally import Band
from croupier.odds.slots.whole_spin import whole_spin

Kind = Literal["line", "multiplier", "scatter", "minigame", "freespins"]


@dataclass(frozen=True)
class Part:
    """One way to win. The parts' returns add up to the machine's."""

    kind: Kind
    rule: str
    """The symbol, or the pattern."""
    count: int | None
    """The length of the run, or how many scatters show."""
    pays: Fraction
    """The mean award in line stakes. A multiplier's is what it adds to the line's pay."""
    rate: Fraction
    """How many times a spin wins it, on average over all lines."""
    rtp: Fraction

    def as_dict(self) -> dict[str, Any]:
        figures = {"pays": float(self.pays), "rate": float(self.rate), "rtp": float(self.rtp)}
        return {"kind": self.kind, "rule": self.rule, "count": self.count, **figures, "rtp_exact": str(self.rtp)}


@dataclass(frozen=True)
class FreeMachine:
    """A machine that free spins are played on."""

    id: str
    spins: Fraction
    """Free spins on it per paid spin, retriggers included."""
    retriggers: Fraction
    """The spins that one spin on it wins, on average."""
    worth: Fraction
    """The mean pay of one spin on it in line stakes, retriggers included."""


@dataclass(frozen=True)
class Analysis:
    """Figures are per unit staked, and exact unless `simulated` names them."""

    cabinet: Cabinet
    rtp: Fraction
    parts: tuple[Part, ...]
    free_machines: tuple[FreeMachine, ...]
    hit_rate: float
    """The chance that a paid spin wins anything, free spins included."""
    variance: float
    """Of a whole round. An award that is paid by its `expected` counts as that amount."""
    largest_win: float
    """Of one paid spin, without the free spins that it starts."""
    largest_win_chance: float
    line_hit_rate: Fraction
    """The chance that one line wins anything. Always exact."""
    top_line_win: Fraction
    """The most that one line can pay, in line stakes. Always exact."""
    top_line_chance: Fraction
    distribution: tuple[Band, ...]
    """Of whole rounds."""
    wins: dict[Fraction, Fraction]
    """The chance of each amount that a paid spin can pay. Empty when the largest win is simulated."""
    simulated: tuple[str, ...]
    simulated_spins: int
    warnings: tuple[str, ...]

    @property
    def cycle(self) -> int:
        return self.cabinet.main.cycle

    @property
    def deviation(self) -> float:
        return sqrt(self.variance)

    def by_feature(self) -> dict[str, Fraction]:
        return _totals((part.kind, part.rtp) for part in self.parts)

    def by_symbol(self) -> dict[str, Fraction]:
        """Line and scatter pays, before multipliers."""
        return _totals((part.rule, part.rtp) for part in self.parts if part.kind in ("line", "scatter"))

    def by_run(self) -> dict[str, Fraction]:
        """Line pays before multipliers, by the length of the run."""
        lines = sorted((part.count or 0, part.rtp) for part in self.parts if part.kind == "line")
        return _totals((str(run), rtp) for run, rtp in lines)

    def as_dict(self) -> dict[str, Any]:
        machine = self.cabinet.main
        splits = {"by_feature": self.by_feature(), "by_symbol": self.by_symbol(), "by_run": self.by_run()}
        return {
            "id": machine.id,
            "version": machine.version,
            "rtp": float(self.rtp),
            "rtp_exact": f"{self.rtp.numerator}/{self.rtp.denominator}",
            "hit_rate": self.hit_rate,
            "line_hit_rate": float(self.line_hit_rate),
            "variance": self.variance,
            "deviation": self.deviation,
            "cycle": self.cycle,
            "lines": machine.stake,
            "largest_win": self.largest_win,
            "largest_win_chance": self.largest_win_chance,
            "top_line_win": float(self.top_line_win),
            "top_line_chance": float(self.top_line_chance),
            **{name: {key: float(rtp) for key, rtp in split.items()} for name, split in splits.items()},
            "parts": [part.as_dict() for part in self.parts],
            "free_machines": [
                {"id": m.id, "spins": float(m.spins), "retriggers": float(m.retriggers), "worth": float(m.worth)}
                for m in self.free_machines
            ],
            "distribution": [vars(band) for band in self.distribution],
            "simulated": list(self.simulated),
            "simulated_spins": self.simulated_spins,
            "warnings": list(self.warnings),
        }


def analyze(returns: Returns, spins: int | None = None, exact: bool = False) -> Analysis:
    machine = returns.cabinet.main
    line_wins: dict[Fraction, Fraction] = defaultdict(Fraction)
    for outcome, chance in returns.weights[0].line.items():
        line_wins[outcome.pay(machine) * outcome.times(machine)] += chance
    return Analysis(
        cabinet=returns.cabinet,
        rtp=returns.rtp,
        parts=split(returns),
        free_machines=tuple(_free_machines(returns)),
        line_hit_rate=returns.line_hit_rate,
        top_line_win=max(line_wins),
        top_line_chance=line_wins[max(line_wins)],
        warnings=tuple(warnings(returns)),
        **vars(whole_spin(returns, spins, exact)),
    )


def split(returns: Returns) -> tuple[Part, ...]:
    machine = returns.cabinet.main
    rates: dict[tuple[int, int, int], Fraction] = defaultdict(Fraction)
    credits: dict[tuple[int, int, int], Fraction] = defaultdict(Fraction)
    names: dict[tuple[int, int, int], tuple[Kind, str, int | None]] = {}
    for order, name, pays, rate in _wins(returns, machine):
        names[order] = name
        rates[order] += rate
        credits[order] += pays * rate
    return tuple(
        Part(*names[order], credits[order] / rates[order], rates[order], credits[order] / machine.stake)
        for order in sorted(names)
    )


def _wins(
    returns: Returns, machine: Machine
) -> Iterator[tuple[tuple[int, int, int], tuple[Kind, str, int | None], Fraction, Fraction]]:
    """Every win of the paid machine: its place in the table, its name, its pay and its rate."""

    def worth(rule: Feature) -> Fraction:
        plays = returns.cabinet.plays(rule)
        return rule.spins * returns.worth_of(rule.target) if plays else returns.cabinet.flat_pay(rule)

    for won, chance in returns.weights[0].line.items():
        rate, pay = chance * machine.stake, won.pay(machine)
        if won.pay_rule is not None:
            yield (0, won.pay_rule, won.run), ("line", machine.paytable[won.pay_rule].name, won.run), pay, rate
        if won.multiplier is not None:
            boost = machine.multipliers[won.multiplier]
            yield (1, won.multiplier, 0), ("multiplier", " ".join(boost.pattern), None), pay * (boost.value - 1), rate
        if won.minigame is not None:
            rule = machine.minigames[won.minigame]
            yield (3, won.minigame, 0), ("minigame", " ".join(rule.pattern), None), worth(rule), rate
        if won.freespins is not None:
            rule = machine.freespins[won.freespins]
            yield (4, won.freespins, 0), ("freespins", " ".join(rule.pattern), None), worth(rule), rate
    for index, (scatter, chances) in enumerate(zip(machine.scatters, returns.weights[0].scatters, strict=True)):
        for count, chance in chances.items():
            if scatter.pay(count):
                yield (2, index, count), ("scatter", scatter.symbol, count), scatter.pay(count) * machine.stake, chance
            if scatter.spins(count):
                pays = scatter.spins(count) * returns.worth_of(scatter.target)
                yield (5, index, count), ("freespins", scatter.symbol, count), pays, chance


def _free_machines(returns: Returns) -> Iterator[FreeMachine]:
    for place, (machine_id, played) in enumerate(zip(returns.cabinet.machines, returns.spins_played(), strict=True)):
        free = played - (place == 0)
        if free:
            yield FreeMachine(machine_id, free, sum(returns.offspring[place], Fraction(0)), returns.worth[place])


def _totals(amounts: Iterator[tuple[str, Fraction]]) -> dict[str, Fraction]:
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for key, amount in amounts:
        totals[key] += amount
    return dict(totals)
