from croupier.core.scene import Art
from croupier.kit.art import cover, placed, svg
from croupier.kit.drawing import disc, shaded

GEM = svg(
    64,
    64,
    '<path d="M17 8h30l14 17-29 33L3 25z" fill="#10b954"/>',
    '<path d="M17 8 3 25h17zM47 8 32 8l12 17z" fill="#5df29a"/>',
    '<path d="M32 8 20 25h24z" fill="#b7ffd4"/>',
    '<path d="M17 8h15L20 25zM47 8l14 17H44z" fill="#2ee077"/>',
    '<path d="M20 25h24L32 58z" fill="#22d46b"/>',
    '<path d="M44 25h17L32 58z" fill="#0a8f40"/>',
    '<path d="m14 11 1.6 4.4L20 17l-4.4 1.6L14 23l-1.6-4.4L8 17l4.4-1.6z" fill="#fff"/>',
)
MINE = svg(
    64,
    64,
    shaded("mine", "#ff8f8f", "#a50f2d"),
    *(
        f'<path d="M32 5v54" transform="rotate({turn} 32 32)" stroke="{ink}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
        for ink, width in (("#2b0a14", 9), ("#ffd9d9", 5))
        for turn in (0, 45, 90, 135)
    ),
    disc(32, 32, 21, "url(#mine)", extra='stroke="#2b0a14" stroke-width="2.5"'),
    disc(25, 24, 4, "#fff", opacity=0.8),
)


def pictures() -> dict[str, Art]:
    lobby = (placed(GEM, 92, 205, 84, -18), placed(MINE, 305, 190, 125, 10), placed(GEM, 195, 145, 190, -6))
    return {
        "mines/gem": Art(GEM, item="minecraft:emerald"),
        "mines/mine": Art(MINE, item="minecraft:tnt"),
        "mines/cover": cover("#2f9bff", "#10307a", *lobby),
    }
