"""The slot lab's speed and memory. Needs a C compiler and a Unix system."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.report import Figure, at_least, under

HERE = Path(__file__).resolve().parent
SPINS = 300_000_000
LEAST_RATIO, MAX_MB, MAX_EXACT_SECONDS = 0.30, 200, 1.0
CROUPIER = [sys.executable, "-c", "from croupier.app.cli import main; main()"]


def measure(*command: object) -> tuple[Any, float, float]:
    """A whole process: the JSON that it printed, its CPU seconds and its peak memory in MB."""
    with subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE) as process:
        assert process.stdout
        printed = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} failed")
    peak_mb = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return json.loads(printed), used.ru_utime + used.ru_stime, peak_mb


def large_machine() -> dict[str, object]:
    """5x3, with 20 lines, 12 symbols and 100 stops a reel."""
    chance, regular = random.Random(1), list("abcdefghij")
    symbols = [*regular, "wild", "star"]
    lines: set[tuple[int, ...]] = set()
    while len(lines) < 20:
        lines.add(tuple(chance.randrange(3) for _ in range(5)))
    return {
        "id": "large",
        "symbols": {"regular": regular, "special": ["wild"]},
        "lines": sorted(lines),
        "reels": [chance.sample([*symbols * 2, *chance.choices(regular, k=76)], 100) for _ in range(5)],
        "paytable": [{"line": [s] * 5, "pays": [0, 0, 5 * n, 20 * n, 80 * n]} for n, s in enumerate(regular, 1)],
        "multipliers": [{"line": ["*", "wild", "*", "wild"], "value": 4}, {"line": ["*", "*", "wild"], "value": 2}],
        "minigames": [{"line": ["*", "*", "j", "j", "j"], "gameId": "chests", "expected": 20}],
        "scatters": [{"symbol": "star", "pays": [0, 0, 2, 10, 50], "freespins": [0, 0, 10], "machineId": "large"}],
    }


def exact_seconds(file: Path) -> float:
    from croupier import slots
    from croupier.kit.machine.returns import solve
    from croupier.odds.slots.analysis import split

    began = time.process_time()
    split(solve(slots.load(file)))
    return time.process_time() - began


def figures(spins: int = SPINS) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        loop, large = Path(folder, "slot_loop"), Path(folder, "large.yml")
        subprocess.run(["cc", "-O3", "-march=native", HERE / "slot_loop.c", "-o", loop], check=True)
        large.write_text(json.dumps(large_machine()))
        # The C loop runs before and after, and its better run counts: a busy machine must not flatter us.
        theirs, before, _ = measure(loop, spins)
        ours, seconds, peak_mb = measure(
            *CROUPIER, "slots", "simulate", HERE / "five-reel.yml", "--spins", spins, "--json"
        )
        c_seconds = min(before, measure(loop, spins)[1])
        _, analyze_seconds, _ = measure(*CROUPIER, "slots", "analyze", large, "--json")
        exact = exact_seconds(large)
    yield Figure(f"A loop in C, which returned {theirs['rtp']:.4f}", spins / c_seconds / 1e6, "M/CPU-s")
    yield Figure(f"slots simulate, which returned {ours['rtp']:.4f}", spins / seconds / 1e6, "M/CPU-s")
    yield Figure("Against the loop in C", c_seconds / seconds, "times", at_least(LEAST_RATIO))
    yield Figure("Its peak memory", peak_mb, "MB", under(MAX_MB))
    yield Figure("The exact return of 5x3, with 20 lines and 100 stops", exact, "CPU-s", under(MAX_EXACT_SECONDS))
    yield Figure("slots analyze on it, with its simulated figures", analyze_seconds, "CPU-s")
