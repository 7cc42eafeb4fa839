from croupier.core.colours import blend
from croupier.core.scene import Art, Line
from croupier.games.arcade.arcade_roulette.sitting import COLOURS, CREATURES, POCKETS
from croupier.kit import mascots
from croupier.kit.arcade_art import COIN, CREAM, INK, PINK, SUN, outlined, sparkle
from croupier.kit.art import cover, placed, svg
from croupier.kit.drawing import disc, polar, wedge

SPAN = 360 / POCKETS
FILLS = ("#ffa54f", "#4fd68f", "#a583f5")
COLOUR_NAMES = ("orange", "green", "purple")


def _wheel() -> Art:
    parts, stand_in = [], []
    for pocket in range(POCKETS):
        angle, fill = pocket * SPAN, FILLS[pocket % COLOURS]
        slices = wedge(angle, SPAN, 30, 49, fill), wedge(angle, SPAN, 15, 30, blend(fill, INK, 0.35))
        parts.append(outlined(*slices, width=1.2))
        parts.append(placed(mascots.picture(pocket % CREATURES), *polar(angle, 39.5), 15.5, angle))
        stand_in.append(Line(f"pocket{pocket}", *polar(angle, 18), *polar(angle, 48), 7, fill))
    hub = outlined(disc(50, 50, 15, SUN), width=1.5) + sparkle(50, 50, 11, CREAM)
    return Art(svg(100, 100, *parts, hub), stand_in=tuple(stand_in))


def pictures() -> dict[str, Art]:
    wheel = _wheel()
    bulbs = (disc(*polar(step * 15, 47), 1.2, SUN if step % 2 else CREAM) for step in range(24))
    rim = svg(100, 100, outlined(disc(50, 50, 49.2, PINK), width=1.4), disc(50, 50, 45, INK), *bulbs)
    ball = svg(20, 20, outlined(disc(10, 10, 8.6, "#fff"), width=2.4))
    lobby = (placed(rim, 200, 165, 300), placed(wheel.svg, 200, 165, 262, 12), placed(ball, 212, 107, 28))
    return {
        **mascots.pictures(),
        "arcade-roulette/wheel": wheel,
        "arcade-roulette/rim": Art(rim),
        "arcade-roulette/ball": Art(ball, item="minecraft:snowball"),
        "arcade-roulette/coin": Art(COIN, item="minecraft:gold_nugget"),
        "arcade-roulette/cover": cover(
            "#ffd23f", "#ff7a59", *lobby, placed(COIN, 42, 255, 60), placed(COIN, 362, 50, 50)
        ),
    }
