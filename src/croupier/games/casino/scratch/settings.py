from fractions import Fraction
from typing import Annotated, Self

from pydantic import model_validator

from croupier.core import settings as keys
from croupier.core.settings import BadSetting, Duration, Rtp, SoundSetting, setting
from croupier.kit.showing import ResultSounds
from croupier.kit.weights import SECTIONS_OR_LIST, Positive

FEWEST_SYMBOLS = 5  # with fewer, nine tiles always hold three alike
PRIZES = {
    "star": {"item": "NETHER_STAR", "multiplier": 50, "weight": 1},
    "diamond": {"item": "DIAMOND", "multiplier": 20, "weight": 3},
    "emerald": {"item": "EMERALD", "multiplier": 10, "weight": 8},
    "gold": {"item": "GOLD_INGOT", "multiplier": 5, "weight": 20},
    "iron": {"item": "IRON_INGOT", "multiplier": 2, "weight": 55},
    "copper": {"item": "COPPER_INGOT", "multiplier": 1, "weight": 75},
}


class Symbol(keys.Settings):
    item: keys.ItemId = setting("GOLD_NUGGET", "The item drawn on the tile.")
    multiplier: Positive = setting(1, "What three alike pay, stake included.")
    weight: Positive = setting(1, "Its share of the winning cards.")


class ScratchSounds(ResultSounds):
    scratch: SoundSetting = setting("ITEM_BRUSH_BRUSHING_SAND|1|1.3", "Scratching a tile.")
    pair: SoundSetting = setting("BLOCK_NOTE_BLOCK_CHIME|0.7|1.2", "Finding a second one alike.")


class ScratchSettings(keys.GameSettings):
    """Scratch Card: three alike among nine tiles win."""

    icon: keys.ItemId = keys.icon("PAPER")
    commands: tuple[keys.CommandName, ...] = keys.commands("scratch", "scratchcard")
    board: keys.BoardSettings = keys.board("#2a1220", "#fb7185", width=2.6)
    rtp: Rtp = setting(95, "Return to player in percent. The prizes' weights are scaled together to meet it.")
    prizes: Annotated[dict[str, Symbol], SECTIONS_OR_LIST] = setting(
        PRIZES, "The symbols, by name. There must be at least five."
    )
    idle: Duration = keys.idle()
    sounds: ScratchSounds = keys.sounds()

    @model_validator(mode="after")
    def _can_be_printed(self) -> Self:
        if len(self.prizes) < FEWEST_SYMBOLS:
            raise BadSetting(f"needs at least {FEWEST_SYMBOLS} symbols, not {len(self.prizes)}", "prizes")
        return self

    def chances(self) -> tuple[Fraction, ...]:
        """The share of all cards that each symbol wins. Where that cannot meet `rtp`, every card wins."""
        symbols = self.prizes.values()
        paid = sum(symbol.weight * symbol.multiplier for symbol in symbols)
        cards = max(100 * paid / self.rtp, sum(symbol.weight for symbol in symbols))
        return tuple(symbol.weight / cards for symbol in symbols)
