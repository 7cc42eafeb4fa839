"""Runs benchmarks, and prints each figure beside its target. Exits 1 if one is missed.

They need Linux, Node and a C compiler. All traffic stays on 127.0.0.1.
"""

import argparse
import os
import platform
import resource
import sys
import time

from bench import bots, crowds, history, minecraft, odds, serving, slots

BENCHMARKS = {
    "moves": crowds.moves,
    "paced": crowds.paced,
    "clients": crowds.clients,
    "neighbours": crowds.neighbours,
    "roulette": crowds.roulette,
    "million": history.million,
    "minecraft": minecraft.hall,
    "start": serving.start,
    "slots": slots.figures,
    "odds": odds.figures,
    "bots": bots.figures,
    "soak": crowds.soak,
}
ONLY_BY_NAME = ("soak",)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)}; by default all but soak")
    names = parser.parse_args().names or [name for name in BENCHMARKS if name not in ONLY_BY_NAME]
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    began, missed = time.monotonic(), 0
    for name in names:
        print(name, flush=True)
        for figure in BENCHMARKS[name]():
            print(figure, flush=True)
            missed += figure.is_missed
    print(f"{missed} missed, in {time.monotonic() - began:.0f} s")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
