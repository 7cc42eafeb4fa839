from croupier.core.scene import Art, Box, Text
from croupier.kit.art import cover, placed, svg
from croupier.kit.tabletop.pieces import disc, markers

DARK_SQUARES = [(column, row) for row in range(8) for column in range(8) if (row + column) % 2]
COLOURS = {"red": ("#ff7a66", "#cf2a22", "#7a1210"), "white": ("#ffffff", "#e8d9ba", "#9c875e")}
CROWN = (
    '<path d="M19 39 16.500 22l9 7L32 17l6.500 12 9-7L45 39z" fill="#ffcf33" stroke="#7a4d00" stroke-width="2"'
    ' stroke-linejoin="round"/>'
)
WOOD = svg(
    840,
    840,
    '<rect width="840" height="840" rx="20" fill="#3b2113"/>',
    '<rect x="8" y="8" width="824" height="824" rx="14" fill="none" stroke="#a97c43" stroke-width="3"/>',
    '<rect x="20" y="20" width="800" height="800" fill="#dcb888"/>',
    *(
        f'<rect x="{20 + 100 * x}" y="{20 + 100 * y}" width="100" height="100" fill="#573622"/>'
        for x, y in DARK_SQUARES
    ),
    *(
        f'<path d="M20 {y}q200 {y % 17 - 8} 400 0t400 0" fill="none" stroke="#2a1608" stroke-width="2" opacity=".08"/>'
        for y in range(36, 810, 19)
    ),
)


def _piece(colour: str, king: bool) -> str:
    light, body, dark = COLOURS[colour]
    ridge = f'<circle cx="32" cy="30.500" fill="none" stroke="{dark}" stroke-width="1.800" opacity=".5"'
    return disc(f"checkers-{colour}", light, body, dark, f'{ridge} r="22"/>', CROWN if king else f'{ridge} r="13"/>')


def pictures() -> dict[str, Art]:
    squares = (
        Box(f"dark{x}{y}", round(8.33 + 11.905 * x, 2), round(8.33 + 11.905 * y, 2), 11.9, 11.9, fill="#573622")
        for x, y in DARK_SQUARES
    )
    found = {"checkers/wood": Art(WOOD, stand_in=(Box("light", 50, 50, 95.2, 95.2, fill="#dcb888"), *squares))}
    for colour, (_, body, _) in COLOURS.items():
        man = Box("piece", 50, 50, 78, 78, fill=body)
        crown = Text("crown", 50, 50, "♛", 60, ink="#3b2113")
        found[f"checkers/{colour}"] = Art(_piece(colour, king=False), stand_in=(man,))
        found[f"checkers/{colour}-king"] = Art(_piece(colour, king=True), stand_in=(man, crown))
    lobby = (
        placed(WOOD, 200, 150, 640, -12),
        placed(_piece("white", king=False), 75, 100, 74),
        placed(_piece("white", king=False), 325, 200, 74),
        placed(_piece("red", king=True), 200, 145, 160),
    )
    return {**markers(), **found, "checkers/cover": cover("#a97c43", "#1f1512", *lobby)}
