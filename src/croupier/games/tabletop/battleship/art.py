from croupier.core.scene import Art, Box, Line
from croupier.kit.art import cover, emoji_svg, placed, svg
from croupier.kit.tabletop.grid import ruled
from croupier.kit.tabletop.pieces import markers

DEEP, RULED_OUT = "#06233f", "#0a3e65"
SPLASH = svg(
    64,
    64,
    '<g fill="none" stroke="#dff4ff"><circle cx="32" cy="32" r="21" stroke-width="2" opacity=".4"/>',
    '<circle cx="32" cy="32" r="13" stroke-width="3" opacity=".75"/></g><circle cx="32" cy="32" r="6" fill="#fff"/>',
)
SHELL = svg(
    64,
    64,
    '<circle cx="32" cy="32" r="30" fill="#ff9d2e" opacity=".5"/><circle cx="32" cy="32" r="18" fill="#fff3b0"/>',
)


def _spent(fill: str, picture: str) -> str:
    """A cell that has been fired at is tinted, so that open water stands out."""
    return svg(64, 64, f'<rect width="64" height="64" rx="6" fill="{fill}" opacity=".6"/>', placed(picture, 32, 32, 46))


def _water(size: int) -> str:
    side = 100 * size
    waves = (
        f'<path d="M{100 * x + 18 + y % 2 * 14} {100 * y + 30 + (x * 7 + y * 3) % 5 * 10}q12-10 24 0t24 0"/>'
        for y in range(size)
        for x in range(y % 2, size, 2)
    )
    return svg(
        side,
        side,
        '<linearGradient id="sea-water" x2=".4" y2="1"><stop stop-color="#1683bd"/>'
        '<stop offset="1" stop-color="#0b4c80"/>',
        f'</linearGradient><rect width="{side}" height="{side}" rx="16" fill="url(#sea-water)"/>',
        '<g fill="none" stroke="#bfe9ff" stroke-width="3" stroke-linecap="round" opacity=".25">',
        *waves,
        *(f'<path d="M{n} 0v{side}M0 {n}h{side}"/>' for n in range(100, side, 100)),
        "</g>",
    )


def _ship(length: int, hull: str = "#7f8fa3", deck: str = "#c3ced9") -> str:
    """Seen from above, with its bow to the right."""
    end, parts = 64 * length, []
    for x in range(28, end, 62):
        if length > 1 and x == 28 + 62 * ((length - 1) // 2):
            parts.append(f'<rect x="{x - 12}" y="21" width="38" height="22" rx="5" fill="{hull}" stroke="#26323f"/>')
            parts.append(f'<path d="M{x + 19} 25v14" stroke="#bff1ff" stroke-width="4"/>')
            parts.append(f'<circle cx="{x + 2}" cy="32" r="6" fill="#26323f"/>')
        else:
            parts.append(f'<path d="M{x - 4} 29h21M{x - 4} 35h21" stroke="#26323f" stroke-width="3"/>')
            parts.append(f'<circle cx="{x - 4}" cy="32" r="9" fill="{hull}" stroke="#26323f" stroke-width="2"/>')
    outline = f"M18 11H{end - 42}q26 3 38 21-12 18-38 21H18Q5 53 5 32T18 11z"
    return svg(
        end,
        64,
        f'<path d="{outline}" fill="#03182b" opacity=".4" transform="translate(1 4)"/>',
        f'<path d="{outline}" fill="{deck}" stroke="{hull}" stroke-width="5" stroke-linejoin="round"/>',
        *parts,
    )


def pictures(size: int, fleet: tuple[int, ...]) -> dict[str, Art]:
    water: tuple[Box | Line, ...] = (Box("water", 50, 50, 100, 100, fill="#11689f"), *ruled(size, size, "#4f9fd0"))
    found = {f"battleship/water{size}": Art(_water(size), stand_in=water)}
    for length in fleet:
        afloat, sunk = (Box("hull", 50, 50, 100 - 20 / length, 70, fill=fill) for fill in ("#c3ced9", "#5a3c3c"))
        found[f"battleship/ship{length}"] = Art(_ship(length), stand_in=(afloat,))
        found[f"battleship/wreck{length}"] = Art(_ship(length, "#2f2529", "#65474a"), stand_in=(sunk,))
    splash = Box("splash", 50, 50, 35, 35, fill="#ffffff")
    lobby = (
        placed(_water(6), 200, 150, 440),
        placed(_ship(2), 90, 60, 110, 14),
        placed(_ship(4), 200, 175, 330, -16),
        placed(SPLASH, 320, 250, 70),
        placed(emoji_svg("collision"), 272, 125, 125),
    )
    return {
        **markers(),
        **found,
        "battleship/splash": Art(SPLASH, stand_in=(splash,)),
        "battleship/miss": Art(_spent(DEEP, SPLASH), stand_in=(Box("deep", 50, 50, 100, 100, fill=DEEP), splash)),
        "battleship/shell": Art(SHELL, item="minecraft:fire_charge"),
        "battleship/hit": Art(_spent("#7f1d1d", emoji_svg("fire")), item="minecraft:blaze_powder"),
        "battleship/blast": Art(emoji_svg("collision")),
        "battleship/cover": cover("#1683bd", "#071a2b", *lobby),
    }
