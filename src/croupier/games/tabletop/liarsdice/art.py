from croupier.core.scene import Art, Box
from croupier.kit.art import cover, placed, plate, svg

PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
CUP = svg(
    64,
    64,
    '<linearGradient id="liar-cup"><stop stop-color="#5a2d14"/><stop offset=".35" stop-color="#b26a31"/>'
    '<stop offset="1" stop-color="#48220e"/></linearGradient>',
    '<ellipse cx="32" cy="57" rx="29" ry="6.500" fill="#000" opacity=".35"/>',
    '<path d="M16 8h32l9 45q-25 13-50 0z" fill="url(#liar-cup)"/>',
    '<ellipse cx="32" cy="8" rx="16" ry="4.500" fill="#c9854a"/>',
    '<path d="M8 48q24 12 48 0" fill="none" stroke="#e9b949" stroke-width="3.500"/>',
    '<path d="M15 16q17 7 34 0" fill="none" stroke="#f0d2a0" stroke-dasharray="2.500 2"/>',
)
TABLE = svg(
    980,
    1000,
    '<radialGradient id="liar-table" r=".7"><stop stop-color="#7c2434"/><stop offset="1" stop-color="#42111d"/>'
    '</radialGradient><rect width="980" height="1000" rx="110" fill="#3a2113"/>',
    '<rect x="16" y="16" width="948" height="968" rx="96" fill="url(#liar-table)" stroke="#b98a3e" stroke-width="4"/>',
)


def _pips(face: int) -> list[tuple[int, int]]:
    return [(26 + 24 * (spot % 3), 25 + 24 * (spot // 3)) for spot in PIPS[face]]


def _ink(face: int) -> str:
    return "#d02630" if face == 1 else "#22202a"


def _die(face: int) -> str:
    pips = (f'<circle cx="{x}" cy="{y}" r="{13 if face == 1 else 8.5}" fill="{_ink(face)}"/>' for x, y in _pips(face))
    body = '<rect x="3" y="8" width="94" height="91" rx="19" fill="#b9ab92"/>'
    return svg(100, 100, body, '<rect x="3" y="2" width="94" height="91" rx="19" fill="#fffaf0"/>', *pips)


def pictures() -> dict[str, Art]:
    found = {}
    for face in PIPS:
        pips = (Box(f"pip{x}-{y}", x, y, 16, 16, fill=_ink(face)) for x, y in _pips(face))
        found[f"liarsdice/die{face}"] = Art(_die(face), stand_in=(*plate("#fffaf0"), *pips))
    lobby = (
        placed(CUP, 235, 120, 210, 20),
        placed(_die(5), 85, 195, 78, -18),
        placed(_die(1), 175, 240, 72, 10),
        placed(_die(5), 315, 245, 60, 28),
    )
    return {
        **found,
        "liarsdice/cup": Art(CUP, item="minecraft:flower_pot"),
        "liarsdice/table": Art(TABLE, stand_in=plate("#5c1a28")),
        "liarsdice/cover": cover("#a32f45", "#1c0f14", *lobby),
    }
