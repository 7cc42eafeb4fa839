from functools import cache

from croupier.core.colours import blend
from croupier.core.scene import Art, Box
from croupier.games.arcade.gacha import creatures
from croupier.kit import arcade_art
from croupier.kit.arcade_art import CREAM, GRAPE, INK, MINT, PINK, SKY, SUN, outlined, sparkle
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.drawing import disc, oval, rect, shape, stroke, wedge

TIER_COLOURS = {"basic": PINK, "great": "#3a86ff", "ultra": SUN, "master": "#9b5de5"}
TIER_ITEMS = {
    "basic": "minecraft:pink_dye",
    "great": "minecraft:blue_dye",
    "ultra": "minecraft:yellow_dye",
    "master": "minecraft:purple_dye",
}
RARITY_COLOURS = {"common": MINT, "uncommon": SKY, "rare": SUN, "ultra-rare": "#ff8fe0"}
SHELLS = {PINK: "magma_cream", SKY: "heart_of_the_sea", SUN: "fire_charge", MINT: "slime_ball", GRAPE: "ender_pearl"}
GLASS = "#d7f4ff"

CUP = outlined(shape("M4 32a28 28 0 0 0 56 0z", GLASS)) + stroke("M44 51q7-5 9-12", "#fff", 3)


def _lid(fill: str) -> str:
    dome = outlined(shape("M4 32a28 28 0 0 1 56 0z", fill), rect(2.5, 29, 59, 6, fill, 3))
    return dome + stroke("M13 22q4-8 11-10", "#fff", 3.4, 0.85) + sparkle(38, 18, 7, CREAM)


def _capsule(fill: str) -> str:
    return svg(64, 64, CUP, _lid(fill))


def _body(fill: str) -> str:
    """84 by 140, with an empty globe and no handle."""
    dark, light = blend(fill, INK, 0.3), blend(fill, "#ffffff", 0.45)
    frame = outlined(
        disc(42, 6, 4.5, CREAM),
        disc(42, 45, 35, GLASS),
        shape("M22 16q20-16 40 0z", fill),
        shape("M16 77h52l6 52H10z", fill),
        rect(11, 71, 62, 9, dark, 4),
        rect(5, 127, 74, 10, dark, 4),
        shape("M31 127v-6a11 10 0 0 1 22 0v6z", INK),
        rect(59, 86, 7, 13, CREAM, 2),
        width=2.4,
    )
    details = stroke("M62.5 89v7", INK, 1.6) + stroke("M20 85l-4 36", light, 2.6) + sparkle(63, 115, 5, light)
    return frame + details + "".join(disc(x, 75.5, 1.7, CREAM) for x in range(18, 70, 8))


SHINE = stroke("M16 36q4-11 14-16", "#fff", 4, 0.85) + disc(14.5, 44, 2, "#fff", 0.85)
HANDLE = svg(
    26, 26, outlined(disc(13, 13, 11.5, CREAM), rect(2, 9.5, 22, 7, "#ff9f43", 3.5), width=1.8), disc(13, 13, 1.7, INK)
)


def _whole_machine(fill: str) -> str:
    """On a square, as an icon."""
    shells = list(SHELLS)
    spots = ((26, 59), (42, 61), (58, 59), (20, 44), (35, 46), (50, 46), (64, 44), (42, 32))
    heap = (placed(_capsule(shells[n % len(shells)]), x, y, 17, n * 47 % 90 - 45) for n, (x, y) in enumerate(spots))
    return svg(140, 140, '<g transform="translate(28)">', _body(fill), *heap, SHINE, placed(HANDLE, 42, 97, 26), "</g>")


def _rays(fill: str) -> str:
    stops = f'<stop offset=".2" stop-color="{fill}"/><stop offset="1" stop-color="{fill}" stop-opacity="0"/>'
    glow = f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}</radialGradient>'
    beams = (wedge(angle, 16, 0.1, 50, "url(#glow)") for angle in range(0, 360, 30))
    return svg(100, 100, glow, disc(50, 50, 46, "url(#glow)", 0.45), *beams)


def _wall() -> str:
    stripes = (rect(x, 0, 5, 79, "#fff", opacity=0.025) for x in range(0, 100, 10))
    return svg(100, 96, *stripes, rect(0, 79, 100, 17, "#1d1238"), oval(23, 79, 22, 2.2, "#000", 0.35))


@cache
def pictures() -> dict[str, Art]:
    lobby = (
        placed(_rays(CREAM), 280, 150, 320),
        placed(_whole_machine(PINK), 105, 152, 270, -5),
        placed(creatures.picture("cinder"), 282, 140, 165, 6),
        placed(_capsule(SKY), 222, 255, 58, -25),
        placed(_capsule(SUN), 350, 250, 66, 20),
    )
    art = {
        **arcade_art.pictures(),
        **creatures.pictures(),
        "gacha/wall": Art(_wall()),
        "gacha/glass": Art(svg(84, 140, SHINE)),
        "gacha/handle": Art(HANDLE, stand_in=(*plate(CREAM), Box("grip", 50, 50, 100, 28, fill="#ff9f43"))),
        "gacha/cup": Art(svg(64, 64, CUP)),
        "gacha/cover": cover("#a884ff", "#4a2aa8", *lobby),
    }
    for number, (fill, item) in enumerate(SHELLS.items()):
        art[f"gacha/capsule{number}"] = Art(_capsule(fill), f"minecraft:{item}")
        art[f"gacha/lid{number}"] = Art(svg(64, 64, _lid(fill)))
    for tier, fill in TIER_COLOURS.items():
        boxes = (
            Box("globe", 50, 32, 82, 48, fill=GLASS),
            Box("stand", 50, 76, 74, 44, fill=fill),
            Box("chute", 50, 87, 26, 12, fill=INK),
        )
        art[f"gacha/body-{tier}"] = Art(svg(84, 140, _body(fill)), stand_in=boxes)
        art[f"gacha/machine-{tier}"] = art[f"item/croupier:gacha_{tier}_machine"] = Art(
            _whole_machine(fill), TIER_ITEMS[tier]
        )
    return art | {f"gacha/rays-{rarity}": Art(_rays(fill)) for rarity, fill in RARITY_COLOURS.items()}
