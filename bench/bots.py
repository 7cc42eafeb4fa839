"""How the practice bots do against random play, and the CPU time that a move takes.

python -m bench.bots [--matches N] [GAME...]
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator

from bench.report import Figure
from tests.support.matches import GAMES, RPS_HABITS, at_random, bot_against, bot_of, make

QUICK_MATCHES = 10


def measure(id: str, seats: int, rival: Callable[..., str], matches: int) -> tuple[list[int], list[float]]:
    advise, times_ms = bot_of(id), []

    def timed(*arguments: object) -> object:
        before = time.process_time()
        advice = advise(*arguments)
        times_ms.append(1000 * (time.process_time() - before))
        return advice

    return [bot_against(id, seed, seats, rival, timed) for seed in range(matches)], times_ms


def figures() -> Iterator[Figure]:
    for id in GAMES:
        results, times_ms = measure(id, 2, at_random, QUICK_MATCHES)
        name = f"{id}: the slowest move; won {results.count(1)} of {len(results)} against random play"
        yield Figure(name, max(times_ms), "CPU-ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(GAMES)}")
    parser.add_argument("--matches", type=int, default=100)
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if arguments.matches < 1:
        parser.error("--matches must be at least 1")
    print("| Game | Seats | Against | Won | Drawn | Lost | Median ms | Slowest ms |\n" + "|---" * 8 + "|")
    for id in arguments.games or GAMES:
        rivals = {"random": at_random, **(RPS_HABITS if id == "rps" else {})}
        for seats in make(id).seat_counts():
            for name, rival in rivals.items():
                results, times_ms = measure(id, seats, rival, arguments.matches)
                record = " | ".join(str(results.count(result)) for result in (1, 0, -1))
                timing = f"{statistics.median(times_ms):.1f} | {max(times_ms):.1f}"
                print(f"| {id} | {seats} | {name} | {record} | {timing} |", flush=True)


if __name__ == "__main__":
    main()
