from croupier.core.scene import Art
from croupier.kit.arcade_art import CREAM, INK, MINT, PINK, SUN, face, outlined, sparkle
from croupier.kit.art import svg
from croupier.kit.drawing import disc, oval, rect, shape, stroke
from croupier.kit.pinball.art import Paint, table_pictures
from croupier.kit.pinball.table import Table

PAINT = Paint(cabinet="#6a35c9", far="#170b38", near="#4a2a8f", trim="#9dffb0")
SHEET = "M9 56V30a23 23 0 0 1 46 0v26q-6 7-11.5 0-6 7-11.5 0-6 7-11.5 0Q15 63 9 56z"

WISP = svg(
    64,
    64,
    disc(32, 36, 28, "#9dffb0", 0.18),
    outlined(shape("M34 3c0 10 20 16 20 35a22 21 0 0 1-44 0c0-8 4-13 8-17l3 6c1-10 6-19 13-24z", "#9dffd0")),
    face(32, 39, 9, 4),
    oval(32, 47, 2.6, 3.2, INK),
)
BAT = svg(
    64,
    64,
    outlined(
        shape("M20 28Q10 14 2 22q-1 12 2 22 4-5 8 0 4-4 9 1zM44 28q10-14 18-6 1 12-2 22-4-5-8 0-4-4-9 1z", "#c94f9b"),
        shape("M17 24 16 7l12 9h8l12-9-1 17a20 20 0 1 1-30 0z", "#ff8fc7"),
        width=2.4,
    ),
    face(32, 33, 8, 3.8),
    shape("m27 42 2 5 2-5zM33 42l2 5 2-5z", "#fff"),
    stroke("M25 41q7 3 14 0", INK, 1.8),
)
COUNT = svg(
    64,
    64,
    outlined(
        shape("M14 40 2 28l2 20 8 6h40l8-6 2-20-12 12z", "#e8467c"),
        f'<g transform="translate(3.2 6) scale(.9)">{shape(SHEET, "#f7f3ff")}</g>',
        rect(22, 2, 20, 13, "#3b3560", 2),
        rect(15, 13, 34, 4.5, "#3b3560", 2),
        width=2,
    ),
    rect(23, 9.5, 18, 2.6, PINK),
    face(32, 31, 9, 3.6),
    f'<circle cx="41" cy="31" r="6" fill="none" stroke="{SUN}" stroke-width="1.4"/>',
    shape("M23 39q9 4 18 0-2 10-9 10t-9-10z", INK),
    shape("m26 40 2 4 2-3.300zM38 40l-2 4-2-3.300z", "#fff"),
)
PUMPKIN = svg(
    64,
    64,
    outlined(rect(28, 2, 8, 12, MINT, 2), oval(32, 35, 29, 26, "#ff8a2b")),
    stroke("M24 11q-12 24 0 48M40 11q12 24 0 48", "#d96a12", 2),
    shape("m15 33 7-11 7 11zM35 33l7-11 7 11zM15 40l10 3 3 4 4-3 4 3 3-4 10-3q-5 14-17 14T15 40z", "#fff3b0"),
)


def pictures(table: Table) -> dict[str, Art]:
    house = "M26 92V62l-3 0 9-17 9 17h-3v4h3V52h-3l12-21 12 21h-3v14h3v-4h-3l9-17 9 17h-3v30z"
    windows = ((30, 66), (66, 66), (48, 54), (43, 70), (53, 70))
    scenery = (
        disc(50, 34, 19, "#e6dcff", 0.08),
        disc(50, 34, 15, "#e6dcff", 0.2),
        shape(house, "#12082e", 0.75),
        *(rect(x, y, 4, 6, SUN, 2, 0.35) for x, y in windows),
        shape("M0 92q25-9 50-6t50 4v20H0z", "#1d0f45"),
        *(sparkle(x, y, 1.2, CREAM, 0.6) for x, y in ((32, 18), (70, 19), (15, 40), (86, 40), (26, 41), (75, 43))),
    )
    return table_pictures(table, PAINT, scenery, PUMPKIN, COUNT) | {
        "pinballgengar/wisp": Art(WISP, item="minecraft:soul_lantern"),
        "pinballgengar/bat": Art(BAT, item="minecraft:phantom_membrane"),
        "pinballgengar/count": Art(COUNT, item="minecraft:ghast_tear"),
    }
