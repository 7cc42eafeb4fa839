"""Pictures that board games share."""

from croupier.core.scene import Art, Box
from croupier.kit.art import svg

DOT = "tabletop/dot"
RING = "tabletop/ring"
LAST = "tabletop/last"


def disc(name: str, light: str, body: str, dark: str, *face: str) -> str:
    """A round piece with an edge and a sheen. `name` keeps its gradient apart from others in one picture."""
    return svg(
        64,
        64,
        f'<radialGradient id="{name}" cx=".35" cy=".25" r=".8"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{body}"/></radialGradient>',
        '<circle cx="32" cy="34.500" r="29" fill="#000" opacity=".3"/>',
        f'<circle cx="32" cy="33" r="28.500" fill="{dark}"/><circle cx="32" cy="30.500" r="28" fill="url(#{name})"/>',
        *face,
    )


def markers() -> dict[str, Art]:
    """A dot for a legal move, a ring for a piece that matters, and a pin that shows on a piece of any colour."""
    dot = '<circle cx="32" cy="32" r="11" fill="#ffe58a" opacity=".85"/>'
    ring = '<circle cx="32" cy="32" r="29.500" fill="none" stroke="#ffd24a" stroke-width="4"/>'
    pin = '<circle cx="32" cy="30" r="8" fill="#18b7ff" stroke="#0b2a4a" stroke-width="2.5"/>'
    sides = [(50, 3, 100, 6), (50, 97, 100, 6), (3, 50, 6, 100), (97, 50, 6, 100)]
    return {
        DOT: Art(svg(64, 64, dot), stand_in=(Box("dot", 50, 50, 32, 32, fill="#ffe58a"),)),
        LAST: Art(svg(64, 64, pin), stand_in=(Box("pin", 50, 50, 26, 26, fill="#18b7ff"),)),
        RING: Art(
            svg(64, 64, ring), stand_in=tuple(Box(f"side{n}", *side, fill="#ffd24a") for n, side in enumerate(sides))
        ),
    }
