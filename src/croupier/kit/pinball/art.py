"""Tables are painted from their layouts, so what players see is what the ball hits."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from croupier.core.scene import Art, Box, Line
from croupier.kit import arcade_art
from croupier.kit.arcade_art import CREAM, INK, PINK, SUN, outlined, sparkle
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.drawing import disc, fade, oval, rect, shape, stroke
from croupier.kit.pinball.layout import HEIGHT, LANE_RIGHT, LEFT, RIGHT, Layout, Point
from croupier.kit.pinball.table import Table

METER_X, METER_BOTTOM, METER_LENGTH = 4.7, 100, 60


class Paint(NamedTuple):
    cabinet: str
    far: str  # the playfield's colour at the top
    near: str
    trim: str


BALL = svg(
    44,
    44,
    '<radialGradient id="steel" cx=".36" cy=".3" r=".75"><stop offset=".15" stop-color="#fff"/>'
    '<stop offset=".6" stop-color="#dfe6f5"/><stop offset="1" stop-color="#8492b8"/></radialGradient>',
    outlined(disc(22, 22, 20, "url(#steel)"), width=3.4),
)
FLIPPER = svg(
    310,
    44,
    outlined(shape("M155 5 285 11a11 11 0 0 1 0 22L155 39a17 17 0 0 1 0-34z", CREAM), width=5),
    stroke("M180 22h98", PINK, 9),
    disc(155, 22, 6.5, INK),
)
PLUNGER = svg(
    50,
    100,
    stroke("M25 14 11 24l28 10-28 10 28 10-28 10 28 10-28 10 28 10", CREAM, 5),
    outlined(rect(4, 3, 42, 13, PINK, 5), width=4),
)
BURST = svg(64, 64, sparkle(32, 32, 22, SUN), *(sparkle(x, y, 9) for x in (11, 53) for y in (11, 53)))


def pictures() -> dict[str, Art]:
    return arcade_art.pictures() | {
        "pinball/ball": Art(BALL, item="minecraft:snowball"),
        "pinball/flipper": Art(FLIPPER, stand_in=(Box("blade", 71, 50, 52, 64, fill=CREAM),)),
        "pinball/plunger": Art(PLUNGER),
        "pinball/burst": Art(BURST),
    }


def table_pictures(table: Table, paint: Paint, scenery: Sequence[str], bumper: str, star: str) -> dict[str, Art]:
    """The field, kickers and lobby card. `scenery` is painted on the playfield, and `star` is on the card."""
    lobby = (
        placed(bumper, 62, 78, 78, -12),
        placed(bumper, 345, 150, 62, 10),
        placed(star, 205, 116, 190, 4),
        placed(FLIPPER, 62, 246, 250, -18),
        placed(FLIPPER, 338, 232, 250, 158),
        stroke("M104 204 84 222M122 212l-10 10M96 186l-26 24", "#fff", 6, 0.7),
        placed(BALL, 126, 180, 50),
    )
    field = svg(100, HEIGHT, *_field(table.layout, paint, scenery))
    return {
        f"{table.id}/field": Art(field, stand_in=tuple(_outline(table.layout, paint))),
        f"{table.id}/bumper": Art(bumper, stand_in=plate(paint.trim)),
        f"{table.id}/slingshot0": _slingshot(table.layout.slingshots[0], paint),
        f"{table.id}/slingshot1": _slingshot(table.layout.slingshots[1], paint),
        f"{table.id}/cover": cover(paint.near, paint.far, *lobby),
    }


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _field(layout: Layout, paint: Paint, scenery: Sequence[str]) -> Iterator[str]:
    left, right = layout.inlanes
    yield fade("field", paint.far, paint.near) + rect(0, 0, 100, HEIGHT, "url(#field)")
    yield from scenery
    yield rect(RIGHT, 46, LANE_RIGHT - RIGHT, HEIGHT, INK, opacity=0.45)
    yield from (stroke(f"M91.8 {y + 1.4}l1.45-1.4 1.45 1.4", SUN, 0.7, 0.8) for y in range(62, 92, 6))
    yield oval(50, HEIGHT + 1, 15, 6, INK, 0.6)
    surround = [(0, 0), (100, 0), (100, HEIGHT + 5), *reversed(layout.rim), left[1], (33, HEIGHT), (0, HEIGHT)]
    yield shape(_path(surround), paint.cabinet)
    yield shape(_path((*right, (67, HEIGHT), (RIGHT, HEIGHT))), paint.cabinet)
    yield from (sparkle(x, 101, 3.6, paint.trim) + sparkle(x + 5.5, 105, 1.8, CREAM) for x in (20, 78))
    yield stroke(_path(layout.gate), CREAM, 0.6, 0.7)
    lines = ((left[1], *layout.rim), layout.lane, right, *layout.rails)
    yield from (stroke(_path(line), INK, 2.1) for line in lines)
    yield from (stroke(_path(line), paint.trim, 1.1) for line in lines)
    for x, y, radius in layout.posts:
        yield outlined(disc(x, y, radius, paint.trim), width=0.5) + disc(x, y, radius * 0.45, CREAM)
    yield rect(2.5, 1.5, 95, 9, INK, 4.5)
    yield rect(METER_X - 2, METER_BOTTOM - METER_LENGTH - 0.7, 4, METER_LENGTH + 1.4, INK, 2)
    yield sparkle(METER_X, METER_BOTTOM - METER_LENGTH - 5, 3.4, SUN)
    yield from (disc(x, y, 1.1, CREAM) for x, y in ((4.7, 16), (4.7, 22), (LEFT + 0.7, 16), (96, 16), (90.5, 14.2)))


def _outline(layout: Layout, paint: Paint) -> Iterator[Box | Line]:
    """The walls alone, for a player without the pictures."""
    tall = 100 / HEIGHT
    rim = (layout.rim[0], *layout.rim[1:14:4], *layout.rim[14:27:4], (LANE_RIGHT, HEIGHT))
    lines = (rim, (layout.lane[0], (RIGHT, HEIGHT)), *layout.inlanes, *layout.rails)
    for index, ((x, y), (x2, y2)) in enumerate(pair for line in lines for pair in pairwise(line)):
        yield Line(f"wall{index}", round(x, 1), round(y * tall, 1), round(x2, 1), round(y2 * tall, 1), 1.2, paint.trim)
    for index, (x, y, radius) in enumerate(layout.posts):
        yield Box(f"post{index}", x, round(y * tall, 1), 2 * radius, round(2 * radius * tall, 1), fill=paint.trim)


def _slingshot(corners: Sequence[Point], paint: Paint) -> Art:
    (x, y), (tip_x, tip_y), _ = corners
    inside = [(across - (x + tip_x) / 2 + 7, down - (y + tip_y) / 2 + 11) for across, down in corners]
    body = _path(inside) + "z"
    parts = (stroke(body, INK, 2.1), shape(body, paint.cabinet), stroke(body, paint.trim, 1.1))
    scaled = [(round(across * 100 / 14), round(down * 100 / 22)) for across, down in inside]
    sides = enumerate(pairwise((*scaled, scaled[0])))
    stand_in = tuple(Line(f"side{index}", *start, *end, 7, paint.trim) for index, (start, end) in sides)
    return Art(svg(14, 22, *parts, stroke(_path(inside[:2]), CREAM, 1.2)), stand_in=stand_in)
