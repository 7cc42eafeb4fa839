"""Colours and round shapes for art that follows an owner's config."""

import hashlib
import math

# A block takes the colour of the first of these that its id holds.
BLOCK_COLOURS = {
    "light_blue": "#38bdf8", "light_gray": "#8b95a7", "magenta": "#d946ef", "redstone": "#dc2626",
    "white": "#e8edf4", "orange": "#f97316", "yellow": "#facc15", "lime": "#65c421", "pink": "#f472b6",
    "gray": "#39425a", "cyan": "#14b8a6", "purple": "#9333ea", "blue": "#2563eb", "brown": "#92562b",
    "green": "#15803d", "black": "#232a3d", "red": "#e11d48", "gold": "#fbbf24", "diamond": "#22d3ee",
    "emerald": "#10b981", "lapis": "#1d4ed8", "amethyst": "#a78bfa", "copper": "#d9774a", "iron": "#cbd5e1",
    "quartz": "#ece6df", "netherite": "#463c40", "coal": "#1f2430", "obsidian": "#231a38", "grass": "#3f9b45",
    "moss": "#4d8a35", "sand": "#dbc48c", "dirt": "#8a6240", "planks": "#b08850", "snow": "#f1f5f9",
}  # fmt: skip
STONE = "#6b7280"


def block_colour(block: str) -> str:
    name = block.rpartition(":")[2]
    return next((colour for word, colour in BLOCK_COLOURS.items() if word in name), STONE)


def blend(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()


def ink_on(fill: str) -> str:
    """Dark or white, whichever reads better."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(fill[1:7]))
    return "#10131c" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 else "#ffffff"


def digest(*looks: object) -> str:
    """A short name for whatever a picture was drawn from."""
    return hashlib.sha256(repr(looks).encode()).hexdigest()[:6]


def polar(degrees: float, radius: float, centre: float = 50) -> tuple[float, float]:
    """The point at an angle clockwise from the top."""
    angle = math.radians(degrees)
    return round(centre + radius * math.sin(angle), 2), round(centre - radius * math.cos(angle), 2)


def disc(x: float, y: float, radius: float, fill: str, extra: str = "") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" {extra}/>'


def rect(x: float, y: float, width: float, height: float, fill: str, extra: str = "") -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}" {extra}/>'


def wedge(middle: float, span: float, inner: float, outer: float, fill: str, extra: str = "") -> str:
    """A slice of a ring around 50, 50. Angles are degrees clockwise from the top."""
    start, end = middle - span / 2, middle + span / 2
    corners = (polar(start, outer), polar(end, outer), polar(end, inner), polar(start, inner))
    a, b, c, d = (f"{x:g} {y:g}" for x, y in corners)
    return f'<path d="M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}z" fill="{fill}" {extra}/>'


def shaded(name: str, light: str, dark: str) -> str:
    """Defines `url(#name)`, a ball lit from the upper left."""
    stops = f'<stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>'
    return f'<radialGradient id="{name}" cx=".36" cy=".3" r=".8">{stops}</radialGradient>'
