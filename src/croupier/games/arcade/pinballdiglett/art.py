from croupier.core.scene import Art
from croupier.kit.arcade_art import CREAM, INK, MINT, PINK, SUN, face, outlined, sparkle
from croupier.kit.art import placed, svg
from croupier.kit.drawing import disc, oval, rect, shape, stroke
from croupier.kit.pinball.art import Paint, table_pictures
from croupier.kit.pinball.table import Table

BEDS = ((26, 6), (34.5, 8), (43, 9), (51.5, 8))  # the height of each row, and its moles
HOLES = tuple((round(50 + 8 * (n - (count - 1) / 2), 1), y) for y, count in BEDS for n in range(count))
PAINT = Paint(cabinet="#f08a3c", far="#2f9e57", near="#8fdc6a", trim=CREAM)


def _mole(fur: str, *extras: str) -> str:
    return svg(
        64,
        64,
        outlined(shape("M10 54V33a22 22 0 0 1 44 0v21z", fur)),
        oval(32, 41, 12, 9, "#f6dcc0"),
        face(32, 29, 10, 3.6),
        outlined(rect(28.5, 42, 7, 6, "#fff", 1), oval(32, 37, 5.5, 4, PINK), width=1.6),
        outlined(shape("M3 58q2-9 11-6 5-4 11 0 7-3 14 0 6-4 11 0 9-3 11 6-29 7-58 0z", "#7a4a26"), width=2.6),
        outlined(oval(14, 50, 6, 4, "#ffb8c6"), oval(50, 50, 6, 4, "#ffb8c6"), width=2),
        *extras,
    )


MOLE = _mole("#8f86b8")
KING = _mole(
    "#6c5fa6",
    outlined(shape("M19 16 16 3l9 6 7-7 7 7 9-6-3 13q-13-4-26 0z", SUN), width=2),
    stroke("m16 21 10 3m22-3-10 3", INK, 2.4),
)
CARROT = svg(
    64,
    64,
    outlined(
        shape("M32 20C20 14 20 4 24 3l8 9 8-9c4 1 4 11-8 17z", MINT),
        shape("M20 24q12-10 24 0-2 22-12 37-10-15-12-37z", "#ff8a2b"),
    ),
    stroke("M24 31h7m3 9h5m-11 7h4", INK, 2),
)


def pictures(table: Table) -> dict[str, Art]:
    daisies = ((16, 60), (84, 60), (34, 66), (66, 66), (38, 84), (62, 84), (40, 18), (66, 18))
    scenery = (
        *(rect(0, y, 100, 6, "#fff", opacity=0.07) for y in range(60, 110, 12)),
        *(rect(49 - count * 4, y - 2.4, count * 8 + 2, 7.4, "#b07a45", 3.7) for y, count in BEDS),
        *(oval(x, y + 2.2, 3, 1.4, "#5a3419") for x, y in HOLES),
        *(sparkle(x, y, 1.8, CREAM, 0.8) + disc(x, y, 0.6, SUN) for x, y in daisies),
        disc(50, 74, 9, "#fff", 0.16),
        f'<g opacity=".45">{placed(CARROT, 50, 74, 14, 25)}</g>',
    )
    return table_pictures(table, PAINT, scenery, CARROT, KING) | {
        "pinballdiglett/mole": Art(MOLE, item="minecraft:rabbit_hide"),
        "pinballdiglett/king": Art(KING, item="minecraft:golden_helmet"),
    }
