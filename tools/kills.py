"""Kills a real server under load, and checks that nothing acknowledged is lost or doubled.

python tools/kills.py --kills 200 --players 40
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.faults.kills import kill_repeatedly


def show(counts: Mapping[str, int]) -> None:
    print(", ".join(f"{count:,} {name}" for name, count in sorted(counts.items())), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--players", type=int, default=40)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        show(asyncio.run(kill_repeatedly(Path(home), arguments.kills, arguments.players, show)))
    print("Nothing was lost or doubled, and the ledger is in order.")


if __name__ == "__main__":
    main()
