from fractions import Fraction

from croupier.core import settings as keys
from croupier.core.settings import Duration, Rtp, SoundSetting, setting
from croupier.kit.showing import ResultSounds
from croupier.kit.weights import Pay


class Items(keys.Settings):
    blocked: tuple[str, ...] = setting(
        ("SHULKER_BOX", "BUNDLE"), "Never accepted: any item whose name holds one of these. `mod:` covers a mod."
    )
    allow_custom: bool = setting(True, "Whether items with their own name or lore may be staked.")
    require_worth: bool = setting(False, "Whether only items with a price in worth.yml may be staked.")
    max_worth: Pay = setting(0, "Items that add up to more than this in worth.yml are refused. 0 is no limit.")


class DoubleOrNothingSounds(ResultSounds):
    tick: SoundSetting = setting("BLOCK_NOTE_BLOCK_HAT|0.6|1", "A tile passing the marker.")
    double: SoundSetting = setting("BLOCK_NOTE_BLOCK_CHIME|0.9|0.9", "A double. Each in a row sounds higher.")


class DoubleOrNothingSettings(keys.GameSettings):
    """Double or Nothing: stake the stack in your hand, and spin to double it again and again."""

    icon: keys.ItemId = keys.icon("DIAMOND")
    commands: tuple[keys.CommandName, ...] = keys.commands("doubleornothing", "don")
    board: keys.BoardSettings = keys.board("#0c1c26", "#22d3ee")
    rtp: Rtp = setting(97, "Return of one spin in percent. A spin doubles with half of this chance.")
    max_doubles: int = setting(5, "Wins in a row after which the items are handed over.", ge=1, le=20)
    spin: Duration = setting("3s", "From the strip's start until it stops.", ge=200, le=60_000)
    items: Items = setting({}, "What may be staked.")
    idle: Duration = keys.idle()
    sounds: DoubleOrNothingSounds = keys.sounds()

    @property
    def win_chance(self) -> Fraction:
        return self.rtp / 200
