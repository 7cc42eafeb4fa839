"""The wheel and the cloth, each as one picture."""

from collections.abc import Mapping

from croupier.core.colours import blend
from croupier.core.felt import Area
from croupier.core.memo import remembered
from croupier.core.scene import Art, Box, Line, Text
from croupier.kit.art import digest, svg
from croupier.kit.digits import digits
from croupier.kit.drawing import disc, polar, rect, shaded, wedge
from croupier.kit.felt import chips
from croupier.kit.roulette import cloths
from croupier.kit.roulette.bets import FIGURES, KINDS, POCKETS, fill_of
from croupier.kit.roulette.settings import RouletteKeys, WheelLook

SPAN = 360 / len(POCKETS)
GOLD = "#e9c46a"

BALL = svg(20, 20, shaded("ball", "#ffffff", "#aab4c4"), disc(10, 10, 9.5, "url(#ball)", extra='stroke="#0006"'))
BOWL = svg(
    100,
    100,
    shaded("wood", "#a9622f", "#4d220d"),
    disc(50, 50, 50, "url(#wood)"),
    disc(50, 50, 47.2, "#2a1409", extra=f'stroke="{GOLD}" stroke-width=".6"'),
    *(disc(*polar(step * 45 + 22.5, 43.6), 0.7, GOLD) for step in range(8)),
)


_digest = remembered(digest)


def art_name(part: str, look: WheelLook) -> str:
    return f"roulette-table/{part}-{_digest(look.red, look.black, look.green)}"


def rotor(look: WheelLook) -> Art:
    parts = [shaded("cone", "#c98445", "#5c2a10"), disc(50, 50, 50, GOLD)]
    stand_in = []
    for index, number in enumerate(POCKETS):
        angle, fill, fret = index * SPAN, fill_of(number, look), f'stroke="{GOLD}" stroke-width=".35"'
        parts.append(wedge(angle, SPAN, 39, 49.3, fill, extra=fret))
        parts.append(wedge(angle, SPAN, 30, 39, blend(fill, "#000000", 0.35), extra=fret))
        parts.append(digits(str(number), *polar(angle, 44.4), 3.4, turn=angle))
        stand_in.append(Line(f"pocket{number}", *polar(angle, 31), *polar(angle, 49), 5.4, fill))
    parts.append(disc(50, 50, 30, "url(#cone)", extra=f'stroke="{GOLD}"'))
    parts.append(f'<path d="M50 31v38M31 50h38" stroke="{GOLD}" stroke-width="2.2"/>')
    parts.extend(disc(*polar(step * 90, 19), 2.6, GOLD) for step in range(4))
    parts.append(disc(50, 50, 7, GOLD) + disc(50, 50, 3.6, "#fff3c9"))
    return Art(svg(100, 100, *parts), stand_in=tuple(stand_in))


def _cloth(cells: Mapping[str, Area], top: float, height: float, figure_size: float, look: WheelLook) -> Art:
    """The cells that lie in a band of the stage."""
    parts: list[str] = []
    stand_in: list[Box | Text] = []
    down = 100 / height
    for bet, cell in cells.items():
        fill = fill_of(int(bet), look) if bet.isdigit() else {"red": look.red, "black": look.black}.get(bet, "#14573f")
        figure = bet if bet.isdigit() else "×3" if bet.startswith("column") else FIGURES.get(bet, "")
        x, y, wide, high = cell.x, cell.y - top, cell.width - 0.5, cell.height - 0.5
        edge = 'stroke="#fff" stroke-opacity=".22" stroke-width=".2"'
        parts.append(rect(x - wide / 2, y - high / 2, wide, high, fill, radius=0.8, extra=edge))
        parts.append(digits(figure, x, y, figure_size if len(figure) < 4 else min(figure_size, 3.1)))
        stand_in.append(Box(bet, x, y * down, wide, high * down, fill=fill, text=figure, size=3.5 * down))
    return Art(svg(100, height, *parts), stand_in=tuple(stand_in))


def _folded_cloth(look: WheelLook) -> Art:
    """With a stud on each line and corner, since a finger has no pointer to show it the way."""
    plain = _cloth(cloths.FOLDED_CELLS, 0, cloths.FOLDED_HEIGHT, 4.2, look).svg
    studs = (disc(area.x, area.y, 0.65, GOLD) for bet, area in cloths.FOLDED_AREAS.items() if bet in KINDS)
    return Art(plain.replace("</svg>", f"{''.join(studs)}</svg>"))


def pictures(config: RouletteKeys) -> dict[str, Art]:
    look = config.board
    return chips.pictures(config.chips) | {
        art_name("rotor", look): rotor(look),
        art_name("cloth", look): _cloth(cloths.WIDE_CELLS, cloths.WIDE_TOP, cloths.WIDE_HEIGHT, 2.7, look),
        art_name("folded", look): _folded_cloth(look),
        "roulette-table/bowl": Art(BOWL),
        "roulette-table/ball": Art(BALL, item="minecraft:snowball"),
    }
