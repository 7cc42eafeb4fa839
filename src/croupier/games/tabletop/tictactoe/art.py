from croupier.core.scene import Art, Line, Text
from croupier.kit.art import cover, placed, svg

PINK, BLUE = "#ff5c8a", "#3fd8ff"


def _neon(shape: str, colour: str) -> str:
    strokes = ((colour, 16, 0.14), (colour, 12, 0.25), (colour, 8, 1), ("#fff", 2.4, 0.8))
    layers = (f'<{shape} stroke="{ink}" stroke-width="{width}" opacity="{alpha}"/>' for ink, width, alpha in strokes)
    return svg(64, 64, '<g fill="none" stroke-linecap="round">', *layers, "</g>")


CROSS = _neon('path d="M14 14l36 36M50 14 14 50"', PINK)
NOUGHT = _neon('circle cx="32" cy="32" r="21"', BLUE)


def pictures() -> dict[str, Art]:
    lines = '<path d="M160 36v228M240 36v228M86 110h228M86 190h228" stroke="#b9a8ff" stroke-width="7" opacity=".6"'
    spots = ((CROSS, 0, 0), (CROSS, 1, 1), (CROSS, 2, 2), (NOUGHT, 2, 0), (NOUGHT, 0, 1))
    marks = (placed(mark, 120 + 80 * column, 70 + 80 * row, 76) for mark, column, row in spots)
    cross = (Line("down", 18, 18, 82, 82, 13, PINK), Line("up", 18, 82, 82, 18, 13, PINK))
    return {
        "tictactoe/cross": Art(CROSS, stand_in=cross),
        "tictactoe/nought": Art(NOUGHT, stand_in=(Text("nought", 50, 50, "O", 90, ink=BLUE),)),
        "tictactoe/cover": cover("#5136c9", "#171335", f'{lines} stroke-linecap="round"/>', *marks),
    }
