"""A card as it was printed, and as far as a player has scratched it."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from croupier.core.chance import Chance
from croupier.core.memo import remembered
from croupier.games.casino.scratch.settings import ScratchSettings
from croupier.kit.weights import whole_weights

TILES, ALIKE = 9, 3
RUB_MS, STAGGER_MS = 420, 130

Ending = Literal["", "paid", "refunded"]


class Card(Struct, frozen=True):
    symbols: tuple[str, ...]
    scratched: tuple[tuple[int, int], ...] = ()  # each tile, with the time its scratching begins
    ending: Ending = ""
    ended_ms: int = 0


class CardView(Struct, frozen=True):
    seated: bool
    found: tuple[tuple[int, int, str], ...]  # tile, time and symbol
    ending: Ending
    ended_ms: int
    winner: str  # once it is paid


@remembered
def _weights(config: ScratchSettings) -> tuple[int, ...]:
    """Each symbol's share of the cards, and last that of the cards that lose."""
    chances = config.chances()
    return whole_weights((*chances, Fraction(1) - sum(chances)))


def print_card(config: ScratchSettings, chance: Chance) -> tuple[str, ...]:
    """The prize is drawn first. The other tiles hold no symbol more than twice."""
    names, won = list(config.prizes), chance.weighted(_weights(config))
    line = names[won : won + 1] * ALIKE
    spare = [name for name in names if name not in line] * (ALIKE - 1)
    tiles = line + [spare.pop(chance.cosmetic(len(spare))) for _ in range(TILES - len(line))]
    return tuple(tiles.pop(chance.cosmetic(len(tiles))) for _ in range(TILES))


def winner(symbols: tuple[str, ...]) -> str:
    return next((name for name in symbols if symbols.count(name) >= ALIKE), "")
