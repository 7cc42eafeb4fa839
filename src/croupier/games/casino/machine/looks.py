"""The pictures and colours of one machine."""

from collections.abc import Iterator
from itertools import cycle

from croupier.core.colours import blend
from croupier.core.scene import Art
from croupier.kit import reel_art
from croupier.kit.art import cover, svg
from croupier.kit.machine.document import nearest
from croupier.kit.machine.model import ANY, Machine, remark

COLOURS = ("#7c3aed", "#0e7fc0", "#c2264b", "#0f8a5f", "#c2610c")
ALIASES = {"7": "seven", "cherries": "cherry", "watermelon": "melon", "grape": "grapes", "gem": "diamond"}
ALIASES |= {"wild": "star", "scatter": "coin", "bonus": "chest"}
ALIASES |= {"🍒": "cherry", "🍋": "lemon", "🍊": "orange", "🍇": "grapes", "🍉": "melon", "🔔": "bell", "💎": "diamond"}
CHEST, OPEN_CHEST, LIGHTS = "machine/chest", "machine/open-chest", "machine/lights"


class Looks:
    def __init__(self, machine: Machine) -> None:
        self.colour = machine.colour or COLOURS[sum(machine.id.encode()) % len(COLOURS)]
        faces = _faces(machine)
        self.pictures = {symbol: reel_art.symbol(faces[symbol], _ribbon(machine, symbol)) for symbol in faces}
        # Three reels look mechanical, with pale drums. More look like a screen.
        self.drum, self.lit = ("#fff8ec", "#fff7d6") if len(machine.reels) <= 3 else (self.shade(0.26), self.shade(1.7))
        self.art = {symbol: reel_art.art_name("machine", picture) for symbol, picture in self.pictures.items()}

    def shade(self, light: float) -> str:
        """The machine's colour, darker below 1 and paler above."""
        return blend("#000000", self.colour, light) if light <= 1 else blend(self.colour, "#ffffff", light - 1)


def _faces(machine: Machine) -> dict[str, str]:
    """Each symbol's picture or letters. No two look alike."""
    faces: dict[str, str] = {}
    for symbol in sorted(machine.symbols, key=lambda symbol: symbol not in machine.icons):
        name = machine.icons.get(symbol, symbol)
        name = ALIASES.get(name.lower(), name.lower())
        face = name if name in reel_art.GALLERY else name.upper()[:4]
        if reel_art.can_letter(face) and (symbol in machine.icons or face not in faces.values()):
            faces[symbol] = face
    spare = [name for name in reel_art.GALLERY if name not in faces.values()] + [f"S{n}" for n in range(1, 65)]
    return faces | dict(zip((symbol for symbol in machine.symbols if symbol not in faces), cycle(spare)))


def _ribbon(machine: Machine, symbol: str) -> str:
    if machine.is_wild(symbol):
        return "WILD"
    if any(symbol == rule.symbol for rule in machine.scatters):
        return "SCATTER"
    starts_feature = any(set(rule.pattern) - {ANY} == {symbol} for rule in (*machine.minigames, *machine.freespins))
    return "BONUS" if starts_feature else ""


def icon_problems(machine: Machine) -> Iterator[str]:
    for symbol, icon in machine.icons.items():
        if len(icon) > 4 and icon.lower() not in (*reel_art.GALLERY, *ALIASES):
            hint = nearest(icon, reel_art.GALLERY)
            yield remark(machine.file, None, f"icons.{symbol}", f"there is no picture '{icon}', so letters show{hint}")


def fixed_pictures() -> dict[str, Art]:
    return {
        CHEST: reel_art.symbol("chest"),
        OPEN_CHEST: reel_art.symbol("open-chest"),
        LIGHTS: Art(svg(92, 13, reel_art.bulbs(92, 13, 27))),
        "machine/cover": cover("#22b8e6", "#0a2a6b", reel_art.cover_reels("dolphin", "chest", "octopus")),
    }
