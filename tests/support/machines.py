"""Slot machines for tests, and a plain evaluator that shares no code with the product."""

import itertools
import json
from collections import Counter
from fractions import Fraction
from importlib.resources import files
from pathlib import Path

from croupier import slots

SHIPPED = Path(str(files("croupier.games.casino.machine"))) / "home" / "machines"
FIVE_REEL = Path(__file__).parents[2] / "bench" / "five-reel.yml"

LISTED = """\
id: listed
version: 1.10
symbols:
  regular: [a, b, c]
  special: [s, w]
reels:
  - [a, b, c, a, b, f]  # left
  - [a, b, c, c, s, f]
  - [a, b, c, s, w, f]
paytable:
  - line: [a, a, a]
    pays: [0, 5, 10]
  - line: [b, b, b]
    pays: [0, 2, 4]
multipliers:
  - {line: [w, '*', w], value: 4}
  - {line: ['*', w, w], value: 3}
  - {line: ['*', '*', a], value: 2}
minigames:
  - {line: ['*', s, s], gameId: bonus, expected: 10}
freespins:
  - {line: [f, '*', f], value: 10, machineId: free, expected: 100}
  - {line: ['f', 'f'], value: 5, machineId: free, expected: 45}
"""

COMPACT = """\
# One character a stop.
id: compact
lines: [[0, 0, 0], [1, 1, 1], [2, 2, 2], [0, 1, 2], [2, 1, 0]]
reels:
  - 'abcabf'  # left
  - 'abccSf'
  - 'abcSWf'
strips: {a: [2, 1, 1], W: [0, 0, 1]}
paytable: {a: [0, 5, 10], b: [0, 2, 4], f: [0, 0, 20]}
multipliers: {'**W': 3, fff: 4}
minigames: {'*SS': small, SSS: large}
expected: {small: 30, large: 60}
"""


def coin(name="coin", **sections):
    """One reel of four stops, of which `a` pays 2."""
    reel = {"symbols": {"regular": ["a", "b", "f"]}, "reels": [["a", "b", "b", "f"]]}
    return {"id": name, **reel, "paytable": [{"line": ["a"], "pays": [2]}], **sections}


def spins_on(target, count, **more):
    return [{"line": ["f"], "value": count, "machineId": target, **more}]


def write(folder, machine, name=None):
    path = folder / (name or (f"{machine['id']}.yml" if isinstance(machine, dict) else "machine.yml"))
    path.write_text(json.dumps(machine, indent=1) if isinstance(machine, dict) else machine, encoding="utf-8")
    return path


def load(folder, machine, *others):
    for other in others:
        write(folder, other)
    return slots.load(write(folder, machine))


def brute_force(machine):
    """How many stops of the cycle pay each amount. Features pay their `expected`."""
    scatters = machine.get("scatters", [])
    wild = set(machine["symbols"]["special"]) - {rule["symbol"] for rule in scatters}

    def matches(pattern, shown):
        return len(pattern) <= len(shown) and all(
            want in ("*", got) or (got in wild and want in machine["symbols"]["regular"])
            for want, got in zip(pattern, shown, strict=False)
        )

    def line_pay(shown):
        pays = [
            Fraction(pay)
            for rule in machine["paytable"]
            for run, pay in enumerate(rule["pays"], 1)
            if matches(rule["line"][:run], shown)
        ]
        times = [Fraction(rule["value"]) for rule in machine["multipliers"] if matches(rule["line"], shown)]
        features = (
            next((rule["expected"] for rule in machine[section] if matches(rule["line"], shown)), 0)
            for section in ("minigames", "freespins")
        )
        return max(pays, default=0) * max(times, default=1) + sum(features)

    wins = Counter()
    for stops in itertools.product(*(range(len(reel)) for reel in machine["reels"])):
        window = [
            [reel[(stop + row) % len(reel)] for row in range(machine["rows"])]
            for reel, stop in zip(machine["reels"], stops, strict=True)
        ]
        won = sum(line_pay([window[reel][row] for reel, row in enumerate(line)]) for line in machine["lines"])
        for rule in scatters:
            count = sum(column.count(rule["symbol"]) for column in window)
            won += [0, *rule["pays"]][min(count, len(rule["pays"]))] * len(machine["lines"])
        wins[Fraction(won) / len(machine["lines"])] += 1
    return wins
