from croupier.core.scene import Art
from croupier.kit.art import cover, emoji_svg, placed, plate, svg
from croupier.kit.drawing import disc, rect, shape

STONE, DARK = "#4a4580", "#211d45"
BRICKS = (STONE, "#57519a", "#433e78")

KEY = svg(
    64,
    64,
    '<g transform="rotate(-38 32 32)" stroke="#a86408" stroke-width="2" stroke-linejoin="round">',
    '<path d="M24 28h37v17h-6v-6h-4v6h-6v-9H24z" fill="#fbbf24"/>',
    disc(16, 32, 14, "#fcd34d"),
    disc(15, 32, 5.5, "#a86408"),
    '</g><path d="M9 39a11 11 0 0 1 7-8" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>',
)


def _battlements() -> str:
    merlons = (rect(2 + step * 12.25, 1, 8.5, 8, STONE, radius=1) for step in range(7))
    joints = (rect(8 + step * 14, 7, 0.5, 6, DARK, opacity=0.5) for step in range(6))
    return svg(86, 14, *merlons, rect(2, 6, 82, 7, STONE, radius=1), rect(4, 12, 78, 2, "#373268"), *joints)


def _night() -> str:
    """Stars, a moon and clouds, for the sky above the roof."""
    stars = (disc(3 + step * 37 % 95, 1.5 + step * 23 % 14, 0.25 + step % 3 * 0.12, "#e6e0ff") for step in range(22))
    moon = disc(83, 6.5, 4.6, "#fdf3c8") + disc(81.6, 5.4, 1, "#e8d9a0") + disc(84.6, 8, 0.7, "#e8d9a0")
    clouds = (rect(x, y, 15, 3, "#373268", 1.5) + disc(x + 6, y + 0.4, 2.6, "#373268") for x, y in ((9, 7), (68, 8.5)))
    return svg(100, 18, *stars, moon, *clouds)


def _wall() -> str:
    """A strip of masonry, with a torch near each end."""
    bricks = (
        rect(0.3 + row % 2 * -1.6 + step * 3.2, 0.3 + row * 2.9, 2.8, 2.5, BRICKS[(row * row + step) % 3], 0.4)
        for row in range(30)
        for step in range(3)
    )
    torches = (
        rect(2.5, y, 1, 4.5, "#5a3414", 0.4)
        + shape(f"M3 {y - 5}q3.4 4.6 0 5.4-3.4-.8 0-5.4z", "#ff8a1f")
        + shape(f"M3 {y - 2.6}q1.6 2.4 0 2.9-1.6-.5 0-2.9z", "#ffe66b")
        for y in (20, 62)
    )
    return svg(6, 87, rect(0, 0, 6, 87, "#373268"), *bricks, *torches)


def pictures() -> dict[str, Art]:
    bomb, crown = emoji_svg("bomb"), emoji_svg("crown")
    windows = (
        rect(136 + column * 45, 130 + row * 42, 38, 32, "#fcd34d" if column == (1, 2, 0, 1)[row] else DARK, radius=6)
        for row in range(4)
        for column in range(3)
    )
    lobby = (
        disc(335, 60, 28, "#fdf3c8"),
        rect(122, 100, 156, 200, STONE),
        placed(_battlements(), 200, 102, 190),
        *windows,
        placed(crown, 200, 52, 84),
        placed(KEY, 65, 205, 100, -10),
        placed(bomb, 338, 225, 85),
    )
    return {
        "tower/key": Art(KEY, item="minecraft:trial_key"),
        "tower/bomb": Art(svg(64, 64, disc(29, 37, 27, "#ff8a9a"), placed(bomb, 32, 32, 60)), item="minecraft:tnt"),
        "tower/crown": Art(crown, item="minecraft:golden_helmet"),
        "tower/battlements": Art(_battlements(), stand_in=plate(STONE)),
        "tower/night": Art(_night()),
        "tower/wall": Art(_wall()),
        "tower/cover": cover("#b197fc", "#35217a", *lobby),
    }
