"""The reels, what a window pays, and how a reel slips to the result that was drawn."""

from functools import cache
from itertools import product
from typing import Literal, NamedTuple

NAMES = {"R": "red", "B": "blue", "C": "cherry", "F": "frog", "L": "clover", "P": "power", "Y": "replay"}
STRIPS = tuple(
    tuple(NAMES[letter] for letter in strip)
    for strip in ("RCFYPLBLCPYFRPLYFBPLY", "RCYLFCYPPLBLYCFLYCLYC", "RPBYLFYLPFYLFPYLFPYLC")
)
STOPS = len(STRIPS[0])
MAX_BET = 3
LINES = ((1, 1, 1), (0, 0, 0), (2, 2, 2), (0, 1, 2), (2, 1, 0))
LINES_PLAYED = {0: 0, 1: 1, 2: 3, 3: 5}

Result = Literal["nothing", "cherry", "outer-cherry", "power", "clover", "frog", "mixed", "red", "blue", "replay"]
PAYS: dict[Result, int] = {
    "red": 300,
    "blue": 300,
    "mixed": 90,
    "frog": 12,
    "clover": 6,
    "outer-cherry": 4,
    "power": 3,
    "cherry": 2,
    "replay": 0,
    "nothing": 0,
}
TRIPLES: dict[tuple[str, ...], Result] = {(result,) * 3: result for result in PAYS if result != "cherry"}
TRIPLES |= {("red", "red", "blue"): "mixed", ("blue", "blue", "red"): "mixed"}


class Match(NamedTuple):
    line: int
    result: Result


def column(reel: int, stop: int) -> tuple[str, ...]:
    return tuple(STRIPS[reel][(stop + row) % STOPS] for row in range(3))


def matches(stops: tuple[int, ...], bet: int) -> list[Match]:
    """A cherry needs only the left reel, and pays on no diagonal."""
    found = []
    for line, rows in enumerate(LINES[: LINES_PLAYED[bet]]):
        shown = tuple(STRIPS[reel][(stops[reel] + row) % STOPS] for reel, row in enumerate(rows))
        if shown in TRIPLES:
            found.append(Match(line, TRIPLES[shown]))
        elif shown[0] == "cherry" and line < 3:
            found.append(Match(line, "outer-cherry" if line else "cherry"))
    return found


@cache
def ways_to(bet: int) -> dict[Result, set[tuple[int, ...]]]:
    """For each result, the stops that show it and no other match, and every start of those."""
    ways: dict[Result, set[tuple[int, ...]]] = {}
    for stops in product(range(STOPS), repeat=len(STRIPS)):
        if len(found := matches(stops, bet)) <= 1:
            ways.setdefault(found[0].result if found else "nothing", set()).update((stops[:1], stops[:2], stops))
    return ways


def slip(result: Result, bet: int, stopped: tuple[int, ...], reached: int) -> int:
    """How much further the next reel must roll so that the result can still show."""
    return next(extra for extra in range(STOPS) if (*stopped, (reached - extra) % STOPS) in ways_to(bet)[result])
