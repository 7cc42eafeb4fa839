from croupier.core.scene import Art
from croupier.kit.arcade_art import CREAM, INK, PINK, SUN, eye, outlined, sparkle
from croupier.kit.art import plate, svg
from croupier.kit.drawing import disc, oval, rect, shape, stroke
from croupier.kit.pinball.art import Paint, table_pictures
from croupier.kit.pinball.table import Table

SPOTS = ((36, 46), (50, 46), (64, 46), (29, 58), (43, 58), (57, 58), (71, 58), (36, 70), (50, 70), (64, 70))
PAINT = Paint(cabinet="#e8467c", far="#141c5c", near="#5a48c8", trim=SUN)

BANDIT = svg(
    80,
    80,
    outlined(
        shape("M11 32C5 20 8 9 12 6c9 1 17 7 20 14zM69 32c6-12 3-23-1-26-9 1-17 7-20 14z", "#8d93ab"),
        shape("M40 13c18 0 29 11 31 24l6 12-7 2C64 65 52 72 40 72S16 65 10 51l-7-2 6-12c2-13 13-24 31-24z", "#b3b9cf"),
    ),
    shape("M14 24c-2-4-1-9 0-11 4 1 7 4 9 6zM66 24c2-4 1-9 0-11-4 1-7 4-9 6z", PINK),
    oval(40, 57, 17, 12, "#fff"),
    shape("M9 45c4-14 18-17 31-9 13-8 27-5 31 9-8 9-21 9-31 0-10 9-23 9-31 0z", "#3b3560"),
    *(disc(x, 41, 6.5, "#fff") + eye(x + 1, 41, 4.4) for x in (26, 54)),
    oval(40, 52, 4.6, 3.4, INK),
    stroke("M32 59q9 7 17-1", INK, 2.6),
    stroke("M40 17v10M32 19l2 7M48 19l-2 7", "#6f7594", 3),
)
JEWEL = svg(
    64,
    64,
    outlined(shape("M18 9h28l14 17-28 31L4 26z", "#2fe0e8"), width=4),
    shape("M32 11 21 26h22z", "#e3feff"),
    shape("M21 26h22L32 54z", "#8ff6f8"),
    shape("M43 26h14L32 54z", "#12a9c9"),
    sparkle(15, 13, 11),
)
ALARM = svg(
    64,
    64,
    outlined(disc(32, 32, 29, PINK), disc(32, 32, 20, SUN)),
    shape("M22 39c3-3 2-17 10-17s7 14 10 17z", INK) + disc(32, 42, 3, INK),
)


def _rooftops() -> list[str]:
    houses = ((8, 66, 14), (22, 76, 12), (34, 84, 15), (49, 80, 13), (62, 74, 14), (76, 64, 15))
    blocks = [rect(x, y, width - 0.8, 50, "#221a63", 1, 0.6) for x, y, width in houses]
    lit = [(x + dx, y + dy) for x, y, _ in houses for dx in (2.5, 7.5) for dy in (3, 9, 15) if (x + dx + dy) % 4 < 2]
    return blocks + [rect(x, y, 2.2, 3, SUN, 0.4, 0.3) for x, y in lit]


def pictures(table: Table) -> dict[str, Art]:
    stars = ((27, 20), (36, 37), (66, 19), (84, 28), (15, 55), (84, 56), (58, 38), (19, 30))
    scenery = (
        disc(50, 30, 16, CREAM, 0.07),
        disc(50, 30, 12, CREAM, 0.16),
        *(sparkle(x, y, 1 + x % 3 * 0.4, CREAM, 0.6) for x, y in stars),
        *_rooftops(),
        stroke("M20 36.500h60", "#aab4ff", 0.4, 0.6),
        *(disc(x, y, 2.4, "#fff", 0.1) for x, y in SPOTS),
    )
    return table_pictures(table, PAINT, scenery, ALARM, BANDIT) | {
        "pinballmeowth/bandit": Art(BANDIT, stand_in=plate("#b3b9cf", "$", INK)),
        "pinballmeowth/jewel": Art(JEWEL, item="minecraft:diamond"),
    }
