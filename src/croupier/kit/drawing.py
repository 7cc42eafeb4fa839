"""Shapes as SVG text. Where a shape takes `extra`, that is further attributes, such as an outline."""

import math


def disc(x: float, y: float, radius: float, fill: str, opacity: float = 1, *, extra: str = "") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"{_attributes(opacity, extra)}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}"{_attributes(opacity)}/>'


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    radius: float = 0,
    opacity: float = 1,
    *,
    extra: str = "",
) -> str:
    """By its top left corner."""
    corners = f' rx="{radius:g}"' if radius else ""
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"{corners}'
    return f'<rect {place} fill="{fill}"{_attributes(opacity, extra)}/>'


def shape(path: str, fill: str = "none", opacity: float = 1, *, extra: str = "") -> str:
    return f'<path d="{path}" fill="{fill}"{_attributes(opacity, extra)}/>'


def polar(degrees: float, radius: float, centre: float = 50) -> tuple[float, float]:
    """The point at an angle clockwise from the top."""
    angle = math.radians(degrees)
    return round(centre + radius * math.sin(angle), 2), round(centre - radius * math.cos(angle), 2)


def wedge(middle: float, span: float, inner: float, outer: float, fill: str, *, extra: str = "") -> str:
    """A slice of a ring around 50, 50. Angles are degrees clockwise from the top."""
    start, end = middle - span / 2, middle + span / 2
    corners = (polar(start, outer), polar(end, outer), polar(end, inner), polar(start, inner))
    a, b, c, d = (f"{x:g} {y:g}" for x, y in corners)
    return shape(f"M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}z", fill, extra=extra)


def stroke(path: str, ink: str, width: float, opacity: float = 1) -> str:
    pen = f'stroke="{ink}" stroke-width="{width:g}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen}{_attributes(opacity)}/>'


def fade(name: str, top: str, bottom: str) -> str:
    """A gradient to fill with as `url(#name)`."""
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def shaded(name: str, light: str, dark: str) -> str:
    """Defines `url(#name)`, a ball lit from the upper left."""
    stops = f'<stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>'
    return f'<radialGradient id="{name}" cx=".36" cy=".3" r=".8">{stops}</radialGradient>'


def _attributes(opacity: float, extra: str = "") -> str:
    faded = "" if opacity == 1 else f' opacity="{opacity:g}"'
    return f"{faded} {extra}" if extra else faded
