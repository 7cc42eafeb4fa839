"""The arcade's look: sweet-shop colours, thick plum outlines, and creatures with the same shiny eyes."""

from croupier.core.scene import Art, Box
from croupier.kit.art import plate, svg
from croupier.kit.drawing import disc, oval, rect, shape

INK = "#2b1b4d"
CREAM = "#fff6dc"
SUN = "#ffd23f"
PINK = "#ff5d8f"
MINT = "#3ddc97"
SKY = "#4cc9f0"
GRAPE = "#7b4fe0"


def outlined(*parts: str, width: float = 3) -> str:
    pen = f'stroke="{INK}" stroke-width="{width:g}" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{''.join(parts)}</g>"


def eye(x: float, y: float, size: float) -> str:
    return oval(x, y, size * 0.85, size, INK) + disc(x + size * 0.25, y - size * 0.38, size * 0.36, "#fff")


def face(x: float, y: float, apart: float, size: float) -> str:
    """Two eyes, each `apart` from the middle, with pink cheeks."""
    cheeks = (oval(x + side * (apart + size), y + size * 1.5, size * 0.9, size * 0.55, PINK, 0.55) for side in (-1, 1))
    return "".join(cheeks) + eye(x - apart, y, size) + eye(x + apart, y, size)


def sparkle(x: float, y: float, size: float, fill: str = "#fff", opacity: float = 1) -> str:
    middle = f"Q{x:g} {y:g} "
    points = f"{x + size:g} {y:g}", f"{x:g} {y + size:g}", f"{x - size:g} {y:g}", f"{x:g} {y - size:g}"
    return shape(f"M{points[-1]}" + "".join(middle + point for point in points), fill, opacity)


COIN = svg(
    64,
    64,
    outlined(disc(32, 32, 28, SUN), width=4),
    disc(32, 32, 20, "#f5a623"),
    sparkle(32, 32, 17, CREAM),
)


def _sign(height: int) -> Art:
    """A sign with a ring of bulbs."""
    across = [(x, y) for x in range(6, 80, 6) for y in (3.4, height - 3.4)]
    down = [(x, y) for x in (3.4, 80.6) for y in range(9, height - 6, 6)]
    bulbs = (disc(x, y, 1.15, SUN if index % 4 in (0, 3) else CREAM) for index, (x, y) in enumerate(across + down))
    frame = outlined(rect(0.6, 0.6, 82.8, height - 1.2, PINK, 5), width=1)
    stand_in = (Box("frame", 50, 50, 100, 100, fill=PINK), Box("face", 50, 50, 92, 100 - 700 / height, fill=INK))
    return Art(svg(84, height, frame, rect(6, 6, 72, height - 12, INK, 2.5), *bulbs), stand_in=stand_in)


def pictures() -> dict[str, Art]:
    """What the screens of `kit.arcade` use. Add these to a game's own art."""
    return {
        "cabinet/marquee": _sign(30),
        "cabinet/sign": _sign(48),
        "cabinet/coin": Art(COIN, stand_in=plate(SUN)),
        "cabinet/sparkle": Art(svg(20, 20, sparkle(10, 10, 10, CREAM))),
    }
