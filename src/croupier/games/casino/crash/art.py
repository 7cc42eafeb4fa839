from croupier.core.scene import Art, Line
from croupier.kit.art import cover, emoji_svg, placed, svg
from croupier.kit.digits import digits
from croupier.kit.drawing import disc

BEND = 1.8  # the trail's height is the share of its width to this power


def trail_name(colour: str) -> str:
    return f"crash/trail-{colour[1:]}"


def _trail(colour: str) -> Art:
    points = [(step * 2.5, round(74 - 73 * (step / 40) ** BEND, 2)) for step in range(41)]
    path = "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
    picture = svg(
        100,
        75,
        f'<linearGradient id="trail" x2="0" y2="1"><stop stop-color="{colour}" stop-opacity=".75"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity=".12"/></linearGradient>',
        f'<path d="{path}V75H0z" fill="url(#trail)"/>',
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="1.5"/>',
    )
    corners = [(x, round(y / 0.75, 1)) for x, y in points[::5]]
    lines = (Line(f"trail{step}", *corners[step], *corners[step + 1], 1.5, colour) for step in range(8))
    return Art(picture, stand_in=tuple(lines))


def pictures(colour: str) -> dict[str, Art]:
    rocket, planet = emoji_svg("rocket"), emoji_svg("ringed-planet")
    flame = svg(
        40,
        20,
        '<path d="M40 10C36-1 22 2 0 10c22 8 36 11 40 0z" fill="#ff7a1a"/>',
        '<path d="M40 10c-2-6-11-5-24 0 13 5 22 6 24 0z" fill="#ffe66b"/>',
    )
    stars = [disc(17 + step * 97 % 380, 11 + step * 61 % 200, 1.2 + step % 3 * 0.6, "#fff") for step in range(16)]
    lobby = (
        *stars,
        '<path d="M0 290Q190 280 275 135V300H0z" fill="#ff9d2e" opacity=".35"/>',
        '<path d="M0 290Q190 280 262 152" fill="none" stroke="#ffb648" stroke-width="10"/>',
        placed(planet, 350, 235, 70),
        placed(rocket, 290, 105, 165, -10),
        digits("×24", 110, 120, 52),
    )
    return {
        trail_name(colour): _trail(colour),
        "crash/rocket": Art(svg(40, 40, placed(rocket, 20, 20, 32, 45)), item="minecraft:firework_rocket"),
        "crash/flame": Art(flame),
        "crash/blast": Art(emoji_svg("collision"), item="minecraft:fire_charge"),
        "crash/planet": Art(planet),
        "crash/cover": cover("#5546e0", "#0c1230", *lobby),
    }
