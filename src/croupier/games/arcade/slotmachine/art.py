from croupier.core.scene import Art
from croupier.kit import arcade_art, reel_art
from croupier.kit.art import cover

FACES = {"red": "seven", "blue": "blue-seven", "power": "bolt"}
FACES |= {name: name for name in ("cherry", "frog", "clover", "replay")}


def pictures() -> dict[str, Art]:
    symbols = {f"slotmachine/{name}": reel_art.symbol(face) for name, face in FACES.items()}
    lobby = cover(arcade_art.SKY, arcade_art.GRAPE, reel_art.cover_reels("seven", "bolt", "blue-seven"))
    return {**arcade_art.pictures(), **symbols, "slotmachine/cover": lobby}
