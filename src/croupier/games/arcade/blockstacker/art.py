from croupier.core.scene import Art, Box
from croupier.games.arcade.blockstacker.tower import COLUMNS, ROWS
from croupier.kit import arcade_art
from croupier.kit.arcade_art import INK, MINT, PINK, SKY, SUN, face, outlined, sparkle
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.drawing import fade, oval, rect, stroke

HEIGHT = 100
LEFT, FLOOR, PITCH = 4, 93, 11
JELLIES = (PINK, "#ff9f43", SUN, MINT, SKY, "#8f9bff", "#c58bff", "#ffffff")
PRIZE_ROWS = (5, 6, 7)
GREY = "#9a93b5"


def _jelly(fill: str, mouth: str = stroke("M27 40q5 6 10 0", INK, 2.8)) -> str:
    shine = rect(9, 8, 24, 6, "#fff", 3, 0.55) + rect(5, 50, 54, 9, INK, 5, 0.13)
    return svg(64, 64, outlined(rect(2, 2, 60, 60, fill, 13)), shine, face(32, 31, 12, 4.8), mouth)


def _well() -> Art:
    width, top = COLUMNS * PITCH, FLOOR - ROWS * PITCH
    cells = [(LEFT + c * PITCH, FLOOR - (r + 1) * PITCH, r) for c in range(COLUMNS) for r in range(ROWS)]
    slots = (
        rect(x + 0.6, y + 0.6, PITCH - 1.2, PITCH - 1.2, PINK if row in PRIZE_ROWS else "#8f9bff", 2, 0.1 + row * 0.02)
        for x, y, row in cells
    )
    stars = (
        sparkle(x, y, size, "#fff", 0.7) for x, y, size in ((88, 46, 2.4), (95, 56, 1.5), (87, 66, 1.3), (93, 79, 2))
    )
    picture = svg(
        100,
        HEIGHT,
        fade("dusk", "#5b34c4", "#ff7eb0"),
        rect(0, 0, 100, HEIGHT, "url(#dusk)"),
        *stars,
        rect(LEFT - 1.4, top - 1.4, width + 2.8, ROWS * PITCH + 4, "#1d1238", 3),
        *slots,
        outlined(rect(-2, FLOOR + 0.3, 104, 9, "#fff6dc"), width=0.6),
        *(rect(x, FLOOR + 0.6, 4, 8, PINK) for x in range(0, 100, 8)),
    )
    shaft = Box("shaft", LEFT + width / 2, top + ROWS * PITCH / 2, width, ROWS * PITCH, fill="#150c2b")
    return Art(picture, stand_in=(shaft,))


def pictures() -> dict[str, Art]:
    heap = ((122, 258, 0), (200, 258, 0), (278, 258, 0), (161, 181, 2), (239, 181, 2), (200, 104, 3))
    lobby = (
        *(placed(_jelly(JELLIES[row]), x, y, 78) for x, y, row in heap),
        stroke("M338 36h40M346 58h44M340 80h30", "#fff", 6, 0.7),
        placed(_jelly(SKY), 290, 52, 72, 12),
        sparkle(70, 80, 24, SUN),
        sparkle(48, 150, 13),
    )
    return arcade_art.pictures() | {
        **{f"blockstacker/jelly{row}": Art(_jelly(fill), stand_in=plate(fill)) for row, fill in enumerate(JELLIES)},
        "blockstacker/falling": Art(_jelly(GREY, oval(32, 44, 4.5, 6, INK)), stand_in=plate(GREY)),
        "blockstacker/well": _well(),
        "blockstacker/cover": cover("#a56bff", "#3b1f8f", *lobby),
    }
