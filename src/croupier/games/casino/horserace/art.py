import re
from collections.abc import Sequence

from croupier.core.colours import blend
from croupier.core.scene import Art
from croupier.games.casino.horserace.settings import Horse
from croupier.kit.art import cover, emoji_svg, placed, plate, svg
from croupier.kit.drawing import disc, rect
from croupier.kit.race import finish_line, track_marks

SILKS = re.compile("#00d26a|#8d65c5|#635994")  # the saddle cloth and the rider's shirt in the emoji
COAT, FAR_LEGS = "#7d4533", "#6d4534"  # in the emoji
COATS = ("#7d4533", "#3b3340", "#c2793a", "#e8e2d6", "#8d8a94", "#a5482a")
CROWD = ("#f87171", "#fde047", "#60a5fa", "#f9fafb", "#c084fc", "#4ade80", "#fb923c")
SKINS = ("#f5c9a0", "#a86b3c", "#e0a878", "#6b4226")


def horse_name(horse: Horse) -> str:
    return f"horserace/horse-{horse.colour[1:]}"


def _horse(colour: str) -> str:
    # The modulus gives each shipped horse a coat of its own.
    coat = COATS[int(colour[1:], 16) % 122 % len(COATS)]
    picture = emoji_svg("horse-racing").replace(COAT, coat).replace(FAR_LEGS, blend(coat, "#000000", 0.15))
    rider = placed(SILKS.sub(colour, picture), 16, 16, 32)
    return svg(32, 32, f'<g transform="matrix(-1 0 0 1 32 0)">{rider}</g>')


def _stand() -> str:
    people = []
    for row in range(3):
        for seat in range(32):
            x, y, look = 1.8 + seat * 3.05 + row % 2 * 1.5, 6.4 + row * 2.7, seat * seat + row * 5 + seat
            people.append(
                rect(x - 1.1, y + 0.8, 2.2, 2.4, CROWD[look % 7], radius=0.9) + disc(x, y, 0.9, SKINS[look // 3 % 4])
            )
    awning = (
        f'<path d="M{x} 0h5v2.5a2.5 2 0 0 1-5 0z" fill="{"#fff" if x % 10 else "#dc2626"}"/>' for x in range(0, 100, 5)
    )
    posts = (rect(x, 14.5, 0.7, 3.5, "#fff") for x in range(2, 100, 6))
    hedge = rect(0, 14, 100, 4, "#1c6b34")
    return svg(100, 18, rect(0, 0, 100, 18, "#26304a"), *people, *awning, hedge, *posts, rect(0, 14, 100, 0.9, "#fff"))


def pictures(horses: Sequence[Horse]) -> dict[str, Art]:
    lobby = (
        placed(_stand(), 200, 44, 490),
        rect(340, 88, 26, 212, "#fff"),
        *(rect(340 + row % 2 * 13, 88 + row * 13, 13, 13, "#10131c") for row in range(17)),
        placed(_horse("#38bdf8"), 95, 165, 150, 6),
        placed(_horse("#ef4444"), 240, 190, 205, 6),
    )
    return {
        **{
            horse_name(horse): Art(_horse(horse.colour), stand_in=plate(horse.colour, "♞", "#10131c", 75))
            for horse in horses
        },
        f"horserace/line-{len(horses)}": finish_line(len(horses)),
        f"horserace/marks-{len(horses)}": track_marks(len(horses), "#f4fbe9", "#58a23f"),
        "horserace/stand": Art(_stand()),
        "horserace/cover": cover("#a3e05a", "#2f8a3b", *lobby),
    }
