from croupier.core.assets import title_of
from croupier.core.scene import Art
from croupier.games.casino.slots.payline import BLANK
from croupier.games.casino.slots.settings import SlotsSettings, Symbol
from croupier.kit import reel_art
from croupier.kit.art import cover, plate, svg

FACES = {"sweet_berries": "cherry", "melon_slice": "melon", "golden_apple": "apple", "nether_star": "star"}
FACES |= {"gold_nugget": "coin", "gold_ingot": "bar", "apple": "strawberry"}

SIGN = svg(
    80,
    17,
    '<rect width="80" height="17" rx="4" fill="#ffcf40"/>',
    '<rect x=".6" y=".6" width="78.8" height="15.8" rx="3.5" fill="#5c0b22"/>',
    reel_art.bulbs(80, 17, 22),
    *(reel_art.lettering("7", x, 8.5, 7, "#ff4d64", "#ffe9a8", 1.5) for x in (31, 40, 49)),
    *(
        f'<path d="m{x} 5 1 2.4 2.6.2-2 1.7.6 2.6-2.2-1.4-2.2 1.4.6-2.6-2-1.7 2.6-.2z" fill="#ffcf40"/>'
        for x in (10, 20, 60, 70)
    ),
)
KNOB = svg(
    10, 10, '<circle cx="5" cy="5" r="5" fill="#f0283c"/><circle cx="3.6" cy="3.4" r="1.5" fill="#fff" opacity=".6"/>'
)


def _picture(symbol: Symbol) -> Art:
    name = symbol.item.partition(":")[2]
    face = FACES.get(name, name if name in reel_art.GALLERY else title_of(name)[:4])
    return reel_art.symbol(face, "WILD" if symbol.wild else "", symbol.item)


def names(config: SlotsSettings) -> dict[int, str]:
    symbols = enumerate(config.symbols.values())
    return {BLANK: "slots/blank"} | {place: reel_art.art_name("slots", _picture(symbol)) for place, symbol in symbols}


def pictures(config: SlotsSettings) -> dict[str, Art]:
    return {reel_art.art_name("slots", art): art for art in map(_picture, config.symbols.values())} | {
        "slots/blank": Art(svg(64, 64, '<rect x="22" y="30" width="20" height="4" rx="2" fill="#dccfb8"/>')),
        "slots/sign": Art(SIGN, stand_in=plate("#5c0b22", "7 7 7", "#ffcf40")),
        "slots/knob": Art(KNOB, stand_in=plate("#f0283c")),
        "slots/cover": cover("#ff5470", "#5c0b22", reel_art.cover_reels("cherry", "bell", "star")),
    }
