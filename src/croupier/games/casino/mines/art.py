from croupier.core.scene import Art
from croupier.kit.art import cover, emoji_svg, placed, svg

GEM = svg(
    64,
    64,
    '<path d="M17 8h30l14 17-29 33L3 25z" fill="#10b954"/>',
    '<path d="M17 8 3 25h17zM47 8 32 8l12 17z" fill="#5df29a"/>',
    '<path d="M32 8 20 25h24z" fill="#b7ffd4"/>',
    '<path d="M17 8h15L20 25zM47 8l14 17H44z" fill="#2ee077"/>',
    '<path d="M20 25h24L32 58z" fill="#22d46b"/>',
    '<path d="M44 25h17L32 58z" fill="#0a8f40"/>',
    '<path d="m14 11 1.600 4.400L20 17l-4.400 1.600L14 23l-1.600-4.400L8 17l4.400-1.600z" fill="#fff"/>',
)


def pictures() -> dict[str, Art]:
    bomb = emoji_svg("bomb")
    mine = svg(64, 64, '<circle cx="29" cy="37" r="27" fill="#ff5a5a" opacity=".55"/>', placed(bomb, 32, 32, 60))
    lobby = (placed(GEM, 92, 205, 84, -18), placed(bomb, 305, 190, 125, 10), placed(GEM, 195, 145, 190, -6))
    return {
        "mines/gem": Art(GEM, item="minecraft:emerald"),
        "mines/mine": Art(mine, item="minecraft:tnt"),
        "mines/cover": cover("#2f9bff", "#10307a", *lobby),
    }
