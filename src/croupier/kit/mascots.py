"""The six creatures that race in the arcade's derby and sit on its roulette wheel."""

from croupier.core.scene import Art
from croupier.core.words import Say
from croupier.kit.arcade_art import CREAM, GRAPE, INK, MINT, PINK, SKY, SUN, face, outlined
from croupier.kit.art import svg
from croupier.kit.drawing import disc, oval, shape, stroke

ORANGE = "#ff9f43"


def _mascot(fill: str, behind: str, front: str = "") -> str:
    feet = oval(23, 57, 7, 4, fill) + oval(42, 57, 7, 4, fill)
    smile = front or stroke("M31 41q3 3.5 6 0", INK, 2)
    belly = oval(33, 50, 12, 5.5, "#fff", 0.4)
    return svg(64, 64, outlined(behind, feet, oval(32, 38, 23, 19.5, fill)), belly, face(34, 35, 8.5, 3.6), smile)


# Each with its picture, and the item that Minecraft shows without the resource pack.
MASCOTS = {
    "pip": (
        _mascot(
            SUN,
            shape("M30 21C20 14 24 4 29 9c1-9 11-8 8 1 8-2 8 6 0 11z", ORANGE) + shape("M12 34 2 40l10 6z", SUN),
            outlined(shape("M30 39h9l-4.5 6z", ORANGE), width=1.6),
        ),
        "minecraft:egg",
    ),
    "mochi": (
        _mascot(CREAM, oval(22, 16, 6, 13, CREAM) + oval(41, 16, 6, 13, CREAM) + disc(8, 46, 5, "#fff")),
        "minecraft:snowball",
    ),
    "tabby": (
        _mascot(
            PINK, shape("M12 30 11 9l17 11zM37 20 54 9l-2 21z", PINK) + shape("M12 48C0 48 0 34 4 29q1 11 8 11z", PINK)
        ),
        "minecraft:pink_dye",
    ),
    "drip": (
        _mascot(SKY, shape("M17 26Q30 16 34 3q4 14 15 24z", SKY) + shape("M12 40 2 31v20z", SKY)),
        "minecraft:heart_of_the_sea",
    ),
    "sprig": (
        _mascot(MINT, shape("M32 21C20 21 14 15 13 7c11 0 17 5 19 14 1-11 8-17 19-17-1 10-8 17-19 17z", "#22a866")),
        "minecraft:slime_ball",
    ),
    "dusk": (
        _mascot("#b69cff", shape("M16 30 2 16v24l9 4zM48 30l14-14v24l-9 4zM21 23l1-13 8 10zM36 20l8-10 1 13z", GRAPE)),
        "minecraft:amethyst_shard",
    ),
}
IDS = tuple(MASCOTS)


def picture(index: int) -> str:
    return MASCOTS[IDS[index]][0]


def art_name(index: int) -> str:
    return f"mascots/{IDS[index]}"


def name(index: int) -> Say:
    return Say(f"mascots.{IDS[index]}")


def pictures() -> dict[str, Art]:
    return {f"mascots/{id}": Art(drawing, item=item) for id, (drawing, item) in MASCOTS.items()}
