"""Helpers for a game's pictures."""

import hashlib
import re
from functools import cache
from importlib.resources import files

from croupier.core.scene import Art, Box, Text


def svg(width: float, height: float, *parts: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">{"".join(parts)}</svg>'


@cache
def emoji_svg(name: str) -> str:
    """A picture of the Fluent set, which `tools/vendor.py emoji NAME` copies into the package."""
    return files("croupier.kit").joinpath("emoji", f"{name}.svg").read_text(encoding="utf-8")


def emoji(name: str, item: str) -> Art:
    return Art(emoji_svg(name), item=item)


def placed(picture: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """One SVG inside another, `size` wide and centred on x, y."""
    found = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', picture, re.S)
    assert found, "a picture needs a viewBox"
    width, height = float(found[1]), float(found[2])
    moves = f"translate({x:g} {y:g}) rotate({turn:g}) scale({size / width:g}) translate({-width / 2:g} {-height / 2:g})"
    return f'<g transform="{moves}">{found[3]}</g>'


def cover(light: str, dark: str, *parts: str) -> Art:
    """A lobby card, 400 by 300: a glow of two colours with the given parts in front."""
    glow = (
        f'<radialGradient id="cover" cx=".5" cy=".3" r=".85"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{dark}"/></radialGradient><rect width="400" height="300" fill="url(#cover)"/>'
        '<g fill="#fff" opacity=".06"><circle cx="200" cy="150" r="125"/><circle cx="200" cy="150" r="185"/></g>'
    )
    return Art(svg(400, 300, glow, *parts))


def plate(fill: str, text: str = "", ink: str = "#ffffff", size: float = 55) -> tuple[Box | Text, ...]:
    """The simplest stand-in: a coloured square with a sign on it."""
    square = Box("plate", 50, 50, 100, 100, fill=fill)
    return (square, Text("sign", 50, 50, text, size, ink=ink)) if text else (square,)


def digest(*looks: object) -> str:
    """A short name for whatever a picture was drawn from."""
    return hashlib.sha256(repr(looks).encode()).hexdigest()[:6]
