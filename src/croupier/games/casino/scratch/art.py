from croupier.core.colours import blend
from croupier.core.scene import Art
from croupier.kit.art import cover, emoji_svg, placed, plate, svg
from croupier.kit.drawing import disc, rect, shaded, wedge

RED, GOLD, FOIL, PAPER = "#c81e4e", "#fcd34d", "#b9c2d0", "#fff6e3"
STAR = "M20 10.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5L20 25.4l-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z"
DRAWN = ("nether_star", "diamond", "emerald", "gold_ingot", "iron_ingot", "copper_ingot")

# What is left of the foil as the coin works down a tile.
SCRAPS = (
    "M0 0h13L3 9l9-3L1 17l25-9-12 10L38 4l-6 9 8-3v30H0z",
    "M0 0h6L0 6zM0 26l12-4-7 8 25-10-9 10 19-9v19H0z",
    "M0 0h6L2 3l1 1-3 2zM40 40h-8l4-3-1-1 5-3z",
)


def symbol_art(item: str) -> str:
    """Our own picture of the usual symbols, and the fronts' picture of any other item."""
    name = item.removeprefix("minecraft:")
    return f"scratch/{name}" if name in DRAWN else f"item/{item}"


def _ingot(colour: str) -> str:
    faces = (
        ("M2 40l8-15 22 7 2 21z", blend(colour, "#000000", 0.3)),
        ("M34 53l-2-21 24-14 6 17z", colour),
        ("M10 25l25-13 21 6-24 14z", blend(colour, "#ffffff", 0.5)),
    )
    edge = f'stroke="{blend(colour, "#000000", 0.55)}" stroke-width="1.6" stroke-linejoin="round"'
    return svg(64, 64, *(f'<path d="{path}" fill="{fill}" {edge}/>' for path, fill in faces))


EMERALD = svg(
    64,
    64,
    '<path d="M22 4h20l11 12v32L42 60H22L11 48V16z" fill="#0b8f4d"/>',
    '<path d="M22 4h20l-4 11H26l-5 6v22l-10 5V16z" fill="#6ff0a8"/>',
    '<path d="M26 15h12l5 6v22l-5 6H26l-5-6V21z" fill="#1fcf76"/>',
)


def _foil(left: str = "") -> str:
    sheen = shaded("foil", "#f4f7fb", "#8894a8")
    if left:
        return svg(40, 40, sheen, f'<path d="{left}" fill="url(#foil)"/>')
    streak = '<path d="M0 27 27 0h6L0 33z" fill="#fff" opacity=".25"/>'
    return svg(40, 40, sheen, rect(0, 0, 40, 40, "url(#foil)", radius=3), streak, f'<path d="{STAR}" fill="#8591a5"/>')


def _ticket() -> str:
    rays = "".join(wedge(step * 20, 10, 1, 80, "#ffffff14") for step in range(18))
    return svg(
        92,
        106,
        shaded("ticket", "#ff5c7c", "#9c1242"),
        '<clipPath id="edge"><rect width="92" height="106" rx="5"/></clipPath>',
        rect(0, 0, 92, 106, "url(#ticket)", radius=5),
        f'<g clip-path="url(#edge)"><g transform="translate(-4 0)">{rays}</g></g>',
        rect(2, 2, 88, 102, "none", extra=f'rx="3.5" stroke="{GOLD}" stroke-width=".8"'),
        rect(10, 16, 72, 72, GOLD, radius=3),
        *(placed(emoji_svg("star"), x, 9, 7, turn) for x, turn in ((9, -15), (83, 15))),
    )


def pictures() -> dict[str, Art]:
    star = svg(64, 64, disc(32, 32, 31, "#6d28d9"), placed(emoji_svg("star"), 32, 31, 54))
    symbols = (star, emoji_svg("gem-stone"), EMERALD, _ingot("#f7b916"), _ingot("#aeb8c6"), _ingot("#d9703a"))
    coin = svg(40, 40, disc(20, 20, 20, "#b8740a"), disc(20, 20, 17.5, GOLD), f'<path d="{STAR}" fill="#b8740a"/>')
    tiles = []
    for tile in range(9):
        x, y = 23 + tile % 3 * 23, 29 + tile // 3 * 23
        bare = rect(x - 10.5, y - 10.5, 21, 21, PAPER, radius=2) + placed(symbols[1], x, y, 17)
        tiles.append(bare if tile % 4 == 0 else placed(_foil(), x, y, 21))
    lobby = (placed(svg(92, 106, placed(_ticket(), 46, 53, 92), *tiles), 190, 152, 225, -9), placed(coin, 312, 222, 84))
    return {
        **{
            f"scratch/{name}": Art(picture, item=f"minecraft:{name}")
            for name, picture in zip(DRAWN, symbols, strict=True)
        },
        **{f"scratch/scrap{step}": Art(_foil(left)) for step, left in enumerate(SCRAPS)},
        "scratch/foil": Art(_foil(), stand_in=plate(FOIL, "?", "#4b5563")),
        "scratch/ticket": Art(_ticket(), stand_in=plate(RED)),
        "scratch/coin": Art(coin),
        "scratch/cover": cover("#ffc05c", "#b4400e", *lobby),
    }
