"""Our own cards, 100 wide and 140 high. Each colour also has a shape, for those who cannot tell the colours apart."""

from functools import cache

from croupier.core.memo import remembered
from croupier.core.scene import Art, Box, Text
from croupier.games.tabletop.cards.deck import COLOURS, DECK, WILD, WILD_FOUR, colour_of, sign_of
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.cards.seats import table_art
from croupier.kit.digits import digits

FILLS = {"red": "#e0314b", "yellow": "#f5b81c", "green": "#17994f", "blue": "#2673e8", "": "#221d3d"}
INKS = {"red": "#ffffff", "yellow": "#33230a", "green": "#ffffff", "blue": "#ffffff", "": "#ffffff"}
MARKS = {"red": "●", "yellow": "★", "green": "▲", "blue": "■"}
# Shapes round the origin, about 80 across.
SHAPES = {
    "red": "M-37 0a37 37 0 1 0 74 0 37 37 0 1 0-74 0z",
    "yellow": "M0-44 16-22l26 8-16 22v28L0 28l-26 8V8l-16-22 26-8z",
    "green": "M0-46 41 32h-82z",
    "blue": "M-33-33h66v66h-66z",
}
PLUS = "M-6 0H6M0-6V6"
STROKES = {
    "skip": "M-13 0a13 13 0 1 0 26 0 13 13 0 1 0-26 0zM-9 9 9-9",
    "reverse": "M-7 13v-26m-7 7 7-7 7 7M8-13v26m-7-7 7 7 7-7",
}
WRITTEN = {"skip": "Ø", "reverse": "⇄", "two": "+2", "four": "+4", "wild": "?"}


def _stroke(path: str, x: float, y: float, scale: float, ink: str) -> str:
    pen = f'fill="none" stroke="{ink}" stroke-width="4.500" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" transform="translate({x:g} {y:g}) scale({scale:g})" {pen}/>'


def _shape(colour: str, x: float, y: float, scale: float, fill: str) -> str:
    paint = f'fill="{fill}" stroke="{fill}" stroke-width="6" stroke-linejoin="round"'
    return f'<path d="{SHAPES[colour]}" transform="translate({x:g} {y:g}) scale({scale:g})" {paint}/>'


def _all_shapes(x: float, y: float, scale: float) -> str:
    corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
    return "".join(
        _shape(colour, x + 46 * scale * across, y + 46 * scale * down, scale, FILLS[colour])
        for colour, (across, down) in zip(COLOURS, corners, strict=True)
    )


def _sign(sign: str, x: float, y: float, scale: float, ink: str) -> str:
    if sign in STROKES:
        return _stroke(STROKES[sign], x, y, scale, ink)
    if sign in ("two", "four"):
        number = digits(WRITTEN[sign][1], x + 9 * scale, y, 23 * scale, ink)
        return _stroke(PLUS, x - 9.5 * scale, y, 0.9 * scale, ink) + number
    return digits(sign, x, y, 28 * scale, ink)


def _blank(fill: str) -> str:
    return (
        '<rect y="1" width="100" height="139" rx="12" opacity=".4"/>'
        '<rect x="1" y=".5" width="98" height="137.500" rx="11" fill="#fff"/>'
        f'<rect x="5" y="4.500" width="90" height="129.500" rx="8" fill="{fill}"/>'
    )


def _face(card: int) -> str:
    colour, sign = colour_of(card), sign_of(card)
    corner = (
        _all_shapes(24, 24, 0.17)
        if card == WILD
        else _sign(sign, 28 if sign in WRITTEN else 22, 24, 0.95, INKS[colour])
    )
    middle = _all_shapes(50, 87, 0.41)
    if colour:
        ink, lower = FILLS[colour] if colour != "yellow" else INKS[colour], 7 * (colour == "green")
        middle = _shape(colour, 50, 88, 0.92, "#fff") + _sign(sign, 50, 88 + lower, 1.15 if lower else 1.3, ink)
    return svg(100, 140, _blank(FILLS[colour]), middle, corner)


def _stand_in(card: int) -> tuple[Box | Text, ...]:
    colour, sign = colour_of(card), sign_of(card)
    return (
        Box("rim", 50, 50, 100, 100, fill="#ffffff"),
        Box("card", 50, 50, 90, 93, fill=FILLS[colour]),
        Text("sign", 36, 26, WRITTEN.get(sign, sign), 40, ink=INKS[colour], width=58),
        Text("mark", 50, 70, MARKS.get(colour, "●★▲■"), 36, ink=INKS[colour], width=80),
    )


RINGS = '<g fill="none" stroke="#fff" stroke-width="3" opacity=".25"><circle cx="50" cy="69" r="39"/></g>'
BACK = svg(
    100, 140, _blank("#6b35c9"), RINGS, '<circle cx="50" cy="69" r="33" fill="#221d3d"/>', _all_shapes(50, 69, 0.24)
)


def _arrows(step: int) -> Art:
    """The direction of play, round the two piles."""
    arrow = '<path d="M8 30C1 22 1 14 7 5m-5.500 1.200L7.300 4.500l1 5.800"/>'
    both = f'{arrow}<g transform="rotate(180 26 17.500)">{arrow}</g>'
    mirror = "" if step > 0 else ' transform="matrix(1 0 0 -1 0 35)"'
    pen = 'fill="none" stroke="#cdbcff" stroke-width="1.300" stroke-linecap="round" stroke-linejoin="round"'
    signs = (
        Text("left", 5, 50, "↑↓"[step < 0], 18, ink="#cdbcff"),
        Text("right", 95, 50, "↓↑"[step < 0], 18, ink="#cdbcff"),
    )
    return Art(svg(52, 35, f"<g {pen}{mirror}>{both}</g>"), stand_in=signs)


@remembered
def card_art(card: int) -> str:
    return f"pickacard/{colour_of(card) or 'any'}-{sign_of(card)}"


@cache
def pictures() -> dict[str, Art]:
    fan = ((7, 95, 180, -24), (24, 160, 150, -9), (41, 305, 180, 24), (WILD_FOUR, 235, 148, 8))
    return {
        **{card_art(card): Art(_face(card), stand_in=_stand_in(card)) for card in DECK},
        "pickacard/back": Art(BACK, stand_in=plate("#6b35c9")),
        "pickacard/clockwise": _arrows(1),
        "pickacard/anticlockwise": _arrows(-1),
        "pickacard/table": table_art("pickacard", 44, 18, "#45348f", "#271d59", "#120e29"),
        "cards/cover": cover("#a06bff", "#231552", *(placed(_face(card), x, y, 118, turn) for card, x, y, turn in fan)),
    }
