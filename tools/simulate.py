"""Simulates the whole house under faults. A seed always gives the same run.

python tools/simulate.py 7          one seed
python tools/simulate.py 1 200      seeds 1 to 200
"""

import argparse
import sys
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.faults.simulation import Failure, simulate
from tests.support.play import game_ids


def main() -> str | int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int, nargs="?")
    parser.add_argument("--steps", type=int, default=1500)
    arguments = parser.parse_args()
    seeds = range(arguments.first, (arguments.last or arguments.first) + 1)
    played, counts, failed = Counter[str](), Counter[str](), []
    for seed in seeds:
        try:
            report = simulate(seed, arguments.steps)
        except Failure:
            traceback.print_exc()
            failed.append(seed)
        else:
            print(f"seed {seed}: {report.played.total()} rounds, digest {report.digest[:16]}", flush=True)
            played += report.played
            counts += report.counts
    print(
        f"{len(seeds) - len(failed)} of {len(seeds)} seeds passed, with {played.total():,} rounds played for a stake."
    )
    print(", ".join(f"{count:,} {name}" for name, count in counts.most_common()))
    if unplayed := [id for id in game_ids() if id not in played]:
        print("Never played to the end:", ", ".join(unplayed))
    return f"Failed: {failed}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
