from croupier.core.scene import Art, Box
from croupier.kit.arcade_art import INK, PINK, SKY, face, outlined
from croupier.kit.art import plate, svg
from croupier.kit.drawing import disc, oval, shape, stroke
from croupier.kit.pinball.art import Paint, table_pictures
from croupier.kit.pinball.table import Table

PAINT = Paint(cabinet="#7fd4f5", far="#0b4f9e", near="#22b3e0", trim="#ffffff")

SEAL = svg(
    64,
    64,
    oval(32, 52, 30, 10, "#bff3ff", 0.7),
    outlined(shape("M8 50C4 22 16 5 32 5s28 17 24 45q-24 13-48 0z", "#f4f7ff")),
    face(32, 27, 11, 4.6),
    oval(27, 39, 6.5, 5, "#d5dcf2") + oval(37, 39, 6.5, 5, "#d5dcf2"),
    oval(32, 35, 4.2, 3, INK),
    stroke("M32 37v3q-3 4-6 1m6-1q3 4 6 1M20 39l-8 1m9 3-7 4m30-8 8 1m-9 3 7 4", INK, 1.6),
    disc(28, 13, 1.6, "#b9c3e3") + disc(35, 11, 1.2, "#b9c3e3") + disc(38, 16, 1.5, "#b9c3e3"),
)
SHADOW = svg(64, 64, oval(32, 38, 24, 14, "#062c66", 0.45), disc(24, 17, 3, "#fff", 0.5), disc(36, 9, 2, "#fff", 0.5))
LIFEBUOY = svg(
    64,
    64,
    outlined(disc(32, 32, 29, "#fff")),
    f'<circle cx="32" cy="32" r="20.5" fill="none" stroke="{PINK}" stroke-width="14" stroke-dasharray="16.1"/>',
    outlined(disc(32, 32, 13, SKY)),
)


def pictures(table: Table) -> dict[str, Art]:
    ripples = ((30, 20), (62, 21), (34, 34), (60, 34), (24, 47), (46, 48), (68, 48), (32, 64), (60, 64), (46, 89))
    scenery = (
        *(stroke(f"M{x} {y}q2-1.6 4 0t4 0", "#fff", 0.5, 0.35) for x, y in ripples),
        shape("M10 50l6 6-6 3zM90 50l-6 6 6 3z", "#fff", 0.55),
        disc(50, 76, 10, "#fff", 0.12),
        *(
            f'<g transform="rotate({angle} 50 76)">{stroke("M50 76v-7.500m-2 1.5 2 2 2-2", "#fff", 0.7, 0.45)}</g>'
            for angle in range(0, 360, 60)
        ),
    )
    return table_pictures(table, PAINT, scenery, LIFEBUOY, SEAL) | {
        "pinballseel/seal": Art(SEAL, stand_in=plate("#f4f7ff", "••", INK)),
        "pinballseel/shadow": Art(SHADOW, stand_in=(Box("shadow", 50, 60, 70, 36, fill="#062c66"),)),
    }
