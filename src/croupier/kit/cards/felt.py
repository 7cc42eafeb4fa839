"""The cloth that cards are dealt on, and the chips that lie on it."""

from croupier.core.scene import Art, Box
from croupier.kit.art import plate, svg

GOLD_LINE = 'fill="none" stroke="#f4d27a" stroke-width=".35" opacity=".55"'


def felt(height: float, light: str, dark: str, rail: str, *prints: str) -> Art:
    """A table as large as the stage, in the stage's units, with a padded rail on the players' side."""

    def outline(inset: float) -> str:
        radius, side = 26 - inset, height - 26
        return (
            f"M{inset} 0H{100 - inset}V{side}a{radius} {radius} 0 0 1 {-radius} {radius}"
            f"H26a{radius} {radius} 0 0 1 {-radius} {-radius}z"
        )

    cloth = (
        f'<radialGradient id="felt" cx=".5" cy=".42" r=".7"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{dark}"/></radialGradient>'
        f'<path d="{outline(0)}" fill="{rail}"/><path d="{outline(0.7)}" fill="#fff" opacity=".1"/>'
        f'<path d="{outline(1.5)}" fill="{rail}"/><path d="{outline(2.3)}" fill="#c9a24a"/>'
        f'<path d="{outline(2.7)}" fill="url(#felt)"/>'
    )
    return Art(svg(100, height, cloth, *prints), stand_in=(Box("felt", 50, 50, 100, 100, fill=dark),))


def ribbon(y: float, width: float, height: float) -> str:
    """A printed band for the house rules."""
    left, top, notch = 50 - width / 2, y - height / 2, height / 2
    path = f"M{left} {top}h{width}l-2.5 {notch} 2.5 {notch}h{-width}l2.5 {-notch}z"
    return f'<path d="{path}" opacity=".16"/><path d="{path}" {GOLD_LINE}/>'


def chip_svg(colour: str) -> str:
    return svg(
        64,
        64,
        f'<circle cx="32" cy="33.5" r="30" opacity=".35"/><circle cx="32" cy="31" r="30" fill="{colour}"/>',
        '<circle cx="32" cy="31" r="26" fill="none" stroke="#fff" stroke-width="7" stroke-dasharray="9 11.420"/>',
        '<circle cx="32" cy="31" r="19.5" opacity=".22"/>',
        '<circle cx="32" cy="31" r="19.5" fill="none" stroke="#fff" stroke-width="1.2" opacity=".7"/>',
    )


def chip(colour: str) -> Art:
    return Art(chip_svg(colour), stand_in=plate(colour))
