from croupier.core.scene import Art, Box
from croupier.kit import arcade_art
from croupier.kit.arcade_art import CREAM, INK, PINK, SUN, eye, outlined
from croupier.kit.art import placed, plate, svg
from croupier.kit.drawing import disc, fade, oval, rect, shape, stroke

BODY = outlined(
    shape("M16 36 3 27l2 11-3 9 15-1z", "#ff9f1c"),
    shape("M34 14c-4-6-2-10 2-11 0 4 3 5 4 8 1-4 4-6 8-5-2 3-2 6-3 9z", PINK),
    oval(39, 38, 27, 25, SUN),
    shape("m61 33 16 7-16 8c-3-5-3-10 0-15z", "#ff7b39"),
) + shape("M23 55c8-11 26-12 36-3-9 12-27 12-36 3z", CREAM)
BIRD = svg(80, 70, BODY, oval(47, 43, 5, 3.2, PINK, 0.6), eye(51, 31, 6))
DAZED = svg(80, 70, BODY, stroke("m45 26 10 10m0-10L45 36", INK, 3.5))
WING = svg(70, 35, outlined(shape("M37 12C28 3 12 5 5 11c1 5 4 7 8 8 1 6 6 8 11 7 8 5 19-4 13-14z", "#ffab2e")))


def _post(x: float, y: float, width: float, height: float) -> str:
    stripes = ((0, 1, INK), (0.04, 0.92, "#2fbf71"), (0.14, 0.16, "#8cf0b0"), (0.72, 0.24, "#1f9a5c"))
    return "".join(rect(x + width * start, y, width * share, height, fill) for start, share, fill in stripes)


CAP = svg(
    65,
    25,
    outlined(rect(1.5, 1.5, 62, 22, PINK, 7), width=2.6),
    rect(8, 5, 26, 4, "#fff", 2, 0.55),
    *(disc(x, 16, 2.4, CREAM) for x in (13, 26, 39, 52)),
)
TURF = svg(100, 8, rect(0, 0, 100, 8, "#f2c57c"), rect(0, 0, 100, 3, "#4cd07d"), rect(0, 0, 100, 0.5, INK))
TUFT = svg(
    20,
    12,
    shape("M0 2q2 5 5 2 3 5 6 0 3 3 5-2z", "#4cd07d"),
    oval(5, 9, 2, 1, "#d9a05b"),
    oval(17, 7, 1.4, 0.8, "#d9a05b"),
)


def _cloud(x: float, y: float, size: float) -> str:
    puffs = disc(x - size * 0.6, y, size * 0.6, "#fff") + disc(x + size * 0.3, y - size * 0.3, size * 0.85, "#fff")
    return f'<g opacity=".8">{puffs}{rect(x - size * 1.8, y - size * 0.1, size * 3.6, size * 0.8, "#fff", 2)}</g>'


LANDSCAPE = (
    fade("air", "#45b8f0", "#d5f6ff"),
    rect(0, 0, 100, 90, "url(#air)"),
    disc(80, 20, 13, CREAM, 0.25),
    disc(80, 20, 8.5, "#fff3b0"),
    _cloud(17, 19, 5),
    _cloud(56, 36, 3.6),
    _cloud(89, 47, 4.2),
    shape("M0 68q12-15 26-3 14-19 32-3 10 8 18 0 12-11 24 2v26H0z", "#a9dfe0"),
    shape("M0 74q18-11 36-1 20-11 38-1 13-6 26 0v18H0z", "#93dfae"),
    *(disc(x, 82, 4 + x % 3, "#6fd294") for x in range(6, 96, 8)),
)


def pictures() -> dict[str, Art]:
    lobby = (
        f'<g transform="translate(0 -40) scale(4)">{"".join(LANDSCAPE)}</g>',
        _post(292, 0, 58, 60),
        _post(292, 215, 58, 85),
        placed(CAP, 321, 62, 74),
        placed(CAP, 321, 213, 74),
        stroke("M22 190h44M36 214h48M14 166h30", "#fff", 7, 0.8),
        placed(BIRD, 165, 150, 170, -14),
        placed(WING, 155, 166, 150, 8),
    )
    sky = svg(100, 90, *LANDSCAPE)
    bird = (Box("body", 48, 52, 66, 70, fill=SUN), Box("beak", 88, 56, 20, 18, fill="#ff7b39"))
    bird_with_eye = (*bird, Box("eye", 64, 42, 12, 16, fill=INK))
    return arcade_art.pictures() | {
        "flappybird/sky": Art(sky),
        "flappybird/bird": Art(BIRD, stand_in=bird_with_eye),
        "flappybird/dazed": Art(DAZED, stand_in=bird),
        "flappybird/tuft": Art(TUFT),
        "flappybird/wing": Art(WING),
        "flappybird/post": Art(svg(20, 20, _post(0, 0, 20, 20)), stand_in=plate("#2fbf71")),
        "flappybird/cap": Art(CAP, stand_in=plate(PINK)),
        "flappybird/turf": Art(TURF, stand_in=plate("#4cd07d")),
        "flappybird/cover": Art(svg(400, 300, *lobby)),
    }
