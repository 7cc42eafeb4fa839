from croupier.core.scene import Art, Box, Line
from croupier.kit.art import cover, placed, svg
from croupier.kit.tabletop.grid import ruled
from croupier.kit.tabletop.pieces import disc, markers

BLACK = disc("reversi-black", "#5b6270", "#101319", "#c9ccd2")
WHITE = disc("reversi-white", "#ffffff", "#d9dde4", "#20242c")
FELT = svg(
    840,
    840,
    '<radialGradient id="reversi-felt" r=".75"><stop stop-color="#23a869"/><stop offset="1" stop-color="#147347"/>'
    '</radialGradient><rect width="840" height="840" rx="22" fill="#3a2416"/>',
    '<rect x="5" y="5" width="830" height="830" rx="18" fill="none" stroke="#6b452a" stroke-width="4"/>',
    '<rect x="20" y="20" width="800" height="800" rx="4" fill="url(#reversi-felt)"/>',
    *(f'<path d="M{n} 20v800M20 {n}h800" stroke="#0b4a2d" stroke-width="4"/>' for n in range(120, 800, 100)),
    *(f'<circle cx="{x}" cy="{y}" r="9" fill="#0b4a2d"/>' for x in (220, 620) for y in (220, 620)),
)


def pictures() -> dict[str, Art]:
    rows = ("..ww.", "bbwbw", ".wbbb", "..bw.")
    spots = [(x, y, sign) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."]
    discs = (placed(BLACK if sign == "b" else WHITE, 80 + 60 * x, 60 + 60 * y, 56) for x, y, sign in spots)
    felt: tuple[Box | Line, ...] = (Box("felt", 50, 50, 100, 100, fill="#1a8c56"), *ruled(8, 8, "#0b4a2d", margin=2.4))
    return {
        **markers(),
        "reversi/black": Art(BLACK, stand_in=(Box("disc", 50, 50, 82, 82, fill="#101319"),)),
        "reversi/white": Art(WHITE, stand_in=(Box("disc", 50, 50, 82, 82, fill="#f2f4f7"),)),
        "reversi/felt": Art(FELT, stand_in=felt),
        "reversi/cover": cover("#23a869", "#0d1f1a", placed(FELT, 230, 150, 504), *discs),
    }
