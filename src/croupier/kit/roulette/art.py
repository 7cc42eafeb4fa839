"""The wheel and the cloth, each as one picture."""

from croupier.core.colours import blend
from croupier.core.scene import Art, Box, Line, Text
from croupier.kit.art import digest, plate, svg
from croupier.kit.digits import digits
from croupier.kit.drawing import disc, polar, rect, shaded, wedge
from croupier.kit.roulette.bets import POCKETS, fill_of
from croupier.kit.roulette.settings import WheelLook

SPAN = 360 / len(POCKETS)
GOLD = "#e9c46a"
CELL, CLOTH_WIDTH, CLOTH_HEIGHT = 7, 98, 34

# Where each bet lies on the cloth: left, top, width and height.
SPOTS: dict[str, tuple[float, float, float, float]] = {
    "0": (0, 0, CELL, 3 * CELL),
    **{str(each + 1): (CELL * (1 + each // 3), CELL * (2 - each % 3), CELL, CELL) for each in range(36)},
    **{f"column_{each + 1}": (13 * CELL, CELL * (2 - each), CELL, CELL) for each in range(3)},
    **{f"dozen_{each + 1}": (CELL * (1 + 4 * each), 21, 4 * CELL, 6.5) for each in range(3)},
    **{
        bet: (CELL * (1 + 2 * each), 27.5, 2 * CELL, 6.5)
        for each, bet in enumerate(("low", "even", "red", "black", "odd", "high"))
    },
}
FIGURES = {"dozen_1": "1-12", "dozen_2": "13-24", "dozen_3": "25-36", "low": "1-18", "high": "19-36"}

BALL = svg(20, 20, shaded("ball", "#ffffff", "#aab4c4"), disc(10, 10, 9.5, "url(#ball)", extra='stroke="#0006"'))
BOWL = svg(
    100,
    100,
    shaded("wood", "#a9622f", "#4d220d"),
    disc(50, 50, 50, "url(#wood)"),
    disc(50, 50, 47.2, "#2a1409", extra=f'stroke="{GOLD}" stroke-width=".6"'),
    *(disc(*polar(step * 45 + 22.5, 43.6), 0.7, GOLD) for step in range(8)),
)


def chip(fill: str) -> str:
    edge = (wedge(step * 60, 20, 37, 48, "#fff") for step in range(6))
    return svg(
        100,
        100,
        disc(50, 50, 50, "#0008"),
        disc(50, 50, 48, fill),
        *edge,
        disc(50, 50, 31, blend(fill, "#ffffff", 0.45)),
    )


def art_name(part: str, look: WheelLook) -> str:
    return f"roulette-table/{part}-{digest(look.red, look.black, look.green)}"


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


def _cloth(look: WheelLook) -> Art:
    parts: list[str] = []
    stand_in: list[Box | Text] = []
    across, down = 100 / CLOTH_WIDTH, 100 / CLOTH_HEIGHT
    for bet, (left, top, width, height) in SPOTS.items():
        fill = fill_of(int(bet), look) if bet.isdigit() else {"red": look.red, "black": look.black}.get(bet, "#14573f")
        figure = bet if bet.isdigit() else "×3" if bet.startswith("column") else FIGURES.get(bet, "")
        x, y = left + width / 2, top + height / 2
        parts.append(rect(left + 0.25, top + 0.25, width - 0.5, height - 0.5, fill, radius=0.8))
        parts.append(digits(figure, x, y, 2.7))
        size = ((width - 0.5) * across, (height - 0.5) * down)
        stand_in.append(Box(bet, x * across, y * down, *size, fill=fill, text=figure, size=3.5 * down))
    return Art(svg(CLOTH_WIDTH, CLOTH_HEIGHT, *parts), stand_in=tuple(stand_in))


def pictures(look: WheelLook) -> dict[str, Art]:
    return {
        art_name("rotor", look): rotor(look),
        art_name("cloth", look): _cloth(look),
        "roulette-table/bowl": Art(BOWL),
        "roulette-table/ball": Art(BALL, item="minecraft:snowball"),
        "roulette-table/mine": Art(chip("#f5a50b"), stand_in=plate("#f5a50b")),
        "roulette-table/theirs": Art(chip("#3b82f6"), stand_in=plate("#93c5fd")),
    }
