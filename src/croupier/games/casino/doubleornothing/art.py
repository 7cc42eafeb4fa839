from croupier.core.scene import Art, Line
from croupier.kit.art import cover, emoji_svg, placed, plate, svg
from croupier.kit.digits import digits
from croupier.kit.drawing import disc, rect, shaded

DOUBLE = svg(
    40,
    48,
    shaded("double", "#4ef0a0", "#07874a"),
    rect(1.5, 1.5, 37, 45, "url(#double)", radius=5, extra='stroke="#b9ffd9" stroke-width="1"'),
    digits("×2", 20, 24, 15),
)
NOTHING = svg(
    40,
    48,
    shaded("nothing", "#6b2436", "#2c0f1a"),
    rect(1.5, 1.5, 37, 45, "url(#nothing)", radius=5, extra='stroke="#a13a52" stroke-width="1"'),
    placed(emoji_svg("skull"), 20, 24, 25),
)


def pictures() -> dict[str, Art]:
    marker = svg(10, 60, '<path d="M0 0h10L5 9zM0 60h10l-5-9z" fill="#fde047"/>')
    halo = svg(40, 40, *(disc(20, 20, radius, "#22d3ee18") for radius in (20, 17, 14)))
    gem = emoji_svg("gem-stone")
    lobby = (
        placed(NOTHING, 290, 150, 125, 14),
        placed(DOUBLE, 175, 140, 165, -9),
        placed(gem, 62, 205, 92, -14),
        placed(gem, 122, 250, 76, 10),
    )
    return {
        "doubleornothing/double": Art(DOUBLE, stand_in=plate("#10b968", "×2", size=45)),
        "doubleornothing/nothing": Art(NOTHING, stand_in=plate("#5b1c2d", "0", size=45)),
        "doubleornothing/marker": Art(marker, stand_in=(Line("needle", 50, 0, 50, 100, 12, "#fde047"),)),
        "doubleornothing/halo": Art(halo),
        "doubleornothing/cover": cover("#22d3ee", "#0b3550", *lobby),
    }
