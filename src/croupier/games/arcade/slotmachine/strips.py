"""The reels, what a window pays, and how a reel slips to the result that was drawn."""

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
    """What the reels that have stopped pay. A cherry needs only the left reel, and pays on no diagonal."""
    found = []
    for line, shown in enumerate(_on_lines(stops, bet)):
        if shown in TRIPLES:
            found.append(Match(line, TRIPLES[shown]))
        elif shown[0] == "cherry" and line < 3:
            found.append(Match(line, "outer-cherry" if line else "cherry"))
    return found


def slip(result: Result, bet: int, stopped: tuple[int, ...], reached: int) -> int:
    """How much further the next reel must roll so that the result can still show."""
    return next(extra for extra in range(STOPS) if can_show(result, bet, (*stopped, (reached - extra) % STOPS)))


def can_show(result: Result, bet: int, stops: tuple[int, ...]) -> bool:
    """Whether the reels that still turn can stop so that the window shows this result, and no other match."""
    found = [match.result for match in matches(stops, bet)]
    is_shown = found == ([] if result == "nothing" else [result])
    if len(stops) == len(STRIPS):
        return is_shown
    if not is_shown:
        starts = {triple[: len(stops)] for triple, paid in TRIPLES.items() if paid == result}
        if found or starts.isdisjoint(_on_lines(stops, bet)):
            return False
    return any(can_show(result, bet, (*stops, stop)) for stop in range(STOPS))


def _on_lines(stops: tuple[int, ...], bet: int) -> list[tuple[str, ...]]:
    return [
        tuple(STRIPS[reel][(stop + rows[reel]) % STOPS] for reel, stop in enumerate(stops))
        for rows in LINES[: LINES_PLAYED[bet]]
    ]
