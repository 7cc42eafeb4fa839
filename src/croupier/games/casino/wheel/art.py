from collections.abc import Sequence

from croupier.core.scene import Art, Box, Line, Text
from croupier.games.casino.wheel.settings import Segment
from croupier.kit.art import cover, digest, placed, plate, svg
from croupier.kit.colours import block_colour, ink_on
from croupier.kit.digits import digits
from croupier.kit.drawing import disc, polar, shaded, wedge

GOLD = "#fbbf24"
POINTER = svg(
    24,
    48,
    '<path d="M12 47 3.5 27a9 9 0 1 1 17 0z" fill="#fff" stroke="#7c2d12" stroke-width="1.6"/>',
    disc(12, 24, 4.2, "#e11d48"),
)


def face_name(segments: Sequence[Segment]) -> str:
    return f"wheel/face-{digest([(bool(each.label), each.multiplier, each.block) for each in segments])}"


def _figure(segment: Segment) -> str:
    return "×" + f"{segment.multiplier * 100 // 1 / 100:.2f}".rstrip("0").rstrip(".")


def _face(segments: Sequence[Segment]) -> Art:
    span = 360 / len(segments)
    slices, marks = [], []
    stand_in: list[Box | Line | Text] = []
    for index, segment in enumerate(segments):
        angle, fill, figure = index * span, block_colour(segment.block), _figure(segment)
        slices.append(wedge(angle, span, 1, 49.5, fill, extra='stroke="#1a0b2b" stroke-width=".5"'))
        marks.append(disc(*polar(angle + span / 2, 47.5), 1.1, "#fff"))
        stand_in.append(Line(f"slice{index}", *polar(angle, 20), *polar(angle, 48), min(10, span / 2.5), fill))
        if not segment.label:
            size, ink = min(7, span / 3.2, 28 / len(figure)), ink_on(fill) if segment.multiplier else "#8b95a7"
            marks.append(digits(figure, *polar(angle, 34), size if segment.multiplier else size * 0.6, ink, angle - 90))
            stand_in.append(Text(f"figure{index}", *polar(angle, 35), figure, size, ink=ink, turn=angle - 90))
    shade = disc(50, 50, 19, "#000", opacity=0.18)
    return Art(svg(100, 100, *slices, shade, *marks), stand_in=tuple(stand_in))


def _bulbs(first: int) -> str:
    spots = [polar(step * 15 + 7.5, 47) for step in range(first, 24, 2)]
    return svg(100, 100, *(disc(*spot, 2.4, "#fff3b066") + disc(*spot, 1.4, "#fffbe6") for spot in spots))


def pictures(segments: Sequence[Segment]) -> dict[str, Art]:
    face = _face(segments)
    sockets = (disc(*polar(step * 15 + 7.5, 47), 1.3, "#d99a2b") for step in range(24))
    rim = svg(100, 100, disc(50, 50, 50, GOLD), disc(50, 50, 49.2, "#9d174d"), disc(50, 50, 44.8, GOLD), *sockets)
    hub = svg(100, 100, shaded("hub", "#5b2a86", "#1a0b2b"), disc(50, 50, 50, GOLD), disc(50, 50, 44, "url(#hub)"))
    lobby = (
        *(placed(part, 200, 205, size) for part, size in ((rim, 360), (_bulbs(0), 360), (face.svg, 318), (hub, 78))),
        placed(POINTER, 200, 30, 40),
    )
    return {
        face_name(segments): face,
        "wheel/rim": Art(rim),
        "wheel/bulbs0": Art(_bulbs(0)),
        "wheel/bulbs1": Art(_bulbs(1)),
        "wheel/hub": Art(hub, stand_in=plate("#1a0b2b")),
        "wheel/pointer": Art(POINTER, stand_in=(Line("needle", 50, 40, 50, 100, 25),)),
        "wheel/cover": cover("#f472b6", "#4a1269", *lobby),
    }
