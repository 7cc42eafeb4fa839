from croupier.core.scene import Art
from croupier.kit.art import cover, emoji, emoji_svg, placed, plate, svg

HANDS = {
    "rock": ("raised-fist", "minecraft:cobblestone"),
    "paper": ("raised-hand", "minecraft:paper"),
    "scissors": ("victory-hand", "minecraft:shears"),
}
RAYS = svg(
    200,
    200,
    '<radialGradient id="rps-rays" gradientUnits="userSpaceOnUse" cx="100" cy="100" r="100"><stop stop-color="#8f6bff"'
    ' stop-opacity=".6"/><stop offset="1" stop-color="#8f6bff" stop-opacity="0"/></radialGradient>',
    *(f'<path d="M100 100 87 0h26z" fill="url(#rps-rays)" transform="rotate({30 * n} 100 100)"/>' for n in range(12)),
)
NO_STAR = svg(
    32,
    32,
    '<path d="m16 3 4 8.6 9.3 1.2-6.8 6.4 1.7 9.3-8.2-4.6-8.2 4.6 1.7-9.3-6.8-6.4L12 11.6z"'
    ' fill="none" stroke="#7a6bbf" stroke-width="2" stroke-linejoin="round"/>',
)


def pictures() -> dict[str, Art]:
    lobby = (
        placed(RAYS, 200, 150, 480),
        placed(emoji_svg("raised-fist"), 85, 180, 120, -18),
        placed(emoji_svg("victory-hand"), 320, 175, 135, 18),
        placed(emoji_svg("raised-hand"), 200, 135, 150),
    )
    return {
        **{f"rps/{sign}": emoji(*hand) for sign, hand in HANDS.items()},
        "rps/fist": Art(emoji_svg("raised-fist"), stand_in=plate("#ffc83d", "?", "#1b1240")),
        "rps/star": emoji("star", "minecraft:nether_star"),
        "rps/no-star": Art(NO_STAR, stand_in=plate("#3a2d73")),
        "rps/rays": Art(RAYS),
        "rps/cover": cover("#5b35c9", "#1b1240", *lobby),
    }
