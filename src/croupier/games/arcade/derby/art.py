from croupier.core.scene import Art
from croupier.games.arcade.derby.slip import RACERS
from croupier.kit import arcade_art, mascots
from croupier.kit.arcade_art import CREAM, GRAPE, INK, MINT, PINK, SKY, SUN, outlined
from croupier.kit.art import cover, placed, svg
from croupier.kit.drawing import disc, oval, rect, shape, stroke
from croupier.kit.race import finish_line, track_marks


def _meadow() -> str:
    flags = (shape(f"M{2 + at * 7} 1.5h5.5l-2.75 4.5z", (PINK, SUN, MINT, GRAPE, CREAM)[at % 5]) for at in range(14))
    hills = (oval(x, 17, 15, height, "#2fbf7f") for x, height in ((15, 7), (40, 5), (63, 7.5), (85, 5.5)))
    clouds = (oval(x, 9, 5, 1.5, "#fff") + disc(x, 8, 2, "#fff") for x in (29, 77))
    bunting = outlined(stroke("M0 1.5h100", INK, 0.5), *flags, width=0.5)
    return svg(100, 17, rect(0, 0, 100, 17, SKY), *clouds, *hills, bunting, rect(0, 16, 100, 1, INK))


def pictures() -> dict[str, Art]:
    lobby = (
        placed(_meadow(), 200, 45, 540),
        stroke("M20 150h50M5 175h45M130 235h60M110 260h60", "#ffffff", 7, 0.7),
        placed(mascots.picture(3), 120, 150, 110, 10),
        placed(mascots.picture(0), 75, 240, 95, -6),
        placed(mascots.picture(1), 275, 175, 200, 12),
    )
    return {
        **arcade_art.pictures(),
        **mascots.pictures(),
        "derby/meadow": Art(_meadow()),
        "derby/marks": track_marks(RACERS, CREAM, "#d9905a"),
        "derby/line": finish_line(RACERS),
        "derby/cover": cover("#ffd9a0", "#f08a4b", *lobby),
    }
