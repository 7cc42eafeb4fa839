"""Warnings about a machine that works, but probably not as its designer meant."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from croupier.kit.machine.model import Feature, Machine, Multiplier, Pattern, figure, remark, spell
from croupier.kit.machine.returns import Returns
from croupier.kit.machine.weights import Weights

EXPECTED_TOLERANCE = Fraction(1, 200)
"""How far `expected` may be from the computed value, since designers round it."""


def warnings(returns: Returns) -> list[str]:
    found: list[str] = []
    for machine, weights in zip(returns.cabinet.machines.values(), returns.weights, strict=True):
        found += machine.warnings
        problems = [*_dead_pays(machine, weights), *_dead_rules(machine, weights), *_features(machine, returns)]
        found += [remark(machine.file, *problem) for problem in sorted(problems)]
    if returns.rtp > 1:
        problem = f"returns {float(returns.rtp):.2%}, which is over 100%: players win in the long run"
        found.append(remark(returns.cabinet.main.file, None, "", problem))
    return found


def _impossible(machine: Machine, pattern: Pattern) -> str | None:
    if len(pattern) > len(machine.reels):
        return f"it needs {len(pattern)} reels and the machine has {len(machine.reels)}"
    for reel, wanted in enumerate(pattern):
        if not any(machine.fits(wanted, shown) for shown in machine.reels[reel]):
            return f"reel {reel + 1} has no '{wanted}'"
    return None


def _dead_pays(machine: Machine, weights: Weights) -> Iterator[tuple[int, str, str]]:
    won = {(outcome.pay_rule, outcome.run) for outcome in weights.line}
    for index, rule in enumerate(machine.paytable):
        name = f"paytable {spell(rule.pattern)}"
        if not any(rule.pays):
            yield rule.at, name, "can never fire: every pay is 0"
        for run, pay in enumerate(rule.pays, 1):
            if pay and (index, run) not in won:
                why = _impossible(machine, rule.pattern[:run]) or "another pay as high always matches too"
                yield rule.at, name, f"the pay for {run} can never fire: {why}"
    for scatter, chances in zip(machine.scatters, weights.scatters, strict=True):
        for count in range(1, max(len(scatter.pays), len(scatter.freespins)) + 1):
            if count > max(chances) and (scatter.pay(count) or scatter.spins(count)):
                why = f"the window shows {max(chances)} at most"
                yield scatter.at, f"scatters {scatter.symbol}", f"the award for {count} can never fire: {why}"


def _dead_rules(machine: Machine, weights: Weights) -> Iterator[tuple[int, str, str]]:
    shadowed = "an earlier rule always matches first"
    idle = "it never is the highest multiplier of a line that pays"
    sections: list[tuple[str, Sequence[Multiplier | Feature], set[int | None], str]] = [
        ("multipliers", machine.multipliers, {outcome.multiplier for outcome in weights.line}, idle),
        ("minigames", machine.minigames, {outcome.minigame for outcome in weights.line}, shadowed),
        ("freespins", machine.freespins, {outcome.freespins for outcome in weights.line}, shadowed),
    ]
    for section, rules, won, otherwise in sections:
        for index, rule in enumerate(rules):
            if index not in won:
                why = _impossible(machine, rule.pattern) or otherwise
                yield rule.at, f"{section} {spell(rule.pattern)}", f"can never fire: {why}"


def _features(machine: Machine, returns: Returns) -> Iterator[tuple[int, str, str]]:
    for section, rules in (("minigames", machine.minigames), ("freespins", machine.freespins)):
        for rule in rules:
            if rule.expected is None:
                continue
            name, expected = f"{section} {spell(rule.pattern)}", figure(rule.expected)
            if returns.cabinet.plays(rule):
                worth = rule.spins * returns.worth_of(rule.target)
                if abs(worth - rule.expected) > worth * EXPECTED_TOLERANCE:
                    problem = f"expected is {expected}, but on '{rule.target}' the award is worth {figure(worth)}"
                    yield rule.at, name, f"{problem}; the computed value is used"
            elif section == "freespins":
                missing = f"no machine has the id '{rule.target}'" if rule.target else "there is no machineId"
                yield rule.at, name, f"{missing}, so its expected {expected} is paid in place of the spins"
