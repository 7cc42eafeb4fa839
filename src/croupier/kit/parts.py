"""Pieces of scene that make the games feel like one family."""

from fractions import Fraction

from croupier.core.motion import tween
from croupier.core.scene import Box, Group, Look, Text
from croupier.core.words import Multiple, Words, Worth


def banner(y: float, headline: Words, detail: Words, look: Look, at_ms: int, width: float = 40) -> Group:
    """A framed verdict that pops up in the middle of the board."""
    parts = (
        Box("frame", 0, 0, width, 21, look, radius=2.6),
        Box("face", 0, 0, width - 1.6, 19.4, "panel", radius=2),
        Text("headline", 0, -3.2, headline, 8, look, width=width - 5),
        Text("detail", 0, 5, detail, 4.2, width=width - 5),
    )
    return Group("banner", 50, y, parts, tracks=(tween("scale", 0, 1, at_ms, 320, "back"),))


def result_plate(y: float, multiple: Fraction, at_ms: int) -> Group:
    """The multiple that a round paid, and what that came to."""
    look: Look = "win" if multiple > 1 else "muted" if multiple else "lose"
    return banner(y, Multiple(multiple), Worth(multiple), look, at_ms)
