from croupier.core.scene import Art, Box
from croupier.games.arcade.snake.garden import CELLS, COLUMNS, ROWS
from croupier.kit import arcade_art
from croupier.kit.arcade_art import CREAM, INK, PINK, SUN, eye, outlined
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.drawing import disc, oval, rect, shape, stroke

HEIGHT = 98
LEFT, TOP, PITCH = 5, 13, 10
BEADS = ("#8b5cf6", "#a98bfb")
SKULL = stroke("M54 32h5m0 0 3-3m-3 3 3 3", "#ff3b6b", 2.6) + outlined(oval(30, 32, 27, 26, BEADS[0]))
SNOUT = disc(51, 28, 1.3, INK) + disc(51, 36, 1.3, INK) + shape("m9 32 7-6 7 6-7 6z", SUN)
WHITES = outlined(disc(35, 18, 10.5, "#fff"), disc(35, 46, 10.5, "#fff"), width=2.4)
HEAD = svg(64, 64, SKULL, SNOUT, WHITES, eye(38, 19, 6), eye(38, 45, 6))
DAZED = svg(64, 64, SKULL, SNOUT, WHITES, stroke("m31 14 8 8m0-8-8 8m0 20 8 8m0-8-8 8", INK, 3))
BERRY = svg(
    64,
    64,
    outlined(
        shape("M32 15C12 6 2 24 12 42c6 11 14 18 20 18s14-7 20-18C62 24 52 6 32 15z", "#ff3b6b"),
        shape("M32 13 22 4l1 8-10 3 11 5 8 7 8-7 11-5-10-3 1-8z", "#3ddc97"),
        width=3.4,
    ),
    *(oval(x, y, 1.7, 2.5, CREAM) for x, y in ((18, 30), (46, 30), (32, 36), (23, 43), (41, 43), (32, 51))),
)


def _bead(fill: str) -> str:
    spot = shape("m22 32 10-10 10 10-10 10z", SUN)
    return svg(64, 64, outlined(disc(32, 32, 30, fill)), spot, stroke("M13 25q3-9 12-12", "#fff", 4, 0.45))


def _lawn() -> Art:
    width, depth = COLUMNS * PITCH, ROWS * PITCH
    rim = [(x, y) for x in range(2, 100, 6) for y in (2, 9, 97)] + [(x, y) for x in (1, 99) for y in range(14, 96, 6)]
    hedge = (disc(x, y, 4, "#2c9a5f" if (x + y) % 4 else "#268a55") for x, y in rim)
    blossoms = (disc(x, y, 1.3, CREAM if x % 4 else PINK) + disc(x, y, 0.5, SUN) for x, y in rim[1::4])
    squares = (rect(LEFT + c * PITCH, TOP + r * PITCH, PITCH, PITCH, "#b4e86e") for c, r in CELLS if (c + r) % 2)
    turf = rect(LEFT - 0.7, TOP - 0.7, width + 1.4, depth + 1.4, INK, 1) + rect(LEFT, TOP, width, depth, "#c6f083")
    picture = svg(100, HEIGHT, rect(0, 0, 100, HEIGHT, "#1f7a4d"), *hedge, *blossoms, turf, *squares)
    plain = Box("turf", 50, 100 * (TOP + depth / 2) / HEIGHT, width, 100 * depth / HEIGHT, fill="#b4e86e")
    return Art(picture, stand_in=(plain,))


def pictures() -> dict[str, Art]:
    coil = ((38, 236), (88, 246), (137, 232), (150, 182), (120, 140), (116, 88), (160, 62), (208, 78))
    beads = (placed(_bead(BEADS[index % 2]), x, y, 58 + index * 3) for index, (x, y) in enumerate(coil))
    lobby = (*beads, placed(HEAD, 255, 122, 118, 48), placed(BERRY, 328, 222, 96, 12))
    eyes = (Box("near", 66, 28, 18, 18, fill="#ffffff"), Box("far", 66, 72, 18, 18, fill="#ffffff"))
    skull = Box("skull", 50, 50, 76, 76, fill="#6d3fe0")
    return arcade_art.pictures() | {
        **{
            f"snake/bead{index}": Art(_bead(fill), stand_in=(Box("bead", 50, 50, 82, 82, fill=fill),))
            for index, fill in enumerate(BEADS)
        },
        "snake/lawn": _lawn(),
        "snake/head": Art(HEAD, stand_in=(skull, *eyes)),
        "snake/dazed": Art(DAZED, stand_in=plate(PINK, "×")),
        "snake/berry": Art(BERRY, item="minecraft:sweet_berries"),
        "snake/cover": cover("#c6f083", "#2c9a5f", *lobby),
    }
