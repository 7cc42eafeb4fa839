"""How a race looks on its way to a winner drawn beforehand. None of this decides anything."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_between, shown_from
from croupier.core.scene import Art, Text
from croupier.core.words import Words
from croupier.kit.art import plate, svg
from croupier.kit.drawing import oval, rect, stroke

STORIES = 1_000_000


class Race(NamedTuple):
    runners: int
    winner: int
    story: int  # a cosmetic draw below STORIES
    off_ms: int
    race_ms: int
    legs: int
    finale: float  # how many times longer the last leg takes

    def leg_ends(self) -> list[int]:
        return [self.off_ms + ran_ms for ran_ms in _leg_times(self.race_ms, self.legs, self.finale)]


@remembered
def _leg_times(race_ms: int, legs: int, finale: float) -> tuple[int, ...]:
    """How long after the off each leg ends."""
    leg_ms = race_ms / (legs - 1 + finale)
    return (*(round(leg * leg_ms) for leg in range(1, legs)), race_ms)


@lru_cache(maxsize=64)
def standings(race: Race) -> tuple[tuple[float, ...], ...]:
    """After each leg, the share of the course that each lane has covered."""
    luck = Random(race.story).random
    legs = [tuple((leg + 0.6 * luck() - 0.3) / race.legs for _ in range(race.runners)) for leg in range(1, race.legs)]
    finish, behind = [1.0] * race.runners, 0.0
    for lane in sorted((lane for lane in range(race.runners) if lane != race.winner), key=lambda _: luck()):
        behind += (0.02 + 0.02 * luck()) * min(1, 3.4 / race.legs)
        finish[lane] = 1 - behind
    return (*legs, tuple(finish))


def places(race: Race) -> list[int]:
    """The lanes in the order that they finish."""
    return sorted(range(race.runners), key=lambda lane: -standings(race)[-1][lane])


def leaders(race: Race) -> list[tuple[int, int, int]]:
    """From when, until when, and which lane led at the end of the leg before. It stops where the finale starts."""
    ends = race.leg_ends()
    return [(ends[leg], ends[leg + 1], row.index(max(row))) for leg, row in enumerate(standings(race)[:-2])]


def run(race: Race, lane: int, start: float, line: float) -> Track:
    return Track("x", tuple(_stops(race, lane, start, line)))


def _stops(race: Race, lane: int, start: float, line: float) -> Iterator[Key]:
    yield Key(race.off_ms, start)
    for at_ms, row in zip(race.leg_ends(), standings(race), strict=True):
        yield Key(at_ms, round(start + (line - start) * row[lane], 2))


def gallop(race: Race, lane: int) -> tuple[Track, Track]:
    """A bob and a rock, each lane to its own beat."""
    at_ms, beat = race.off_ms, 150 + 9 * lane
    bob = (Key(at_ms, 0), Key(at_ms + beat, -1.1, "out"), Key(at_ms + 2 * beat, 0, "in"))
    rock = (Key(at_ms, 0), Key(at_ms + beat // 2, -6), Key(at_ms + 3 * beat // 2, 9), Key(at_ms + 2 * beat, 0))
    return Track("y", bob, loop=True), Track("turn", rock, loop=True)


def name_tags(race: Race, lane: int, name: Words, ink: str) -> tuple[Text, Text]:
    """To go in a runner's group, so that the commentary can be followed. It leads until halfway, and then trails."""
    legs = pairwise(_stops(race, lane, 0, 100))
    before, after = next(leg for leg in legs if leg[1].value >= 50)
    half_ms = round(before.at_ms + (after.at_ms - before.at_ms) * (50 - before.value) / (after.value - before.value))
    return (
        Text("ahead", 8, 0.8, name, 4, ink=ink, align="left", width=31, tracks=(shown_between(race.off_ms, half_ms),)),
        Text("behind", -8, 0.8, name, 4, ink=ink, align="right", width=31, tracks=(shown_from(half_ms),)),
    )


def commentary(lines: Iterable[tuple[int, int, Words]], y: float, size: float, ink: str = "") -> list[Text]:
    """Each line shows from its first time until its second."""
    return [
        Text(f"call{index}", 50, y, words, size, ink=ink, tracks=(shown_between(start, end),))
        for index, (start, end, words) in enumerate(lines)
    ]


def track_marks(runners: int, rail: str, specks: str) -> Art:
    """What lies on the lanes: lines between them, distance marks, tufts and hoof prints. A lane is 12 high."""
    rails = (rect(0, 12 * lane - 0.2, 100, 0.4, rail) for lane in range(1, runners))
    marks = (rect(x, 12 * lane - 1.2, 0.4, 2.4, rail) for lane in range(runners + 1) for x in range(30, 90, 15))
    spots = [(12 + (17 * step + 7 * lane) % 74, 12 * lane) for lane in range(runners) for step in range(5)]
    tufts = (stroke(f"M{x - 0.9:g} {y + 9.6:g}l.6 1.1.3-1.6.3 1.6.6-1.1", specks, 0.35) for x, y in spots)
    prints = (oval(x + 5, y + 1.7 + x % 3 * 0.3, 0.7, 0.3, specks) for x, y in spots)
    return Art(svg(100, 12 * runners, *tufts, *prints, *rails, *marks))


def finish_line(runners: int) -> Art:
    """Chequers, two across and six to a lane."""
    squares = (rect(row % 2, row, 1, 1, "#10131c") for row in range(6 * runners))
    return Art(svg(2, 6 * runners, rect(0, 0, 2, 6 * runners, "#fff"), *squares), stand_in=plate("#ffffff"))
