"""What card games between players share on the stage: a table, small name plates, and cards that fly and turn."""

from typing import Any

from croupier.core.game import Ms, Seat
from croupier.core.memo import remembered
from croupier.core.motion import Track, tween
from croupier.core.scene import Art, Box, Group, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.kit.art import plate, svg
from croupier.kit.tabletop.match import MatchView
from croupier.kit.tabletop.scenery import GOLD

FLY_MS = 320
TURN_MS = 260


def table_art(name: str, height: float, radius: float, light: str, dark: str, rail: str, *prints: str) -> Art:
    """A table 98 units wide with a rail all round. `name` keeps its gradient apart from others."""

    def ring(inset: float, paint: str) -> str:
        size = f'width="{98 - 2 * inset:g}" height="{height - 2 * inset:g}" rx="{radius - inset:g}"'
        return f'<rect x="{inset}" y="{inset}" {size} {paint}/>'

    cloth = (
        f'<radialGradient id="{name}-cloth" r=".7"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{dark}"/></radialGradient>',
        ring(0, f'fill="{rail}"'),
        ring(0.9, 'fill="none" stroke="#fff" stroke-width=".6" opacity=".1"'),
        ring(2, 'fill="#c9a24a"'),
        ring(2.4, f'fill="url(#{name}-cloth)"'),
    )
    return Art(svg(98, height, *cloth, *prints), stand_in=plate(dark))


def seat_plate(
    view: MatchView[Any], seat: Seat, x: float, y: float, detail: Words, width: float = 31, is_out: bool = False
) -> Group:
    """A name above a count, narrow enough for a full table. It lights up on the seat's turn."""
    verdict, gone = view.verdict, seat in view.table.left
    won = verdict is not None and seat in verdict.winners
    dim, detail = gone or is_out, Say("tabletop.left") if gone else detail
    count = Text("detail", 0, 2.4, detail, 3.8, ink="#9aa7ba" if dim else GOLD, width=width - 3)
    parts = (*_named_plate(seat, width, seat == view.seat, seat in view.table.movers, won, dim), count)
    return Group(f"plate{seat}", x, y, parts)


@remembered
def _named_plate(seat: Seat, width: float, own: bool, moves: bool, won: bool, dim: bool) -> tuple[Box, Box, Text]:
    rim = "#3ddc84" if won else GOLD if moves else "#39465c"
    name: Words = Say("game.you") if own else SeatName(seat)
    return (
        Box("rim", 0, 0, width, 11, fill=rim, radius=3),
        Box("face", 0, 0, width - 1, 10, fill="#12603a" if won else "#111a2b", radius=2.5),
        Text("name", 0, -2.3, Joined("★", name) if won else name, 3.5, "muted" if dim else "plain", width=width - 2),
    )


def flight(start: tuple[float, float], end: tuple[float, float], at_ms: Ms) -> tuple[Track, ...]:
    return tween("x", start[0], end[0], at_ms, FLY_MS), tween("y", start[1], end[1], at_ms, FLY_MS)


def turning_up(at_ms: Ms) -> Track:
    """The second half of a card's turn: it is edge on until then."""
    return tween("scale_x", 0, 1, at_ms + TURN_MS // 2, TURN_MS // 2)


def turning_away(at_ms: Ms) -> Track:
    """The first half, for the card's back."""
    return tween("scale_x", 1, 0, at_ms, TURN_MS // 2, "in")
