from croupier.core.scene import Art
from croupier.games.tabletop.fourinarow.rack import COLUMNS, ROWS
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.tabletop.grid import ruled
from croupier.kit.tabletop.pieces import disc, markers


def _disc(name: str, light: str, body: str, dark: str) -> str:
    groove = f'<circle cx="32" cy="31" r="17" fill="none" stroke="{dark}" stroke-width="3" opacity=".45"/>'
    return disc(name, light, body, dark, groove)


RED = _disc("four-red", "#ff8a80", "#e5262f", "#96121c")
YELLOW = _disc("four-yellow", "#fff3a0", "#ffc400", "#b07d00")


def _front() -> str:
    """The holes are cut out, so that discs fall behind it."""
    centres = [(70 + 100 * column, 70 + 100 * row) for row in range(ROWS) for column in range(COLUMNS)]
    holes = "".join(f"M{x - 41} {y}a41 41 0 1 0 82 0a41 41 0 1 0-82 0z" for x, y in centres)
    outline = "M30 0h680q30 0 30 30v580q0 30-30 30H30q-30 0-30-30V30Q0 0 30 0z"
    return svg(
        740,
        640,
        '<linearGradient id="four-rack" x2="0" y2="1"><stop stop-color="#3f8cff"/>'
        '<stop offset="1" stop-color="#1c4fd1"/></linearGradient>',
        f'<path d="{outline}{holes}" fill="url(#four-rack)" fill-rule="evenodd"/>',
        f'<path d="{holes}" fill="none" stroke="#123a9e" stroke-width="6"/>',
        '<path d="M34 9h672" stroke="#9cc4ff" stroke-width="6" stroke-linecap="round" opacity=".7"/>',
    )


def pictures() -> dict[str, Art]:
    front = _front()
    stack = {(1, 5): RED, (2, 4): RED, (3, 3): RED, (2, 5): YELLOW, (3, 4): YELLOW, (3, 5): YELLOW}
    stack |= {(4, 5): RED, (4, 4): YELLOW, (4, 3): YELLOW, (5, 5): RED}
    discs = (placed(piece, 92 + 36 * column, 89 + 36 * row, 35) for (column, row), piece in stack.items())
    lobby = (*discs, placed(front, 200, 179, 266.4), placed(RED, 236, 38, 46))
    return {
        **markers(),
        "fourinarow/red": Art(RED, stand_in=plate("#e5262f")),
        "fourinarow/yellow": Art(YELLOW, stand_in=plate("#ffc400")),
        "fourinarow/front": Art(front, stand_in=ruled(COLUMNS, ROWS, "#2f6ff0", 2.4, margin=2.9)),
        "fourinarow/cover": cover("#1d3f8f", "#0a142b", *lobby),
    }
