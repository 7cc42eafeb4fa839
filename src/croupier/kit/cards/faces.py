"""Our own deck. Rank and suit are large and at the left edge, so that a card reads under a fan and on a phone."""

from functools import cache

from croupier.core.scene import Art, Box, Text
from croupier.kit.art import placed, svg
from croupier.kit.cards.shoe import DECK, FACE_DOWN, SUIT_SIGNS, Card, index_of, is_red

WIDTH, HEIGHT = 100, 140
RED, BLACK, GOLD, SKIN = "#dc1f3c", "#1b2435", "#f4b72e", "#ffd9b8"
BACK_BLUE = "#2451c9"

# Strokes in a box of 24 by 34.
RANK_STROKES = {
    "2": '<path d="M2 8C3-2 22-3 22 9c0 8-20 16-20 25h21"/>',
    "3": '<path d="M3 0h18L10 13c16-1 17 21 1 21-5 0-8-2-10-5"/>',
    "4": '<path d="M18 34V0L0 24h25"/>',
    "5": '<path d="M21 0H5L3 15c8-5 19-1 19 8 0 12-16 14-21 6"/>',
    "6": '<path d="M16 0 3.2 18"/><circle cx="12" cy="23.5" r="10.5"/>',
    "7": '<path d="M1 0h21L8 34"/>',
    "8": '<ellipse cx="12" cy="7.5" rx="8.5" ry="7.5"/><ellipse cx="12" cy="24.7" rx="10.5" ry="9.5"/>',
    "9": '<path d="M8 34 20.8 16"/><circle cx="12" cy="10.5" r="10.5"/>',
    "T": '<path d="m-2 4 4-4v34"/><rect x="12" width="15" height="34" rx="7.5"/>',
    "J": '<path d="M9 0h11v23c0 14-18 14-18 2"/>',
    "Q": '<rect width="23" height="34" rx="11.5"/><path d="m14 25 11 12"/>',
    "K": '<path d="M2 0v34M21 0 2 20M9 13l13 21"/>',
    "A": '<path d="M0 34 12 0l12 34M4 24h16"/>',
}
# Shapes in a box of 40 by 40.
SUIT_SHAPES = {
    "s": "M20 0C15 8 2 15 2 24c0 9 11 11 16 4 0 5-2 9-5 12h14c-3-3-5-7-5-12 5 7 16 5 16-4C38 15 25 8 20 0z",
    "h": "M20 39C15 31 1 23 1 12 1 0 16-2 20 9 24-2 39 0 39 12c0 11-14 19-19 27z",
    "d": "M20 0q7 11 17 20-10 9-17 20Q13 29 3 20 13 11 20 0z",
    "c": "M13.5 16a9.3 9.3 0 1 1 13 0 9.3 9.3 0 1 1-4.5 13q1 7 5 11H13q4-4 5-11a9.3 9.3 0 1 1-4.5-13z",
}


def pip(suit: str, x: float, y: float, size: float, fill: str) -> str:
    moves = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 40:g})"
    return f'<path d="{SUIT_SHAPES[suit]}" transform="{moves}" fill="{fill}"/>'


def _court(card: Card) -> str:
    """A bust in the lower right corner, robed in the colour of its suit."""
    robe, trim = (RED, "#8f1230") if is_red(card) else ("#2b4a9b", BLACK)
    hair = {"K": "#cfd6e4", "Q": "#b8531d" if is_red(card) else "#3b2a2a", "J": "#7a4a21"}[card[0]]
    locks = "M45 66q-9 26-5 42h48q4-16-5-42z" if card[0] == "Q" else "M46 66q-6 16-3 27h42q3-11-3-27z"
    body = (
        f'<path d="{locks}" fill="{hair}"/><path d="M30 134q0-29 25-32h18q21 2 21 22v4q0 6-6 6z" fill="{robe}"/>'
        f'<path d="m50 103 14 31 14-31z" fill="{trim}"/><path d="M58 92h12v12l-6 7-6-7z" fill="#efbd96"/>'
        f'<path d="m50 103 14 29 14-29" fill="none" stroke="{GOLD}" stroke-width="3" stroke-linejoin="round"/>'
        f'<rect x="49" y="62" width="30" height="37" rx="15" fill="{SKIN}"/>'
        f'<g fill="{BLACK}"><circle cx="57.5" cy="79" r="1.9"/><circle cx="70.5" cy="79" r="1.9"/></g>'
    )
    if card[0] == "K":
        return body + (
            f'<path d="M48 82q5 7 16 3 11 4 16-3 2 20-16 30-18-10-16-30z" fill="{hair}"/>'
            '<path d="M59 92q5 4 10 0" fill="none" stroke="#8a5a4a" stroke-width="2" stroke-linecap="round"/>'
            f'<path d="m46 71-3-27 12 11 9-17 9 17 12-11-3 27z" fill="{GOLD}"/>'
            f'<path d="M45.5 66h37l-.5 6H46z" fill="#d18f0c"/><circle cx="64" cy="58" r="3.5" fill="{robe}"/>'
        )
    if card[0] == "Q":
        return body + (
            f'<path d="M47 80q0-19 17-19t17 19q-13-3-17-12-4 9-17 12z" fill="{hair}"/>'
            f'<path d="M59 89q5-2 10 0-5 7-10 0z" fill="{RED}"/>'
            f'<path d="m49 66-3-16 10 7 8-13 8 13 10-7-3 16q-15-5-30 0z" fill="{GOLD}"/><g fill="{robe}">'
            '<circle cx="64" cy="43" r="3.2"/><circle cx="46" cy="49" r="2.6"/><circle cx="82" cy="49" r="2.6"/></g>'
        )
    return body + (
        '<path d="M59 89q5 4 10 0" fill="none" stroke="#8a5a4a" stroke-width="2" stroke-linecap="round"/>'
        f'<path d="M70 58q1-20 21-22-1 19-21 22z" fill="{GOLD}"/>'
        f'<path d="M42 68q0-16 23-16 21 0 21 14l-6 5H48z" fill="{robe}"/>'
        f'<rect x="46" y="67" width="36" height="6" rx="3" fill="{GOLD}"/>'
    )


def _blank(fill: str) -> str:
    """The dark rim and the shadow under it keep the cards of a fan apart."""
    return (
        '<rect y="1" width="100" height="139" rx="10" opacity=".35"/>'
        f'<rect x="1.2" y=".5" width="98" height="137.5" rx="9" fill="{fill}" stroke="#8b93a3"/>'
    )


@cache
def face_svg(card: Card) -> str:
    rank, suit = card[0], card[1]
    ink = RED if is_red(card) else BLACK
    index = (
        f'<g transform="translate(12 13)" fill="none" stroke="{ink}" stroke-width="6.4" stroke-linecap="round" '
        f'stroke-linejoin="round">{RANK_STROKES[rank]}</g>'
    )
    if rank in "JQK":
        picture = _court(card)
    elif rank == "A":
        ring = f'<circle cx="63" cy="102" r="28" fill="#fff6dc" stroke="{GOLD}" stroke-width="3"/>'
        picture = ring + pip(suit, 63, 102, 37, ink)
    else:
        picture = pip(suit, 65, 103, 50, ink)
    return svg(WIDTH, HEIGHT, _blank("#fdfdfb"), picture, index, pip(suit, 23.5, 70, 26, ink))


def _back(colour: str) -> str:
    lattice = "".join(f"M{20 + column * 15} {14 + row * 18.5}l5 8-5 8-5-8z" for row in range(6) for column in range(5))
    return (
        f'{_blank("#fdfdfb")}<rect x="7" y="6.5" width="86.5" height="125.5" rx="5" fill="{colour}"/>'
        f'<path d="{lattice}" fill="#fff" opacity=".2"/>'
        f'<circle cx="50" cy="69" r="24" fill="{colour}" stroke="{GOLD}" stroke-width="3"/>{pip("s", 50, 68, 27, GOLD)}'
    )


BACK_SVG = svg(WIDTH, HEIGHT, _back(BACK_BLUE))


def art_name(card: Card) -> str:
    return "cards/back" if card == FACE_DOWN else f"cards/{card}"


def _stand_in(card: Card) -> tuple[Box | Text, ...]:
    ink = RED if is_red(card) else BLACK
    return (
        Box("rim", 50, 50, 100, 100, fill="#8b93a3"),
        Box("card", 51, 50, 95, 97, fill="#fdfdfb"),
        Text("rank", 25, 22, index_of(card), 34, ink=ink, width=42),
        Text("suit", 25, 58, SUIT_SIGNS[card[1]], 34, ink=ink, width=42),
    )


@cache
def deck_art() -> dict[str, Art]:
    """Every face, `cards/back`, and `cards/pile`, which is a tenth taller than a card."""
    back = (Box("card", 50, 50, 100, 100, fill="#fdfdfb"), Box("print", 50, 50, 86, 90, fill=BACK_BLUE))
    edges = (f'<g transform="translate(0 {drop})">{_blank("#e6e9f0")}</g>' for drop in (14, 10.5, 7, 3.5))
    return {art_name(card): Art(face_svg(card), stand_in=_stand_in(card)) for card in DECK} | {
        "cards/back": Art(BACK_SVG, stand_in=back),
        "cards/pile": Art(svg(WIDTH, HEIGHT * 1.1, *edges, _back(BACK_BLUE)), stand_in=back),
    }


def on_cover(card: Card, x: float, y: float, size: float, turn: float = 0) -> str:
    return placed(BACK_SVG if card == FACE_DOWN else face_svg(card), x, y, size, turn)
