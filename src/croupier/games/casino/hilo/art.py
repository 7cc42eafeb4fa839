from croupier.core.scene import Art, Text
from croupier.kit.art import cover, placed, svg
from croupier.kit.cards.faces import deck_art, on_cover

COLOURS = {"higher": "#fbbf24", "lower": "#38bdf8"}
SIGNS = {"higher": "▲", "lower": "▼"}


def _arrow(call: str) -> str:
    turn = 0 if call == "higher" else 180
    return svg(
        64,
        64,
        f'<g transform="rotate({turn} 32 32)" fill="none" stroke="{COLOURS[call]}" stroke-width="11" ',
        'stroke-linecap="round" stroke-linejoin="round"><path d="m10 30 22-20 22 20"/>',
        '<path d="m10 54 22-20 22 20" opacity=".5"/></g>',
    )


def pictures() -> dict[str, Art]:
    lobby = (
        on_cover("", 182, 152, 132, -11),
        on_cover("8h", 208, 148, 132, 6),
        placed(_arrow("lower"), 60, 185, 76),
        placed(_arrow("higher"), 340, 115, 76),
    )
    arrows = {
        f"hilo/{call}": Art(_arrow(call), stand_in=(Text("sign", 50, 50, sign, 80, ink=COLOURS[call]),))
        for call, sign in SIGNS.items()
    }
    return deck_art() | arrows | {"hilo/cover": cover("#8b5cf6", "#26125e", *lobby)}
