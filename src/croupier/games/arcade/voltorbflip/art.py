from croupier.core.scene import Art, Text
from croupier.games.arcade.voltorbflip.run import ZAPPER
from croupier.kit import arcade_art
from croupier.kit.arcade_art import CREAM, GRAPE, INK, MINT, PINK, SKY, SUN, eye, outlined, sparkle
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.digits import digits
from croupier.kit.drawing import disc, rect, shape, stroke

FACES = {ZAPPER: PINK, 1: CREAM, 2: SKY, 3: SUN}
# A cross little thundercloud.
CLOUD = svg(
    64,
    64,
    outlined(
        shape("M30 38 22 52h8l-3 10 17-16h-9l4-8z", SUN),
        shape("M16 41a11 11 0 0 1-2-22q1-12 14-12 4-5 12-3 9 3 9 13a12 12 0 0 1 0 24z", GRAPE),
    ),
    disc(23, 26, 5.5, "#fff") + disc(41, 26, 5.5, "#fff") + eye(24, 27, 3.2) + eye(40, 27, 3.2),
    stroke("M17 18l11 5M47 18l-11 5M28 36q4-4 8 0", INK, 2.6),
)


def _card(fill: str, *parts: str) -> str:
    return svg(64, 64, rect(2, 5, 60, 58, INK, 9), outlined(rect(2, 2, 60, 57, fill, 9)), *parts)


BACK = _card("#2fbf83", rect(8, 8, 48, 45, MINT, 5), sparkle(32, 30.5, 9, "#2fbf83"))


def _face(card: int) -> str:
    sign = placed(CLOUD, 32, 31, 50) if card == ZAPPER else digits(str(card), 32, 30.5, 28, INK)
    return _card(FACES[card], sign, sparkle(52, 13, 6) + sparkle(12, 48, 4) if card > 1 else "")


def pictures() -> dict[str, Art]:
    lobby = (
        placed(BACK, 62, 80, 84, -14),
        placed(_face(2), 95, 205, 110, -10),
        placed(_face(3), 312, 205, 116, 12),
        placed(BACK, 342, 72, 78, 16),
        placed(CLOUD, 202, 135, 185),
    )
    faces = {
        f"voltorbflip/card{card}": Art(_face(card), stand_in=plate(fill, str(card or "⚡"), INK))
        for card, fill in FACES.items()
    }
    return {
        **arcade_art.pictures(),
        **faces,
        "voltorbflip/back": Art(BACK, stand_in=plate(MINT)),
        "voltorbflip/zapper": Art(CLOUD, stand_in=(Text("bolt", 50, 50, "⚡", 90, ink=INK),)),
        "voltorbflip/cover": cover(MINT, "#1b5a63", *lobby),
    }
